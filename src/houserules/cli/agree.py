"""`houserules agree`: keep a group's choices as a table file."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import choose, game_options, lang_option, say, seats_option, seed_option
from houserules.compile.build import build
from houserules.engine import Program
from houserules.files.disk import DISK
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.model.words import fold, option_key
from houserules.tablefile.comments import comments_of
from houserules.tablefile.facts import spelt
from houserules.tablefile.file import Reference, TableFile, Words, is_table_file
from houserules.tablefile.read import read_tables
from houserules.tablefile.seating import bot_seats
from houserules.tablefile.write import play_command, write_table
from houserules.translations.languages import own_catalog


@click.command("agree")
@click.argument("game")
@click.option(
    "-o", "--output", required=True, metavar="FILE", type=click.Path(path_type=Path), help="The table file to write."
)
@game_options
@seats_option
@seed_option
@lang_option
def command(game: str, output: Path, seed: int | None, lang: str, **flags: Any) -> None:
    """Save GAME with its house rules, options and seats, so that "houserules play FILE" is all you type next time.

    The only file that it replaces is an earlier agreement on the same game.
    """
    if not is_table_file(output):
        raise click.BadParameter("a table file's name cannot end in .rules; try .yaml", param_hint="-o")
    table = choose(game, seed=seed, **flags).table
    if table.moves or table.rules:  # the same rules and seats, for a new game
        table = TableFile(table.game, table.houses, table.options, table.players, table.bots, seed, spans=table.spans)
    built = build(table.recipe(DISK))
    bot_seats(table, built)
    old = _replaced_by(table, output)
    comments = comments_of(old) if old else ()
    write_table(output, replace(table, options=_tidy_options(table, built), comments=comments), DISK)
    done = Text("Updated {file}. To play:" if old else "Wrote {file}. To play:", file=str(output))
    say(done.render(own_catalog(lang)))
    say(f"  {play_command(output)}")


def _tidy_options(table: TableFile, game: Program) -> dict[str, Words]:
    """Each as the game spells it, and a list as a list."""
    given = set(map(option_key, table.options))
    options = {name: value for name, value in game.options.items() if option_key(name) in given}
    return {name: [*map(spelt, value)] if isinstance(value, list) else spelt(value) for name, value in options.items()}


def _replaced_by(table: TableFile, path: Path) -> TableFile | None:
    """The earlier agreement that is there, if there is one. Anything else with something in it is refused."""
    if not os.path.exists(path) or (os.path.isfile(path) and os.path.getsize(path) == 0):
        return None
    try:
        old, *others = read_tables(path, DISK)
    except RulesError:
        message = Message("this is already there, and is not a table file")
    else:
        if old.rules:
            message = Message("this is already there, and is a saved game")
        elif others or old.moves or (old.deal and old.deal != table.deal):
            message = Message("this is already there, and holds examples")
        elif not _same(old.game, table.game):
            message = Message("this is already there, and is an agreement on {game}", game=str(old.game))
        else:
            return old
    raise refuse(outside(str(path)), "file-exists", message, Message("choose another name"))


def _same(one: Reference, other: Reference) -> bool:
    if isinstance(one, Path) and isinstance(other, Path):
        return os.path.realpath(one) == os.path.realpath(other)
    return fold(str(one)) == fold(str(other))
