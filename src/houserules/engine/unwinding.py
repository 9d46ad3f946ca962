"""Where the cards of an imagined position lay earlier, going only by what one seat saw of how they have moved."""

from collections.abc import Iterator, Sequence
from typing import Self

from houserules.model.chance import Stream, shuffled
from houserules.runtime import record
from houserules.runtime.position import Position
from houserules.runtime.record import Entry

Card = int | None  # None where there is no telling


class Unwinding:
    """It is a best guess, which takes every card to have left a pile from the top. A wrong one gives nothing away."""

    def __init__(self, s: Position, seat: int, luck: Stream) -> None:
        self._layout, self._seat, self._luck = s.layout, seat, luck
        self._lying: list[list[Card]] = [[] if zone in s.places else [*cards] for zone, cards in enumerate(s.zones)]
        self._slots: dict[int, Card] = {}  # by place
        for zone, places in s.places.items():
            self._slots.update(zip(places, s.zones[zone], strict=True))

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, _lying=[*map(list.copy, self._lying)], _slots=self._slots.copy())
        return new

    def undo(self, entries: Sequence[Entry]) -> None:
        for _, kind, *details in reversed(entries):
            if kind == record.MOVED:
                self._move_back(*details[:5])
            elif kind == record.SHUFFLED:
                self._lying[details[0]] = shuffled(self._lying[details[0]], str(self._luck.below(2**32)))
            elif kind == record.ROUND_BEGUN:
                self._lying, self._slots = [[] for _ in self._lying], {}

    def wishes(self, s: Position) -> Iterator[tuple[int, int]]:
        """Cards of a real position, each with the one that is taken to have lain there."""
        for zone, cards in enumerate(s.zones):
            lying = self._lying[zone]
            if zone in s.places:
                lying = [*map(self._slots.get, s.places[zone])]
            elif self._layout.fanned[zone]:
                hidden = [card for card in cards if not s.known[card] >> self._seat & 1]
                cards, lying = hidden, [card for card in lying if card not in cards or card in hidden]
            pairs = zip(reversed(cards), reversed(lying), strict=False)
            yield from ((card, wanted) for card, wanted in pairs if wanted is not None)

    def corrections(self, s: Position) -> Iterator[tuple[int, int]]:
        """As `wishes`, for a position that is imagined already: a card that is in the right hand stays as it is."""
        for zone in (zone for zone, is_hand in enumerate(self._layout.fanned) if is_hand):
            cards, lying = s.zones[zone], [card for card in self._lying[zone] if card is not None]
            yield from ((card, card) for card in cards if card in lying)
            yield from zip([c for c in cards if c not in lying], [c for c in lying if c not in cards], strict=False)
        yield from (pair for pair in self.wishes(s) if not self._layout.fanned[s.where[pair[0]]])

    def _move_back(self, cards: Sequence[int], source: int, to: int, saw: int, places: Sequence[Sequence[int]]) -> None:
        left, filled = places or (None, None)
        for at in reversed(range(len(cards))):
            seen = cards[at] if saw >> self._seat & 1 else None
            card = self._slots.pop(filled[at], None) if filled else self._take(to, seen)
            if seen is not None and card != seen:
                self._replace(seen, card)
                card = seen
            if left:
                self._slots[left[at]] = card
            else:
                self._lying[source].append(card)

    def _take(self, zone: int, seen: Card) -> Card:
        lying = self._lying[zone]
        if not lying:
            return None
        if seen is not None and seen in lying:
            return lying.pop(lying.index(seen))
        return lying.pop(self._luck.below(len(lying)) if self._layout.fanned[zone] else -1)

    def _replace(self, card: int, other: Card) -> None:
        for lying in self._lying:
            if card in lying:
                lying[lying.index(card)] = other
        self._slots = {place: other if each == card else each for place, each in self._slots.items()}
