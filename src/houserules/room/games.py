"""One game after another: dealing what the lobby has agreed, and a rematch."""

import gc
from collections.abc import Sequence
from functools import partial

from houserules.compile.cache import compiled
from houserules.engine import Program
from houserules.files.names import is_taken
from houserules.model.errors import PlayError, RulesError
from houserules.model.recipe import Given
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.room.devices import Device
from houserules.room.errors import Refusal
from houserules.room.room import Room
from houserules.room.runner import Result
from houserules.room.seats import PERSON, Seat, is_stand_in
from houserules.sitting.loading import fresh_seed
from houserules.sitting.record import dealt
from houserules.sitting.save_file import CannotSave, SaveFile, automatic_path, path_beside
from houserules.sitting.saves import where_saved
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableFile
from houserules.tablefile.schedule import Schedule, Stage
from houserules.tablefile.seating import bot_seats


def set_lobby(room: Room, table: TableFile, program: Program) -> None:
    """Choose the rules and the seats of a table file, whose `program` this is. Raises `RulesError`."""
    kinds, is_named = bot_seats(table, program), isinstance(table.players, Sequence)
    names = [name if is_named and not is_stand_in(name) else "" for name in program.players]
    room.seats[:] = [Seat(name, kinds.get(at, PERSON)) for at, name in enumerate(names)]
    room.lobby.start_from(table)
    room.settings.seed = table.seed


def deal(room: Room, dealer: Device) -> None:
    """Begin a game by the very text that people have agreed to."""
    program = room.lobby.verdict.program
    if room.game or program is None or not room.lobby.can_deal(dealer):
        raise Refusal(Text("That is not on offer now."))
    room.lobby.agree(dealer, room.lobby.verdict.digest)
    _begin(room, program)


def rematch(room: Room) -> None:
    """Begin a game by the last one's rules, with the seats as they are now. A new name means compiling them first."""
    game, names = room.game, room.seats.names
    assert game
    program = game.sitting.record.schedule.agreed
    if names == program.players:
        _begin(room, program)
        return

    def done(result: Result[Program]) -> None:
        try:
            if room.game is game and room.seats.names == names:
                _begin(room, result())
        except Refusal as refusal:
            room.tell_all(refusal.text, alarm=True)
        except RulesError as error:
            room.tell_of_refusal(error)
        room.update()

    recipe = program.recipe._replace(players=Given(names, outside("seats")))
    room.runner.submit(partial(compiled, recipe, traced=True), done)


def seed_after(seed: int) -> int:
    """Only where somebody has fixed the seed. Otherwise a finished save would give the next game's cards away."""
    return (seed + 1) % 2**63


def start_saving(room: Room, sitting: Sitting) -> None:
    """Give a new game its file, if the room's games have any. Raises `CannotSave` if none can be written."""
    store, last = room.store, room.game and room.game.sitting.save
    path = last.path if last and not last.path.is_relative_to(store.home) else room.settings.save
    if path is None and not (room.settings.saves_always or last):
        return
    if path is None:
        path = automatic_path(sitting.program.name, store)
    elif is_taken(path, store):
        path = path_beside(path, store)
    sitting.save = SaveFile(store, path, sitting.origin)
    sitting.save.write(sitting.record)
    room.settings.report(where_saved(sitting.save.path))


def _begin(room: Room, program: Program) -> None:
    settings = room.settings
    seed = fresh_seed() if settings.seed is None else settings.seed
    try:
        sitting = Sitting(dealt(Schedule((Stage(program),), seed), room.seats.bots), room.store)
        start_saving(room, sitting)
    except PlayError as error:
        settings.report(error)
        raise Refusal(settings.reported(Text("A rule failed in the deal."))) from error
    except CannotSave as error:
        raise Refusal(error.text) from error
    if settings.seed is not None:
        settings.seed = seed_after(seed)
    room.open_game(sitting)
    if sitting.save and any(device.is_terminal for device in room.devices):  # It has no other way to be told.
        room.tell_hosts(where_saved(sitting.save.path))
    gc.collect()  # The last game is full of reference cycles, and so old that Python would seldom look at it.
