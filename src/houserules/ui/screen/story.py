"""The log as the screen tells it: sentences with their cards in colour, and who played which card."""

import re
from collections.abc import Iterator, Sequence

from rich.style import Style

from houserules.engine.log import Line
from houserules.engine.scene import Face
from houserules.model.text import Catalog, Text, spell
from houserules.table.history import History, Step
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Run, one_line

_STYLES = {"round": palette.TURN, "scores": palette.TURN, "say": palette.STRONG, "cards": palette.ASIDE}


class Story:
    def __init__(self, history: History, catalog: Catalog) -> None:
        self._history = history
        self._catalog = catalog
        self.faces = history.faces()
        self._by_words = {one_line(spell(face.text, catalog)): face for face in self.faces}
        names = "|".join(map(re.escape, sorted(self._by_words, key=len, reverse=True)))
        self._card_name = re.compile(rf"(?<!\w)({names})(?!\w)")
        self._told: dict[tuple[int, int], tuple[Step, list[Line]]] = {}

    def lines(self, viewer: int, at: int) -> list[Line]:
        """What happened in one step."""
        step = self._history.steps[at]
        if (viewer, at) not in self._told or self._told[viewer, at][0] is not step:
            self._told[viewer, at] = step, self._history.log(viewer, at, at + 1)
        return self._told[viewer, at][1]

    def backwards(self, viewer: int, at: int, forgetful: bool) -> Iterator[list[Run]]:
        """The sentences up to a step, newest first.

        A `forgetful` log is no aid to memory: it never names a card that the viewer alone glimpsed, and names their
        other secrets only as far back as their last move.
        """
        fresh = True
        for index in range(at, -1, -1):
            for line in reversed(self.lines(viewer, index)):
                told = line.text if not forgetful or (fresh and not line.glimpse) else line.public
                yield self.runs(told, _STYLES.get(line.kind))
            fresh = fresh and self._history.steps[index].seat != viewer

    def runs(self, text: object, style: Style | None = None) -> list[Run]:
        parts = self._card_name.split(one_line(spell(text, self._catalog)))
        return [
            Run(part, palette.glow(self._by_words[part].colour) if index % 2 else style)
            for index, part in enumerate(parts)
        ]

    def played(self, at: int) -> list[Face]:
        """The cards that a step's move named in front of everybody."""
        moves = [line for line in self.lines(self._history.bystander, at) if line.kind == "move"]
        return [face for line in moves for face in self._faces_in(list(line.text.values.values()))]

    def played_by(self, at: int) -> dict[str, str]:
        """Who played each card of about the last turn of the table, in this round."""
        history, found = self._history, dict[str, str]()
        for index in range(at, max(0, at - 2 * len(history.names)), -1):
            if any(line.kind == "round" for line in self.lines(history.bystander, index)):
                break
            seat = history.steps[index].seat
            for face in self.played(index) if seat is not None else ():
                found.setdefault(face.name, history.names[seat or 0])
        return found

    def _faces_in(self, values: Sequence[object]) -> Iterator[Face]:
        for value in values:
            if isinstance(value, list):
                yield from self._faces_in(value)
            elif isinstance(value, Text):
                yield from (face for face in self.faces if face.text == value)
