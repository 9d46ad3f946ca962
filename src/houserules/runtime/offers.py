"""An action on offer, and the moves that it gives.

This is the plain reading of legality. Generated code lists the common cases faster.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from houserules.model.errors import Fault
from houserules.model.limits import LIST_ITEMS, STEPS
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.types import CARD
from houserules.runtime.faults import is_rule_failure
from houserules.runtime.moves import Action, Code, Guess, Move, MoveCache, Rule
from houserules.runtime.position import Position
from houserules.runtime.search import hopeful_numbers, stretches

Args = tuple[Any, ...]


@dataclass(eq=False)
class Offer:
    """Every function here takes the position, the context `(seat, *the ask's locals)`, and the arguments so far."""

    action: Action
    whole: list[MoveCache]  # by seat
    picks: list[MoveCache]
    anytime: bool = False
    takes_turn: bool = False
    rule: Rule | None = None  # the rule that offers it
    reads_hidden: bool = False  # whether a refusal could tell of cards that are not face up
    domains: list[Code] = field(default_factory=list)  # the choices for each argument
    offered: Code | None = None  # the condition of that rule's `offer`
    offered_reads_hidden: bool = False
    offered_reads_arguments: bool = False
    # For each argument from a range that can be wide: (a vague number) -> false only if no legal move has one of those.
    outlooks: list[Code | None] = field(default_factory=list)

    def allows(self, s: Position, context: Args, args: Args) -> bool:
        """Whether a whole move, with its arguments taken from the domains, is legal."""
        if self.offered and not self.offered(s, context, *args):
            return False
        return self.action.forbidden_by(s, context[0], *args) is None

    def is_legal(self, s: Position, context: Args, args: Args) -> bool:
        """Whether a whole move is legal, whatever its arguments."""
        return self.is_among_choices(s, context, args) and self.allows(s, context, args)

    def is_offered(self, s: Position, context: Args, args: Args) -> bool:
        """The same, but for what forbids it."""
        return self.is_among_choices(s, context, args) and (not self.offered or self.offered(s, context, *args))

    def is_among_choices(self, s: Position, context: Args, args: Args) -> bool:
        for index, arg in enumerate(args):
            choices = self.domains[index](s, context, *args[:index])
            if not all(map(choices.__contains__, arg)) if type(arg) is tuple else arg not in choices:
                return False
        return True

    def move(self, seat: int, args: Args) -> Move:
        """The whole move with these arguments."""
        return self.whole[seat].find(args)

    def moves(self, s: Position, context: Args, args: Args = ()) -> Iterator[Move]:
        """The legal moves that start with these arguments. Of a wide range, they have only some of the numbers."""
        if len(args) == self.action.single:
            yield from self.completed(s, context, args)
            return
        choices = self.domains[len(args)](s, context, *args)
        if not is_wide(choices):
            for choice in self._unlike(s, choices, len(args)):
                yield from self.moves(s, context, (*args, choice))
            return
        outlook = self.outlooks[len(args)]
        assert outlook
        for stretch in stretches(choices):
            numbers = hopeful_numbers(s, stretch, partial(outlook, s, context, *args))
            yield from next(filter(None, ([*self.moves(s, context, (*args, number))] for number in numbers)), ())

    def has_move(self, s: Position, context: Args, wanted: Args) -> bool:
        """Whether a legal move starts with these values, or with twins of them."""
        args: Args = ()
        for value, kind, domain in zip(wanted, self.action.types, self.domains, strict=False):
            choices = domain(s, context, *args)
            if kind.innermost == CARD:
                cards = _among(s, value if kind.item else (value,), choices)
                value = cards if kind.item else cards and cards[0]
            elif (type(choices) is range and type(value := _whole_if_so(value)) is not int) or value not in choices:
                value = None
            if value is None or value == ():
                return False
            args += (value,)
        if len(args) == len(self.domains):
            return self.allows(s, context, args)
        return is_any_sure(self.moves(s, context, args))

    def combinations(self, s: Position, context: Args, args: Args = ()) -> Iterator[Args]:
        """Every choice of the arguments, legal or not, short of any that is `some of`."""
        if len(args) == self.action.single:
            yield args
            return
        choices = self.domains[len(args)](s, context, *args)
        for choice in self._unlike(s, choices[:LIST_ITEMS], len(args)):
            yield from self.combinations(s, context, (*args, choice))

    def completed(self, s: Position, context: Args, args: Args) -> Sequence[Move]:
        """The moves with these arguments, which are all but any that is `some of`."""
        return [self.whole[context[0]].find(args)] if self.allows(s, context, args) else ()

    def _unlike(self, s: Position, choices: Sequence[Any], index: int) -> Sequence[Any]:
        s.fuel -= len(choices)
        if s.fuel < 0:
            message = Message(
                'listing the moves for "{name}" took more than {limit} steps', name=self.action.word, limit=f"{STEPS:,}"
            )
            raise Fault(message, "limit", (self.action.span,))
        return unlike_cards(s, choices) if self.action.types[index] == CARD else choices


@dataclass(eq=False)
class Ask:
    """One `ask` in the rules."""

    offers: list[Offer]
    span: Span
    opens_turn: bool  # written in `to turn` with no `else`: if it is skipped, a seat has had no move
    at_once: str = ""  # "together" or "first", if it is of several players

    def __post_init__(self) -> None:
        self.by_action = {offer.action: offer for offer in self.offers}

    def moves(self, s: Position, context: Args) -> list[Move]:
        return list(dict.fromkeys(move for offer in self.offers for move in offer.moves(s, context)))

    def as_written(self, error: Exception, s: Position, context: Args) -> list[Move]:
        """The moves, after generated code has met a failure in working something out ahead of its place."""
        if not is_rule_failure(error):
            raise error
        return self.moves(s, context)


def is_wide(choices: Sequence[Any]) -> bool:
    return type(choices) is range and choices.stop - choices.start > LIST_ITEMS


def is_any_sure(moves: Iterator[Move] | Sequence[Move]) -> bool:
    """Whether there is a legal move. If that hangs on a search that was given up, the rules cannot go on."""
    guess = None
    for move in moves:
        if type(move) is not Guess:
            return True
        guess = move
    if guess:
        raise given_up(guess.action)
    return False


def given_up(action: Action) -> Fault:
    return Fault(
        Message('finding the cards for "{name}" took more than {limit} steps', name=action.word, limit=f"{STEPS:,}"),
        "limit",
        action.searched,
    )


def unlike_cards(s: Position, cards: Sequence[int]) -> Sequence[int]:
    """The first card of each face."""
    deck = s.layout.deck
    if not deck.twins or len(cards) < 2 or (deck.twins.isdisjoint(cards) and min(cards) >= 0):
        return cards
    firsts, faces, face_of = [], set(), deck.face_of
    for card in cards:
        if face_of[card] not in faces:
            faces.add(face_of[card])
            firsts.append(card)
    return firsts


def _whole_if_so(number: Any) -> Any:
    return number.numerator if number is not None and number.denominator == 1 else number


def _among(s: Position, wanted: Sequence[int | None], choices: Sequence[int]) -> tuple[int, ...] | None:
    """The choices that some cards mean, as if they were typed: the first of each face that is not yet taken."""
    face_of, found = s.layout.deck.face_of, list[int]()
    for card in wanted:
        twins = (each for each in choices if card is not None and face_of[each] == face_of[card] and each not in found)
        if (twin := next(twins, None)) is None:
            return None
        found.append(twin)
    return tuple(found)
