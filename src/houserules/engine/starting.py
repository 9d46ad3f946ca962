"""Beginning a match in its middle: with vars set, and cards put where they are wanted, for the first round."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from houserules.model.layout import Var
from houserules.model.types import Type
from houserules.runtime import record, verbs
from houserules.runtime.moves import Code
from houserules.runtime.position import Position
from houserules.runtime.program import Program


class Start(NamedTuple):
    values: Mapping[Var, Any]
    cards: Mapping[int, Sequence[int]]  # faces, by the zone's index. The deck has them all
    rest: int | None  # the zone that takes the cards which are left over, if not the stock
    rounds_before: int = 0  # of the seed's, so that it has the chance of the one that follows them
    #: For each of the first uses of `random`, what picks its result, given the items and their type.
    results: Sequence[Callable[[Sequence[Any], Type], Any]] = ()


class Starting(NamedTuple):
    """It stands before the fixed deals until the first round has been dealt.

    Vars are set before the deal, so that it can read them, and again after it.
    """

    program: Program
    start: Start
    has_begun: bool = False

    def arrange(self, s: Position, reset_vars: Code) -> None:
        def reset_and_set(position: Position) -> None:
            self._set(position)  # first too, since one var's first value can come from another
            reset_vars(position)
            self._set(position)

        s.deals, reset = s.deals[1:], reset_vars if self.has_begun else reset_and_set  # begun, if there is no `deal`
        if not self.has_begun and s.record:
            self._set(s)
            scores = s.vars[self.program.code.scores]
            s.record = (
                (s.record[0], record.STARTED, None, scores),
                record.ROUND_BEGUN,
                s.vars[self.program.code.round_number],
            )
        s.deals[0].arrange(s, reset) if s.deals else reset(s)
        s.deals = s.deals if self.has_begun else (self._replace(has_begun=True), *s.deals)

    def dealt(self, s: Position) -> tuple[int, ...]:
        """The record has been read already, so what this moves is not told."""
        s.deals = s.deals[1:]
        self._set(s)
        self._lay_out(s)
        return tuple(s.zones[s.layout.stock])

    def _set(self, s: Position) -> None:
        for var, value in self.start.values.items():
            first = self.program.vars.index(var) - (var.owner or 0)
            for seat in s.layout.sharing(var) or [0]:
                s.vars[first + seat] = value

    def _lay_out(self, s: Position) -> None:
        """A zone that is not named, and gives up a card, gets a spare one in its place."""
        stock, deck, rest = s.layout.stock, s.layout.deck, self.start.rest
        wanted: dict[int, list[int]] = {zone: [] for zone in self.start.cards}
        for zone in wanted.keys() - {stock}:
            verbs.move(s, 0, (*s.zones[zone],), stock)
        free = sorted(range(deck.size), key=lambda card: s.where[card] != stock)
        for zone, faces in self.start.cards.items():
            for face in faces:
                wanted[zone].append(card := next(card for card in free if deck.face_of[card] == face))
                free.remove(card)
        spare = [card for card in s.zones[stock] if card in free]
        for card in (card for cards in wanted.values() for card in cards if s.where[card] != stock):
            source = s.where[card]
            verbs.move(s, 0, (card,), stock)
            verbs.move(s, 0, (spare.pop(),) if spare and source != rest else (), source)
        for zone, cards in wanted.items():
            verbs.move(s, 0, tuple(cards[::-1] if zone == stock else cards), zone)
        if rest is not None and rest != stock:
            verbs.move(s, 0, tuple(spare), rest)
        for card in range(deck.size) if wanted else ():  # nobody has seen the cards on their way
            s.known[card] &= s.eyes(s.where[card])
