"""Laying a scene out in a given space: the seats round the middle, drawn as large as will fit."""

from collections.abc import Sequence
from itertools import product

from houserules.engine import Program
from houserules.engine.scene import Scene, faces
from houserules.model.text import Catalog
from houserules.presenter.display.marks import Marks
from houserules.presenter.display.sides import notes
from houserules.presenter.display.zones import is_spread, keyed_rows, piles_of
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, above, beside, flow, label, padded
from houserules.ui.screen.cards import CardRenderer
from houserules.ui.screen.piles import PileRenderer, Scale
from houserules.ui.screen.seats import SeatRenderer, shown_notes

SCALES = (
    Scale(7, 7, 4, lift=True),
    Scale(5, 5, 4, lift=True),
    Scale(5, 5, 1, lift=True),
    Scale(5, 4, 1, lift=True),
    Scale(4, 4, 1, lift=True),
    Scale(4, 4, 1),
    Scale(4, 3, 1),
    Scale(4, 3, 1, squares=False),
    Scale(4, 3, 1, squares=False, frames=False),
    Scale(4, 1, 1, squares=False, frames=False),
    Scale(1, 3, 1, squares=False, frames=False),
    Scale(1, 1, 1, squares=False, frames=False),
)
_LEAST_KEPT = 5  # a smaller scale than this lasts only while it is needed
_WIDEST_SEAT = 36
_NARROWEST_SEAT = 13


class Arranger:
    """It keeps to a scale that fitted for a round, and to its first seating for the game, or seats would jump."""

    def __init__(self, program: Program, catalog: Catalog) -> None:
        self._program = program
        self._renderer = CardRenderer(faces(program.layout), catalog)
        self._catalog = catalog
        self._occasion: tuple[int, ...] = ()
        self._scale = 0
        self._flank: dict[int, int] = {}  # how many seats sit on each side, by the width

    def arrange(self, scene: Scene, marks: Marks, near: int, width: int, height: int) -> Block:
        """The table, with seat `near` at the bottom. It is larger than the space only if nothing will fit."""
        others = [(near + step) % len(scene.seats) for step in range(1, len(scene.seats))]
        if (occasion := (scene.round, width, height)) != self._occasion:
            self._occasion, self._scale = occasion, 0
        roundest = (len(others) + 1) // 4 if len(others) != 2 else 1
        flanks = sorted(range(len(others) // 2 + 1), key=lambda flank: abs(flank - roundest))[:3]
        tried, scales = [], range(self._scale, len(SCALES))
        # Another seating is a last resort, for as long as nothing else fits.
        for index, flank in sorted(product(scales, flanks), key=lambda way: way[1] != self._flank.get(width, way[1])):
            piles = PileRenderer(scene, self._renderer, self._catalog, marks, SCALES[index])
            seats = SeatRenderer(piles, self._program, near)
            own = seats.own(width - 2)
            top = above([seats.sides(width), _far_side(scene, seats, others[flank : len(others) - flank], width)])
            middle = _flanked(piles, seats, others[:flank], others[len(others) - flank :], width)
            spare = height - top.height - middle.height - own.height
            if spare >= 0 and max(top.width, middle.width, own.width) <= width:
                self._flank.setdefault(width, flank)
                self._scale = self._scale if marks.passing else min(index, _LEAST_KEPT)
                return padded(above([top, padded(middle, 0, middle.height + spare), own]), width)
            tried.append(above([top, middle, own]))
        return padded(min(tried, key=lambda parts: (max(width, parts.width), parts.height)), width)


def _flanked(piles: PileRenderer, seats: SeatRenderer, left: Sequence[int], right: Sequence[int], width: int) -> Block:
    """The middle of the table, between the seats at its sides. Seat order runs clockwise."""
    room = max(_NARROWEST_SEAT, min(_WIDEST_SEAT, width // 5 + 2))
    lefts = above((seats.rival(seat, room) for seat in reversed(left)), "start")
    rights = above((seats.rival(seat, room) for seat in right), "end")
    flank = max(lefts.width, rights.width)
    between = width - 2 * flank - 2
    centre = padded(_middle(piles, between - 2), between)
    return beside([padded(lefts, flank, across="start"), centre, padded(rights, flank, across="end")], 0, "middle")


def _far_side(scene: Scene, seats: SeatRenderer, far: Sequence[int], width: int) -> Block:
    if not far:
        return Block()
    in_a_row = min(len(far), max(1, (width + 1) // (_NARROWEST_SEAT + 1)))
    room = min(_WIDEST_SEAT, (width + 1) // in_a_row - 1)
    drawn = [seats.rival(seat, room) for seat in far]
    spare = width - sum(block.width for block in drawn)
    if len(far) == 1 or spare < 3 * (len(far) - 1):
        return flow(drawn, width)
    arrow = label({1: "→", 0: " ", -1: "←"}[scene.direction], palette.QUIET)
    arrow = padded(arrow, max(3, min(12, spare // (len(far) + 1))), 2, down="end")
    return beside([part for block in drawn for part in (arrow, block)][1:], gap=0)


def _room(piles: PileRenderer, shared: int, spread: int, width: int) -> int:
    """The width for each pile that is spread out."""
    card, wide = piles.renderer.width + 2, spread + bool(piles.marks.held_up)
    return min(width, max(2 * card, (width - card * (shared - spread)) // max(1, wide) - 2))


def _middle(piles: PileRenderer, width: int) -> Block:
    # The stock of a game that deals every card would be an empty space for good.
    shared = [p for p in piles_of(piles.scene, None) if p.cards or p.zone.sight == "open" or not p.zone.is_stock]
    keyed = keyed_rows(piles.scene)
    shared = [pile for pile in shared if not any(pile in rows for rows in keyed)]
    spread = [p for p in shared if len(p.cards) > 1 and (p.zone.slots or is_spread(p))]
    room, counted = _room(piles, len(shared), len(spread), width), []
    is_tight = room + (piles.renderer.width + 2) * (len(shared) - len(spread)) > width
    fitting = 0 if is_tight else piles.renderer.in_a_row(room)
    if any(fitting < len(pile.cards) <= len(piles.scene.seats) for pile in spread):
        # A card from each seat matters more than a face-down pile, which can be a count.
        counted = [pile for pile in shared if not any(pile.cards) and not pile.zone.slots]
        shared = [pile for pile in shared if pile not in counted]
        room = _room(piles, len(shared), len(spread), width)
    drawn = [
        *(piles.shared(pile, room) for pile in shared),
        *(piles.rows(rows, width, len(keyed) == 1) for rows in keyed),
    ]
    drawn.append(piles.held_up(room))
    shown = [*shown_notes(notes(piles.scene, None), piles.catalog, width), *(piles.tally(p, width) for p in counted)]
    cards = flow(drawn, width, gap=2)
    if cards.height > 1 and cards.width + 3 + (column := above(shown, "start")).width <= width:
        # The cards stay in the centre, as far as they can, while the vars beside them come and go.
        margin = min(column.width + 3, width - cards.width - column.width - 3) if column.width else 0
        return beside([padded(cards, cards.width + margin, across="end"), column], gap=3, down="middle")
    return above([cards, flow(shown, width, gap=3)])
