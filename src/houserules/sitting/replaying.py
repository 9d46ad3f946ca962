"""Making a game's moves again by other rules, for as long as they lead to the same cards."""

from collections.abc import Callable

from houserules.engine import REFEREE, Match
from houserules.model.errors import IllegalMove, PlayError
from houserules.sitting.moment import Moment, moments_of
from houserules.sitting.record import Record
from houserules.tablefile.schedule import Schedule


def same_cards(one: Match, other: Match) -> bool:
    """Whether the same cards lie in the same places, and the same seats are asked to move."""

    def cards(match: Match) -> dict[str, list[str]]:
        piles = match.scene(REFEREE).piles
        return {pile.zone.key: [card.name for card in pile.cards if card] for pile in piles if pile.cards}

    return one.waiting == other.waiting and cards(one) == cards(other)


def replay(
    record: Record, schedule: Schedule, is_alike: Callable[[Match, Match], bool], unchanged_rounds: int = 0
) -> tuple[list[Moment], bool]:
    """The history by another schedule, and whether its last moment is like the record's at that move.

    It stops before the first move that cannot be made or that leads to something else. But a move that ends one of
    the `unchanged_rounds` is kept whatever is dealt after it. Raises `PlayError` if a rule fails in the first deal.
    """
    reached = {moment.moves_made: moment.match for moment in record.history}
    history = moments_of(schedule.begin())
    if not is_alike(history[-1].match, reached[0]):
        return history, False
    for moment in record.history:
        if moment.move is None:
            continue
        last = history[-1]
        try:
            move, matches = schedule.make(last.match, moment.move.seat, str(moment.move))
        except (IllegalMove, PlayError):
            break
        moments = moments_of(matches, last, move, moment.joined, moment.by_bot)
        if not is_alike(matches[-1], reached[moment.moves_made]):
            if last.match.round <= unchanged_rounds:
                return history + moments, False
            break
        history += moments
    return history, True
