"""Lists. A zone counts as the list of its cards, from the bottom up."""

from houserules.builtins import numbers  # noqa: F401 - so that each operator's form for numbers comes first
from houserules.builtins.registry import declare
from houserules.model.message import Message
from houserules.model.types import ANY, CARD, CARDS, FLAG, NUMBER, list_of

_LIST = list_of(ANY)

RANGE = declare(
    "operator",
    "..",
    list_of(NUMBER),
    "between(_0, _1)",
    "The whole numbers from `a` to `b`.",
    a=NUMBER,
    b=NUMBER,
    prunes="counting(_0, _1)",
)
ANY_RANGE = declare("inner", "any range", list_of(NUMBER), "any_between(_0, _1)", "", live=True, a=NUMBER, b=NUMBER)
JOIN = declare(
    "operator",
    "+",
    _LIST,
    "combined((_0, _1))",
    "One list after another.",
    a=_LIST,
    b=_LIST,
    prunes="joined(in_a_list(_0, _1))",
)
declare(
    "operator",
    "-",
    CARDS,
    "without(_0, _1, FACE)",
    "The cards of `a` less one for each in `b`.",
    a=CARDS,
    b=CARDS,
    prunes="less_these(_0, _1, FACE)",
)
declare(
    "operator",
    "-",
    _LIST,
    "without(_0, _1)",
    "The items of `a` less one for each in `b`.",
    a=_LIST,
    b=_LIST,
    prunes="less_these(_0, _1)",
)
REPEAT = declare("operator", "*", _LIST, "repeated(_0, _1)", "A list several times over.", a=_LIST, b=NUMBER)
NTH = declare(
    "operator",
    "[]",
    ANY,
    "nth(_0, _1)",
    "`list[n]` is item number `n`, from 1.",
    list=_LIST,
    n=NUMBER,
    prunes="item_at(_0, _1)",
)
WITH_ITEM = declare("inner", "with item", _LIST, "with_item(_0, _1, _2)", "", list=_LIST, n=NUMBER, item=ANY)
IN = declare("inner", "in", FLAG, "_0 in _1", "", item=ANY, list=_LIST, prunes="contains(s, _0, _1)")
EMPTY = declare("inner", "empty", FLAG, "not _0", "", list=_LIST, prunes="equal(length(_0), 0)")

COUNT = declare(
    "function", "count", NUMBER, "len(_0)", "How many items or cards there are.", list=_LIST, prunes="length(_0)"
)
FIRST = declare(
    "function",
    "first",
    ANY,
    "_0[0]",
    "The first item.",
    fault=Message("there is nothing here to take the first of"),
    list=_LIST,
    prunes="item_at(_0, 1)",
)
declare("function", "first", _LIST, "first_few(_0, _1)", "The first `n` items, or all there are.", list=_LIST, n=NUMBER)
LAST = declare(
    "function",
    "last",
    ANY,
    "_0[-1]",
    "The last item.",
    fault=Message("there is nothing here to take the last of"),
    list=_LIST,
    prunes="item_at(_0, -1)",
)
declare("function", "last", _LIST, "last_few(_0, _1)", "The last `n` items, or all there are.", list=_LIST, n=NUMBER)
ALL = declare(
    "function",
    "all",
    FLAG,
    "all(_0)",
    "Whether every condition holds.",
    conditions=list_of(FLAG),
    prunes="negated(some_are(_0, False))",
)
ANY_OF = declare(
    "function",
    "any",
    FLAG,
    "any(_0)",
    "Whether at least one holds.",
    conditions=list_of(FLAG),
    prunes="some_are(_0, True)",
)
declare("function", "reversed", _LIST, "_0[::-1]", "The items, last first.", list=_LIST, prunes="backwards(_0)")
COMBINED = declare(
    "function",
    "combined",
    _LIST,
    "combined(_0)",
    "Lists or zones as one list.",
    lists=list_of(_LIST),
    prunes="joined(_0)",
)
declare(
    "function",
    "distinct",
    CARDS,
    "distinct(_0, FACE)",
    "The cards without their twins.",
    cards=CARDS,
    prunes="no_repeats(_0, FACE)",
)
declare(
    "function", "distinct", _LIST, "distinct(_0)", "The items without repeats.", list=_LIST, prunes="no_repeats(_0)"
)
_WHERE = "Where the {} first stands in the list, from 1; 0 if it is not there."
declare(
    "function",
    "position",
    NUMBER,
    "position(faces(_0, FACE), faces(_1, FACE))",
    _WHERE.format("card"),
    card=CARD,
    cards=CARDS,
)
declare("function", "position", NUMBER, "position(_0, _1)", _WHERE.format("item"), item=ANY, list=_LIST)
SUBSETS = [
    declare("function", "subsets", list_of(_LIST), "subsets(_0)", "Every choice of one or more items.", list=_LIST),
    declare("function", "subsets", list_of(_LIST), "subsets(_0, _1 + 0)", "Every choice of `n`.", list=_LIST, n=NUMBER),
]
RANDOM = declare(
    "function",
    "random",
    ANY,
    "any_one(s, _0, TYPE)",
    "One item, by chance. It can stand in a step, but not in a condition of a rule or in a `let`.",
    live=True,
    fault=Message("there is nothing here to choose from"),
    list=_LIST,
)
NO_ROW = declare("inner", "no row", ANY, "no_row()", "")
