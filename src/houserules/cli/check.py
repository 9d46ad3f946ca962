"""`houserules check`: find the mistakes in rule files and table files."""

import atexit
import gc
from collections import Counter
from collections.abc import Iterator, Sequence

import click

from houserules.cli.shared import (
    files_in,
    game_options,
    json_language,
    json_option,
    lang_option,
    say,
    say_json,
    seed_option,
)
from houserules.files.disk import DISK
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.message import Message, all_of
from houserules.model.recipe import Given
from houserules.model.source import Span, outside
from houserules.model.text import spell
from houserules.playtest.checkup import DECISIONS, Checkup, locate, translations_of
from houserules.playtest.rule_files import Flags, has_errors, once
from houserules.tablefile.file import SUFFIXES
from houserules.translations.languages import catalog_for, own_catalog

_COUNTED = {
    "error": (Message("1 error"), Message("{count} errors")),
    "warning": (Message("1 warning"), Message("{count} warnings")),
    "note": (Message("1 note"), Message("{count} notes")),
}


@click.command("check")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@game_options
@seed_option
@click.option("--no-playtest", is_flag=True, help="Only read the files; play nothing.")
@json_option
@lang_option
def command(
    paths: Sequence[str],
    houses: Sequence[str],
    settings: Sequence[str],
    players: int | None,
    seed: int | None,
    no_playtest: bool,
    as_json: bool,
    lang: str,
) -> None:
    """Find mistakes in rule files and table files, and then playtest them.

    A PATH is a file, a folder, or the name of a bundled game or house rule. A house rule is checked with each game
    that it is for. The exit status is 1 if there is an error, and 0 if there are only warnings and notes.
    """
    atexit.register(gc.freeze)  # Python's last sweep of the parser and the trees would be a fifth of a quick check
    pairs = [(setting, *(part.strip() for part in setting.split("=", 1))) for setting in settings]
    options = {name: Given(value, outside(f"--set {setting}")) for setting, name, value in pairs}
    flags = Flags(houses, options, None if players is None else Given(players, outside(f"--players {players}")))
    found: list[Diagnostic] = []
    files = 0
    for diagnostics in _each_file(paths, Checkup(flags, seed, 0 if no_playtest else DECISIONS)):
        files, known, found = files + 1, len(found), once([*found, *diagnostics]) if diagnostics else found
        for diagnostic in () if as_json else found[known:]:
            say(f"{diagnostic.render(catalog_for(diagnostic, lang, DISK))}\n")
    if as_json:
        say_json({"diagnostics": [_as_json(diagnostic, json_language(lang)) for diagnostic in found]})
    else:
        say(_summary(files, found).render(own_catalog(lang)))
    if has_errors(found):
        raise SystemExit(1)


def _each_file(paths: Sequence[str], checkup: Checkup) -> Iterator[list[Diagnostic]]:
    """The diagnostics, a file at a time. A path that leads nowhere does not keep the others from being checked."""
    seen = set()
    for name in paths:
        try:
            path = locate(name)
            files = files_in([path], (".rules", *SUFFIXES))
        except RulesError as error:
            yield error.diagnostics
            continue
        if files != [path]:
            files = [each for found in files for each in (found, *translations_of(found))]
        for file in files:
            if file not in seen:
                seen.add(file)
                yield checkup.check(file)


def _summary(files: int, diagnostics: Sequence[Diagnostic]) -> Message:
    counts = Counter[str](diagnostic.severity for diagnostic in diagnostics)
    found = [
        one if counts[kind] == 1 else more.filled(count=counts[kind])
        for kind, (one, more) in _COUNTED.items()
        if counts[kind]
    ]
    if not found:
        return Message(
            "Checked 1 file: no mistakes found." if files == 1 else "Checked {count} files: no mistakes found.",
            count=files,
        )
    return Message(
        "Checked 1 file: {found}." if files == 1 else "Checked {count} files: {found}.",
        count=files,
        found=all_of(found),
    )


def _as_json(diagnostic: Diagnostic, lang: str) -> dict[str, object]:
    words = catalog_for(diagnostic, lang, DISK)

    def place(span: Span) -> dict[str, object]:
        return {"file": span.source.name, "line": span.place[0], "column": span.place[1]}

    return {
        **place(diagnostic.span),
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": spell(diagnostic.problem, words),
        "hint": spell(diagnostic.remedy or "", words),
        "related": [{**place(span), "message": spell(remark, words)} for span, remark in diagnostic.related],
    }
