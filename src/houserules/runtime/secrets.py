"""What generated code notes in the record, so that a seat's secrets can be guessed afresh by `engine.imagine`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from houserules.runtime import record
from houserules.runtime.position import Frame, Position
from houserules.runtime.record import Entry

_DISTURBING = frozenset([record.MOVED, record.SHUFFLED, record.BLURRED, record.ROUND_BEGUN])


class Lost(NamedTuple):
    """A card of a var that can no longer be told by where it lies."""

    zone: int | None  # the last in which it could, if that was in this round
    knew: int  # who had seen it by then, a bit a seat


def note_beginning(s: Position, frame: Frame) -> None:
    """The game or a round is about to run from this frame."""
    start = s.copy()
    start.wait = frame
    s.record = (s.record, record.BEGINNING, start)


def note_followed(s: Position, address: int) -> None:
    """A var has been given cards that may lie face down. After a blur, memory may know more than any player does."""
    s.record = (s.record, record.FOLLOWED, address, None if s.is_blurred else s.known.copy())


def note_blur(s: Position, mark: Entry, address: int | None) -> None:
    """Since the mark, cards have been moved or shown without everybody knowing where in a pile they lay.

    If they are those of the followed var at `address`, everybody does know, unless they have been lost track of.
    """
    if address is not None and _is_just_noted(mark, address):
        return
    entries, layout = record.since(s.record, mark), s.layout
    sources = {entry[3] if entry[1] == record.MOVED else entry[4] for entry in entries}
    if not (piles := sorted(zone for zone in sources if layout.zones[zone].is_pile)):
        return
    if address is not None:
        where = s.where.copy()
        for entry in (entry for entry in entries if entry[1] == record.MOVED):
            for card in entry[2]:
                where[card] = entry[3]
        if not _lost(s, address, mark, where):
            return
    s.is_blurred, s.record = True, (mark, record.BLURRED, piles)
    for _, *details in entries:
        s.record = (s.record, *details)


def _is_just_noted(entry: Entry | None, address: int) -> bool:
    """A quick way to see that a followed var's cards cannot have been lost: none has moved since it was given them."""
    while entry is not None and entry[1] not in _DISTURBING:
        if entry[1] == record.FOLLOWED and entry[2] == address:
            return True
        entry = entry[0]
    return False


def cards_in(value: Any) -> Iterator[int]:
    """The cards on the table that a var's value names."""
    if isinstance(value, tuple):
        for item in value:
            yield from cards_in(item)
    elif value is not None and value >= 0:
        yield value


def lost_cards(s: Position, address: int) -> dict[int, Lost]:
    """Those of a followed var that have been shuffled or in a hand since they were put in it."""
    return _lost(s, address, s.record, s.where)


def _lost(s: Position, address: int, entry: Entry | None, where: list[int]) -> dict[int, Lost]:
    """It goes back through the record, so what it finds last is what happened first."""
    zones: dict[int, int | None] = {card: where[card] for card in cards_in(s.vars[address])}
    knew, lost_in, is_hand = dict.fromkeys(zones, 0), dict[int, int | None](), s.layout.fanned
    while zones and entry is not None and entry[1] != record.IMAGINED:
        entry, kind, *details = entry
        if kind == record.FOLLOWED and details[0] == address:
            knew = {card: mask | (details[1][card] if details[1] else 0) for card, mask in knew.items()}
            break
        if kind == record.MOVED:
            cards, source, to, saw = details[:4]
            for card in zones.keys() & cards:
                if is_hand[to]:
                    lost_in[card], knew[card] = to, 0
                zones[card], knew[card] = source, knew[card] | saw
        elif kind in (record.SHOWN, record.TURNED):
            knew.update({card: knew[card] | details[1] for card in zones.keys() & details[0]})
        elif kind in (record.SHUFFLED, record.BLURRED, record.ROUND_BEGUN):
            for card, zone in zones.items():
                if kind == record.ROUND_BEGUN:
                    zones[card] = zone = None
                if zone is None or zone in (details[0] if kind == record.BLURRED else details[:1]):
                    lost_in[card], knew[card] = zone, 0
    return {card: Lost(zone, knew[card]) for card, zone in lost_in.items()}
