"""Drawing the seats and their sides: names, scores, shown vars and zones."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from houserules.engine import Program
from houserules.model import types
from houserules.model.text import Catalog, Text, spell
from houserules.presenter.display.marks import Look
from houserules.presenter.display.sides import Note, own_score, roles_of, sides
from houserules.presenter.display.wording import group_notes, seat_notes
from houserules.presenter.display.zone_layout import Shape, ZoneLayout, seat_zones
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
    """Each note is drawn as its label and value, or as a badge if it is a plain yes."""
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
        layouts, notes = self._contents(seat, inner)
        parts = [self._piles.rival(layout, inner, named=not layout.zone.held) for layout in layouts]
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
        layouts, notes = self._contents(seat, width)
        cards_in_all = sum(layout.size for layout in layouts)
        heading, parts = [self._title(seat, width)], []
        for layout in layouts:
            room = width
            if len(layouts) > 1 and layout.size and (layout.shape is Shape.SLOTS or layout.is_all_seen):
                room = max(width * layout.size // cards_in_all - 3, width // 4)
            parts.append(self._piles.own(layout, room, named=len(layouts) > 1 or not layout.zone.held))
            if layout.zone.held and layout.size > _FEW_CARDS:
                heading.append(label(f"×{layout.size}", palette.QUIET))
        return above([flow([*heading, *notes], width, gap=2), flow(parts, width, gap=3, down="end")])

    def _contents(self, seat: int, width: int) -> tuple[list[ZoneLayout], list[Block]]:
        """The zones of a seat that are drawn as cards, and the notes beside them, which are its tallies and vars."""
        layouts = seat_zones(self._scene, seat, is_near=seat == self._near)
        notes: list[Note] = []
        if seat in self._scene.out:
            notes.append((Text("Out"), None))
            if not layouts:
                return [], [*shown_notes(notes, self._catalog, width)]
        notes += [*seat_notes(self._scene, seat), *group_notes(self._scene, seat)]
        if unsealed := self._piles.marks.unsealed.get(seat):
            notes.append(unsealed)
        tallies = [self._piles.tally(layout, width) for layout in layouts if layout.shape is Shape.TALLY]
        as_cards = [layout for layout in layouts if layout.shape is not Shape.TALLY]
        return as_cards, [*tallies, *shown_notes(notes, self._catalog, width)]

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
        while cell_len(foot := f" {', '.join(roles)} " if roles else "") > body.width:
            roles.pop()

        def rule(start: str, words: Block, end: str) -> Block:
            return beside(
                [label(start, style, spot), words, label(across * (body.width - words.width) + end, style, spot)], 0
            )

        edge = Run(side, style, spot)
        rows = [[edge, *(run if run.spot else run._replace(spot=spot) for run in row), edge] for row in body.rows]
        top, bottom = rule(left, title, right), rule(low_left, label(foot, palette.QUIET, spot), low_right)
        return Block([*top.rows, *rows, *bottom.rows], top.width)
