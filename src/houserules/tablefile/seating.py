"""Which seat a table file means by a name, and which seats it gives to bots."""

from houserules.engine import Program
from houserules.model.errors import refuse
from houserules.model.message import Message, all_of, suggestion
from houserules.model.source import Span
from houserules.model.values import read_seat
from houserules.model.words import fold
from houserules.tablefile.file import TableFile


def seat_called(game: Program, name: str, span: Span, code: str) -> int:
    seat = read_seat(game.layout, name)
    if seat is None:
        hint = suggestion(name, game.players) or Message("the players are {names}", names=all_of(game.players))
        raise refuse(span, code, Message('there is no player called "{name}"', name=name[:40]), hint)
    return seat


def bot_seats(table: TableFile, game: Program) -> dict[int, str]:
    """The kind of each bot, by its seat. Raises `RulesError`."""
    if not table.bots:
        return {}
    from houserules.bots import NAMES

    kinds = {}
    for name, kind in table.bots.items():
        span = table.at("bots", name)
        seat = seat_called(game, name, span, "bad-table")
        if seat in kinds:
            raise refuse(span, "duplicate-key", Message('"{player}" is given twice', player=game.players[seat]))
        if fold(kind) not in NAMES:
            hint = suggestion(kind, NAMES) or Message("the kinds are {names}", names=all_of(NAMES))
            raise refuse(span, "bad-table", Message('there is no bot "{kind}"', kind=kind[:40]), hint)
        kinds[seat] = fold(kind)
    return kinds
