"""Arithmetic and comparison. Numbers are exact: an `int`, or else a `Fraction`."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from houserules.builtins.table import declare, runtime
from houserules.model import limits
from houserules.model.errors import Fault
from houserules.model.text import write_number
from houserules.model.types import ANY, FLAG, NUMBER, list_of

Number = int | Fraction

# CPython compares whole numbers within this far quicker than with the limit itself, so it is tried first.
SMALL = 2**30 - 1


@runtime
def bounded(number: Number) -> Number:
    top, bottom = number.numerator, number.denominator
    if not -limits.NUMBER - 1 <= top <= limits.NUMBER or bottom > limits.NUMBER:
        raise Fault("this number is past the limit of 64 bits", "limit")
    return top if bottom == 1 else number


@runtime
def all_bounded(value: Any) -> Any:
    """A number, none, or lists of them."""
    if type(value) is tuple:
        return tuple(map(all_bounded, value))
    return value if value is None or (type(value) is int and -SMALL < value < SMALL) else bounded(value)


@runtime
def whole(number: Number) -> int:
    if number.denominator != 1:
        raise Fault(f"a whole number is needed here, not {write_number(number)}")
    return number.numerator


@runtime
def divide(a: Number, b: Number) -> Number:
    return bounded(Fraction(a + 0, b + 0))  # `+ 0` fails on none, which Fraction would take as 1


@runtime
@lru_cache(maxsize=1024)
def ratio(top: int, bottom: int) -> Number:
    return bounded(Fraction(top, bottom))


@runtime
def excess(number: Number, top: int, bottom: int) -> int:
    """Something with the sign of `number - top / bottom`."""
    own_top, own_bottom = number.as_integer_ratio()
    return own_top * bottom - top * own_bottom


@runtime
def total(numbers: tuple[Number, ...]) -> Number:
    """A sum that stays within the limit all the way, as fractions may not."""
    result: Number = 0
    for number in numbers:
        result = bounded(result + number)
    return result


_NUMBERS = list_of(NUMBER)

declare("value", "unlimited", NUMBER, str(limits.UNLIMITED), "More than any count: an option's way to say no limit.")

ADD = declare("operator", "+", NUMBER, "_0 + _1", "Adds.", a=NUMBER, b=NUMBER)
SUBTRACT = declare("operator", "-", NUMBER, "_0 - _1", "Subtracts.", a=NUMBER, b=NUMBER)
declare("operator", "-", NUMBER, "-_0", "Changes the sign.", a=NUMBER)
declare("operator", "*", NUMBER, "bounded(_0 * _1)", "Multiplies.", a=NUMBER, b=NUMBER)
DIVIDE = declare("operator", "/", NUMBER, "divide(_0, _1)", "Divides exactly: `1 / 2` is `0.5`.", a=NUMBER, b=NUMBER)

# The checker gives both sides one type, and puts cards' faces in place of cards.
COMPARISONS = {
    sign: declare("inner", sign, FLAG, f"_0 {sign} _1", "", a=ANY, b=ANY) for sign in ("==", "!=", "<", "<=", ">", ">=")
}

WITHIN = declare("inner", "within", FLAG, "_1 <= _0 <= _2", "", number=NUMBER, low=NUMBER, high=NUMBER)

declare("function", "abs", NUMBER, "abs(_0)", "The number without its sign.", number=NUMBER)
declare("function", "floor", NUMBER, "_0 // 1", "The number rounded down.", number=NUMBER)
declare("function", "mod", NUMBER, "_0 % _1", "What is left of `a` after dividing by `b`.", a=NUMBER, b=NUMBER)
SUM = declare("function", "sum", NUMBER, "total(_0)", "The numbers added up.", numbers=_NUMBERS)
for _name, _which in (("max", "largest"), ("min", "smallest")):
    _fault = f"an empty list has no {_which} number"
    declare("function", _name, NUMBER, f"{_name}(_0)", f"The {_which} in a list.", fault=_fault, numbers=_NUMBERS)
    declare("function", _name, NUMBER, f"{_name}(_0, _1)", f"The {_which} of two.", a=NUMBER, b=NUMBER)
