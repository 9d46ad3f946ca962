"""Between offsets in a source and the lines and columns that an editor counts.

A source has been tidied (no BOM, accents composed), and an editor counts its own text, in UTF-8, -16 or -32 units.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right

from lsprotocol import types as lsp

from houserules.model.source import Source, Span

_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}


class Columns:
    def __init__(self, source: Source, typed: str, encoding: str) -> None:
        """`typed` is the text as the editor holds it."""
        self.source = source
        self._lines = re.split(r"\r\n|\r|\n", typed)
        self._codec = encoding if encoding == "utf-8" else f"{encoding}-le"
        self._unit = _UNIT_BYTES[encoding]
        self._starts = [0, *(match.end() for match in re.finditer("\n", source.text))]
        self._stops: dict[int, tuple[list[int], list[int]]] = {}

    def position(self, offset: int) -> lsp.Position:
        offset = max(0, min(offset, len(self.source.text)))
        line = bisect_right(self._starts, offset) - 1
        if line >= len(self._lines):  # past the last newline, which tidying added
            return self.position(offset - 1)
        ours, theirs = self._line(line)
        return lsp.Position(line, theirs[bisect_right(ours, offset - self._starts[line]) - 1])

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.start), self.position(span.end))

    def offset(self, position: lsp.Position) -> int:
        if position.line >= min(len(self._lines), len(self._starts)):
            return len(self.source.text)
        ours, theirs = self._line(position.line)
        column = ours[min(bisect_left(theirs, position.character), len(ours) - 1)]
        return min(self._starts[position.line] + column, len(self.source.text))

    def _line(self, number: int) -> tuple[list[int], list[int]]:
        """The column between each two characters of a line: in the source, and in the editor."""
        if number not in self._stops:
            ours, theirs, letter = [0], [0], ""
            for character in self._lines[number]:
                joined = unicodedata.normalize("NFC", letter + character)
                if number == 0 and character == "\ufeff" and not letter:
                    ours.append(0)
                elif letter and joined != letter + character:
                    ours.append(ours[-1] + len(joined) - len(letter))
                    letter = joined
                else:
                    alone = unicodedata.normalize("NFC", character)
                    ours.append(ours[-1] + len(alone))
                    letter = letter[:8] + alone if unicodedata.combining(character) else alone
                theirs.append(theirs[-1] + len(character.encode(self._codec, "surrogatepass")) // self._unit)
            self._stops[number] = ours, theirs
        return self._stops[number]
