"""Conditions that no option, number of players or position can make true.

A condition is read as tests of terms against constants, such as `card.rank == 7`. Each test allows some of its term's
possible values; `and` keeps those that all its tests allow. Any other test is taken to be sometimes true.
"""

import operator
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from itertools import pairwise
from math import floor, inf
from typing import Any, NamedTuple

from houserules.builtins import cards, lists, numbers
from houserules.compile.logic import is_, opposite, python, sign_of, size, substitute
from houserules.compile.setup import Setup
from houserules.lang import typed as t
from houserules.lang.names import Unit
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, any_of
from houserules.model.source import Span
from houserules.model.text import spell
from houserules.model.types import FLAG
from houserules.playtest.possible import Bounds, Possible, Values

_SIGNS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_LARGEST = 300  # parts of a condition, with its lets written out
_MOST_LISTED = 6


class _Test(NamedTuple):
    term: t.Expr
    values: Values
    passes: Callable[[Any], bool]
    constants: tuple[Any, ...]
    span: Span


class _Never(NamedTuple):
    span: Span
    why: Message
    hint: Message | None = None


_Allowed = dict[Hashable, tuple[_Test, frozenset[Any]]]  # by term


def never_true(setup: Setup, unit: Unit) -> Iterator[Diagnostic]:
    """A warning for each clause and each `if` of a file that can never be met."""
    possible, source = Possible(setup), unit.file.source
    for event in setup.rules.events:
        conditions = [(c.condition, c.verb.replace("instead", "instead of")) for c in event.clauses]
        for statement in event.statements():
            if isinstance(statement, t.If | t.While):
                conditions += [(condition, "") for condition in t.formulas(statement)]
        for condition, verb in conditions:
            if condition.span.source is source and (never := _Condition(possible, unit, condition).never()):
                whole = condition.span
                inside = whole.holds(never.span)
                related = () if inside else ((never.span, Message("because of this")),)
                message = Message(
                    'this "{verb}" can never take effect: {why}'
                    if verb
                    else "this branch can never take effect: {why}",
                    verb=verb,
                    why=never.why,
                )
                yield Diagnostic(
                    never.span if inside else whole, "never-fires", message, never.hint, "warning", related
                )


