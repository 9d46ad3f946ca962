"""A sheet written out: as plain text, as Markdown, or as one printable HTML page."""

import re
import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from houserules.model.recipe import Recipe
from houserules.model.text import Catalog
from houserules.rulebook.outline import Part
from houserules.rulebook.sheet import Item, Sheet, make_sheet

_NARROWEST = 20
_NARROWEST_CELL = 6
# Signs that are Markdown anywhere; what makes a bare address a link; and what begins a list or a rule on a new line.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def sheet_text(recipe: Recipe, catalog: Catalog, width: int = 80) -> str:
    """The sheet for the table that the recipe seats, as plain lines of at most `width` columns, safe to print."""
    return as_text(make_sheet(recipe, catalog, any_number=False), width).rstrip("\n")


def as_text(sheet: Sheet, width: int = 80) -> str:
    def wrap(text: str, first: str = "") -> list[str]:
        columns, rest = max(width, _NARROWEST), " " * len(first)
        return textwrap.wrap(text, columns, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)

    def heading(text: str, rule: str) -> list[str]:
        return [*(lines := wrap(text)), rule * max(map(len, lines), default=0)]

    lines = heading(sheet.title, "=")
    for part, items in sheet.parts.items():
        if part is Part.OPENING:
            lines += wrap(" ".join(item.text for item in items))
            continue
        lines += ["", *heading(sheet.headings[part], "-")]
        if part is Part.KEYBOARD:
            lines += wrap("; ".join(item.typed for item in items))
            continue
        for item in items:
            is_marked = any(each.mark for each in (item, *item.more))
            lines += wrap(_line(item, sheet.columns[1:]), "* " if is_marked else "- ")
    return "\n".join([*lines, *_ruled(sheet.grid)]) + "\n"


def _line(item: Item, columns: Sequence[str] = ()) -> str:
    counts = [f"{heading}: {cell}." for heading, cell in zip(columns, item.cells, strict=False) if cell]
    own = f"{item.text}: {item.value}" if item.value else item.text
    words = " ".join(filter(None, [*counts, own, item.mark and f"[{item.mark}]", *map(_line, item.more)]))
    return (" - " if counts else ": ").join(filter(None, (item.label, words)))


def _ruled(grid: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(_NARROWEST_CELL, *map(cell_len, column)) for column in zip(*grid, strict=True)]
    rule = "+" + "+".join("-" * (width + 2) for width in widths) + "+"
    rows = ["| " + " | ".join(map(set_cell_size, row, widths)) + " |" for row in grid]
    return ["", rule, *(line for row in rows for line in (row, rule))] if grid else []


def escape(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(lambda sign: "\\" + sign[0], text))


def _code(text: str) -> str:
    """A code span. A translation may have put backticks in it, so its fence is longer than any of them."""
    fence = "`" * (text.count("`") + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def as_markdown(sheet: Sheet) -> str:
    blocks = [f"# {escape(sheet.title)}"]
    for part, items in sheet.parts.items():
        if part is Part.OPENING:
            blocks.append(escape(" ".join(item.text for item in items)))
            continue
        body = "\n".join(f"- {_sentences(item)}" for item in items)
        if part is Part.KEYBOARD:
            body = ", ".join(_code(item.typed) for item in items)
        elif part is Part.TABLE:
            rows = [
                [f"**{escape(item.label)}**", *map(escape, item.cells), _sentences(item._replace(label=""))]
                for item in items
            ]
            body = _table([[*map(escape, sheet.columns)], *(row[: len(sheet.columns)] for row in rows)])
        blocks += [f"## {escape(sheet.headings[part])}", body]
    blocks += [_table([[*map(escape, row)] for row in sheet.grid])] if sheet.grid else []
    return "\n\n".join(blocks) + "\n"


def _sentences(item: Item) -> str:
    own = f"{escape(item.text)}: **{escape(item.value)}**" if item.value else escape(item.text)
    mark = item.mark and f"*({escape(item.mark)})*"
    words = " ".join(filter(None, [f"~~{own}~~" if item.is_gone else own, mark, *map(_sentences, item.more)]))
    return ": ".join(filter(None, (item.label and f"**{escape(item.label)}**", words)))


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def as_html(sheet: Sheet, lang: str) -> str:
    """The page loads and runs nothing. It is all ASCII, so it is the same whatever encoding a shell saves it in."""
    from houserules.files.templates import render  # the other formats do without Jinja

    page = render("sheet.html", lang=lang, title=sheet.title, sheet=sheet, Part=Part)
    return page.encode("ascii", "xmlcharrefreplace").decode()
