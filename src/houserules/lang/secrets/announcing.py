"""Branches that tell everybody that they have been taken, by saying something that no other line says."""

from collections import Counter
from collections.abc import Sequence

from houserules.lang import typed as t
from houserules.lang.rules import Rules
from houserules.lang.secrets.effects import AllEffects
from houserules.lang.secrets.moves import is_everyone


class Announcements:
    def __init__(self, rules: Rules, effects: AllEffects) -> None:
        self._effects = effects
        places = {line.span: line for event in rules.events for line in event.statements() if isinstance(line, t.Say)}
        self._uses = Counter(line.phrase.template for line in places.values())

    def of(self, block: t.Block, loops: Sequence[t.Local | None]) -> t.Say | None:
        """The line that announces a block. In a `for` it must say which pass it is, and in a `while` it cannot."""
        for line in block:
            if isinstance(line, t.Say) and is_everyone(line.readers) and self._is_its_own(line.phrase.template):
                return line if named_in(line).issuperset(loops) else None
            if (effects := self._effects.of_line(line)).asks or effects.ends:
                break
        return None

    def _is_its_own(self, template: str) -> bool:
        return bool(template) and self._uses[template] == 1


def named_in(line: t.Say) -> set[t.Local]:
    return {blank.local for blank in line.phrase.printed.values() if isinstance(blank, t.Use)}
