"""A sheet as plain text."""

import textwrap

from houserules.rulebook.outline import Part
from houserules.rulebook.sheet import Item, Sheet

_NARROWEST = 20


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
        for item in items:
            lines += wrap(_line(item), "* " if item.mark else "- ")
    return "\n".join(lines) + "\n"


def _line(item: Item) -> str:
    line = f"{item.text} ({item.code}): {item.value}" if item.value else ": ".join(filter(None, (item.code, item.text)))
    return f"{line} [{item.mark}]" if item.mark else line
