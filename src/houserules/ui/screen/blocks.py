"""Rectangles of styled text that can be put together, and that remember what each part of them stands for."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.style import Style

from houserules.model.words import printable
from houserules.presenter.input.draft import Spot

Align = Literal["start", "middle", "end"]
Areas = dict[Spot, list[tuple[int, int, int]]]


class Run(NamedTuple):
    text: str
    style: Style | None = None
    spot: Spot | None = None


class Block(NamedTuple):
    """Every row is `width` cells wide."""

    rows: Sequence[Sequence[Run]] = ()
    width: int = 0

    @property
    def height(self) -> int:
        return len(self.rows)

    def areas(self) -> Areas:
        """The row, first column and width of each piece of each spot, in reading order."""
        found: Areas = {}
        for y, row in enumerate(self.rows):
            x = 0
            for run in row:
                width = cell_len(run.text)
                if run.spot:
                    found.setdefault(run.spot, []).append((y, x, width))
                x += width
        return found

    def __str__(self) -> str:
        return "\n".join("".join(run.text for run in row) for row in self.rows)


def one_line(text: str) -> str:
    """Anybody's text, made safe for a single row of a terminal."""
    return printable(text).replace("\n", " ").replace("\t", " ")


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def line(*runs: Run) -> Block:
    return Block([runs], sum(cell_len(run.text) for run in runs))


def label(text: str, style: Style | None = None, spot: Spot | None = None) -> Block:
    return line(Run(one_line(text), style, spot))


def padded(block: Block, width: int, height: int = 0, across: Align = "middle", down: Align = "middle") -> Block:
    """The block in a space of at least this size."""
    width = max(width, block.width)
    rows = block.rows
    if spare := width - block.width:
        left = _before(spare, across)
        rows = [(Run(" " * left), *row, Run(" " * (spare - left))) for row in rows]
    if (spare := height - block.height) > 0:
        top, blank = _before(spare, down), (Run(" " * width),)
        rows = [*[blank] * top, *rows, *[blank] * (spare - top)]
    return Block(rows, width)


def _before(spare: int, align: Align) -> int:
    return {"start": 0, "middle": spare // 2, "end": spare}[align]


def beside(blocks: Iterable[Block], gap: int = 1, down: Align = "start") -> Block:
    parts = [block for block in blocks if block.width]
    if len(parts) < 2:
        return parts[0] if parts else Block()
    height = max(part.height for part in parts)
    rows: list[list[Run]] = [[] for _ in range(height)]
    for index, part in enumerate(parts):
        for row, runs in zip(rows, padded(part, 0, height, down=down).rows, strict=True):
            row += [Run(" " * gap), *runs] if index and gap else runs
    return Block(rows, sum(part.width for part in parts) + gap * (len(parts) - 1))


def above(blocks: Iterable[Block], across: Align = "middle") -> Block:
    parts = [block for block in blocks if block.height]
    width = max((part.width for part in parts), default=0)
    return Block([row for part in parts for row in padded(part, width, across=across).rows], width)


def flow(blocks: Iterable[Block], width: int, gap: int = 1, across: Align = "middle", down: Align = "start") -> Block:
    """Blocks side by side, on as many lines as they need."""
    lines: list[list[Block]] = []
    used = 0
    for block in blocks:
        if not block.width:
            continue
        if not lines or used + gap + block.width > width:
            lines.append([])
            used = -gap
        lines[-1].append(block)
        used += gap + block.width
    return above((beside(each, gap, down) for each in lines), across)


def wrapped(runs: Iterable[Run], width: int) -> Block:
    """A sentence broken between its words, or inside one that is longer than a row."""
    width = max(2, width)
    words: list[list[Run]] = [[]]
    for run in runs:
        for index, word in enumerate(one_line(run.text).split(" ")):
            for part, piece in enumerate(chop_cells(word, width) or [""]):
                if index or part:
                    words.append([])
                words[-1].append(run._replace(text=piece))
    rows: list[Block] = []
    for block in (line(*word) for word in words):
        if rows and rows[-1].width + 1 + block.width <= width:
            last, first = rows[-1].rows[0], block.rows[0]
            space = Run(" ", first[0].style if first[0].style == last[-1].style else None)
            rows[-1] = Block([(*last, space, *first)], rows[-1].width + 1 + block.width)
        else:
            rows.append(block)
    return above(rows, "start")
