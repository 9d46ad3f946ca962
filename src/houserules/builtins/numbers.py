"""Arithmetic and comparison."""

from houserules.builtins.registry import declare
from houserules.model import limits
from houserules.model.message import Message
from houserules.model.types import ANY, FLAG, NUMBER, list_of

_NUMBERS = list_of(NUMBER)

declare("value", "unlimited", NUMBER, str(limits.UNLIMITED), "More than any count: an option's way to say no limit.")

ADD = declare("operator", "+", NUMBER, "_0 + _1", "Adds.", a=NUMBER, b=NUMBER, prunes="plus(_0, _1)")
SUBTRACT = declare(
    "operator", "-", NUMBER, "_0 - _1", "Subtracts.", a=NUMBER, b=NUMBER, prunes="plus(_0, times(_1, -1))"
)
declare("operator", "-", NUMBER, "-_0", "Changes the sign.", a=NUMBER, prunes="times(_0, -1)")
declare("operator", "*", NUMBER, "bounded(_0 * _1)", "Multiplies.", a=NUMBER, b=NUMBER, prunes="times(_0, _1)")
DIVIDE = declare(
    "operator",
    "/",
    NUMBER,
    "divide(_0, _1)",
    "Divides exactly: `1 / 2` is `0.5`.",
    a=NUMBER,
    b=NUMBER,
    prunes="times(_0, on_each(lambda n: divide(1, n), _1))",
)

# The checker gives both sides one type, and puts cards' faces in place of cards.
COMPARISONS = {
    sign: declare("inner", sign, FLAG, f"_0 {sign} _1", "", a=ANY, b=ANY, prunes=prunes)
    for sign, prunes in {
        "==": "equal(_0, _1)",
        "!=": "negated(equal(_0, _1))",
        "<": "negated(at_most(_1, _0))",
        "<=": "at_most(_0, _1)",
        ">": "negated(at_most(_0, _1))",
        ">=": "at_most(_1, _0)",
    }.items()
}

WITHIN = declare(
    "inner", "within", FLAG, "_1 <= _0 <= _2", "", number=NUMBER, low=NUMBER, high=NUMBER, prunes="inside(_0, _1, _2)"
)

declare("function", "abs", NUMBER, "abs(_0)", "The number without its sign.", number=NUMBER, prunes="unsigned(_0)")
declare("function", "floor", NUMBER, "_0 // 1", "The number rounded down.", number=NUMBER)
declare("function", "mod", NUMBER, "_0 % _1", "What is left of `a` after dividing by `b`.", a=NUMBER, b=NUMBER)
SUM = declare("function", "sum", NUMBER, "total(_0)", "The numbers added up.", numbers=_NUMBERS, prunes="added_up(_0)")
for _name, _which, _sign in (("max", "largest", 1), ("min", "smallest", -1)):
    _fault = Message("an empty list has no largest number" if _sign > 0 else "an empty list has no smallest number")
    _prunes = f"extreme({{}}, {_sign})".format
    _doc = f"The {_which} in a list."
    declare("function", _name, NUMBER, f"{_name}(_0)", _doc, fault=_fault, prunes=_prunes("_0"), numbers=_NUMBERS)
    _doc, _both = f"The {_which} of two.", _prunes("in_a_list(_0, _1)")
    declare("function", _name, NUMBER, f"{_name}(_0, _1)", _doc, prunes=_both, a=NUMBER, b=NUMBER)
    _doc = f"The {_which} of some lists, which go by the first item in which they differ."
    declare("function", _name, _NUMBERS, f"{_name}(_0)", _doc, fault=_fault, lists=list_of(_NUMBERS))
    _doc = f"The {_which} of two lists."
    declare("function", _name, _NUMBERS, f"{_name}(tuple(_0), tuple(_1))", _doc, a=_NUMBERS, b=_NUMBERS)
