"""Which move can be taken back. Nothing that anybody has learnt ever is."""

from collections.abc import Container, Sequence
from itertools import pairwise

from houserules.engine import Mark, Match
from houserules.model.errors import IllegalMove, PlayError
from houserules.model.text import Text
from houserules.sitting.moment import Moment
from houserules.sitting.record import SEAT_EVENTS, Record
from houserules.tablefile.file import TableEvent

_IMAGINED_DEALS = 32


def without_last_move(record: Record, seats: Container[int]) -> Record:
    """Without the last line that a person typed, and all that bots did after it.

    Raises `IllegalMove` unless the line was for one of these seats. Somebody who has had only bots for company can
    then always take it back. Among several people, it must be the last move of all, and must have shown nothing.
    """
    if record.is_among_several and record.match.program.has_unnoticed_moves:
        # To refuse only when such a move has been made would tell of it.
        raise IllegalMove(Text("No move can be taken back in this game, since some can be made unseen."))
    first = next((each for each in record.now.backwards() if each.move and not (each.by_bot or each.joined)), None)
    if first is None or first.move is None or first.seat not in seats:
        raise IllegalMove(Text("There is no move of yours to take back."))
    player = record.names[first.move.seat]
    if record.is_among_several:
        _check_is_own_last(record, first, player)
        _check_nothing_learnt(record.history[first.number - 1 :])
    # Only the move's first word is told, since its cards may have gone down unseen. Of a secret move, nothing is.
    action = first.move.action
    event = TableEvent("undo", player, detail="" if first.seals or action.alike or action.is_silent else action.word)
    return record.with_history(record.history[: first.number]).with_event(event)


def _check_is_own_last(record: Record, first: Moment, player: str) -> None:
    if record.match.over:
        raise IllegalMove(Text("That move cannot be taken back: the game is over."))
    since = [event for when, event in record.events if when >= first.moves_made]
    if any(event.what in SEAT_EVENTS and event.player == player for event in since):
        raise IllegalMove(Text("That move cannot be taken back: the seat has changed hands."))
    # A later move has been seen by all, even if it has been taken back itself.
    later = [moment for moment in record.history[first.number + 1 :] if moment.move and not moment.joined]
    if later or any(event.what == "undo" for event in since):
        raise IllegalMove(Text("That move cannot be taken back: another has been made since."))


def _check_nothing_learnt(moments: Sequence[Moment]) -> None:
    """The first of the moments is the one that play would go back to."""
    if any(moment.seals and moment.made for moment in moments[1:]):
        raise IllegalMove(Text("That move cannot be taken back: all have chosen."))
    for before, after in pairwise(moments):
        if after.move is None or after.match.has_revealed(before.match) or _hung_on_a_secret(before.match, after):
            raise IllegalMove(Text("That move cannot be taken back: something has been seen."))


def _hung_on_a_secret(before: Match, moment: Moment) -> bool:
    """Whether a move would have looked otherwise to its maker, had the things that they cannot know been others.

    This finds what the rules have not said or done, but that shows in who is asked next.
    """
    assert moment.move
    seat, seen = moment.move.seat, _as_seen(moment.match, before.mark, moment.move.seat)
    for seed in range(_IMAGINED_DEALS):
        try:
            world = before.imagine(seat, seed)
            mark = world.mark
            world.command(seat, str(moment.move))
        except (IllegalMove, PlayError):
            return True
        if _as_seen(world, mark, seat) != seen:
            return True
    return False


def _as_seen(match: Match, since: Mark, seat: int) -> object:
    shown = [(var.key, value.plain) for var, value in match.scene(seat).vars]
    return [str(line.text) for line in match.log(seat, since)], shown, match.waiting
