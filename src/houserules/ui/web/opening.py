"""The room that a command opens: a new one, or the one that the same command left."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from houserules.compile.build import build
from houserules.files.disk import DISK
from houserules.loader import game_names
from houserules.sitting.agreement import PERSON, Seat, seats_of
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableFile
from houserules.tablefile.seating import bot_seats
from houserules.ui.web.keeping import Note, new_file
from houserules.ui.web.lobby import Lobby
from houserules.ui.web.room import Room


def with_lobby(table: TableFile | None, seed: int | None, pace: float, save: Path | None) -> Room:
    """Raises `RulesError` if a table is given that cannot be played."""
    seats: list[Seat] = []
    if table:
        program = build(table.recipe(DISK))
        kinds = bot_seats(table, program)
        named = isinstance(table.players, Sequence)
        seats = [Seat(name * named, kinds.get(number, PERSON)) for number, name in enumerate(program.players)]
    lobby = Lobby(Path(), table or TableFile(game_names()[0]), seats)
    if not seats:
        lobby.lay_seats()
        lobby.judge()
    room = Room(lobby, pace, partial(new_file, save))
    room.seed = seed
    return room


def with_game(table: TableFile, sitting: Sitting, pace: float, save: Path | None) -> Room:
    """As at a keyboard, a game under way has had its glimpses, unless it stopped at a deal."""
    seats = seats_of(replace(table, players=sitting.names))
    room = Room(Lobby(Path(), table, seats), pace, partial(new_file, save))
    room.open_game(sitting, dict.fromkeys(sitting.people, sitting.now.number - sitting.now.deals))
    return room


def as_left(note: Note, pace: float, save: Path | None) -> Room:
    room = Room(note.lobby(), pace, partial(new_file, save))
    note.restore(room)
    return room
