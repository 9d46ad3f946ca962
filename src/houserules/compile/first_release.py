"""The mistakes of release 1.0.0's compiler, kept only to replay the rounds that were begun under that release.

No new round is played with them: see `sitting.upgrade`.
"""

from houserules.builtins import lists, numbers
from houserules.compile.logic import is_
from houserules.compile.optimiser import Optimiser
from houserules.compile.picks import Picks
from houserules.compile.safety import Safety
from houserules.compile.simplify import Simplifier
from houserules.lang.typed import Apply, Each, Expr, Local
from houserules.model.types import FLAG

_TAKEN_TO_IGNORE_ORDER = ("all", "any", "count", "empty", "sum", "max", "min", "in", "faces", "distinct")


class _Safety(Safety):
    """It took every formula to be safe to repeat or to leave out, even one that uses `random`."""

    def has_chance(self, expr: Expr) -> bool:
        return False

    def is_safe(self, *exprs: Expr) -> bool:
        return True


class _Simplifier(Simplifier):
    def __call__(self, expr: Expr) -> Expr:
        """A range that a `let` gave was tested by its bounds, as if it had been written after the `in`."""
        if is_(expr, lists.IN) and is_(run := expr.args[1], lists.RANGE):
            expr = Apply(FLAG, expr.span, numbers.WITHIN, [expr.args[0], *run.args])
        return super().__call__(expr)

    def not_none(self, expr: Expr) -> Expr:
        """It never checked that a player or a number was not `none`."""
        return expr

    def _counts_in_place_of(self, comparison: Expr) -> list[Expr] | None:
        """It did not know that `distinct(x) == x` compares only lengths."""
        return None


class _Picks(Picks):
    """It missed that `in` can compare whole lists, and so that the order of several cards can matter."""

    def __init__(self, legal: Expr, cards: Local, simplify: Simplifier, has_twins: bool) -> None:
        super().__init__(legal, cards, simplify, has_twins)
        if not any(self._reads_order(part) for test in self.rest for part in test.walk()):
            self.symmetry.ordered, self.symmetry.keys, self.symmetry.reads = False, [], {"face"}

    def _first_card_counts(self, legal: Expr, has_twins: bool) -> bool:
        return True

    def _reads_order(self, part: Expr) -> bool:
        if isinstance(part, Each) or (isinstance(part, Apply) and part.builtin.name in _TAKEN_TO_IGNORE_ORDER):
            return False
        return any(arg.type.item and self.cards in arg.free for arg in part.args)


#: It had no code for twins, and so told them apart in nested lists.
FIRST_RELEASE = Optimiser(_Safety, _Simplifier, _Picks, code_for_twins={})
