"""A sheet as Markdown."""

import re

from houserules.rulebook.outline import Part
from houserules.rulebook.sheet import Item, Sheet

# Signs that are markup anywhere; what makes a bare address a link; and what begins a list or a rule on a new line.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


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
        else:
            blocks += [f"## {escape(sheet.headings[part])}", "\n".join(map(_bullet, items))]
    return "\n\n".join(blocks) + "\n"


def _bullet(item: Item) -> str:
    text, code = escape(item.text), _code(item.code) if item.code else ""
    line = f"{text} ({code}): **{escape(item.value)}**" if item.value else ": ".join(filter(None, (code, text)))
    return f"- {line} **({escape(item.mark)})**" if item.mark else f"- {line}"
