"""Sorting the conditions on a move of several cards by what they read, so that most picks need no search.

A move is legal if its first card passes `first`, every card passes `each`, its length passes `size`, and the whole list
passes `rest`. Only `rest` needs a search, which `sure` saves for a length at which it holds whatever the cards.
"""

from houserules.builtins import cards as card_builtins
from houserules.builtins import lists, numbers
from houserules.compile.logic import (
    conjuncts,
    every,
    is_,
    is_local,
    opposite,
    rewrite,
    sign_of,
    some,
    substitute,
)
from houserules.compile.simplify import Simplifier
from houserules.compile.symmetry import Symmetry
from houserules.lang.typed import And, Apply, Const, Each, Expr, Items, Let, Local, Or, Read, Use
from houserules.model.types import CARD, CARDS, FLAG, NUMBER

_LARGEST_LET = 400


class Picks:
    def __init__(self, legal: Expr, cards: Local, simplify: Simplifier, has_twins: bool) -> None:
        self.cards = cards
        self.first_card, self.other_card = Local("first", CARD), Local("other", CARD)
        self.length = Local("size", NUMBER)
        self._simplify = simplify
        self._safety = simplify.safety
        self._span = span = legal.span
        first, each, size, rest = (list[Expr]() for _ in range(4))
        for test in conjuncts(simplify(rewrite(simplify(rewrite(legal, self._open_let)), self._name_part))):
            if cards not in test.free:
                (size if self.length in test.free else first).append(test)
                continue
            per_card, exact = self._per_card(test)
            if isinstance(wanted := self._equal_to(test), Items):
                length = Const(NUMBER, span, len(wanted.args))
                size.append(Apply(FLAG, span, numbers.COMPARISONS["=="], [Use(span, self.length), length]))
                exact = len(wanted.args) == 1
            each.append(per_card)
            rest += [] if exact else [test]
        self.each = simplify(every(each, span))
        self.first = simplify(
            every([*first, substitute(self.each, {self.other_card: Use(span, self.first_card)})], span)
        )
        self.size = every(size, span)
        self.rest = rest
        self.any_cards = not (rest or conjuncts(self.each) or conjuncts(self.size))
        self.sure = simplify(every(map(self._whatever_the_cards, rest), span))
        self.symmetry = Symmetry(every(rest, span), cards, {self.length}, simplify, has_twins)
        self.first_counts = self._first_card_counts(legal, has_twins)

    def _first_card_counts(self, legal: Expr, has_twins: bool) -> bool:
        return not self.rest or Symmetry(legal, self.cards, set(), self._simplify, has_twins).ordered

    def alone(self) -> Expr:
        """What is still to test for a first card to be a move by itself."""
        span = self._span
        values = {self.length: Const(NUMBER, span, 1), self.cards: Items(CARDS, span, [Use(span, self.first_card)])}
        return self._simplify(substitute(every([self.size, *self.rest], span), values))

    def any_pair(self) -> Expr:
        """A test that holds only if the first card and any that goes with it are a move. It saves a search."""
        sure = every([self.size, self.sure], self._span)
        return self._simplify(substitute(sure, {self.length: Const(NUMBER, self._span, 2)}))

    def _whatever_the_cards(self, test: Expr) -> Expr:
        if not all(self._is_safe_on_cards(arg) for arg in test.args if self.cards in arg.free):
            return Const(FLAG, test.span, False)
        if isinstance(test, And | Or):
            return (every if isinstance(test, And) else some)(map(self._whatever_the_cards, test.args), test.span)
        return Const(FLAG, test.span, False) if self.cards in test.free else test

    def _is_safe_on_cards(self, expr: Expr) -> bool:
        """A move has a card at least, so it has a last one."""

        def as_first(part: Expr) -> Expr | None:
            return (
                Use(part.span, self.first_card)
                if is_(part, lists.LAST) and is_local(part.args[0], self.cards)
                else None
            )

        return self._safety.is_safe(rewrite(expr, as_first))

    def _open_let(self, expr: Expr) -> Expr | None:
        if (
            isinstance(expr, Read)
            and isinstance(expr.value, Let)
            and any(is_local(arg, self.cards) for arg in expr.args)
        ):
            return self._simplify.inline(expr, expr.value, _LARGEST_LET)
        return None

    def _name_part(self, expr: Expr) -> Expr | None:
        if is_(expr, lists.FIRST, lists.COUNT, lists.EMPTY) and is_local(expr.args[0], self.cards):
            if expr.builtin is lists.EMPTY:
                return Const(FLAG, expr.span, False)
            return Use(expr.span, self.first_card if expr.builtin is lists.FIRST else self.length)
        return None

    def _is_fixed(self, *exprs: Expr) -> bool:
        """Whether these are the same however the move goes on from its first card."""
        return not any({self.cards, self.length} & expr.free for expr in exprs)

    def _over_cards(self, expr: Expr) -> Each | None:
        """The loop inside `all(...)` or `count(...)`, if it looks at the cards one at a time."""
        each = expr.args[0]
        if isinstance(each, Each) and is_local(each.args[0], self.cards) and self._is_fixed(*each.args[1:]):
            return each if not each.args[3:] or self._safety.is_safe(each) else None
        return None

    def _equal_to(self, test: Expr) -> Expr | None:
        """The list in `cards == LIST`."""
        for one, other in (test.args, test.args[::-1]) if sign_of(test) == "==" else ():
            if is_(one, card_builtins.FACES) and is_local(one.args[0], self.cards) and self._is_fixed(other):
                return other
        return None

    def _per_card(self, test: Expr) -> tuple[Expr, bool]:
        """What each card must pass if the test is to hold, and whether that is all there is to it."""
        span, other = test.span, Use(test.span, self.other_card)
        if self._is_fixed(test):
            return test, True
        if isinstance(test, And | Or):
            parts, exact = zip(*map(self._per_card, test.args), strict=True)
            if isinstance(test, And):
                return every(parts, span), all(exact)
            return some(parts, span), all(exact) and sum(not self._is_fixed(arg) for arg in test.args) == 1
        if is_(test, lists.ALL) and (each := self._over_cards(test)):
            return substitute(some([opposite(each.args[1]), each.args[2]], span), {each.local: other}), True
        if wanted := self._equal_to(test):
            return Apply(FLAG, span, lists.IN, [Apply(CARD, span, card_builtins.FACES, [other]), wanted]), False
        return Const(FLAG, span, True), False