class _Condition:
    def __init__(self, possible: Possible, unit: Unit, condition: t.Expr) -> None:
        self._possible = possible
        self._unit = unit
        self._room = _LARGEST - size(condition)
        self._condition = condition
        self._constants: set[Any] = set()

    def never(self) -> _Never | None:
        if self._room < 0:
            return None
        condition = self._written_out(self._condition)
        for part in condition.walk():
            test = self._test(part) if part.type == FLAG else None
            self._constants.update(
                each for each in (test.constants if test else ()) if isinstance(each, int | Fraction)
            )
        verdict = self._allowed(condition)
        return verdict if isinstance(verdict, _Never) else None

    def _written_out(self, expr: t.Expr) -> t.Expr:
        expr = expr.with_args([self._written_out(arg) for arg in expr.args])
        if not (isinstance(expr, t.Read) and isinstance(let := expr.value, t.Let)) or expr.type.item:
            return expr
        body = substitute(let.body, dict(zip(let.params, expr.args, strict=True)))
        if size(body) > self._room:
            return expr
        self._room -= size(body)
        if self._unit.role != "house" and not let.named.private and isinstance(let.body, t.Const):
            return python("", expr.type, expr.span, expr)  # there for house rules to replace, so it could be anything
        return self._written_out(body)

    def _allowed(self, expr: t.Expr) -> _Allowed | _Never:
        """What the terms must be for a condition to hold."""
        if isinstance(expr, t.Not) and not isinstance(pushed := opposite(expr.args[0]), t.Not):
            return self._allowed(pushed)
        if isinstance(expr, t.And):
            return self._all(expr)
        if isinstance(expr, t.Or):
            return self._any(expr)
        if is_(expr, lists.ANY_OF) and isinstance(each := expr.args[0], t.Each):
            inner = self._all(t.And(FLAG, expr.span, each.args[1:3]))
            return inner if isinstance(inner, _Never) else {}
        if (test := self._test(expr)) is None:
            return {}
        values = frozenset(filter(test.passes, self._samples(test.values)))
        return {_key(test.term): (test, values)} if values else _Never(test.span, self._why(test))

    def _all(self, expr: t.Expr) -> _Allowed | _Never:
        found: _Allowed = {}
        for allowed in map(self._allowed, expr.args):
            if isinstance(allowed, _Never):
                return allowed
            for key, (test, values) in allowed.items():
                earlier, so_far = found.get(key, (test, values))
                if not values & so_far:
                    return _Never(
                        test.span,
                        Message('this and "{text}" are never both true', text=_quoted(earlier.span)),
                        Message('if either is enough, join them with "or"'),
                    )
                found[key] = test, values & so_far
        return found

    def _any(self, expr: t.Expr) -> _Allowed | _Never:
        verdicts = [self._allowed(arg) for arg in expr.args]
        ways = [verdict for verdict in verdicts if not isinstance(verdict, _Never)]
        if not ways:
            return verdicts[0] if verdicts else {}
        shared = [key for key in ways[0] if all(key in way for way in ways)]
        return {
            key: (ways[0][key][0]._replace(span=expr.span), frozenset().union(*(way[key][1] for way in ways)))
            for key in shared
        }

    def _test(self, expr: t.Expr) -> _Test | None:
        """The condition as a test of one term, if it is one."""
        fixed = self._possible.fixed
        if isinstance(expr, t.Not):
            inner = self._test(expr.args[0])
            return inner and inner._replace(passes=lambda value: not inner.passes(value), span=expr.span)
        term: t.Expr = expr
        passes: Callable[[Any], bool] = bool
        constants: tuple[Any, ...] = ()
        if sign := sign_of(expr):
            left, right = expr.args
            if not fixed(right):
                left, right, sign = right, left, _MIRRORED.get(sign, sign)
            if known := fixed(right):
                term, passes, constants = left, _comparison(sign, known[0]), known
        elif is_(expr, lists.IN) and (known := fixed(expr.args[1])) and len(known[0]) <= _LARGEST:
            term, passes, constants = expr.args[0], known[0].__contains__, tuple(known[0])
        elif is_(expr, numbers.WITHIN) and (low := fixed(expr.args[1])) and (high := fixed(expr.args[2])):
            from_low, to_high = _comparison(">=", *low), _comparison("<=", *high)
            term, passes, constants = expr.args[0], lambda value: from_low(value) and to_high(value), low + high
        if any(is_(part, lists.RANDOM) for part in term.walk()) or (values := self._possible.values(term)) is None:
            return None
        return _Test(term, values, passes, constants, expr.span)

    def _samples(self, values: Values) -> frozenset[Any]:
        """Enough of a term's values to tell apart all that the condition's tests do."""
        if not isinstance(values, Bounds):
            return values
        marks = sorted({0, *self._constants, *(end for end in values[:2] if abs(end) != inf)})
        points = [floor(mark) + step for mark in marks for step in (-1, 0, 1)]
        if not values.whole:
            points += [*marks, *(Fraction(low + high) / 2 for low, high in pairwise(marks))]
        inside = frozenset(point for point in points if values.low <= point <= values.high)
        return inside | {None} if values == Bounds() else inside

    def _why(self, test: _Test) -> Message:
        term, layout, values = test.term, self._possible.setup.layout, test.values
        if is_(term, cards.RANK_OF, cards.SUIT_OF, cards.FACES) and not any(each in values for each in test.constants):
            lacking = [layout.typed(each, term.type) for each in test.constants[:_MOST_LISTED] if each is not None]
            if lacking and any(map(test.passes, test.constants)) and not test.passes(None):
                return Message("the deck has no {name}", name=any_of(lacking))
        if term.constant and self._possible.fixed(term):
            return Message("its condition is never met")
        name = f'"{_quoted(term.span)}"'
        if isinstance(values, Bounds):
            low, high = (spell(end) for end in values[:2])
            return (
                Message("{name} is {low} or more", name=name, low=low)
                if values.high == inf
                else Message("{name} is from {low} to {high}", name=name, low=low, high=high)
            )
        words = [layout.typed(each, term.type) for each in sorted(values, key=lambda each: (each is None, each))]
        if len(words) > _MOST_LISTED:
            return Message("no value that {name} can have meets it", name=name)
        return Message("{name} is always {names}", name=name, names=any_of(words))


def _comparison(sign: str, constant: Any) -> Callable[[Any], bool]:
    compare = getattr(operator, _SIGNS[sign])
    if sign not in _MIRRORED:
        return lambda value: compare(value, constant)
    # To put none in order is a fault in play, and no way to meet a condition.
    return lambda value: None not in (value, constant) and compare(value, constant)


def _key(expr: t.Expr) -> tuple[Any, ...]:
    """Equal for formulas that always have equal values."""
    own = [getattr(expr, name, None) for name in ("value", "local", "builtin", "action")]
    return type(expr), *(tuple(each) if isinstance(each, list) else each for each in own), *map(_key, expr.args)


def _quoted(span: Span) -> str:
    text = " ".join(span.text.split())
    return text if len(text) <= 60 else text[:57] + "..."
