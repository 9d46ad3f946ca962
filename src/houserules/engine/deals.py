"""Fixed deals: stacking the deck so that the game's own set-up deals the cards asked for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from houserules.engine import decoding, run
from houserules.model.chance import shuffled
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import DealError
from houserules.model.message import Message, suggestion
from houserules.model.source import outside
from houserules.model.values import read_zone
from houserules.runtime.moves import Code
from houserules.runtime.position import Position
from houserules.runtime.program import Program

# Where a card goes, and how many follow it, can depend on what it is. So one stacking of the deck may call for another.
_TRIES = 100


class Deal:
    def __init__(self, program: Program, number: int, wanted: Any) -> None:
        """`wanted` maps zones' keys to lists of cards' names. `number` is the round's, from 1."""
        self._program = program
        self._number = number
        self._wanted: dict[int, tuple[str, list[int]]] = {}
        if not isinstance(wanted, Mapping):
            raise self._error("", Message("a deal maps zones to lists of cards"))
        layout, used = program.layout, Counter[int]()
        for key, names in wanted.items():
            zone = read_zone(layout, str(key))
            if zone is None:
                raise self._error(
                    key,
                    Message('there is no zone "{key}"', key=key),
                    suggestion(str(key), (z.key for z in layout.zones)),
                )
            if zone in self._wanted or isinstance(names, str) or not isinstance(names, Sequence):
                raise self._error(key, Message("{key} must be given one list of cards", key=key))
            self._wanted[zone] = key, [self._face(key, str(name), used) for name in names]

    def _face(self, key: str, name: str, used: Counter[int]) -> int:
        deck = self._program.layout.deck
        face = deck.read(name)
        if face is None or not deck.copies(face):
            raise self._error(
                key,
                Message('this deck has no card "{name}"', name=name),
                suggestion(name, map(deck.name, range(deck.size))),
            )
        used[face] += 1
        if used[face] > len(deck.copies(face)):
            raise self._error(key, Message("{card} is dealt more often than the deck has it", card=deck.name(face)))
        return face

    def arrange(self, s: Position, reset_vars: Code) -> None:
        """Begin a round: reorder the freshly shuffled stock, and give the vars their first values."""
        s.deals = s.deals[1:]
        self._stack(s, reset_vars)
        reset_vars(s)

    def _stack(self, s: Position, reset_vars: Code) -> None:
        """Set-up is tried on copies, to see where each card would go."""
        stock, face_of = s.zones[s.layout.stock], s.layout.deck.face_of
        too_few = None
        for attempt in range(_TRIES + sum(len(faces) for _, faces in self._wanted.values())):
            dealt, short = self._try(s, reset_vars), None
            wishes: dict[int, tuple[str, int]] = {}  # by place in the stock
            for zone, (key, faces) in self._wanted.items():
                if len(got := dealt.get(zone, [])) < len(faces) and not short:
                    message = Message(
                        "the deal names {wanted} cards for {key}, but set-up leaves {count} there"
                        if zone == s.layout.stock
                        else "the deal names {wanted} cards for {key}, but set-up deals {count} there",
                        wanted=len(faces),
                        key=key,
                        count=len(got),
                    )
                    short = self._error(key, message)
                wishes |= {stock.index(card): (key, face) for card, face in zip(got, faces, strict=False)}
            unmet = {at: wish for at, wish in wishes.items() if face_of[stock[at]] != wish[1]}
            if not (unmet or short):
                return
            settled = set(wishes) - set(unmet)
            for at, (_, face) in unmet.items():
                found = next(i for i, card in enumerate(stock) if face_of[card] == face and i not in settled)
                stock[at], stock[found] = stock[found], stock[at]
                settled.add(at)
            if short and not unmet:  # how many are dealt may hang on cards that the deal does not name
                too_few = too_few or short
                free = [at for at in range(len(stock)) if at not in settled]
                others = shuffled([stock[at] for at in free], f"{s.seed}/deal/{attempt}")
                for at, card in zip(free, others, strict=True):
                    stock[at] = card
        if error := too_few or short:
            raise error
        key, face = next(iter(unmet.values()))
        raise self._error(key, Message("this game's set-up never puts {card} there", card=s.layout.deck.name(face)))

    def dealt(self, s: Position) -> tuple[int, ...]:
        """The stock that set-up has left, for the record."""
        return tuple(s.zones[s.layout.stock])

    def _try(self, s: Position, reset_vars: Code) -> dict[int, list[int]]:
        """The cards that set-up moves from the stock to each zone, and those that it leaves, top first."""
        trial, stock = s.copy(), s.layout.stock
        trial.deals = (self,)  # so that the end of the deal records the stock
        reset_vars(trial)
        run.run(
            self._program,
            trial,
            (self._program.code.round, run.STOP, (trial.vars[self._program.code.player],), 0, None),
        )
        dealt: dict[int, list[int]] = {}
        moved, left = decoding.set_up(trial.record, s.record)
        left = trial.zones[stock] if left is None else left
        for cards, source, to in moved:
            if source == stock:
                dealt.setdefault(to, []).extend(cards)
        # A card that went back to the stock counts only where it went last.
        last = {card: zone for zone, cards in [*dealt.items(), (stock, left)] for card in cards}
        dealt[stock] = list(left[::-1])
        return {zone: [card for card in dict.fromkeys(cards) if last[card] == zone] for zone, cards in dealt.items()}

    def _error(self, key: object, message: Message, hint: Message | None = None) -> DealError:
        error = DealError(Diagnostic(outside(f"the deal for round {self._number}"), "bad-deal", message, hint))
        error.round, error.zone = self._number, str(key)
        return error


def read_deals(program: Program, deal: Any) -> tuple[Deal, ...]:
    """One deal, or a list of them with one for each round."""
    deals = deal if isinstance(deal, list | tuple) else [deal]
    return tuple(Deal(program, number, each) for number, each in enumerate(deals, 1))
