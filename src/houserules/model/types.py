"""The types of the language."""

from typing import NamedTuple


class Type(NamedTuple):
    name: str
    item: "Type | None" = None  # set for a list
    members: tuple[str, ...] = ()  # set for an enum

    def __str__(self) -> str:
        return f"list of {self.item}" if self.item else self.name

    @property
    def innermost(self) -> "Type":
        return self.item.innermost if self.item else self

    @property
    def depth(self) -> int:
        return 1 + self.item.depth if self.item else 0


def list_of(item: Type) -> Type:
    return Type("list", item)


NUMBER = Type("Number")
FLAG = Type("YesNo")
TEXT = Type("Text")
CARD = Type("Card")
RANK = Type("Rank")  # a number that is printed as a rank
SUIT = Type("Suit")
PLAYER = Type("Player")
PLACE = Type("Place")
ZONE = Type("Zone")
CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)

NONE = Type("none")  # of `none`, and of the items of `[]`
ANY = Type("T")  # in a built-in's signature: one type, the same wherever it stands
UNKNOWN = Type("unknown")  # of a formula that has an error, so that it causes no more of them

NAMED = {kind.name.lower(): kind for kind in (NUMBER, FLAG, TEXT, CARD, RANK, SUIT, PLAYER, PLACE, ZONE)}
