"""Whether a move has shown anybody something that they could not see just before it, and so cannot be taken back."""

from houserules.engine import decoding
from houserules.engine.sight import knows, sees
from houserules.model.types import PLAYER
from houserules.runtime import record
from houserules.runtime.position import Position
from houserules.runtime.record import Entry


def has_revealed(before: Position, after: Position) -> bool:
    """It goes by sight and not by memory: to be shown a card again is a help to anybody who has forgotten it."""
    if before.draws != after.draws or decoding.has_unsealed(after.record, before.record):
        return True
    if any(map(_says_a_value, record.since(after.record, before.record))):
        return True
    seats, cards = range(len(after.layout.seats)), range(after.layout.deck.size)

    def is_news(card: int, seat: int) -> bool:
        return not (sees(before, before.where[card], seat) or card in before.face_up)

    for seen, saw in decoding.sightings(after.record, before.record):
        if any(saw >> seat & 1 and is_news(card, seat) for card in seen for seat in seats):
            return True
    # A zone that is seen on a condition can turn face up with no card moving.
    return any(
        (sees(after, after.where[card], seat) and is_news(card, seat))
        or (knows(after, card, seat) and not knows(before, card, seat))
        for card in cards
        for seat in seats
    )


def _says_a_value(entry: Entry) -> bool:
    """Whether it is a `say` with a blank that could hold a secret. Who made the move is none."""
    return entry[1] == record.SAID and any(kind.innermost != PLAYER for kind in entry[2].types)
