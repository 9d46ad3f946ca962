"""The results that a table file fixes for `random`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from houserules.model.errors import Fault
from houserules.model.layout import Layout
from houserules.model.message import Message
from houserules.model.types import Type
from houserules.model.values import Unsuitable
from houserules.tablefile.facts import read_words, spelt
from houserules.tablefile.file import Words

_MOST_LISTED = 12


@dataclass(frozen=True)
class FixedResult:
    """What it means is known only when a rule asks for it: `3` may be a number or a rank."""

    layout: Layout
    words: Words

    def __call__(self, items: Sequence[Any], kind: Type) -> Any:
        with suppress(Unsuitable):
            wanted = self.layout.plain(read_words(self.layout, self.words, kind), kind)
            for item in items:
                if self.layout.plain(item, kind) == wanted:
                    return item
        choices = spelt([self.layout.plain(item, kind) for item in items[:_MOST_LISTED]])
        problem = Message(
            '"random" cannot give {wanted} here: it chooses among {choices}',
            wanted=spelt(self.words),
            choices=choices + "..." * bool(items[_MOST_LISTED:]),
        )
        raise Fault(problem, "bad-example")
