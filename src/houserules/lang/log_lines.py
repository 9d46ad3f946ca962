"""The sentences that rule files give the log, as `reword say` has left them."""

from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang.compose import Composition
from houserules.lang.names import Unit
from houserules.model.message import Message, perhaps
from houserules.model.text import DAGGER
from houserules.model.words import closest


class LogLines:
    """A line is that of a `say`, a `retell` or a `told`. It is found by its words, whatever their case and spacing."""

    def __init__(self, composition: Composition) -> None:
        self._composition = composition
        self._rewordings = {_key(line.old): (line.new, unit) for line, unit in composition.reworded_lines}

    def current(self, string: tree.String, unit: Unit) -> tuple[tree.String, Unit]:
        """A line of some file as it is to be told, and the file in which the names in its blanks are then found."""
        return self._rewordings.get(_key(string), (string, unit))

    def check(self) -> None:
        """Each `reword say` must name a line that there is, even if another house rule has taken that out of play."""
        composition = self._composition
        if not composition.reworded_lines:
            return
        written = {_key(string): string.text for unit in composition.units for string in _lines_in(unit)}
        for line, _ in composition.reworded_lines:
            if _key(line.old) not in written:
                meant = closest(line.old.text, written.values())
                hint = perhaps(meant) if meant else Message("copy it from the game, with its {blanks} as they stand")
                composition.findings.add(
                    line.old.span, "unknown-name", Message("the log has no such line to reword"), hint
                )


def _key(string: tree.String) -> str:
    return " ".join(string.text.replace(DAGGER, "").casefold().split())


def _lines_in(unit: Unit) -> Iterator[tree.String]:
    waiting: list[object] = list(unit.file.declarations)
    while waiting:
        match node := waiting.pop():
            case tree.Call(name=tree.Name(word="say" | "retell"), args=(tree.String() as string, *_)):
                yield string
            case tree.Action(told=tree.String() as string) | tree.Zone(told=tree.String() as string):
                yield string
        waiting += node if isinstance(node, tuple) else ()
