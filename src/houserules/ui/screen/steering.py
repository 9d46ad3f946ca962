"""What each key and click does at the table."""

from collections.abc import Callable
from typing import Literal

from houserules.model import types
from houserules.model.errors import IllegalMove
from houserules.ui import wording
from houserules.ui.screen import cursor
from houserules.ui.screen.blocks import Spot
from houserules.ui.screen.buttons import CANCEL, GO_ON, MORE, move_spot
from houserules.ui.screen.draft import lies_on_the_table
from houserules.ui.screen.felt import Felt
from houserules.ui.screen.proceedings import Proceedings

How = Literal["enter", "space", "click"]


class Steering:
    """`ask` answers a request that is no move, such as "help"."""

    def __init__(self, play: Proceedings, felt: Felt, ask: Callable[[str], None]) -> None:
        self._play = play
        self._felt = felt
        self._ask = ask

    def press(self, key: str) -> None:
        felt = self._felt
        if key == "?":
            self._ask("help")
        elif key in ("enter", "space"):
            if felt.cursor:
                self._point(felt.cursor, "enter" if key == "enter" else "space")
        elif key in ("left", "right"):
            felt.cursor = cursor.along(felt.stops, felt.cursor, 1 if key == "right" else -1)
        elif key in ("up", "down"):
            felt.cursor = cursor.across(felt.stops, felt.areas, felt.cursor, 1 if key == "down" else -1)
        elif key in ("tab", "shift+tab"):
            stops = [stop for stop in felt.stops if stop in felt.usable or stop == felt.cursor]
            felt.cursor = cursor.along(stops, felt.cursor, 1 if key == "tab" else -1)
        elif call := next((call for call in self._play.chooser.calls if call.key == key), None):
            self._point(call.spot, "enter")

    def click(self, spot: Spot) -> None:
        if spot in self._felt.stops:
            self._felt.cursor = spot
        self._point(spot, "click")

    def _point(self, spot: Spot, how: How) -> None:
        play, chooser = self._play, self._play.chooser
        if spot.kind == "<request>":
            self._ask(spot.word)
        elif spot.kind == "<zone>":
            self._ask("table")
        elif spot == GO_ON:
            play.go_on()
        elif spot == CANCEL:
            chooser.cancel()
            play.tell(None)
        elif spot == MORE:
            self._felt.page += 1
        elif not play.may_call:
            return
        elif call := next((call for call in chooser.calls if call.spot == spot), None):
            if only := chooser.call(call):
                play.make(call.seat, only.typed)
            else:
                play.cut_short()
            self._felt.cursor = None
        elif ready := next((choice for choice in chooser.draft.ready if move_spot(choice) == spot), None):
            play.make(chooser.draft.seat, ready.typed)
        elif not play.paused:
            self._choose(spot, how)

    def _choose(self, spot: Spot, how: How) -> None:
        """Space only ever chooses. A click also makes a move that can go no further, and Enter any whole move."""
        play, chooser = self._play, self._play.chooser
        play.tell(None)
        chosen = spot in chooser.draft.chosen
        enough = chosen or (chooser.draft.chosen and chooser.draft.ready)
        if not (how == "enter" and enough and lies_on_the_table(spot.kind)):
            try:
                chooser.point(spot)
            except IllegalMove as refusal:
                play.tell(wording.refused(refusal.text), alarm=True)
                return
            if chosen:  # and now put back
                return
        draft = chooser.draft
        ready = draft.ready if draft.chosen else []
        if len(ready) == 1 and (how == "enter" or (how == "click" and not draft.next)):
            play.make(draft.seat, ready[0].typed)
        elif len(ready) > 1 and how != "space":
            self._felt.cursor = move_spot(ready[0])
        elif not ready and (how == "enter" or spot.kind != types.CARD.name):
            self._felt.cursor = None
