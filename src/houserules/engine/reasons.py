"""The parts of a condition that decided it, in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from houserules.model.errors import PlayError
from houserules.model.layout import Layout
from houserules.model.privacy import Privacy
from houserules.model.text import Text, spell
from houserules.model.types import Type
from houserules.runtime.explanation import Test
from houserules.runtime.moves import Code
from houserules.runtime.position import Position
from houserules.runtime.program import Program

_MOST_ITEMS = 12


class Snapshot(NamedTuple):
    """A position at which a condition was worked out, as one viewer may know it."""

    program: Program
    position: Position
    args: tuple[Any, ...]  # `me`, and the event's own
    allowed: Privacy  # the most that the viewer may know

    def work_out(self, code: Code) -> Any:
        return self.program.attempt(code, self.position, *self.args)

    def verdict(self, test: Test) -> bool | None:
        """None if the viewer may not know it. Raises `PlayError`."""
        if test.privacy <= self.allowed:
            return bool(self.work_out(test.holds))
        if test.joined_by not in ("and", "or"):
            return None
        for part in test.parts:  # those before the first that is secret may settle it
            if (verdict := self.verdict(part)) != (test.joined_by == "and"):
                return verdict
        return None

    def reasons(self, test: Test, depth: int = 0) -> Iterator[tuple[int, Text]]:
        """For a test whose verdict the viewer may know."""
        if test.joined_by:
            settling = test.joined_by == "or"
            parts = (part for part in test.parts if test.joined_by != "not" and self.verdict(part) == settling)
            for part in [first] if (first := next(parts, None)) else test.parts:
                yield from self.reasons(part, depth)
            return
        text = Text("{condition} is {verdict}", condition=test.text, verdict=self.verdict(test))
        yield depth, Text("{fact}: {values}", fact=text, values=values) if (values := self._values(test)) else text
        for part in test.parts:
            yield from self.reasons(part, depth + 1) if part.privacy <= self.allowed else ()

    def _values(self, test: Test) -> list[Text]:
        try:
            operands = [(each, self.work_out(each.value)) for each in test.operands if each.privacy <= self.allowed]
        except PlayError:  # the condition itself stopped short of one
            return []
        return [equation(self.program.layout, each.text, value, each.type) for each, value in operands]


def equation(layout: Layout, name: str, value: Any, kind: Type) -> Text:
    """`name = value`, with the value as an example would have it."""
    if kind.item and value[_MOST_ITEMS:]:
        return Text("{name} = {value}", name=name, value=Text("{count} items", count=len(value)))
    return Text("{name} = {value}", name=name, value=_written(layout.plain(value, kind)))


def _written(plain: Any) -> object:
    return f"[{', '.join(str(spell(_written(item))) for item in plain)}]" if isinstance(plain, list) else plain
