"""What a seat still knows of a face-down pile once cards have been taken or shown from places that it cannot tell.

`Position.known` follows each card wherever it goes. After `move(random(pile), hand)` no player could do that.
"""

from houserules.runtime import record
from houserules.runtime.position import Position


def allow_for_blurs(s: Position, seat: int) -> set[int]:
    """Make a seat forget the cards that may have left such a pile unseen. Gives the piles whose order it has lost."""
    if not s.is_blurred:
        return set()
    entries, loose, unseen_exits = record.this_round(s.record), set[int](), set[int]()
    for at, (_, kind, *details) in enumerate(entries):
        if kind == record.BLURRED:
            loose.update(details[0])
        elif kind == record.SHUFFLED:
            loose.discard(details[0])
        elif kind == record.MOVED and details[1] in loose and not details[3] >> seat & 1:
            unseen_exits.add(at)
    # Going back, each card is followed until the last time that the seat saw it.
    zones = {card: zone for card, zone in enumerate(s.where) if s.known[card] >> seat & 1 and card not in s.face_up}
    for at in reversed(range(len(entries))):
        if (kind := entries[at][1]) not in (record.MOVED, record.SHOWN, record.TURNED):
            continue
        cards, saw = entries[at][2], entries[at][5 if kind == record.MOVED else 3]
        for card in zones.keys() & cards:
            if saw >> seat & 1:
                del zones[card]
            elif kind == record.MOVED:
                zones[card] = entries[at][3]
        for card in [card for card, zone in zones.items() if at in unseen_exits and zone == entries[at][3]]:
            s.known[card] &= ~(1 << seat)
            del zones[card]
    return loose
