"""A run in the terminal: its progress, then its page. Users' words are never read as markup."""

import io
import shutil
import sys
from collections.abc import Callable

from rich import box, table
from rich.console import Console
from rich.text import Text as RichText

from houserules.model.text import Catalog, Text, spell
from houserules.model.words import printable
from houserules.simulate.estimates import histogram
from houserules.simulate.page import Grid, Page, Words
from houserules.simulate.wording import bin_name, figure

_BINS = 12
_BARS_WIDTH = 48


def page_text(page: Page, catalog: Catalog) -> str:
    """What was found comes first, and then the figures behind it."""

    def words(text: Words) -> RichText:
        return RichText(printable(spell(text, catalog)))

    drawn = io.StringIO()
    width = max(60, shutil.get_terminal_size().columns) if sys.stdout.isatty() else 100
    console = Console(file=drawn, width=width, color_system=None)
    for finding in page.findings:
        console.print(words(finding), end="\n\n")
    console.print(words(page.title).append(": ").append(RichText("\n").join(map(words, page.setting))))
    for each in [*page.tables, _lengths(page)]:
        if each.rows:
            console.print("", _drawn(each, words), sep="")
        if each.rows and each.note:
            console.print(words(each.note))
    text = "\n".join(line.rstrip() for line in drawn.getvalue().splitlines())
    return text if "utf" in (sys.stdout.encoding or "").lower() else text.replace("─", "-").replace("█", "#")


def _drawn(grid: Grid, words: Callable[[Words], RichText]) -> table.Table:
    drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(grid.header):
        drawn.add_column(words(name), justify="right" if index > 0 and name else "left", overflow="fold")
    for row in grid.rows:
        drawn.add_row(*map(words, row))
    return drawn


def _lengths(page: Page) -> Grid:
    spreads = [arm.turns for arm in page.arms.values()]
    if not any(spread.count for spread in spreads):
        return Grid("", [], [])
    bins = histogram(spreads, _BINS)
    scale = _BARS_WIDTH / len(spreads) / max(map(max, bins.shares)) * (1 if len(spreads) == 1 else 0.85)
    labels = [bin_name(bins, start) for start in bins.starts]
    rows: list[list[Words]] = [
        [label, *(cell for share in shares for cell in (figure(share, rate=True), "█" * round(share * scale)))]
        for label, *shares in zip(labels, *bins.shares, strict=True)
    ]
    names = [Text("Games")] if len(spreads) == 1 else [*page.arms]
    return Grid(Text("Length"), [Text("Turns"), *(cell for name in names for cell in (name, ""))], rows)
