"""`houserules replay`: show a saved game or an example, move by move."""

from dataclasses import replace
from pathlib import Path

import click

from houserules.cli.play import fills_screen, plain_option
from houserules.cli.shared import at_line, lang_option, say, trace_options
from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, lines
from houserules.room.live_game import catalog_of
from houserules.sitting.loading import replayed
from houserules.tablefile.examples import run_example
from houserules.tablefile.file import TableFile
from houserules.tablefile.read import read_tables
from houserules.tablefile.tracing import traced, written
from houserules.tablefile.write import play_command
from houserules.ui.plain.replaying import replay


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path))
@plain_option
@trace_options
@lang_option
def command(file: Path, by_line: bool, trace: str | None, lang: str) -> None:
    """Step through a saved game or an example, or off a terminal print it whole.

    Every card is face up, but a saved game that is unfinished is shown only as a bystander saw it. An example that
    fails is shown up to its failure. Of several in a file, FILE:LINE chooses one; otherwise it is the first that fails.
    """
    path, line_number = at_line(file)
    table = _one_of(read_tables(path, DISK, line_number), file)
    if not (table.moves or table.rules):
        raise refuse(
            table.at(),
            "bad-table",
            Message("this file has no moves to replay"),
            Message("to play by it: {command}", command=play_command(file)),
        )
    seeded = replace(table, seed=0) if table.seed is None and not table.rules else table
    sitting, failure, _ = replayed(seeded, DISK)
    viewer = sitting.bystander if table.rules and not sitting.match.over else REFEREE
    sentences = catalog_of(sitting.record.schedule, lang, DISK)
    if trace:
        for line in written(traced(table, DISK, viewer, trace == "whole"), sentences):
            say(line)
    elif fills_screen(by_line):
        from houserules.ui.screen.app import TableApp
        from houserules.ui.screen.replay import ReplayScreen

        TableApp(ReplayScreen(sitting, viewer, sentences)).open()
    else:
        replay(sitting, viewer, sentences)
    if failure:
        raise failure


def _one_of(tables: list[TableFile], file: Path) -> TableFile:
    if chosen := next((table for table in tables if not tables[1:] or _fails(table)), None):
        return chosen
    hint = lines(*(f"{file}:{table.at().line}  {' '.join(table.title.split())}".rstrip() for table in tables))
    raise refuse(
        tables[1].at(),
        "bad-table",
        Message("this file holds {count} examples: name one of these", count=len(tables)),
        hint,
    )


def _fails(table: TableFile) -> bool:
    try:
        return run_example(table, DISK).failure is not None
    except RulesError:
        return True
