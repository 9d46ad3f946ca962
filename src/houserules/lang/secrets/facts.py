"""What the analysis of secrets knows of one value."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from houserules.builtins import cards, lists, numbers
from houserules.lang import typed as t
from houserules.model.privacy import Privacy
from houserules.model.source import Span

PUBLIC, OWN, SECRET = Privacy


class Origin(NamedTuple):
    """Where a formula reads something hidden, for a warning to point at."""

    privacy: Privacy
    span: Span
    read: t.Value | None  # a zone or a var; None where `random` is read as it is drawn
    is_chance: bool = False  # whether it comes of `random` alone


class Fact(NamedTuple):
    """Who may know each side of a value. `OWN` means the viewer alone, who is `me` unless it is said otherwise."""

    value: Privacy = PUBLIC  # all of it; for cards, their faces
    shape: Privacy = PUBLIC  # how long its lists are, and whether it is none
    position: Privacy = PUBLIC  # for cards: which they are, of those that lie on the table
    in_a_pile: bool = False  # for cards: whether they may lie face down, in a zone that is no hand and has no slots
    zones: frozenset[t.Zone] = frozenset()  # for zones and places: those that it can mean
    is_viewers: bool = False  # for a player: whether it is the viewer; for a zone: whether it is the viewer's own
    origin: Origin | None = None

    def joined(self, other: "Fact") -> "Fact":
        """For a value that is this one or the other, or is made of both."""
        if other == self:
            return self
        return Fact(
            max(self.value, other.value),
            max(self.shape, other.shape),
            max(self.position, other.position),
            self.in_a_pile or other.in_a_pile,
            self.zones | other.zones,
            self.is_viewers and other.is_viewers,
            _graver(self.origin, other.origin),
        )

    def hanging_on(self, cause: "Fact") -> "Fact":
        """For this value where some other decides whether it is the one, as a condition or an index does."""
        if not (least := cause.value):
            return self
        sides = max(self.value, least), max(self.shape, least), max(self.position, least)
        return Fact(*sides, self.in_a_pile, self.zones, self.is_viewers, _graver(self.origin, cause.origin))

    def side(self, privacy: Privacy) -> "Fact":
        """For a plain value that tells one of its sides."""
        return Fact(privacy, origin=self.origin if self.origin and self.origin.privacy <= privacy else None)

    def for_another(self) -> "Fact":
        """The same where `me` may be somebody else."""
        if not (self.is_viewers or OWN in self[:3]):
            return self
        value, shape, position = (SECRET if each else PUBLIC for each in (self.value, self.shape, self.position))
        origin = self.origin and self.origin._replace(privacy=SECRET)
        return Fact(value, shape, position, self.in_a_pile, self.zones, False, origin)

    def shown(self) -> "Fact":
        """Once everybody has been shown it. Of a card in a pile, that does not say where it lies."""
        return self._replace(value=PUBLIC, shape=PUBLIC, origin=None)


KNOWN = Fact()
VIEWER = Fact(is_viewers=True)


def joined(facts: Iterable[Fact]) -> Fact:
    each = iter(facts)
    return reduce(Fact.joined, each, next(each, KNOWN))


def _graver(one: Origin | None, other: Origin | None) -> Origin | None:
    if one is None or other is None:
        return one or other
    return max(one, other, key=lambda origin: (origin.privacy, not origin.is_chance))


def is_same(one: t.Expr, other: t.Expr) -> bool:
    """Whether two formulas are written alike, and so have one value at one moment, unless they use chance."""
    if type(one) is not type(other) or one.depth != other.depth or len(one.args) != len(other.args):
        return False
    if any(getattr(one, part, None) != getattr(other, part, None) for part in ("value", "local", "builtin", "action")):
        return False
    return all(map(is_same, one.args, other.args))


def is_hand(zone: t.Zone) -> bool:
    """Whether its owner can shuffle it about, as for `model.layout.Zone.fanned`."""
    return zone.per_player and zone.sight in ("private", "seen if") and not zone.slots


def is_pile(zone: t.Zone) -> bool:
    return zone.sight != "open" and not zone.slots and not is_hand(zone)


def equations(condition: t.Expr) -> Iterator[tuple[t.Expr, t.Expr | None]]:
    """Each formula that a condition says is equal to another; with None, each list that it says is empty."""
    match condition:
        case t.And():
            yield from (pair for part in condition.args for pair in equations(part))
        case t.Apply(args=(t.Apply(builtin=lists.COUNT) as size, t.Const(value=0))) if _is_equality(condition):
            yield size.args[0], None
        case t.Apply(args=(left, right)) if _is_equality(condition):
            left, right = (
                each.args[0] if getattr(each, "builtin", None) is cards.FACES else each for each in (left, right)
            )
            yield from ((left, right), (right, left))


def _is_equality(condition: t.Apply) -> bool:
    return condition.builtin is numbers.COMPARISONS["=="]
