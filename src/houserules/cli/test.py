"""`houserules test`: run examples."""

from collections.abc import Iterator
from pathlib import Path

import click

from houserules.cli.shared import at_line, files_in, say, trace_options
from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.files.names import as_named
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.source import outside
from houserules.model.words import for_shell
from houserules.tablefile.examples import run_example
from houserules.tablefile.file import SUFFIXES, TableFile, is_table_file
from houserules.tablefile.read import read_tables
from houserules.tablefile.tracing import traced, written


@click.command("test")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@trace_options
def command(paths: tuple[Path, ...], trace: str | None) -> None:
    """Run the examples in table files, or in the folders that hold them. A saved game is an example too.

    FILE:LINE runs just the example that holds that line.
    """
    passed = failed = 0
    told: set[str] = set()  # a mistake in a rule file fails every example of it
    first_failure = None
    for path in files_in(paths, SUFFIXES):
        for title, faults, table in _results(*at_line(path)):
            say(f"{'FAIL' if faults else 'ok  '}  {title}")
            if table and trace:
                for line in written(traced(table, DISK, REFEREE, trace == "whole"), {}):
                    say(f"  {line}")
            elif table and faults and table.moves:
                first_failure = first_failure or for_shell(f"{at_line(path)[0]}:{table.at().line}")
            for text in (str(fault) for fault in faults if str(fault) not in told):
                say(f"\n{text}\n")
                told.add(text)
            passed, failed = passed + (not faults), failed + bool(faults)
    if first_failure:
        say(f"To see why: houserules test {first_failure} --trace")
        say(f"To step through it: houserules replay {first_failure}")
    say(f"{passed} passed, {failed} failed")
    if failed:
        raise SystemExit(1)


def _results(path: Path, line: int | None) -> Iterator[tuple[str, list[Diagnostic], TableFile | None]]:
    """Each example's place and title, what is wrong with it, and itself if it can be run."""
    try:
        if not is_table_file(path):
            hint = f'name its examples, as in "houserules test {as_named(path).with_suffix(".yaml")}", or their folder'
            raise refuse(outside(str(path)), "bad-table", "this is a rule file, and examples are table files", hint)
        tables = read_tables(path, DISK, line)
    except RulesError as error:
        yield str(path), error.diagnostics, None
        return
    for table in tables:
        title = f"{path}:{table.at().line}  {' '.join(table.title.split())}".rstrip()
        try:
            failure = run_example(table, DISK).failure
        except RulesError as error:
            yield title, error.diagnostics, None
        else:
            yield title, [failure] if failure else [], table
