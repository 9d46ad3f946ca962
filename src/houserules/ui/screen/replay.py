"""The screen that steps through a saved game, forward and back."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from houserules.model.text import Catalog, Text
from houserules.presenter.display import wording
from houserules.presenter.display.marks import Marks
from houserules.presenter.display.pauses import tables
from houserules.presenter.input.draft import Spot
from houserules.sitting.sitting import Sitting
from houserules.ui.screen import palette
from houserules.ui.screen.picture import Picture
from houserules.ui.screen.table_screen import TableScreen

# Where each goes: the keys that do it, and the key and the word that are shown.
_KEYS = {
    "back": ("left,backspace", "←", Text("back")),
    "forward": ("right,space,enter", "→", Text("forward")),
    "earlier": ("up,pageup", "↑", Text("previous round")),
    "later": ("down,pagedown", "↓", Text("next round")),
    "start": ("home", "Home", Text("start")),
    "end": ("end", "End", Text("end")),
    "quit": ("q,Q,escape", "Q", Text("quit")),
}


class ReplayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(keys, f"go('{where}')") for where, (keys, _, _) in _KEYS.items()]

    def __init__(self, sitting: Sitting, viewer: int, catalog: Catalog) -> None:
        super().__init__(sitting, catalog)
        self._viewer = viewer
        self.at = 0
        self.frame = 0  # which of that move's `tables`

    def action_go(self, where: str) -> None:
        if where == "quit":
            self.app.exit()
            return
        history, last = self.sitting.history, self.sitting.now.number
        if where == "forward" and self.frame + 1 < len(tables(history[self.at])):
            self.frame += 1
        elif where == "back" and self.frame:
            self.frame -= 1
        elif where in ("earlier", "later"):
            ahead = range(self.at + 1, last) if where == "later" else range(self.at - 1, 0, -1)
            deal = next((at for at in ahead if history[at].deals), last if where == "later" else 0)
            self._turn_to(deal, last_frame=True)
        elif 0 <= (at := {"back": self.at - 1, "forward": self.at + 1, "start": 0, "end": last}[where]) <= last:
            self._turn_to(at, last_frame=where in ("back", "end"))
        self.draw()

    def _turn_to(self, at: int, last_frame: bool) -> None:
        self.at = at
        self.frame = len(tables(self.sitting.history[at])) - 1 if last_frame else 0

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        if event.spot.kind == "<go>":
            self.action_go(event.spot.word)
        elif event.spot.kind == "<zone>":
            self.list_cards(self.sitting.history[self.at].match.scene(self._viewer))

    def draw(self) -> None:
        sitting, moment = self.sitting, self.sitting.history[self.at]
        table = tables(moment)[self.frame]
        scene = table.scene(self._viewer)
        self.draw_for(moment)
        self.draw_title(scene)
        self.table.show(self.arranger.arrange(scene, Marks.of(table), 0, *self.table.outer_size))
        notice = self.say(Text("Move {number} of {moves}.", number=self.at, moves=sitting.now.number))
        if moment is sitting.now:
            notice += " " + self.say(wording.outcome(sitting) if moment.match.over else Text("The game stops here."))
        lines = (
            line
            for each in moment.backwards()
            for line in reversed(each.log(self._viewer, table.before if each is moment else None))
        )
        self.draw_log(lines, notice, palette.TURN)
        self.draw_keys((key, text, Spot("<go>", where)) for where, (_, key, text) in _KEYS.items())
