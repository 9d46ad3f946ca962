"""Whether a move has shown anybody something that they could not see just before it, and so cannot be taken back."""

from houserules.engine import decoding
from houserules.engine.sight import knows, sees
from houserules.runtime import record
from houserules.runtime.position import Position


def has_revealed(before: Position, after: Position) -> bool:
    """It goes by sight and not by memory: to be shown a card again is a help to anybody who has forgotten it."""
    if before.draws[0] != after.draws[0] or decoding.has_unsealed(after.record, before.record):
        return True
    if any(entry[1] == record.REVEALING for entry in record.since(after.record, before.record)):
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
