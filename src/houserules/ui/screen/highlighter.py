"""Sentences as styled text, with each card's name in its suit's colour."""

import re
from collections.abc import Sequence

from rich.style import Style

from houserules.engine.events import CardsMoved, RoundBegun, RoundOver, Said, Shuffled
from houserules.engine.log import Line
from houserules.engine.scene import Face
from houserules.model.text import Catalog, spell
from houserules.presenter.display.zones import card_names
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Run, one_line

_STYLES = {
    RoundBegun: palette.TURN,
    RoundOver: palette.TURN,
    Said: palette.STRONG,
    CardsMoved: palette.ASIDE,
    Shuffled: palette.ASIDE,
}


class Highlighter:
    def __init__(self, faces: Sequence[Face], catalog: Catalog) -> None:
        self.catalog = catalog
        self._inks = {
            one_line(spell(name, catalog)): palette.glow(face.colour) for face in faces for name in card_names(face)
        }
        names = "|".join(map(re.escape, sorted(self._inks, key=len, reverse=True)))
        self._card_name = re.compile(rf"(?<!\w)({names})(?!\w)")

    def line(self, line: Line) -> list[Run]:
        if line.is_exclaimed:
            return [Run(one_line(spell(line.text, self.catalog)), palette.BADGE)]
        return self.runs(line.text, _STYLES.get(type(line.event)))

    def runs(self, text: object, style: Style | None = None) -> list[Run]:
        parts = self._card_name.split(one_line(spell(text, self.catalog)))
        return [Run(part, self._inks[part] if index % 2 else style) for index, part in enumerate(parts)]
