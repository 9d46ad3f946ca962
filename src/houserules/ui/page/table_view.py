"""The seats and zones of a table, as one viewer sees them, from the zones' traits alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from markupsafe import Markup

from houserules.engine import Program
from houserules.engine.scene import Face, Pile, Scene, count_cards
from houserules.files.templates import fragment
from houserules.model import types
from houserules.model.layout import Zone
from houserules.model.text import Text
from houserules.presenter.display.marks import Look, Marks
from houserules.presenter.display.sides import Note, notes, own_score, roles_of, sides
from houserules.presenter.display.wording import seat_notes, zone_name
from houserules.presenter.display.zones import (
    AT_A_GLANCE,
    SQUARE,
    card_spots,
    is_heap,
    is_spread,
    keyed_rows,
    piles_of,
    turned_up,
)
from houserules.presenter.input.draft import Spot
from houserules.ui.page.canvas import Canvas
from houserules.ui.page.deck import Deck

BACK, GAP = "back", "gap"
_MOST_BACKS = 7


class Card(NamedTuple):
    symbol: str
    label: str = ""
    key: str = ""
    look: str = "plain"
    number: str = ""  # its slot, or its turn among the cards chosen
    caption: str = ""
    anchor: str = ""  # for a place


class Heap(NamedTuple):
    anchor: str
    shape: str  # "stack", "fan", "backs", "slots", "row" or "tally"
    name: str
    total: str
    cards: tuple[Card, ...]
    key: str = ""


class Box(NamedTuple):
    """A seat, or a side."""

    anchor: str
    name: str
    score: str
    notes: tuple[tuple[str, str], ...]
    heaps: tuple[Heap, ...] = ()
    style: str = ""
    key: str = ""


@lru_cache(maxsize=512)
def drawn(part: Box | Heap) -> Markup:
    """A seat looks the same to most devices, and from one move to the next."""
    return fragment("web/felt.html", "seat" if isinstance(part, Box) else "heap", part)


def anchor(program: Program, zone: Zone, slot: int | None = None) -> str:
    """Names a zone or a place on the page, for cards to fly to."""
    return f"z{program.layout.zones.index(zone)}" + ("" if slot is None else f".{slot}")


class TableView:
    """`key_for` says what a tap on a thing does, if anything. `drawn` gathers the things that have been asked about."""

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

    def middle(self) -> list[Heap]:
        rows = [pile for piles in keyed_rows(self._scene) for pile in piles]
        return [
            self._heap(pile, named=True)._replace(shape="row") if pile in rows else self._heap(pile, named=True)
            for pile in piles_of(self._scene, None)
            if pile.cards or not pile.zone.is_stock
        ]

    def held_up(self) -> list[Card]:
        return [self._card(face, None)._replace(caption=caption) for face, caption in self._marks.held_up]

    def table_notes(self) -> list[tuple[str, str]]:
        return self._notes(notes(self._scene, None))

    def sides(self) -> list[Box]:
        return [
            Box("", " + ".join(side.names), self._score(side.score), (*self._notes(side.notes),))
            for side in sides(self._scene, self._program)
        ]

    def seat(self, seat: int, near: int | None, remarks: Sequence[object]) -> Box:
        scene, piles = self._scene, piles_of(self._scene, seat)
        lying = [pile for pile in piles if pile.cards or (pile.zone.held and pile.zone.slots)] or piles[:1]
        heaps = [self._heap(pile, named=pile is not piles[0], own=seat == near) for pile in lying]
        said: list[Note] = [(Text("Out"), None)] * (seat in scene.out) + seat_notes(scene, seat)
        said += filter(None, [self._marks.unsealed.get(seat)])
        roles = [(self._canvas.say(role), "role") for role in (*remarks, *roles_of(scene, seat, near))]
        styles = {"turn": seat in scene.waiting, "sealed": seat in scene.sealed, "out": seat in scene.out}
        return Box(
            f"s{seat}",
            scene.seats[seat],
            self._score(own_score(scene, self._program, seat)),
            (*self._notes(said), *roles),
            tuple(heaps),
            " ".join(style for style, holds in styles.items() if holds),
            self._key(Spot(types.PLAYER.name, scene.seats[seat])),
        )

    def _score(self, score: object) -> str:
        return "" if score is None else self._canvas.say(score)

    def _notes(self, said: Iterable[Note]) -> list[tuple[str, str]]:
        """Each with its style."""
        return [
            (self._canvas.say(label), "badge")
            if value is None
            else (self._canvas.say(Text("{label}: {value}", label=label, value=value)), "value")
            for label, value in said
        ]

    def _key(self, spot: Spot) -> str:
        """For a seat or a zone, which can be tapped only while it can be chosen."""
        return self._key_for(spot, None) if self._marks.look(spot) != Look.PLAIN else ""

    def _heap(self, pile: Pile, named: bool, own: bool = False) -> Heap:
        if any(pile.cards) or pile.zone.slots or self._key(Spot(types.ZONE.name, pile.zone.key)):
            return self._laid_out(pile, named, own)
        if (same := (pile.zone, len(pile.cards), named)) not in self._deck.face_down:
            self._deck.face_down[same] = self._laid_out(pile, named, own)
        return cast(Heap, self._deck.face_down[same])

    def _laid_out(self, pile: Pile, named: bool, own: bool) -> Heap:
        zone, count = pile.zone, len(pile.cards)
        counted = count > 1
        if zone.slots:
            shape, cards, counted = "slots", self._slots(pile), False
        elif not count:
            shape, cards = "stack", [Card(GAP)] * (zone.owner is None)
        elif is_spread(pile):
            shape, cards, counted = "fan", self._spread(pile, own and zone.fanned), count > AT_A_GLANCE and not own
        elif is_heap(pile) and zone.owner is not None:
            shape, cards, counted = "tally", self._turned(pile), True
        elif zone.stacked or zone.owner is None:
            shape, cards = "stack", self._stack(pile)
        else:
            turned = self._turned(pile)
            shape, cards, counted = "backs", [*[Card(BACK)] * min(count - len(turned), _MOST_BACKS), *turned], True
        key = self._key(Spot(types.ZONE.name, zone.key))
        name = self._canvas.say(zone_name(zone)) if named or key else ""
        total = str(count) if name else self._canvas.say(count_cards(count))
        if any(card.caption for card in cards) and not key:  # the names of those who played them say what they are
            name = ""
        return Heap(anchor(self._program, zone), shape, name, total * counted, tuple(cards), key)

    def _spread(self, pile: Pile, in_hand: bool) -> list[Card]:
        pairs, cards = card_spots(pile, self._scene), []
        new = self._marks.newest([spot for _, spot in pairs] * in_hand)
        for (face, spot), player in zip(pairs, self._marks.players_of(pile, [face for face, _ in pairs]), strict=True):
            card = self._card(face, spot, in_hand)
            cards.append(card._replace(caption=player, look=card.look + " new" * (spot in new)))
        return cards

    def _turned(self, pile: Pile) -> list[Card]:
        turned = turned_up(pile)
        return (
            [self._card(face, spot) for face, spot in card_spots(pile, self._scene) if face in turned] if turned else []
        )

    def _stack(self, pile: Pile) -> list[Card]:
        """The top card, over any that lie face up among face-down ones."""
        top = pile.cards[-1]
        under = [] if all(pile.cards) else self._turned(pile)[: -1 if top else None]
        return [*under, self._card(top, Spot(types.CARD.name, top.name, pile.zone.key)) if top else Card(BACK)]

    def _slots(self, pile: Pile) -> list[Card]:
        cards = {}
        for face, slot, place in zip(pile.cards, pile.slots or (), pile.places or (), strict=True):
            card = self._card(self._marks.turned.get(place, face), Spot(types.PLACE.name, place))
            label = f"{place} {card.label}".strip()
            cards[slot] = card._replace(label=label, number=str(slot), anchor=anchor(self._program, pile.zone, slot))
        last = max(cards, default=1)
        firsts = range(1, last + 1, SQUARE)
        columns = [(top, top + 2) for first in firsts for top in (first, first + 1) if top <= max(last, 2)]
        return [cards.get(slot, Card(GAP)) for column in columns for slot in column]

    def _card(self, face: Face | None, spot: Spot | None, in_hand: bool = False) -> Card:
        marks, deck = self._marks, self._deck
        look = marks.look(spot, in_hand)
        number = str(marks.chosen.index(spot) + 1) if look == Look.CHOSEN and len(marks.chosen) > 1 else ""
        self.drawn.update(filter(None, [spot]))
        return Card(
            deck.symbols[face.name] if face else BACK,
            deck.labels[face.name] if face else "",
            self._key_for(spot, face) if spot else "",
            look.name.lower(),
            number,
        )
