"""Cards, zones and seats in the form that the page's templates draw."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from houserules.engine import Program
from houserules.files.templates import fragment
from houserules.model.layout import Zone

BACK, GAP = "back", "gap"


class Card(NamedTuple):
    symbol: str
    label: str = ""
    key: str = ""
    look: str = "plain"
    number: str = ""  # This is the card's slot, its position among the chosen cards, or in a summary what it counts.
    caption: str = ""
    anchor: str = ""  # Only a card in a slot has an anchor.
    only_picks: bool = False  # A tap on it makes no move.
    throw: str = ""  # This is the key for dragging it to the table.
    group: str = ""  # Only the first card of a group has its name.


class Chip(NamedTuple):
    text: str
    style: str
    icon: str = ""


class ZoneBox(NamedTuple):
    anchor: str
    css_class: str
    name: str
    total: str
    rows: tuple[tuple[Card, ...], ...]
    key: str = ""
    arrange: str = ""  # This is the key for dragging one of its cards to another position.

    @property
    def size(self) -> int:
        """How many cards are drawn."""
        return sum(map(len, self.rows))


class SeatBox(NamedTuple):
    """A seat or a side."""

    anchor: str
    name: str
    score: str
    notes: tuple[Chip, ...]
    zones: tuple[ZoneBox, ...] = ()
    style: str = ""
    key: str = ""


@lru_cache(maxsize=512)
def drawn(part: SeatBox | ZoneBox) -> Markup:
    """The HTML of a seat or a zone. It is cached, since it is the same on most devices and from move to move."""
    return fragment("web/felt.html", "seat" if isinstance(part, SeatBox) else "zone", part)


def anchor(program: Program, zone: Zone, slot: int | None = None) -> str:
    """Names a zone or a place on the page, for cards to fly to."""
    return f"z{program.layout.zones.index(zone)}" + ("" if slot is None else f".{slot}")


def with_groups(cards: list[Card], groups: list[int | None], names: list[str]) -> list[Card]:
    """`groups` has the index of each card's group, and `names` what each group is called."""
    marked = []
    for card, before, group, after in zip(cards, [None, *groups], groups, [*groups[1:], None], strict=False):
        if group is not None:
            look = f"{card.look} grouped" + (" last" if after != group else "")
            card = card._replace(look=look, group=names[group] if before != group else "")
        marked.append(card)
    return marked
