"""`houserules new`: start a house rule."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import choose, game_options, lang_option, say, seed_option
from houserules.files.disk import DISK
from houserules.files.store import reason_for
from houserules.model.errors import refuse
from houserules.model.message import Message
from houserules.model.source import outside
from houserules.model.words import for_shell
from houserules.tablefile.starter import starter
from houserules.tablefile.write import table_text
from houserules.translations.languages import own_catalog

_NAME = re.compile(r"\w{1,40}(-\w{1,40}){0,5}")


@click.command("new")
@click.argument("name")
@click.option("--for", "game", required=True, metavar="GAME", help="The game that the house rule is for.")
@game_options
@seed_option
@lang_option
def command(name: str, game: str, houses: tuple[str, ...], settings: tuple[str, ...], lang: str, **flags: Any) -> None:
    """Write NAME.rules, a short house rule, and NAME.yaml, an example of it that passes.

    NAME may start with a folder. No file is ever overwritten.
    """
    folder, stem = os.path.split(unicodedata.normalize("NFC", name).removesuffix(".rules"))
    if not _NAME.fullmatch(stem.lower()):
        raise click.BadParameter(f"{stem!r} is not a few words joined by hyphens, such as my-rule", param_hint="NAME")
    rule, example = Path(folder, f"{stem}.rules"), Path(folder, f"{stem}.yaml")
    recipe, table, _ = choose(game, houses, settings, **flags)
    if table.rules is not None:
        raise refuse(outside(game), "bad-table", Message("this is a saved game"), Message("name its game instead"))
    text, example_table = starter(stem.lower(), rule, table, recipe)
    _create({rule: text, example: table_text(example_table, DISK, example.parent)})
    say(
        Message("Wrote {rule} and {example}. Edit them, and then:", rule=rule, example=example).render(
            own_catalog(lang)
        )
    )
    chosen = [game, *(word for house in houses for word in ("--with", house))]
    chosen += [word for setting in settings for word in ("--set", setting)]
    for words in (["check", example], ["test", example], ["play", *chosen, "--with", rule]):
        say(f"  houserules {for_shell(*words)}")


def _create(texts: dict[Path, str]) -> None:
    """All of the files, or none."""
    made: list[Path] = []
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                made.append(path)
                file.write(text)
    except OSError as error:
        for each in made:
            with suppress(OSError):
                each.unlink()
        place = outside(str(path))
        if isinstance(error, FileExistsError) and os.path.lexists(path):
            raise refuse(
                place, "file-exists", Message("this file is already there"), Message("choose another name")
            ) from None
        raise refuse(
            place, "unwritable-file", Message("the file cannot be written: {reason}", reason=reason_for(error))
        ) from None
