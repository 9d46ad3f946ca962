"""Showing a game that has been played: a move at a time on a terminal, and whole off one."""

import re

import click

from houserules.model.text import Catalog, Text
from houserules.presenter.display import wording
from houserules.sitting.sitting import Sitting
from houserules.ui.plain.console import Console
from houserules.ui.plain.drawing import Drawing
from houserules.ui.plain.telling import tell

_RECAP = 3
_FAR = 10**9
# How many moves each key goes on. An arrow has two spellings on Unix, and two more on Windows.
_STRIDES = {
    **dict.fromkeys(("n", " ", "\r", "\n", "\x1b[C", "\x1bOC", "\xe0M", "\x00M"), 1),
    **dict.fromkeys(("b", "\x7f", "\x08", "\x1b[D", "\x1bOD", "\xe0K", "\x00K"), -1),
    **dict.fromkeys(("G", "\x1b[F", "\x1bOF", "\x1b[4~"), _FAR),
    **dict.fromkeys(("g", "\x1b[H", "\x1bOH", "\x1b[1~"), -_FAR),
}
_KEYS = re.compile(r"\x1b[\[O][0-9;]*.|[\xe0\x00].|.", re.DOTALL)


def replay(sitting: Sitting, viewer: int, catalog: Catalog) -> None:
    console = Console(catalog, sitting.faces)
    (_step_through if console.terminal else _print_whole)(sitting, viewer, console)


def _print_whole(sitting: Sitting, viewer: int, console: Console) -> None:
    for moment in sitting.history:
        tell(console, sitting.names, moment.log(viewer))
        if not moment.match.over and (moment.deals or moment is sitting.now):
            Drawing(sitting, moment, console).table(moment.match.scene(viewer))
            console.gap()
    console.say(_ending(sitting, viewer))


def _step_through(sitting: Sitting, viewer: int, console: Console) -> None:
    at, last = 0, sitting.now.number
    while True:
        console.clear()
        for moment in sitting.history[max(0, at + 1 - _RECAP) : at + 1]:
            tell(console, sitting.names, moment.log(viewer))
        Drawing(sitting, sitting.history[at], console).table(sitting.history[at].match.scene(viewer))
        console.gap()
        if at == last:
            console.say(_ending(sitting, viewer))
        keys = Text(
            "Move {at} of {last}. Right or n: on. Left or b: back. g: start. G: end. q: quit.", at=at, last=last
        )
        console.say(keys)
        try:
            pressed = click.getchar()
        except EOFError:
            return
        for key in _KEYS.findall(pressed) or ["q"]:  # a key that is held down sends several at once
            if key in ("q", "Q", "\x1b"):
                return
            at = min(last, max(0, at + _STRIDES.get(key, 0)))


def _ending(sitting: Sitting, viewer: int) -> Text:
    if sitting.match.over:
        return wording.outcome(sitting)
    if viewer != sitting.bystander:
        return Text("The game stops here.")
    return Text("The game is not over, so it is shown as a bystander saw it.")
