"""Lines in and lines out: all that the plain front end knows of terminals."""

import contextlib
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

import colorama

from houserules.engine.scene import Face
from houserules.model.errors import Error
from houserules.model.text import Catalog, Text, spell
from houserules.model.words import printable
from houserules.presenter.display.zones import card_names

_CLEAR, _CLEAR_SCROLLBACK = "\x1b[H\x1b[2J", "\x1b[3J"
# Black is drawn in bold, which shows on a dark screen too.
_INKS = {"black": "1", "red": "31", "green": "32", "yellow": "33", "blue": "94", "purple": "35", "orange": "38;5;208"}
_TIE = "\x00"  # stands for the space in a card's name, where a line must not break
_DUMB_ROWS = 100
_PIPE_WIDTH = 120
_LONGEST_LINE = 20_000


def on_terminal() -> bool:
    """Whether a person both types and reads."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def is_dumb() -> bool:
    """Whether the terminal would print escape codes instead of obeying them."""
    return os.environ.get("TERM") == "dumb"


class Console:
    def __init__(self, catalog: Catalog, faces: Sequence[Face] = ()) -> None:
        self.catalog = catalog
        self.terminal = on_terminal()
        self._coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and not is_dumb()
        self._inks = {
            spelling: _INKS[face.colour]
            for face in faces
            if face.suit and face.colour
            for spelling in (*map(self.spell, card_names(face)), face.name, self.spell(Text(face.suit)))
        }
        words = "|".join(map(re.escape, sorted(self._inks, key=len, reverse=True)))
        self._suited = re.compile(rf"(?<!\w)({words or '(?!)'})(?!\w)")
        self._gap = True  # whether the last line was blank
        colorama.just_fix_windows_console()  # a classic one would print the codes, and so hide no hand
        if self.terminal:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 - importing it lets `input` edit a line

    @property
    def width(self) -> int:
        return max(30, shutil.get_terminal_size().columns - 1) if self.terminal else _PIPE_WIDTH

    def spell(self, value: object) -> str:
        return printable(spell(value, self.catalog))

    def say(self, sentence: object, indent: str = "") -> None:
        text = indent + self.spell(sentence)
        if self.terminal:
            tied = self._suited.sub(lambda card: card[0].replace(" ", _TIE), text)
            rows = textwrap.wrap(tied, self.width, subsequent_indent=indent + "  ", break_on_hyphens=False)
            self.show(row.replace(_TIE, " ") for row in rows)
        else:
            self.show([text])

    def show(self, rows: Iterable[str]) -> None:
        """Print rows that are laid out already."""
        for row in rows:
            row = printable(row).rstrip()
            self._gap = not row
            if self._coloured:
                row = self._suited.sub(lambda word: f"\x1b[{self._inks[word[0]]}m{word[0]}\x1b[0m", row)
            print(row, flush=True)

    def gap(self) -> None:
        if not self._gap:
            self.show([""])

    def ask(self, prompt: str = "> ") -> str:
        """The next line. Raises `EOFError` when there are no more."""
        self._gap = False
        if self.terminal:
            return input(printable(prompt))
        print(printable(prompt), end="", flush=True)
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not line:
            raise EOFError
        if len(line) == _LONGEST_LINE and not line.endswith("\n"):
            raise Error(f"a line of input is longer than the limit of {_LONGEST_LINE:,} characters")
        if not sys.stdin.isatty():  # nothing echoes a pipe, and a transcript should read as the screen would
            print(printable(line.strip()))
        return line.strip()

    def clear(self) -> None:
        print("\n" * _DUMB_ROWS if is_dumb() else _CLEAR, end="", flush=True)
        self._gap = True

    def wipe(self) -> None:
        """Leave nothing to look back at, on the screen, above it, or behind the up arrow."""
        if readline := sys.modules.get("readline"):
            readline.clear_history()
        self.clear()
        if not is_dumb():
            print(_CLEAR_SCROLLBACK, end="", flush=True)
