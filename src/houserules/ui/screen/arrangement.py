"""Laying a scene out in a given space: the seats round the middle, drawn as large as will fit."""

from collections.abc import Iterator, Sequence

from houserules.engine.scene import Scene
from houserules.model.text import Catalog
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, above, beside, flow, label, padded
from houserules.ui.screen.cards import Printer
from houserules.ui.screen.marks import Marks
from houserules.ui.screen.piles import PileArtist, Scale
from houserules.ui.screen.seats import SeatArtist, shown_vars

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
_WIDEST_SEAT = 36
_NARROWEST_SEAT = 13


class Arranger:
    """Once it has had to draw smaller it stays so until the round or the space changes, or the table would jump."""

    def __init__(self, printer: Printer, catalog: Catalog) -> None:
        self._printer = printer
        self._catalog = catalog
        self._occasion: tuple[int, ...] = ()
        self._start = 0

    def arrange(self, scene: Scene, marks: Marks, near: int, width: int, height: int) -> Block:
        """The table, with seat `near` at the bottom. It is larger than the space only if nothing will fit."""
        occasion = (scene.round, near, width, height)
        if occasion != self._occasion:
            self._occasion, self._start = occasion, 0
        tried = []
        for index in range(self._start, len(SCALES)):
            piles = PileArtist(self._printer, self._catalog, marks, SCALES[index])
            for top, middle, own in _seatings(scene, piles, near, width):
                parts = above([top, middle, own])
                if parts.height <= height and parts.width <= width:
                    if not (marks.held_up or marks.turned):
                        self._start = max(0, index - 2) if index > len(SCALES) // 2 else index
                    return padded(above([top, padded(middle, 0, height - top.height - own.height), own]), width)
                tried.append(parts)
        return padded(min(tried, key=lambda parts: (max(width, parts.width), parts.height)), width)


def _seatings(scene: Scene, piles: PileArtist, near: int, width: int) -> Iterator[tuple[Block, Block, Block]]:
    """Each way to seat the others clockwise from the near seat, the roundest first."""
    seats, count = SeatArtist(scene, piles), len(scene.seats)
    others = [(near + step) % count for step in range(1, count)]
    own = seats.own(near, width - 2)
    roundest = (len(others) + 1) // 4 if len(others) != 2 else 1
    for side in sorted(range(len(others) // 2 + 1), key=lambda side: abs(side - roundest))[:3]:
        room = max(_NARROWEST_SEAT, min(_WIDEST_SEAT, width // 4))
        left = above((seats.rival(seat, room) for seat in reversed(others[:side])), "start")
        right = above((seats.rival(seat, room) for seat in others[len(others) - side :]), "end")
        flank = max(left.width, right.width)
        between = width - 2 * flank - 2
        centre = padded(_middle(scene, piles, between - 2), between)
        middle = beside([padded(left, flank, across="start"), centre, padded(right, flank, across="end")], 0, "middle")
        yield _far_side(scene, seats, others[side : len(others) - side], width), middle, own


def _far_side(scene: Scene, seats: SeatArtist, far: Sequence[int], width: int) -> Block:
    if not far:
        return Block()
    in_a_row = min(len(far), max(1, (width + 1) // (_NARROWEST_SEAT + 1)))
    room = min(_WIDEST_SEAT, (width + 1) // in_a_row - 1)
    drawn = [seats.rival(seat, room) for seat in far]
    spare = width - sum(block.width for block in drawn)
    if len(far) == 1 or spare < 3 * (len(far) - 1):
        return flow(drawn, width)
    arrow = label("→" if scene.direction > 0 else "←", palette.QUIET)
    arrow = padded(arrow, max(3, min(12, spare // (len(far) + 1))), 2, down="end")
    return beside([part for block in drawn for part in (arrow, block)][1:], gap=0)


def _middle(scene: Scene, piles: PileArtist, width: int) -> Block:
    shared = [pile for pile in scene.piles if pile.zone.owner is None]
    # The stock of a game that deals every card would be an empty space for good.
    shared = [pile for pile in shared if pile.cards or pile.zone.sight == "open" or pile.zone.name != "stock"]
    spread = [p for p in shared if len(p.cards) > 1 and (p.zone.slots or (p.cards[-1] and not p.zone.stacked))]
    card = piles.printer.width + 2
    wide = len(spread) + bool(piles.marks.held_up)
    room = min(width, max(2 * card, (width - card * (len(shared) - len(spread))) // max(1, wide) - 2))
    drawn = [*(piles.shared(pile, room) for pile in shared), piles.held_up(room)]
    notes = list(shown_vars(scene, None, piles.catalog, width))
    cards = flow(drawn, width, gap=2)
    if cards.height > 1 and cards.width + 3 + (column := above(notes, "start")).width <= width:
        return beside([cards, column], gap=3, down="middle")
    return above([cards, flow(notes, width, gap=3)])
