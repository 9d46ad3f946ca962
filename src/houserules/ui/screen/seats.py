"""Drawing the seats and their sides: names, scores, shown vars and zones."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from houserules.engine import Program
from houserules.engine.scene import Pile
from houserules.model import types
from houserules.model.text import Catalog, Text, spell
from houserules.presenter.display.marks import Look
from houserules.presenter.display.sides import Note, own_score, roles_of, sides
from houserules.presenter.display.wording import seat_notes
from houserules.presenter.display.zones import is_heap, piles_of
from houserules.presenter.input.draft import Spot
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, Run, above, beside, clip, flow, label, line, one_line, padded, wrapped
from houserules.ui.screen.piles import PileRenderer

_TURN = "▶ "
_CHOSEN = "✓ "
_USUAL_WIDTH = 16
_WIDEST_NAME = 24
_NARROWEST_NAME = 6
_FEW_CARDS = 8


def shown_notes(notes: Iterable[Note], catalog: Catalog, width: int) -> Iterator[Block]:
    """Each as its label and value, or as a badge if it is a plain yes."""
    for text, value in notes:
        name = one_line(text.render(catalog))
        if value is not None:
            yield wrapped([Run(f"{name}: ", palette.QUIET), Run(spell(value, catalog), palette.TURN)], width)
        else:
            yield label(f" {clip(name, width - 2)} ", palette.BADGE)


class SeatRenderer:
    """`near` is the seat at the foot of the table."""

    def __init__(self, piles: PileRenderer, program: Program, near: int) -> None:
        self._program = program
        self._near = near
        self._scene = piles.scene
        self._piles = piles
        self._catalog = piles.catalog

    def sides(self, width: int) -> Block:
        """Who partners whom, with each side's score and vars. The near seat's comes first."""
        drawn = []
        for side in sorted(sides(self._scene, self._program), key=lambda side: self._near not in side.seats):
            room = max(_NARROWEST_NAME, width // 3 // len(side.names))
            names = " + ".join(clip(one_line(name), room) for name in side.names)
            score = "" if side.score is None else f" ★{spell(side.score)}"
            title = wrapped([Run(names, palette.STRONG), Run(score, palette.TURN)], width)
            drawn.append(flow([title, *shown_notes(side.notes, self._catalog, width)], width, gap=2))
        in_a_row = beside([part for block in drawn for part in (label("│", palette.OUTLINE), block)][1:], gap=2)
        return in_a_row if in_a_row.width <= width else flow(drawn, width, gap=3)

    def rival(self, seat: int, width: int) -> Block:
        """A seat in a frame of at most this width."""
        frames = self._piles.scale.frames
        inner = width - (2 if frames else 0)
        held, notes = self._contents(seat, inner)
        first, named = held[:1], len(held) > 1
        parts = [self._piles.rival(pile, inner, named and pile not in first) for pile in held if _drawn(pile, held)]
        body = flow([*parts, *notes], inner, gap=2, down="middle")
        if self._piles.scale.rivals > 1:
            body = above([flow(parts, inner, down="middle"), flow(notes, inner, gap=2)])
        if not frames:
            return above([self._title(seat, width), body])
        title = self._title(seat, inner)
        # A frame keeps room for the turn's arrow, so that it does not grow and shrink as the turn goes round.
        least = title.width + len(_TURN) - len(self._mark(seat))
        return self._frame(seat, title, padded(body, min(inner, max(body.width + 2, least, _USUAL_WIDTH)), 1))

    def own(self, width: int) -> Block:
        """The near seat: a line about it, over its cards."""
        seat = self._near
        held, notes = self._contents(seat, width)
        drawn = [pile for pile in held if _drawn(pile, held)]
        parts = []
        for pile in drawn:
            named = len(drawn) > 1 or pile is not held[0]
            if pile.cards and (pile.zone.slots or all(pile.cards)):
                room = width if len(drawn) == 1 else max(width * len(pile.cards) // _count(drawn) - 3, width // 4)
                parts.append(self._piles.own(pile, room, named and not pile.zone.slots))
            else:
                parts.append(self._piles.rival(pile, width, named))
        many = [label(f"×{len(pile.cards)}", palette.QUIET) for pile in held[:1] if len(pile.cards) > _FEW_CARDS]
        heading = flow([self._title(seat, width), *many, *notes], width, gap=2)
        return above([heading, flow(parts, width, gap=3, down="end")])

    def _contents(self, seat: int, width: int) -> tuple[list[Pile], list[Block]]:
        """A seat's zones that are drawn, the held one first; and its vars and heaps, which are only noted."""
        piles = piles_of(self._scene, seat)
        heaps = [*filter(is_heap, piles[1:])]
        tallies = [self._piles.tally(pile, width) for pile in heaps if pile.cards]
        out = [(Text("Out"), None)] * (seat in self._scene.out)
        if out and not _count(piles):
            return [], [*shown_notes(out, self._catalog, width)]
        chosen = filter(None, [self._piles.marks.unsealed.get(seat)])
        shown = shown_notes([*out, *seat_notes(self._scene, seat), *chosen], self._catalog, width)
        return [pile for pile in piles if pile not in heaps], [*tallies, *shown]

    def _spot(self, seat: int) -> Spot:
        return Spot(types.PLAYER.name, self._scene.seats[seat])

    def _mark(self, seat: int) -> str:
        return _TURN if seat in self._scene.waiting else _CHOSEN if seat in self._scene.sealed else ""

    def _title(self, seat: int, width: int) -> Block:
        scene, spot, mark = self._scene, self._spot(seat), self._mark(seat)
        points = own_score(scene, self._program, seat)
        score = " " if points is None else f" ★{spell(points)} "
        name = clip(one_line(scene.seats[seat]), max(3, min(_WIDEST_NAME, width - cell_len(mark + score) - 1)))
        roles = ""
        if seat == self._near or not self._piles.scale.frames:
            roles = "".join(f"({role}) " for role in self._roles(seat))
        if cell_len(f" {_TURN}{name}{score}{roles}") > width:
            roles = ""
        style = palette.BADGE if mark == _TURN else palette.QUIET if seat in scene.out else palette.STRONG
        if self._piles.marks.look(spot) in (Look.OPEN, Look.CHOSEN):
            style = palette.BUTTON
        return line(Run(f" {mark}{name}{score}", style, spot), Run(roles, palette.QUIET))

    def _roles(self, seat: int) -> list[str]:
        return [role.render(self._catalog) for role in roles_of(self._scene, seat, self._near)]

    def _frame(self, seat: int, title: Block, body: Block) -> Block:
        waited_for, spot = seat in self._scene.waiting, self._spot(seat)
        left, across, right, side, low_left, low_right = "┏━┓┃┗┛" if waited_for else "╭─╮│╰╯"
        style = palette.TURN if waited_for else palette.OUTLINE
        body, roles = padded(body, title.width), self._roles(seat)
        while cell_len(foot := f" {', '.join(roles)} " * bool(roles)) > body.width:
            roles.pop()

        def rule(start: str, words: Block, end: str) -> Block:
            return beside(
                [label(start, style, spot), words, label(across * (body.width - words.width) + end, style, spot)], 0
            )

        edge = Run(side, style, spot)
        rows = [[edge, *(run if run.spot else run._replace(spot=spot) for run in row), edge] for row in body.rows]
        top, bottom = rule(left, title, right), rule(low_left, label(foot, palette.QUIET, spot), low_right)
        return Block([*top.rows, *rows, *bottom.rows], top.width)


def _drawn(pile: Pile, held: Sequence[Pile]) -> bool:
    """An empty zone is left out, unless the seat has no cards at all."""
    return bool(pile.cards) or (pile is held[0] and not _count(held))


def _count(piles: Sequence[Pile]) -> int:
    return sum(len(pile.cards) for pile in piles)
