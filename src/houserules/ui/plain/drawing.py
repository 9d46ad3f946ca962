"""A scene as rows of text. The layout comes from its zones, slots and vars alone."""

from collections.abc import Collection, Mapping, Sequence
from math import isqrt

from houserules.engine.scene import Face, Pile, Scene, count_cards
from houserules.model.text import Text
from houserules.presenter.display import wording
from houserules.presenter.display.sides import Note, notes, own_score, sides
from houserules.presenter.display.zones import is_hand, keyed_rows, on_view, piles_of, turned_up
from houserules.sitting.sitting import Sitting
from houserules.ui.plain.columns import GAP, aligned, flow, pad, side_by_side
from houserules.ui.plain.console import Console

_WIDEST_LABEL = 20  # that the others are lined up with
_PAIRED_SLOTS = 8  # up to this many lie two to a row


class Drawing:
    def __init__(self, sitting: Sitting, console: Console) -> None:
        self._program = sitting.program
        self._console = console
        self._spell = console.spell
        # That a heap has run out is worth saying only of one that play starts with.
        dealt = sitting.history[0].match.scene(sitting.bystander)
        self._stocked = {pile.zone for pile in dealt.piles if None in pile.cards}

    def table(self, scene: Scene, playable: Collection[str] = ()) -> None:
        self._console.gap()
        for rows in self._heading(scene), self._sides(scene), self._seats(scene), self.slots(scene):
            self._console.show(rows)
        self._console.show(self._cards(scene, playable))

    def slots(self, scene: Scene, glimpsed: Mapping[str, Face] | None = None) -> list[str]:
        """The zones with slots, as numbered rows. Given cards by their places, just those zones, with them face up."""
        piles = [pile for pile in scene.piles if pile.zone.slots]
        if glimpsed:
            piles = [pile for pile in piles if not glimpsed.keys().isdisjoint(pile.places or ())]
        blocks = [self._square(scene, pile, glimpsed or {}) for pile in piles]
        return ["  " + row for row in side_by_side(blocks, self._console.width - 2)] if blocks else []

    def _heading(self, scene: Scene) -> list[str]:
        items: list[object] = [wording.round_title(scene)]
        for pile in piles_of(scene, None):
            if not pile.zone.slots and _is_counted(pile) and (pile.cards or pile.zone in self._stocked):
                items.append(_count(pile))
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
            main, held = next(iter(piles_of(scene, seat)), None), ""
            if main:
                held = self._spell(count_cards(len(main.cards)) if is_hand(main.zone, self._program) else _count(main))
            heads.append([mark + self._spell(who), held, self._score(own_score(scene, self._program, seat))])
            state = [Text("out of the match")] * (seat in scene.out)
            state += [Text("has chosen")] * (seat in scene.sealed and not scene.sealed[seat])
            tail = [*map(self._spell, [*state, *_noted(wording.seat_notes(scene, seat))])]
            for pile in piles_of(scene, seat):
                if not pile.cards or pile.zone.slots or _is_own(scene, pile):
                    continue
                if not _is_counted(pile):
                    first, *others = self._faces(scene, pile)
                    tail += [self._spell(Text("{label}: {value}", label=wording.zone_name(pile.zone), value=first))]
                    tail += others
                elif pile is not main:
                    tail.append(self._spell(_count(pile)))
                if None in pile.cards and (turned := turned_up(pile)):
                    tail += map(self._spell, _noted([(Text("Face up"), [face.brief for face in turned])]))
            tails.append(tail)
        return self._lined_up(heads, tails)

    def _cards(self, scene: Scene, playable: Collection[str]) -> list[str]:
        """The shared cards that lie face up, and then the viewer's own."""
        keyed = [pile for piles in keyed_rows(scene) for pile in piles]
        shared = [pile for pile in piles_of(scene, None) if not pile.zone.slots]
        shared = [pile for pile in shared if pile in keyed or (turned_up(pile) if _is_counted(pile) else pile.cards)]
        own = [pile for pile in scene.piles if _is_own(scene, pile)]
        labels = [_capital(self._spell(self._label(pile))) for pile in shared + own]
        column = max((len(label) for label in labels if len(label) <= _WIDEST_LABEL), default=0)
        rows = []
        for label, pile in zip(labels, shared + own, strict=True):
            # With two decks, a card on the table can be the twin of one that may be played from the hand.
            twins = {card.name for each in own for card in each.cards if card}
            cards = self._faces(scene, pile, set(playable) - twins if pile not in own else playable) or ["-"]
            rows += flow(pad(label, column) + " ", cards, self._console.width)
        return rows

    def _label(self, pile: Pile) -> Text:
        zone, name = pile.zone, wording.zone_name(pile.zone)
        if zone.owner is not None:
            return Text("Your hand:") if is_hand(zone, self._program) else Text("Your cards ({zone}):", zone=name)
        if _is_counted(pile):
            return Text("Face up in {zone}:", zone=zone.spoken(()))
        return Text("Top of {zone}:", zone=zone.spoken(())) if zone.stacked else Text("{zone}:", zone=name)

    def _faces(self, scene: Scene, pile: Pile, playable: Collection[str] = ()) -> list[str]:
        cards = turned_up(pile) if _is_counted(pile) else on_view(pile, scene)
        return [f"[{self._spell(card.brief)}]" if card.name in playable else self._spell(card.brief) for card in cards]

    def _square(self, scene: Scene, pile: Pile, glimpsed: Mapping[str, Face]) -> list[str]:
        zone, cells = pile.zone, {}
        for card, slot, place in zip(pile.cards, pile.slots or (), pile.places or (), strict=True):
            card = card or glimpsed.get(place)
            cells[slot] = f"[{slot}: {self._spell(card.brief)}]" if card else f"[{slot}]"
        last = max(cells, default=1)
        across = 2 if last <= _PAIRED_SLOTS else isqrt(last - 1) + 1
        rows = [
            [cells.get(slot, " . ") for slot in range(first, first + across)] for first in range(1, last + 1, across)
        ]
        return [self._program.layout.holder(zone), *aligned(rows, " ")]


def _is_counted(pile: Pile) -> bool:
    """Whether a zone is drawn as a number. A face-down heap is, even for a viewer who may see everything."""
    return None in pile.cards or (pile.zone.stacked and pile.zone.sight == "hidden")


def _is_own(scene: Scene, pile: Pile) -> bool:
    return pile.zone.owner == scene.viewer and bool(pile.cards) and not pile.zone.slots and not _is_counted(pile)


def _noted(notes: Sequence[Note]) -> list[Text]:
    return [label if value is None else Text("{label}: {value}", label=label, value=value) for label, value in notes]


def _count(pile: Pile) -> Text:
    return Text("{label}: {value}", label=wording.zone_name(pile.zone), value=count_cards(len(pile.cards)))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
