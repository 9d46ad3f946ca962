"""From a table file to a sitting: a new game is dealt, and a saved one is played again up to its last move."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from houserules.bots import DEFAULT
from houserules.files.names import as_saved
from houserules.files.store import Store
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, lines
from houserules.model.text import Text
from houserules.model.values import read_seat
from houserules.sitting.moment import Moment, moments_of
from houserules.sitting.record import Noted, Record
from houserules.sitting.save_file import Origin
from houserules.sitting.saves import keep_saving
from houserules.sitting.sitting import Sitting
from houserules.sitting.upgrade import upgrade
from houserules.tablefile.comments import comments_of
from houserules.tablefile.file import Entry, TableEvent, TableFile
from houserules.tablefile.follower import Follower
from houserules.tablefile.read import read_table
from houserules.tablefile.schedule import Schedule, schedule_of
from houserules.tablefile.seating import bot_seats
from houserules.tablefile.torn import read_torn


class Replayed(NamedTuple):
    sitting: Sitting  # as far as the moves could be made
    error: RulesError | None = None
    lines_left: int = 0  # counting the one at fault


def fresh_seed() -> int:
    return secrets.randbits(63)


def sit_down(table: TableFile, store: Store) -> Sitting:
    """The sitting that a table describes, with its moves made. Raises `RulesError` at the line that cannot be."""
    sitting, error, _ = replayed(table, store)
    if error:
        raise error
    upgrade(sitting)
    return sitting


def resume(path: Path, store: Store) -> tuple[Sitting, list[Text]]:
    """A saved game, which goes on being saved, and anything to tell of it. Raises `RulesError` or `CannotSave`.

    If its end is torn, it goes on from the last whole move in a new file, and the torn one is left as it is.
    """
    path = as_saved(path, store)
    if (torn := read_torn(path, store)) is None:
        table = read_table(path, store)
        if table.rules is None:
            raise refuse(table.at(), "bad-table", Message("this file is not a saved game"))
        sitting = sit_down(table, store)
        keep_saving(sitting, path)
        return sitting, []
    sitting, error, lines_left = replayed(torn, store)
    if error and lines_left > 1:
        raise error
    upgrade(sitting)
    keep_saving(sitting, path)
    assert sitting.save
    sitting.save.write_beside(sitting.record)
    told = Text(
        '"{file}" was cut short. The game goes on from its last whole move, in "{new}".',
        file=str(path),
        new=str(sitting.save.path),
    )
    return sitting, [told]


def replayed(table: TableFile, store: Store) -> Replayed:
    """Raises `RulesError` only if the game cannot be dealt."""
    schedule = schedule_of(table, store, traced=True)
    if table.rules and table.seed is None:
        raise refuse(table.at(), "bad-table", Message('this saved game has lost its "seed"'))
    if table.seed is None and not table.moves:
        schedule = schedule._replace(seed=fresh_seed())
    bots = bot_seats(table, schedule.agreed)
    if not bots and not isinstance(table.players, Sequence):
        bots = dict.fromkeys(range(1, len(schedule.agreed.players)), DEFAULT)
    follower, played_by_bots = Follower(table, schedule), _first_bots(table, schedule, bots)
    history, events = moments_of(follower.matches), list[Noted]()
    checks = defaultdict[Moment, list[Entry]](list)
    origin = Origin(table.title, table.start, checks, comments_of(table) if table.rules else ())
    sitting = Sitting(Record(schedule, history, bots, events), store, origin)
    for index, entry in enumerate(table.moves):
        try:
            move = follower.follow(index)
        except RulesError as error:
            return Replayed(sitting, _of_a_save(error) if table.rules else error, len(table.moves) - index)
        if move:
            history += moments_of(follower.matches, history[-1], move, by_bot=move.seat in played_by_bots)
        elif isinstance(entry, TableEvent):
            events.append(Noted(history[-1].moves_made, entry))
            if (seat := read_seat(schedule.agreed.layout, entry.player)) is not None and entry.what in _TO_A_BOT:
                played_by_bots = played_by_bots | {seat} if _TO_A_BOT[entry.what] else played_by_bots - {seat}
        else:
            checks[history[-1]].append(entry)
    return Replayed(sitting)


#: The events in which a seat passes between a person and a bot, and whether it goes to the bot.
_TO_A_BOT = {"lent": True, "returned": False, "taken": False}


def _first_bots(table: TableFile, schedule: Schedule, bots: Mapping[int, str]) -> set[int]:
    """The seats that bots had at the start. The head of a file gives those that they have now."""
    seats = set(bots)
    for entry in reversed(table.moves):
        if not isinstance(entry, TableEvent) or entry.what not in _TO_A_BOT:
            continue
        if (seat := read_seat(schedule.agreed.layout, entry.player)) is not None:
            seats = seats - {seat} if _TO_A_BOT[entry.what] else seats | {seat}
    return seats


def _of_a_save(failure: RulesError) -> RulesError:
    """A move that was saved was legal, so it is likelier that the head of the file has been edited than the move."""
    [fault, *_] = failure.diagnostics
    if fault.code not in ("bad-example", "example-failed") or fault.related:
        return failure
    message = Message(
        "a saved game's number of players, seed and options cannot be changed, and its moves must fit them"
    )
    hint = Message("for a seat that changes hands, or a house rule, give play --seats, --with or --without")
    return RulesError([replace(fault, problem=message, remedy=lines(fault.problem, hint))])
