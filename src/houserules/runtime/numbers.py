"""Exact arithmetic: a number is an `int`, or else a `Fraction`."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from houserules.model import limits
from houserules.model.errors import Fault
from houserules.model.message import Message
from houserules.model.text import write_number

Number = int | Fraction


# CPython compares whole numbers within this far quicker than with the limit itself, so it is tried first.
SMALL = 2**30 - 1


def bounded(number: Number) -> Number:
    top, bottom = number.numerator, number.denominator
    if not -limits.NUMBER - 1 <= top <= limits.NUMBER or bottom > limits.NUMBER:
        raise Fault(Message("this number is past the limit of 64 bits"), "limit")
    return top if bottom == 1 else number


def all_bounded(value: Any) -> Any:
    """A number, none, or lists of them."""
    if type(value) is tuple:
        return tuple(map(all_bounded, value))
    return value if value is None or (type(value) is int and -SMALL < value < SMALL) else bounded(value)


def whole(number: Number) -> int:
    if number.denominator != 1:
        problem = Message("a whole number is needed here, not {number}", number=write_number(number))
        raise Fault(problem, remedy=Message("to round a number down, put it in floor(...)"))
    return number.numerator


def within(number: Number, low: Number, high: Number) -> bool:
    return low <= number <= high


def divide(a: Number, b: Number) -> Number:
    return bounded(Fraction(a + 0, b + 0))  # `+ 0` fails on none, which Fraction would take as 1


@lru_cache(maxsize=1024)
def ratio(top: int, bottom: int) -> Number:
    return bounded(Fraction(top, bottom))


def excess(number: Number, top: int, bottom: int) -> int:
    """Something with the sign of `number - top / bottom`."""
    own_top, own_bottom = number.as_integer_ratio()
    return own_top * bottom - top * own_bottom


def total(numbers: tuple[Number, ...]) -> Number:
    """A sum that stays within the limit all the way, as fractions may not."""
    result: Number = 0
    for number in numbers:
        result = bounded(result + number)
    return result
