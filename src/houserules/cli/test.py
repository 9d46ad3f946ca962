"""`houserules test`: run examples."""

from collections.abc import Iterator
from pathlib import Path

import click

from houserules.cli.shared import at_line, files_in, lang_option, say, trace_options
from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.files.names import as_named
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message
from houserules.model.source import outside
from houserules.model.words import for_shell
from houserules.tablefile.examples import run_example
from houserules.tablefile.file import SUFFIXES, TableFile, is_table_file
from houserules.tablefile.read import read_tables
from houserules.tablefile.tracing import traced, written
from houserules.translations.languages import catalog, catalog_for, own_catalog


@click.command("test")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@trace_options
@lang_option
def command(paths: tuple[Path, ...], trace: str | None, lang: str) -> None:
    """Run the examples in table files, or in the folders that hold them. A saved game is an example too.

    FILE:LINE runs just the example that holds that line.
    """
    passed = failed = 0
    told: set[str] = set()  # a mistake in a rule file fails every example of it
    first_failure, words = None, own_catalog(lang)
    good, bad = Message("ok").render(words), Message("FAIL").render(words)
    for path in files_in(paths, SUFFIXES):
        for title, faults, table in _results(*at_line(path)):
            say(f"{bad if faults else good:{max(len(good), len(bad))}}  {title}")
            if table and trace:
                sentences = catalog(table.bundle(DISK), lang, DISK)
                for line in written(traced(table, DISK, REFEREE, trace == "whole"), sentences):
                    say(f"  {line}")
            elif table and faults and table.moves:
                first_failure = first_failure or for_shell(f"{at_line(path)[0]}:{table.at().line}")
            for text in (fault.render(catalog_for(fault, lang, DISK)) for fault in faults):
                if text not in told:
                    say(f"\n{text}\n")
                    told.add(text)
            passed, failed = passed + (not faults), failed + bool(faults)
    if first_failure:
        say(Message("To see why: houserules test {example} --trace", example=first_failure).render(words))
        say(Message("To step through it: houserules replay {example}", example=first_failure).render(words))
    say(Message("{passed} passed, {failed} failed", passed=passed, failed=failed).render(words))
    if failed:
        raise SystemExit(1)


def _results(path: Path, line: int | None) -> Iterator[tuple[str, list[Diagnostic], TableFile | None]]:
    """Each example's place and title, what is wrong with it, and itself if it can be run."""
    try:
        if not is_table_file(path):
            examples = as_named(path).with_suffix(".yaml")
            hint = Message('name its examples, as in "houserules test {file}", or their folder', file=str(examples))
            raise refuse(
                outside(str(path)), "bad-table", Message("this is a rule file, and examples are table files"), hint
            )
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
