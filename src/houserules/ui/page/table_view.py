"""The seats and zones of a table, as one viewer sees them, in the form that the page's templates draw."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from markupsafe import Markup

from houserules.engine import Program
from houserules.engine.scene import Face, Scene, count_cards
from houserules.files.templates import fragment
from houserules.model import types
from houserules.model.layout import Zone
from houserules.model.text import Text
from houserules.presenter.display.marks import Look, Marks
from houserules.presenter.display.sides import Note, notes, own_score, roles_of, sides
from houserules.presenter.display.wording import seat_notes, zone_name
from houserules.presenter.display.zone_layout import SLOTS_IN_A_SQUARE, Shape, ZoneLayout, seat_zones, shared_zones
from houserules.presenter.input.draft import Spot
from houserules.ui.page.canvas import Canvas
from houserules.ui.page.deck import Deck

BACK, GAP = "back", "gap"
_MOST_BACKS = 7
_CSS_CLASSES = {
    Shape.EMPTY: "stack",
    Shape.SLOTS: "slots",
    Shape.ROW: "row",
    Shape.HAND: "fan",
    Shape.FAN: "fan",
    Shape.STACK: "stack",
    Shape.BACKS: "backs",
    Shape.TALLY: "tally",
}


class Card(NamedTuple):
    symbol: str
    label: str = ""
    key: str = ""
    look: str = "plain"
    number: str = ""  # This is the card's slot, or its position among the chosen cards.
    caption: str = ""
    anchor: str = ""  # Only a card in a slot has an anchor.


class ZoneBox(NamedTuple):
    """A zone as the page draws it."""

    anchor: str
    css_class: str
    name: str
    total: str
    cards: tuple[Card, ...]
    key: str = ""


class SeatBox(NamedTuple):
    """A seat or a side as the page draws it."""

    anchor: str
    name: str
    score: str
    notes: tuple[tuple[str, str], ...]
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


class TableView:
    """`key_for` says what a tap on a spot does, if anything. `drawn` gathers the spots of the cards drawn so far."""

    def __init__(
        self,
        canvas: Canvas,
        deck: Deck,
        program: Program,
        scene: Scene,
        marks: Marks,
        key_for: Callable[[Spot, Face | None], str],
    ) -> None:
        self.drawn: set[Spot] = set()
        self._canvas = canvas
        self._deck = deck
        self._program = program
        self._scene = scene
        self._marks = marks
        self._key_for = key_for

    def middle(self) -> list[ZoneBox]:
        return [self._zone(layout) for layout in shared_zones(self._scene)]

    def held_up(self) -> list[Card]:
        return [self._card(face, None)._replace(caption=caption) for face, caption in self._marks.held_up]

    def table_notes(self) -> list[tuple[str, str]]:
        return self._notes(notes(self._scene, None))

    def sides(self) -> list[SeatBox]:
        return [
            SeatBox("", " + ".join(side.names), self._score(side.score), (*self._notes(side.notes),))
            for side in sides(self._scene, self._program)
        ]

    def seat(self, seat: int, near: int | None, remarks: Sequence[object]) -> SeatBox:
        scene = self._scene
        zones = [self._zone(layout) for layout in seat_zones(scene, seat, is_near=seat == near)]
        said: list[Note] = [(Text("Out"), None)] if seat in scene.out else []
        said += seat_notes(scene, seat)
        if unsealed := self._marks.unsealed.get(seat):
            said.append(unsealed)
        roles = [(self._canvas.say(role), "role") for role in (*remarks, *roles_of(scene, seat, near))]
        styles = {"turn": seat in scene.waiting, "sealed": seat in scene.sealed, "out": seat in scene.out}
        return SeatBox(
            f"s{seat}",
            scene.seats[seat],
            self._score(own_score(scene, self._program, seat)),
            (*self._notes(said), *roles),
            tuple(zones),
            " ".join(style for style, holds in styles.items() if holds),
            self._key(Spot(types.PLAYER.name, scene.seats[seat])),
        )

    def _score(self, score: object) -> str:
        return "" if score is None else self._canvas.say(score)

    def _notes(self, said: Iterable[Note]) -> list[tuple[str, str]]:
        """The text of each note, with its CSS class."""
        return [
            (self._canvas.say(label), "badge")
            if value is None
            else (self._canvas.say(Text("{label}: {value}", label=label, value=value)), "value")
            for label, value in said
        ]

    def _key(self, spot: Spot) -> str:
        """The key of a seat or a zone, which can be tapped only while it can be chosen."""
        return self._key_for(spot, None) if self._marks.look(spot) != Look.PLAIN else ""

    def _zone(self, layout: ZoneLayout) -> ZoneBox:
        pile = layout.pile
        key = self._key(Spot(types.ZONE.name, pile.zone.key))
        if key or pile.zone.slots or any(pile.cards):
            return self._draw_zone(layout, key)
        # A zone with no face to see and nothing to tap looks the same on every device, so it is drawn only once.
        cache, cache_key = self._deck.face_down, (pile.zone, len(pile.cards))
        if (box := cache.get(cache_key)) is None:
            box = cache[cache_key] = self._draw_zone(layout, key)
        return cast(ZoneBox, box)

    def _draw_zone(self, layout: ZoneLayout, key: str) -> ZoneBox:
        zone, cards = layout.zone, self._cards(layout)
        name = self._canvas.say(zone_name(zone)) if key or not zone.held else ""
        total = ""
        if layout.is_counted:
            total = str(layout.size) if name else self._canvas.say(count_cards(layout.size))
        if not key and any(card.caption for card in cards):
            name = ""  # Cards that bear their players' names are plainly a trick.
        return ZoneBox(anchor(self._program, zone), _CSS_CLASSES[layout.shape], name, total, tuple(cards), key)

    def _cards(self, layout: ZoneLayout) -> list[Card]:
        shape = layout.shape
        if shape is Shape.SLOTS:
            return self._slots(layout)
        if not layout.size:
            return [Card(GAP)] if layout.zone.owner is None else []
        if shape is Shape.HAND:
            return self._hand(layout)
        cards = [self._card(card.face, card.spot) for card in layout.cards]
        if shape is Shape.FAN:
            players = self._marks.players_of(layout.pile, layout.faces)
            return [card._replace(caption=name) if name else card for card, name in zip(cards, players, strict=True)]
        if shape is Shape.BACKS:
            return [Card(BACK)] * min(layout.size - len(cards), _MOST_BACKS) + cards
        return cards

    def _hand(self, layout: ZoneLayout) -> list[Card]:
        new = self._marks.newest([shown.spot for shown in layout.cards if shown.spot])
        cards = []
        for shown in layout.cards:
            card = self._card(shown.face, shown.spot, in_hand=True)
            cards.append(card._replace(look=f"{card.look} new") if shown.spot in new else card)
        return cards

    def _slots(self, layout: ZoneLayout) -> list[Card]:
        """The cards and the gaps between them, column by column, which is how the page fills a grid of two rows."""
        cards = {}
        for shown in layout.cards:
            card = self._card(self._marks.turned.get(shown.place, shown.face), shown.spot)
            cards[shown.slot] = card._replace(
                label=f"{shown.place} {card.label}".strip(),
                number=str(shown.slot),
                anchor=anchor(self._program, layout.zone, shown.slot),
            )
        last = max(cards, default=1)
        firsts = range(1, last + 1, SLOTS_IN_A_SQUARE)
        columns = [(top, top + 2) for first in firsts for top in (first, first + 1) if top <= max(last, 2)]
        return [cards.get(slot, Card(GAP)) for column in columns for slot in column]

    def _card(self, face: Face | None, spot: Spot | None, in_hand: bool = False) -> Card:
        marks, deck = self._marks, self._deck
        look = marks.look(spot, in_hand)
        number = str(marks.chosen.index(spot) + 1) if look == Look.CHOSEN and len(marks.chosen) > 1 else ""
        if spot:
            self.drawn.add(spot)
        return Card(
            deck.symbols[face.name] if face else BACK,
            deck.labels[face.name] if face else "",
            self._key_for(spot, face) if spot else "",
            look.name.lower(),
            number,
        )
