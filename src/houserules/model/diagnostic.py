"""One finding about a file, for the terminal and the editor alike."""

import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from houserules.model.message import Message
from houserules.model.source import Source, Span
from houserules.model.text import Catalog, spell
from houserules.model.words import printable

Severity = Literal["error", "warning", "note"]

_SHOWN_WIDTH = 140
_SEVERITIES = {"error": Message("error"), "warning": Message("warning"), "note": Message("note")}


@dataclass(frozen=True)
class Diagnostic:
    span: Span
    code: str
    problem: Message
    remedy: Message | None = None
    severity: Severity = "error"
    related: tuple[tuple[Span, Message], ...] = ()
    fix: str | None = None  # text that would mend it, in place of the span
    quoted: tuple[Source, ...] = field(default=(), compare=False)  # the rule files whose own sentences it holds

    @property
    def message(self) -> str:
        """The `problem`, in English."""
        return str(self.problem)

    @property
    def hint(self) -> str:
        """The `remedy`, in English."""
        return str(self.remedy or "")

    @property
    def file(self) -> str:
        return self.span.source.name

    @property
    def line(self) -> int:
        return self.span.place[0]

    @property
    def column(self) -> int:
        return self.span.place[1]

    def render(self, catalog: Catalog) -> str:
        place, severity = self.span if self.span.source.text else self.file, _SEVERITIES[self.severity].render(catalog)
        lines = [f"{place}: {severity}[{self.code}]: {spell(self.problem, catalog)}", *excerpt(self.span)]
        for span, remark in self.related:
            lines += [f"  {span}: {spell(remark, catalog)}", *excerpt(span)]
        lines += [f"  {line}" for line in spell(self.remedy or "", catalog).splitlines()]
        return printable("\n".join(lines))

    def __str__(self) -> str:
        return self.render({})


def excerpt(span: Span) -> list[str]:
    """The span's first line, and a line of carets under it."""
    if not span.source.text:
        return []
    text, start = span.source.line(span.line).replace("\t", " "), span.column - 1
    if start > _SHOWN_WIDTH - 20:
        text, start = "..." + text[start - 40 :], 43
    if len(text) > _SHOWN_WIDTH:
        text = text[:_SHOWN_WIDTH] + "..."
    carets = "^" * max(1, _width(text[start : start + span.end - span.start]))
    number = str(span.place[0])
    return [f"  {number} | {text}".rstrip(), f"  {' ' * len(number)} | {' ' * _width(text[:start])}{carets}"]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text if not unicodedata.combining(c))
