"""The screen that steps through a saved game, forward and back."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from houserules.model.text import Catalog, Text
from houserules.table.history import History
from houserules.ui import wording
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Run, Spot
from houserules.ui.screen.pauses import Pause, pauses, staged
from houserules.ui.screen.picture import Picture
from houserules.ui.screen.room import Room

_KEYS = (
    ("←", Text("back"), "back"),
    ("→", Text("forward"), "forward"),
    ("↑", Text("last round"), "earlier"),
    ("↓", Text("next round"), "later"),
    ("Home", Text("start"), "start"),
    ("End", Text("end"), "end"),
    ("Q", Text("quit"), "quit"),
)


class ReplayRoom(Room):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,backspace", "go('back')"),
        Binding("right,space,enter", "go('forward')"),
        Binding("up,pageup", "go('earlier')"),
        Binding("down,pagedown", "go('later')"),
        Binding("home", "go('start')"),
        Binding("end", "go('end')"),
        Binding("q,Q,escape", "go('quit')"),
    ]

    def __init__(self, history: History, viewer: int, catalog: Catalog) -> None:
        super().__init__(history, catalog)
        self._history = history
        self._viewer = viewer
        self.at = 0

    def action_go(self, where: str) -> None:
        if where == "quit":
            self.app.exit()
            return
        last = len(self._history.steps) - 1
        if where in ("earlier", "later"):
            ahead = range(self.at + 1, last) if where == "later" else range(self.at - 1, 0, -1)
            deals = (at for at in ahead if any(line.kind == "round" for line in self.story.lines(self._viewer, at)))
            self.at = next(deals, last if where == "later" else 0)
        else:
            self.at = max(0, min(last, {"back": self.at - 1, "forward": self.at + 1, "start": 0, "end": last}[where]))
        self.draw()

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        if event.spot.kind == "go":
            self.action_go(event.spot.word)

    def draw(self) -> None:
        history, at = self._history, self.at
        last = len(history.steps) - 1
        # A trick is left on the table for the move that ends it, unless that would hide a new deal.
        within_round = not history.summaries(at, at + 1)
        pause = next(pauses(history, self.story, at, ()), None) if within_round else None
        scene, marks = staged(pause or Pause(at), history, self.story, self._viewer)
        self.draw_title(scene)
        self.table.show(self.arranger.arrange(scene, marks, 0, *self.table.outer_size))
        notice = self.say(Text("Move {number} of {moves}.", number=at, moves=last))
        if at == last:
            notice += " " + self.say(wording.outcome(history) if history.over else Text("The game stops here."))
        self.draw_log(self.story.backwards(self._viewer, at, forgetful=False), [Run(notice, palette.TURN)])
        self.draw_keys((key, text, Spot("go", where)) for key, text, where in _KEYS)
