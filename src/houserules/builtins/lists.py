"""Lists. A zone counts as the list of its cards, from the bottom up."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from houserules.builtins.numbers import Number, whole
from houserules.builtins.table import declare, runtime
from houserules.model import limits
from houserules.model.chance import numbers
from houserules.model.errors import Fault
from houserules.model.position import Position
from houserules.model.types import ANY, CARD, CARDS, FLAG, NUMBER, list_of

Items = Sequence[Any]


def _check_length(length: int) -> None:
    if length > limits.LIST_ITEMS:
        raise Fault(f"this list is past the limit of {limits.LIST_ITEMS:,} items", "limit")


@runtime
def spend(s: Position, steps: int) -> None:
    s.fuel -= steps
    if s.fuel < 0:
        raise Fault(f"the rules took more than {limits.STEPS:,} steps without a decision", "limit")


@runtime
def paid_for(s: Position, items: Items, nested: bool = False) -> Items:
    """The items, at the price of one quick pass over them. A list no longer than a hand is free."""
    if (size := sum(map(len, items), len(items)) if nested else len(items)) >= 32:
        spend(s, size // 32)
    return items


@runtime
def between(low: Number, high: Number) -> Items:
    if type(low) is int and type(high) is int and high - low < limits.LIST_ITEMS:
        return range(low, high + 1)
    _check_length(whole(high) - whole(low) + 1)
    return range(whole(low), whole(high) + 1)


@runtime
def combined(lists: Sequence[Items]) -> Items:
    if len(lists) == 2 and len(lists[0]) + len(lists[1]) <= limits.LIST_ITEMS:
        return (*lists[0], *lists[1])
    _check_length(sum(map(len, lists)))
    return tuple(chain.from_iterable(lists))


@runtime
def repeated(items: Items, times: Number) -> Items:
    _check_length(len(items) * whole(times))
    return tuple(items) * max(0, whole(times)) if items else ()


@runtime
def without(items: Items, unwanted: Items, faces: Items | None = None) -> Items:
    owed = Counter(unwanted if faces is None else (faces[card] for card in unwanted))
    kept = []
    for item in items:
        key = item if faces is None else faces[item]
        if owed[key]:
            owed[key] -= 1
        else:
            kept.append(item)
    return kept


@runtime
def distinct(items: Items, faces: Items | None = None) -> Items:
    if faces is None:
        return tuple(dict.fromkeys(items))
    firsts: dict[Any, Any] = {}
    for item in items:
        firsts.setdefault(faces[item], item)
    return tuple(firsts.values())


@runtime
def nth(items: Items, number: Number) -> Any:
    if not 1 <= whole(number) <= len(items):
        raise Fault(f"a list of {len(items)} has no item number {number}")
    return items[whole(number) - 1]


@runtime
def first_few(items: Items, count: Number) -> Items:
    return items[: max(0, whole(count))]


@runtime
def last_few(items: Items, count: Number) -> Items:
    return items[max(0, len(items) - whole(count)) :]


@runtime
def position(item: Any, items: Items) -> int:
    return items.index(item) + 1 if item in items else 0


@runtime
def in_key_order(pairs: list[tuple[Any, Any]]) -> Items:
    return [item for _, item in sorted(pairs, key=lambda pair: pair[0])]


@runtime
def any_one(s: Position, items: Items) -> Any:
    return items[numbers(s.next_stream(), 1)[0] * len(items) >> 32]


@runtime
def no_row() -> None:
    raise Fault('this table has no row for the value looked up, and no "else"')


_LIST = list_of(ANY)
_EMPTY = "there is nothing here to take the {} of"

RANGE = declare(
    "operator", "..", list_of(NUMBER), "between(_0, _1)", "The whole numbers from `a` to `b`.", a=NUMBER, b=NUMBER
)
JOIN = declare("operator", "+", _LIST, "combined((_0, _1))", "One list after another.", a=_LIST, b=_LIST)
declare("operator", "-", CARDS, "without(_0, _1, FACE)", "The cards of `a` less one for each in `b`.", a=CARDS, b=CARDS)
declare("operator", "-", _LIST, "without(_0, _1)", "The items of `a` less one for each in `b`.", a=_LIST, b=_LIST)
REPEAT = declare("operator", "*", _LIST, "repeated(_0, _1)", "A list several times over.", a=_LIST, b=NUMBER)
NTH = declare("operator", "[]", ANY, "nth(_0, _1)", "`list[n]` is item number `n`, from 1.", list=_LIST, n=NUMBER)
IN = declare("inner", "in", FLAG, "_0 in _1", "", item=ANY, list=_LIST)
EMPTY = declare("inner", "empty", FLAG, "not _0", "", list=_LIST)
STARTS = declare("inner", "starts", FLAG, "_0 == _1[:len(_0)]", "", start=_LIST, list=_LIST)

COUNT = declare("function", "count", NUMBER, "len(_0)", "How many items or cards there are.", list=_LIST)
FIRST = declare("function", "first", ANY, "_0[0]", "The first item.", fault=_EMPTY.format("first"), list=_LIST)
declare("function", "first", _LIST, "first_few(_0, _1)", "The first `n` items, or all there are.", list=_LIST, n=NUMBER)
LAST = declare("function", "last", ANY, "_0[-1]", "The last item.", fault=_EMPTY.format("last"), list=_LIST)
declare("function", "last", _LIST, "last_few(_0, _1)", "The last `n` items, or all there are.", list=_LIST, n=NUMBER)
ALL = declare("function", "all", FLAG, "all(_0)", "Whether every condition holds.", conditions=list_of(FLAG))
ANY_OF = declare("function", "any", FLAG, "any(_0)", "Whether at least one holds.", conditions=list_of(FLAG))
declare("function", "reversed", _LIST, "_0[::-1]", "The items, last first.", list=_LIST)
COMBINED = declare("function", "combined", _LIST, "combined(_0)", "Lists or zones as one list.", lists=list_of(_LIST))
declare("function", "distinct", CARDS, "distinct(_0, FACE)", "The cards without their twins.", cards=CARDS)
declare("function", "distinct", _LIST, "distinct(_0)", "The items without repeats.", list=_LIST)
_WHERE = "Where the {} first stands in the list, from 1; 0 if it is not there."
declare(
    "function", "position", NUMBER, "position(FACE[_0], faces(_1, FACE))", _WHERE.format("card"), card=CARD, cards=CARDS
)
declare("function", "position", NUMBER, "position(_0, _1)", _WHERE.format("item"), item=ANY, list=_LIST)
RANDOM = declare(
    "function",
    "random",
    ANY,
    "any_one(s, _0)",
    "One item, by chance. It can stand in a step, but not in a condition of a rule or in a `let`.",
    live=True,
    fault="there is nothing here to choose from",
    list=_LIST,
)
NO_ROW = declare("inner", "no row", ANY, "no_row()", "")
