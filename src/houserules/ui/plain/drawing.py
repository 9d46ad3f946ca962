"""A scene as rows of text. A face-down zone is written as a count, and any other as the cards that it shows."""

from collections.abc import Collection, Mapping, Sequence
from math import isqrt

from houserules.engine.scene import Face, Pile, Scene, count_cards
from houserules.model.text import Text
from houserules.presenter.display import wording
from houserules.presenter.display.sides import Note, notes, own_score, sides
from houserules.presenter.display.zone_layout import Shape, ZoneLayout, seat_zones, shared_zones
from houserules.presenter.display.zones import is_hand, piles_of
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting
from houserules.ui.plain.columns import GAP, aligned, flow, pad, side_by_side
from houserules.ui.plain.console import Console

_WIDEST_LABEL = 20  # A longer label than this is not lined up with the others.
_PAIRED_SLOTS = 8  # Up to this many slots lie two to a row.


class Drawing:
    def __init__(self, sitting: Sitting, moment: Moment, console: Console) -> None:
        """It draws the tables of a moment, and of any other that is played by the same rules."""
        self._program = moment.match.program
        self._console = console
        self._spell = console.spell
        # A face-down zone is said to have run out only if it had cards when play started.
        first = next((each for each in sitting.history if each.match.program is self._program), moment)
        dealt = first.match.scene(sitting.bystander)
        self._dealt_face_down = {pile.zone for pile in dealt.piles if None in pile.cards}

    def table(self, scene: Scene, playable: Collection[str] = ()) -> None:
        self._console.gap()
        for rows in self._heading(scene), self._sides(scene), self._seats(scene), self.slots(scene):
            self._console.show(rows)
        self._console.show(self._cards(scene, playable))

    def slots(self, scene: Scene, glimpsed: Mapping[str, Face] | None = None) -> list[str]:
        """The zones with slots, as numbered rows.

        If cards are `glimpsed`, by their places, only the zones that hold them are drawn, with those cards face up.
        """
        layouts = shared_zones(scene)
        for seat in range(len(scene.seats)):
            layouts += seat_zones(scene, seat)
        layouts = [layout for layout in layouts if layout.shape is Shape.SLOTS]
        if glimpsed:
            layouts = [layout for layout in layouts if any(card.place in glimpsed for card in layout.cards)]
        layouts.sort(key=lambda layout: self._program.layout.zones.index(layout.zone))
        blocks = [self._square(layout, glimpsed or {}) for layout in layouts]
        return ["  " + row for row in side_by_side(blocks, self._console.width - 2)] if blocks else []

    def _heading(self, scene: Scene) -> list[str]:
        items: list[object] = [wording.round_title(scene)]
        for layout in shared_zones(scene, always=self._dealt_face_down):
            if _is_written_as_count(layout) and (layout.size or layout.zone in self._dealt_face_down):
                items.append(_count(layout.pile))
        items += _noted(notes(scene, None))
        if scene.direction < 0 and len(scene.seats) > 2:
            items.append(Text("Play goes backwards"))
        return flow("", [*map(self._spell, items)], self._console.width)

    def _sides(self, scene: Scene) -> list[str]:
        heads, tails = [], []
        for side in sides(scene, self._program):
            heads.append([self._spell(Text("Side: {players}", players=side.names)), self._score(side.score)])
            tails.append([*map(self._spell, _noted(side.notes))])
        return self._lined_up(heads, tails)

    def _score(self, score: object) -> str:
        return "" if score is None else self._spell(Text("score {score}", score=score))

    def _lined_up(self, heads: Sequence[Sequence[str]], tails: Sequence[Sequence[str]]) -> list[str]:
        width = self._console.width
        return [row for head, tail in zip(aligned(heads), tails, strict=True) for row in flow(head + GAP, tail, width)]

    def _seats(self, scene: Scene) -> list[str]:
        heads, tails = [], []
        for seat, name in enumerate(scene.seats):
            who = Text("{player} (you)", player=name) if seat == scene.viewer else name
            mark = "* " if seat in scene.waiting else "  "
            score = self._score(own_score(scene, self._program, seat))
            heads.append([mark + self._spell(who), self._held_count(scene, seat), score])
            tails.append(self._seat_details(scene, seat))
        return self._lined_up(heads, tails)

    def _held_count(self, scene: Scene, seat: int) -> str:
        """Every seat's line says how many cards it holds, even if that is none, so that the columns line up."""
        piles = piles_of(scene, seat)
        if not piles:
            return ""
        held = piles[0]
        return self._spell(count_cards(len(held.cards)) if is_hand(held.zone, self._program) else _count(held))

    def _seat_details(self, scene: Scene, seat: int) -> list[str]:
        """A seat's state and vars, and those of its zones that have no rows of their own."""
        details: list[object] = []
        if seat in scene.out:
            details.append(Text("out of the match"))
        if seat in scene.sealed and not scene.sealed[seat]:
            details.append(Text("has chosen"))
        details += _noted([*wording.seat_notes(scene, seat), *wording.group_notes(scene, seat)])
        for layout in seat_zones(scene, seat):
            if _is_written_as_count(layout):
                if not layout.zone.held:
                    details.append(_count(layout.pile))
                # Where the viewer sees the whole zone, the seat's notes have named its turned-up cards already.
                if layout.turned_up and not layout.is_all_seen:
                    details += _noted([(Text("Face up"), [face.brief for face in layout.turned_up])])
            elif seat != scene.viewer and (cards := self._card_names(layout)):
                first, *others = cards
                details += [Text("{label}: {value}", label=wording.zone_name(layout.zone), value=first), *others]
        return [*map(self._spell, details)]

    def _cards(self, scene: Scene, playable: Collection[str]) -> list[str]:
        """The shared cards that lie face up, and then the viewer's own."""
        shared = [layout for layout in shared_zones(scene) if layout.shape is Shape.ROW or _listed_faces(layout)]
        own = [
            layout
            for layout in seat_zones(scene, scene.viewer, is_near=True)
            if _listed_faces(layout) and not layout.is_face_down
        ]
        # With two decks, a card on the table can be the twin of one that may be played from the hand.
        own_names = {face.name for layout in own for face in layout.pile.cards if face}
        playable_from_table = set(playable) - own_names
        labels = [_capital(self._spell(self._label(layout))) for layout in shared + own]
        column = max((len(label) for label in labels if len(label) <= _WIDEST_LABEL), default=0)
        rows = []
        for label, layout in zip(labels, shared + own, strict=True):
            cards = self._card_names(layout, playable_from_table if layout.zone.owner is None else playable)
            rows += flow(pad(label, column) + " ", cards or ["-"], self._console.width)
        return rows

    def _label(self, layout: ZoneLayout) -> Text:
        zone, name = layout.zone, wording.zone_name(layout.zone)
        if zone.owner is not None:
            return Text("Your hand:") if is_hand(zone, self._program) else Text("Your cards ({zone}):", zone=name)
        if layout.is_face_down:
            return Text("Face up in {zone}:", zone=zone.spoken(()))
        if layout.shape is Shape.STACK:
            return Text("Top of {zone}:", zone=zone.spoken(()))
        return Text("{zone}:", zone=name)

    def _card_names(self, layout: ZoneLayout, playable: Collection[str] = ()) -> list[str]:
        faces = _listed_faces(layout)
        return [f"[{self._spell(face.brief)}]" if face.name in playable else self._spell(face.brief) for face in faces]

    def _square(self, layout: ZoneLayout, glimpsed: Mapping[str, Face]) -> list[str]:
        cells = {}
        for card in layout.cards:
            face = card.face or glimpsed.get(card.place)
            cells[card.slot] = f"[{card.slot}: {self._spell(face.brief)}]" if face else f"[{card.slot}]"
        last = max(cells, default=1)
        across = 2 if last <= _PAIRED_SLOTS else isqrt(last - 1) + 1
        rows = [
            [cells.get(slot, " . ") for slot in range(first, first + across)] for first in range(1, last + 1, across)
        ]
        return [self._program.layout.holder(layout.zone), *aligned(rows, " ")]


def _is_written_as_count(layout: ZoneLayout) -> bool:
    """Text has no way to draw the back of a card, except in a slot."""
    return layout.is_face_down and layout.shape is not Shape.SLOTS


def _listed_faces(layout: ZoneLayout) -> list[Face]:
    """The cards to name after a zone's label. A zone with slots has none, because it is drawn as a square."""
    if layout.shape is Shape.SLOTS:
        return []
    return layout.turned_up if layout.is_face_down else layout.faces


def _noted(notes: Sequence[Note]) -> list[Text]:
    return [label if value is None else Text("{label}: {value}", label=label, value=value) for label, value in notes]


def _count(pile: Pile) -> Text:
    return Text("{label}: {value}", label=wording.zone_name(pile.zone), value=count_cards(len(pile.cards)))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
