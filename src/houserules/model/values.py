"""Reading a value as a person or a program gives it."""

import unicodedata
from fractions import Fraction
from typing import Any

from houserules.model import limits, types
from houserules.model.deck import Deck
from houserules.model.layout import SLOTS, Layout
from houserules.model.message import Message, any_of
from houserules.model.text import Text, read_number
from houserules.model.words import fold, printable

# What stands for an argument where a move's form is shown, by the name of its type in capitals.
PLACEHOLDERS = (Text("CARD"), Text("PLACE"), Text("PLAYER"), Text("SUIT"), Text("RANK"), Text("NUMBER"), Text("ZONE"))
_FLAGS = dict.fromkeys(("yes", "true", "on", "si"), True) | dict.fromkeys(("no", "false", "off"), False)


class Unsuitable(ValueError):
    """Words that are no value of the type. `wanted` says what they should have been, as in "a number"."""

    def __init__(self, wanted: Message) -> None:
        super().__init__(wanted)
        self.wanted = wanted


def read_value(given: Any, kind: types.Type, deck: Deck) -> Any:
    """A value of a type, from text or from a plain Python value. Raises `Unsuitable`."""
    if kind.item:
        items = given if isinstance(given, list | tuple) else str(given).strip("[] ").replace(",", " ").split()
        if len(items) > limits.LIST_ITEMS:
            raise Unsuitable(Message("a list within the limit of {limit} items", limit=f"{limits.LIST_ITEMS:,}"))
        return tuple(read_value(item, kind.item, deck) for item in items)
    if isinstance(given, int) and abs(given) > limits.NUMBER:
        raise Unsuitable(Message("a number within the limit of 64 bits"))
    word = fold(str(given).strip())
    value: Any
    if kind.members:
        members, word = [fold(member) for member in kind.members], word.replace(" ", "_")
        value, expected = members.index(word) if word in members else None, any_of(kind.members)
    elif kind == types.FLAG:
        value, expected = _FLAGS.get(word), Message("yes or no")
    elif kind == types.SUIT:
        value, expected = deck.read_suit(word), any_of(suit.name for suit in deck.suits)
    elif kind == types.RANK:
        value, expected = deck.read_rank(word), Message("a rank")
    elif kind == types.CARD:
        value, expected = deck.read(word), Message("a card")
    elif kind == types.TEXT:
        value, expected = printable(given) if isinstance(given, str) else None, Message("text")
    else:
        value, expected = read_number(word), Message("a number")
        if value is not None and max(abs(Fraction(value).numerator), Fraction(value).denominator) > limits.NUMBER:
            raise Unsuitable(Message("a number within the limit of 64 bits"))
    if value is None:
        raise Unsuitable(expected)
    return value


def read_seat(layout: Layout, name: str) -> int | None:
    """A seat by its name, in any letter case; and without its accents, if that leaves no doubt."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    for same in (str.casefold, fold):
        found = [seat for seat, each in enumerate(layout.seats) if same(each) == same(name)]
        if len(found) == 1:
            return found[0]
    return None


def read_zone(layout: Layout, key: str) -> int | None:
    """A zone by its key: `stock`, `Ana.hand` or `oros.row`."""
    holder, _, name = key.strip().rpartition(".")
    owner = read_seat(layout, holder) if holder else None
    for index, zone in enumerate(layout.zones):
        is_theirs = fold(zone.which) == fold(holder) if zone.owner is None else zone.owner == owner
        if is_theirs and fold(zone.name) == fold(name):
            return index
    return None


def read_place(layout: Layout, text: str, seat: int | None = None) -> int | None:
    """A place: `Ana.3`, `row.3`, `Ana.row.3`, or a seat's own `3`."""
    holder, _, number = text.rpartition(".")
    if not (number.isascii() and number.isdigit() and len(number) <= 3 and int(number) > 0):
        return None
    slotted = [index for index, zone in enumerate(layout.zones) if zone.slots]
    owner = read_seat(layout, holder) if holder else seat
    found = [index for index in slotted if owner is not None and layout.zones[index].owner == owner]
    found = found or [index for index in slotted if not holder or index == read_zone(layout, holder)]
    return found[0] * SLOTS + int(number) if found else None
