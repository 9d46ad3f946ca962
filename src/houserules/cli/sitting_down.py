"""What `play` and `host` both take: a game that may be a saved one, a file to save it in, and the bots' pace."""

import math
import os
from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import Selection, choose, read_seats
from houserules.files.disk import DISK
from houserules.files.names import is_taken
from houserules.loader import is_path
from houserules.model.errors import refuse
from houserules.model.message import Message, verbatim
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.room import games
from houserules.room.room import Room
from houserules.sitting.loading import resume, sit_down
from houserules.sitting.record import Record
from houserules.sitting.rule_changes import adopt, changed, read_edits
from houserules.sitting.save_file import CannotSave
from houserules.sitting.saves import save_as
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableEvent, TableFile, is_table_file
from houserules.tablefile.torn import read_even_if_torn
from houserules.tablefile.write import play_command

USUAL_PACE = 1.0
_GAME_FLAGS = {
    "houses": "--with",
    "settings": "--set",
    "players": "--players",
    "seats": "--seats",
    "without": "--without",
}
_DEALT = "its cards have been dealt, so that cannot be done"


def _check_pace(context: click.Context, flag: click.Parameter, pace: float | None) -> float | None:
    if pace is not None and math.isnan(pace):
        raise click.BadParameter("it must be a number of seconds")
    return pace


pace_option = click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    callback=_check_pace,
    metavar="SECONDS",
    help="How long a bot waits before it moves.",
)
save_option = click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Save to a new file after every move."
)


without_option = click.option(
    "--without", multiple=True, metavar="HOUSE_RULE", help="Drop a house rule from a saved game. Repeatable."
)


def named_table(game: str | None) -> TableFile | None:
    """The table file that GAME names, if it names one, even a torn save. Raises `RulesError` if it is damaged."""
    if game is None or not (is_path(game) and is_table_file(Path(game))):
        return None
    return read_even_if_torn(Path(game), DISK)


def is_saved_game(game: str | None) -> bool:
    table = named_table(game)
    return table is not None and table.rules is not None


def choose_to_play(game: str | None, seed: int | None, flags: dict[str, Any]) -> Selection | None:
    """For a GAME that is not a saved one. None if none is named."""
    if game is None:
        if given := _given(flags):
            raise click.UsageError(f"{given[0]} needs a GAME")
        return None
    if flags["without"]:
        raise click.UsageError("--without is for a saved game")
    return choose(game, flags["houses"], flags["settings"], flags["players"], seed, flags["seats"])


def open_new_game(room: Room, table: TableFile) -> None:
    """Deal what a table describes, and make any moves that it has."""
    sitting, settings = sit_down(table, room.store), room.settings
    if settings.save:
        _save_as(sitting, settings.save)
    else:
        games.start_saving(room, sitting)
    settings.seed = None if table.seed is None else games.seed_after(table.seed)
    room.open_game(sitting)


def open_saved_game(room: Room, path: Path, flags: dict[str, Any]) -> list[Text]:
    """Go on with a saved game, as the flags change it. Gives what to tell of that."""
    fixed = [flag for flag in _given(flags) if flag in ("--set", "--players")]
    if fixed or room.settings.seed is not None:
        raise click.UsageError(f"{(fixed or ['--seed'])[0]} cannot change a saved game: {_DEALT}")
    sitting, news = resume(path, room.store)
    bots = _bots_at(sitting, flags["seats"]) if flags["seats"] else sitting.bots
    edits = read_edits(sitting.record, room.store, flags["houses"], flags["without"])
    if edits:
        changed(sitting.record, edits, room.store)  # If they cannot be made, nothing must have been written.
    if room.settings.save:
        _save_as(sitting, room.settings.save)
    for seat in range(len(sitting.names)):
        if bots.get(seat) != sitting.bots.get(seat):
            sitting.hand_over(seat, bots.get(seat), _seat_event(sitting.record, seat, seat in bots))
    if edits:
        news += adopt(sitting, changed(sitting.record, edits, room.store))
    room.open_game(sitting)
    return news


def check_new_file(save: Path | None) -> None:
    """For a `--save` that will not be written until people have agreed on a game."""
    if save and (not is_table_file(save) or is_taken(save, DISK)):
        raise refuse(outside(f"--save {save}"), "file-exists", Message('this is not the name of a new ".yaml" file'))


def _given(flags: dict[str, Any]) -> list[str]:
    return [flag for name, flag in _GAME_FLAGS.items() if flags[name] not in (None, ())]


def _bots_at(sitting: Sitting, seats: str) -> dict[int, str]:
    """A saved game's seats keep their number, their order and their names."""
    (names, kinds), saved = read_seats(seats), sitting.names
    if len(names) != len(saved):
        raise click.UsageError(f"--seats names {len(names)}, but this saved game has {len(saved)} players: {_DEALT}")
    for word, name in zip(seats.split(","), saved, strict=True):
        if fold(word.partition(":")[0].strip()) not in ("bot", fold(name)):
            raise click.UsageError(f"--seats cannot change a saved game's names or their order: {','.join(saved)}")
    return {seat: kinds[name] for seat, name in enumerate(names) if name in kinds}


def _seat_event(record: Record, seat: int, goes_to_bot: bool) -> TableEvent | None:
    """None if it only goes from one kind of bot to another."""
    player = record.names[seat]
    if goes_to_bot:
        return None if seat in record.bots else TableEvent("lent", player)
    was_lent = any(event.what == "lent" and event.player == player for _, event in record.events)
    return TableEvent("returned" if was_lent else "taken", player)


def _save_as(sitting: Sitting, path: Path) -> None:
    try:
        save_as(sitting, path)
    except CannotSave as failure:
        if os.path.isfile(path):
            hint = Message(
                "choose another name; or if it is a saved game, go on with it: {command}", command=play_command(path)
            )
            raise refuse(outside(f"--save {path}"), "file-exists", verbatim(failure.text), hint) from None
        raise refuse(outside(f"--save {path}"), "unwritable-file", verbatim(failure.text)) from None
