"""Drawing a zone from its traits alone: a stack, a spread, numbered slots or a hand."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from houserules.engine.scene import Face, Pile, Scene, count_cards
from houserules.model import types
from houserules.model.text import Catalog, Text
from houserules.presenter.display.marks import Look, Marks
from houserules.presenter.display.wording import zone_name
from houserules.presenter.display.zones import AT_A_GLANCE, SQUARE, card_spots, in_order, is_spread, turned_up
from houserules.presenter.input.draft import Spot
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, above, beside, clip, flow, label, padded
from houserules.ui.screen.cards import Card, CardRenderer


class Scale(NamedTuple):
    """How tall cards are drawn."""

    own: int
    middle: int
    rivals: int
    lift: bool = False  # whether playable cards rise from the hand
    squares: bool = True  # or rivals' slots in a line
    frames: bool = True


def spots_in_order(scene: Scene, near: int) -> Iterator[Spot]:
    """Every card and place, seat by seat from the near one and then the middle, each zone in the order it is drawn."""
    seats = len(scene.seats)
    for pile in sorted(scene.piles, key=lambda p: seats if p.zone.owner is None else (p.zone.owner - near) % seats):
        if pile.slots and pile.places:
            yield from (Spot(types.PLACE.name, place) for _, place in sorted(zip(pile.slots, pile.places, strict=True)))
        else:
            yield from (spot for _, spot in card_spots(pile, scene))


class PileRenderer:
    def __init__(self, scene: Scene, renderer: CardRenderer, catalog: Catalog, marks: Marks, scale: Scale) -> None:
        self.scene = scene
        self.renderer = renderer
        self.catalog = catalog
        self.marks = marks
        self.scale = scale

    def shared(self, pile: Pile, width: int) -> Block:
        """A zone in the middle of the table, with its name under it."""
        height, count = self.scale.middle, len(pile.cards)
        if not count:
            cards = self.renderer.gap(height)
        elif pile.zone.slots:
            cards = self._slots(pile, min(height, 4), width, self.renderer.width, squares=False)
        elif not is_spread(pile):
            cards = self._stack(pile, height, width)
        else:
            cards = self._spread(pile, height, width)
        name = self._name(pile, width, counted=count > (AT_A_GLANCE if is_spread(pile) else 1))
        if is_spread(pile) and cards.height > height > 1 and count <= min(AT_A_GLANCE, self.renderer.in_a_row(width)):
            return cards  # the names of those who played them say what they are
        return above([cards, name]) if height > 1 else flow([name, cards], width)

    def rows(self, piles: Sequence[Pile], width: int, alone: bool) -> Block:
        """Zones of one name, one under another. Where each holds a suit in order, a number keeps to its column.

        If they are `alone` of their kind on the table, each is called just by what it is for.
        """
        names = [self._name(pile, width // 2, counted=False, short=alone) for pile in piles]
        column = max(name.width for name in names)
        room, height = width - column - 1, 3 if self.scale.middle > 5 else 1
        drawn = [self._in_columns(pile, height) for pile in piles]
        if not all(0 < row.width <= room for row in drawn):
            drawn = [self._spread(pile, height, room, 2) if pile.cards else self.renderer.gap(height) for pile in piles]
        pairs = zip(names, drawn, strict=True)
        return above(
            (beside([padded(name, column, across="start"), row], down="middle") for name, row in pairs), "start"
        )

    def _in_columns(self, pile: Pile, height: int) -> Block:
        suit = [face for face in self.renderer.faces if face.suit == pile.zone.which]
        cards = {card.face: card for card in self._cards(pile)}
        if not pile.zone.kept_sorted or [face for face in suit if face in cards] != pile.cards:
            return Block()
        return beside((self.renderer.rank(cards.get(face), height) for face in suit), gap=0)

    def own(self, pile: Pile, width: int, named: bool) -> Block:
        """One of the viewer's zones."""
        height = self.scale.own
        if pile.zone.slots:
            cards = self._slots(pile, 1 if height == 1 else 4 if height > 5 else 3, width, self.renderer.width, True)
        elif pile.zone.stacked:
            cards = self.renderer.card(self._cards(pile)[-1], height)
        elif pile.zone.fanned:
            cards = self.renderer.fan(self._hand(pile), height, width, self.scale.lift)
        else:
            cards = self._spread(pile, height, width)
        return above([cards, self._name(pile, width, pile.zone.stacked)]) if named else cards

    def rival(self, pile: Pile, width: int, named: bool) -> Block:
        """One of another seat's zones."""
        height, count = self.scale.rivals, len(pile.cards)
        if pile.zone.slots:
            return self._slots(pile, min(height, 3), width, self.renderer.narrowest, self.scale.squares)
        if count and pile.zone.stacked and pile.cards[-1]:
            return flow([self._stack(pile, height, width), self._name(pile, width, True)], width)
        if is_spread(pile):
            return self._spread(pile, height, width, most_rows=8 if self.scale.frames else 3)
        return flow([self._backs(pile, width, named), *map(self.renderer.word, self._cards(pile))], width)

    def _backs(self, pile: Pile, width: int, named: bool) -> Block:
        height, count = self.scale.rivals, len(pile.cards)
        if named:
            return beside([self.renderer.backs(count, 1, 3), self._name(pile, width - 4, counted=count > 1)])
        words = label(count_cards(count).render(self.catalog))
        if height > 1 and count:
            return above([self.renderer.backs(count, 3, min(width, 19)), words])
        return beside([self.renderer.backs(count, 1, min(8, width - words.width - 1)), words])

    def tally(self, pile: Pile, width: int) -> Block:
        """A zone that is only worth counting."""
        name = clip(zone_name(pile.zone).render(self.catalog), width - 5)
        count = beside([label(name, palette.QUIET, self._spot(pile)), label(f"▮{len(pile.cards)}", palette.SMALL_BACK)])
        return flow([count, *map(self.renderer.word, self._turned(pile))], width)

    def held_up(self, width: int) -> Block:
        if not self.marks.held_up:
            return Block()
        title, (first, *others) = Text("Shown"), {caption for _, caption in self.marks.held_up}
        cards = [Card(face, caption=caption if others else "") for face, caption in self.marks.held_up]
        title = Text("{label}: {value}", label=title, value=first) if first and not others else title
        badge = label(f" {clip(title.render(self.catalog), width - 2)} ", palette.BADGE)
        return above([self.renderer.fan(cards, self.scale.middle, width), badge])

    def _name(self, pile: Pile, width: int, counted: bool, short: bool = False) -> Block:
        which = pile.zone.which.replace("_", " ")
        name = (Text(which) if short and not which.isdigit() else zone_name(pile.zone)).render(self.catalog)
        count = f" {len(pile.cards)}" if counted else ""
        readable = len(pile.cards) > 1 and all(pile.cards) and not pile.zone.stacked
        spot = self._spot(pile)
        style = palette.BUTTON if spot else palette.QUIET
        spot = spot or (Spot("<zone>", pile.zone.key) if readable else None)
        return label(clip(name, max(4, width - len(count))) + count, style, spot)

    def _spot(self, pile: Pile) -> Spot | None:
        """The zone itself, while it can be chosen."""
        spot = Spot(types.ZONE.name, pile.zone.key)
        return spot if self.marks.look(spot) != Look.PLAIN else None

    def _stack(self, pile: Pile, height: int, width: int) -> Block:
        """The top card, beside any under it that lie face up among face-down ones."""
        top = self._cards(pile)[-1] if pile.cards[-1] else Card(None)
        under = [card for card in self._turned(pile) if card != top and not all(pile.cards)]
        words = flow(map(self.renderer.word, under), max(self.renderer.width + 2, width - self.renderer.width - 1))
        return beside([self.renderer.card(top, height), words], down="middle")

    def _turned(self, pile: Pile) -> list[Card]:
        turned = turned_up(pile)
        return [card for card in self._cards(pile) if card.face in turned]

    def _cards(self, pile: Pile, in_hand: bool = False) -> list[Card]:
        return [self._card(face, spot, in_hand) for face, spot in card_spots(pile, self.scene)]

    def _hand(self, pile: Pile) -> list[Card]:
        cards = self._cards(pile, in_hand=True)
        new = self.marks.newest([card.spot for card in cards if card.spot])
        return [card._replace(new=card.spot in new) for card in cards]

    def _card(self, face: Face | None, spot: Spot | None, in_hand: bool = False) -> Card:
        marks = self.marks
        look = marks.look(spot, in_hand)
        number = str(marks.chosen.index(spot) + 1) if look == Look.CHOSEN else ""
        return Card(face, spot, look, spot is not None and spot == marks.cursor, number)

    def _spread(self, pile: Pile, height: int, width: int, most_rows: int = 1) -> Block:
        """Face-up cards in the order they fell. Of too many, the last are drawn; the zone's name opens them all."""
        players = self.marks.players_of(pile, in_order(pile, self.scene))
        cards = [card._replace(caption=player) for card, player in zip(self._cards(pile), players, strict=True)]
        if height > 1 and len(cards) <= self.renderer.in_a_row(width):
            return self.renderer.fan(cards, height, width)
        is_trick = len(cards) <= len(self.scene.seats) and all(card.caption for card in cards)
        rows = len(cards) if is_trick else max(height, most_rows)
        words, sets = self.renderer.fan(cards, 1, width), self._sets(cards, width)
        if sets.height <= rows and sets.height < words.height and not (pile.zone.fanned or is_trick):
            return sets
        if words.height <= rows:
            return words
        for left_out in range(max(1, len(cards) - rows * width // 4), len(cards)):
            more = label(f"+{left_out}", palette.QUIET, Spot("<zone>", pile.zone.key))
            words = flow([more, *(self.renderer.word(card, short=True) for card in cards[left_out:])], width)
            if words.height <= rows:
                break
        return words

    def _sets(self, cards: Sequence[Card], width: int) -> Block:
        """Three or more cards of a rank that lie together, as one word: `7×4`."""
        words = []
        for rank, alike in groupby(cards, lambda card: card.face.called if card.face else ""):
            if len(group := list(alike)) > 2 and all(card.look == Look.PLAIN for card in group):
                words.append(label(f"{Text(rank).render(self.catalog)}×{len(group)}", palette.BUTTON))
            else:
                words += [self.renderer.word(card, short=True) for card in group]
        return flow(words, width)

    def _slots(self, pile: Pile, height: int, width: int, card_width: int, squares: bool) -> Block:
        drawn = {}
        for face, slot, place in zip(pile.cards, pile.slots or (), pile.places or (), strict=True):
            card = self._card(self.marks.turned.get(place, face), Spot(types.PLACE.name, place))
            # As a word, a face-up card has no room for its number, which its corner of the square tells anyway.
            number = "" if card.face and height == 1 and squares else str(slot)
            drawn[slot] = self.renderer.card(card._replace(number=number), height, card_width)
        gap = self.renderer.gap(height, card_width)
        last = max(drawn, default=1)
        if not squares:
            return flow((drawn.get(slot, gap) for slot in range(1, last + 1)), width)
        groups = []
        for first in range(1, last + 1, SQUARE):
            cells = [drawn.get(slot, gap) for slot in range(first, first + SQUARE)]
            if first > 1:
                cells = cells[: last - first + 1]
            widest = max(cell.width for cell in cells)
            cells = [padded(cell, widest) for cell in cells]
            groups.append(above([beside(cells[:2]), beside(cells[2:])], "start"))
        return flow(groups, width, across="start")
