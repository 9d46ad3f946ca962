"""A sheet as plain text."""

import textwrap

from houserules.rulebook.points import Part
from houserules.rulebook.sheet import Item, Sheet

_NARROWEST = 20


def as_text(sheet: Sheet, width: int = 80) -> str:
    def wrap(text: str, first: str = "") -> list[str]:
        indents = {"initial_indent": first, "subsequent_indent": " " * len(first)}
        return textwrap.TextWrapper(max(width, _NARROWEST), **indents, break_on_hyphens=False).wrap(text)

    def heading(text: str, rule: str) -> list[str]:
        return [*(lines := wrap(text)), rule * max(map(len, lines), default=0)]

    lines = heading(sheet.title, "=")
    for part, items in sheet.parts.items():
        if part is Part.OPENING:
            lines += wrap(" ".join(item.text for item in items))
            continue
        lines += ["", *heading(sheet.headings[part], "-")]
        for item in items:
            lines += wrap(_line(part, item), "* " if item.mark else "- ")
    return "\n".join(lines) + "\n"


def _line(part: Part, item: Item) -> str:
    line = f"{item.text} ({item.code})" if part is Part.OPTIONS else ": ".join(filter(None, (item.code, item.text)))
    return f"{line} [{item.mark}]" if item.mark else line
