"""Whether a tap still means what it did when the table looked otherwise. A late tap is never a different move."""

from collections.abc import Sequence

from houserules.engine import Action, Match
from houserules.engine import events as e
from houserules.model.errors import IllegalMove, PlayError
from houserules.sitting.moment import Moment


def is_harmless(moment: Moment, seat: int) -> bool:
    """Whether another's move has left a seat's choices meaning what they did."""
    if moment.seat is None or moment.seat == seat:
        return False
    return moment.races_on or all(_is_quiet(event, moment.seat, seat) for event in moment.public)


def still_stands(since: Sequence[Moment], seat: int, call: Action | None = None) -> bool:
    """For a tap that was aimed before these moments. A `call` that only says something counts all through its round."""
    if all(is_harmless(moment, seat) for moment in since):
        return True
    if call is None or call.types or any(moment.deals or moment.match.over for moment in since):
        return False
    again = any(moment.move and (moment.seat, moment.move.action) == (seat, call) for moment in since)
    return not again and _only_speaks(since[-1].match, seat, call)


def _only_speaks(match: Match, seat: int, call: Action) -> bool:
    """It is tried on imagined cards, so that the answer tells the seat nothing."""
    try:
        trial = match.imagine(seat, 0)
        mark = trial.mark
        trial.command(seat, call.word)
    except (IllegalMove, PlayError):
        return False
    return all(_is_quiet(event, seat, seat) for event in trial.events(match.program.layout.bystander, mark))


def _is_quiet(event: e.Event, mover: int, seat: int) -> bool:
    match event:
        case e.CardsMoved():
            return event.source.is_stock and event.target.owner not in (None, seat)
        case e.CardsShown():
            return event.to is not None and mover != seat
        case e.ValueChanged():
            return event.var.owner == mover or not event.var.public
    return isinstance(event, e.MoveMade | e.MoveSealed | e.Said)
