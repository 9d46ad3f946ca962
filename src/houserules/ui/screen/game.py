"""The screen on which a game is played: it draws what the room has for it, and opens the pages that people ask for."""

from functools import partial
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from houserules.model.text import Text
from houserules.presenter import requests
from houserules.presenter.display import wording
from houserules.presenter.display.pauses import Pause
from houserules.presenter.input.draft import Spot
from houserules.presenter.input.typed_lines import REQUESTS, TypedLine
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import status
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.room.runner import Result
from houserules.sitting import saves
from houserules.sitting.failure import Failure
from houserules.translations.languages import worded
from houserules.ui.screen import pages, palette
from houserules.ui.screen.controls import Controls
from houserules.ui.screen.dialogs import FileQuestion, PageDialog
from houserules.ui.screen.picture import Picture
from houserules.ui.screen.play_area import PlayArea
from houserules.ui.screen.table_screen import TableScreen
from houserules.ui.screen.typing_line import TypingLine

_KEYS = {"F1": "help", "F2": "rules", "F3": "hint", "F4": "undo", "F5": "log", "F6": "sort", "F7": "why", "^Q": "quit"}
_LABELS = {"log": Text("log"), "sort": Text("sort"), **{request: word for request, (word, _) in REQUESTS.items()}}
_TONES = {"alarm": palette.REFUSAL, "urgent": palette.TURN, "aside": palette.ASIDE}
_LONGEST_LOG = 2000


class GameScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key.lower(), f"ask('{request}')") for key, request in _KEYS.items() if key[0] == "F"),
        Binding("escape", "start_again"),
    ]

    def __init__(self, room: Room, device: Device) -> None:
        room.update()
        assert room.game
        super().__init__(room.game.sitting, room.game.catalog(device.lang))
        self.line = TypingLine()
        self.wish: str | None = None  # "again" or "change", if the people want another game
        self._room = room
        self._game = room.game
        self._device = device
        self._summarised: Pause | None = None
        self._reported: Failure | None = None
        self._present(room.game.session(device).presenter)

    def _present(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.view = PlayArea(presenter, self.arranger)
        self._controls = Controls(presenter, self.view)

    def compose_controls(self) -> ComposeResult:
        yield self.line

    def on_mount(self) -> None:
        self.line.focus()
        self._device.listeners.add(self._on_news)
        self.call_after_refresh(self.carry_on)

    def on_unmount(self) -> None:
        self._device.listeners.discard(self._on_news)
        self._device.is_busy = self._device.is_covered = True

    def draw(self) -> None:
        if (presenter := self._game.session(self._device).presenter) is not self.presenter:
            self._present(presenter)  # The rules have been mended.
        notice, tone = status(presenter)
        said: object = notice
        if (message := self._device.message) and not presenter.notice.text:
            said, tone = message.text, "alarm" if message.is_alarm else "urgent"
        self.draw_for(presenter.view.table.moment)
        self.view.arranger = self.arranger
        self.table.show(self.view.draw(*self.table.outer_size))
        if self.view.cursor:
            self.table.bring_into_view(self.view.cursor)
        self.draw_title(self.view.scene)
        self.draw_log(presenter.view.remembered(), said, _TONES[tone], self.view.note())
        self.draw_keys((key, _LABELS[request], Spot("<request>", request)) for key, request in _KEYS.items())
        self.line.placeholder = f"  {self.say(self.view.advice())}"

    # ---- The room

    def carry_on(self) -> None:
        """Tell the room of whatever has just been done here, and show what comes of it."""
        self._tell_room()
        self._show()

    def _tell_room(self) -> None:
        self._device.is_covered = not self.is_active
        self._device.is_busy = not self.is_active or bool(self.line.value)
        self._device.listeners.discard(self._on_news)  # The caller draws the screen itself.
        self._room.update()
        self._device.listeners.add(self._on_news)

    def _on_news(self) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        sitting, pause = self.sitting, self._game.session(self._device).presenter.view.pause
        if crash := self._game.clock.crash:
            raise crash
        if pause and pause.summary and pause is not self._summarised and self.is_active:
            self._summarised = pause
            write = partial(pages.summary_page, sitting, pause.moment, pause.summary, self.highlighter)
            title = wording.round_summary(sitting.names, pause.summary).title
            page = PageDialog(Text("The match is over.") if pause.moment.match.over else title, write, self.catalog)
            self.app.push_screen(page, lambda _: self._end_summary(pause))
        if (failure := sitting.failure) and failure is not self._reported and not self._room.rule_changer.is_working:
            self._reported = failure
            why = worded(sitting.error or failure.error, self._device.lang, sitting.store)
            ways = Text("Undo the move, or leave the table to mend or drop a house rule.").render(self.catalog)
            self.open_page(Text("A rule has failed"), partial(pages.verbatim_page, f"{why}\n\n{ways}"))
        if self._device.is_covered == self.is_active:
            self._tell_room()
        self.draw()

    def _end_summary(self, pause: Pause) -> None:
        if self.presenter.view.pause is pause:
            self.presenter.end_pauses(1)
        self.carry_on()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.carry_on)

    # ---- Keys, clicks and typed lines

    def on_typing_line_pressed(self, event: TypingLine.Pressed) -> None:
        if self.is_active:
            self._answer(self._controls.press(event.key))

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        self._answer(self._controls.click(event.spot))

    def action_start_again(self) -> None:
        self.line.clear()
        self.presenter.moves.cancel()
        self.carry_on()

    def on_input_changed(self) -> None:
        if self._device.is_busy != bool(self.line.value):
            self.call_later(self.carry_on)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._answer(self._controls.type(event.value))

    def action_ask(self, request: str) -> None:
        self._answer(requests.obey(self.presenter, TypedLine(None, request=request)))

    # ---- Requests

    def _answer(self, request: str | None) -> None:
        presenter, recipe, catalog = self.presenter, self.sitting.program.recipe, self.catalog
        match request:
            case "help":
                self.open_page(Text("Help"), partial(pages.help_page, presenter))
            case "rules":
                self.open_page(Text("Rules"), partial(pages.rules_page, recipe, catalog))
            case "log":
                lines = islice(presenter.view.remembered(), _LONGEST_LOG)
                self.open_page(Text("Log"), partial(pages.log_page, [*map(self.highlighter.line, lines)]), at_end=True)
            case "why" | "why all":
                work = requests.reasons(presenter, whole=request == "why all")
                self._room.runner.submit(work, partial(self._take_reasons, presenter.view.viewer))
            case "table":
                self.list_cards(presenter.view.scene())
            case "hint":
                self._game.hint(self._game.session(self._device))
            case "save":
                self._ask_for_file(Text("Keep this game in a file?"))
            case "again" | "change":
                self.wish = request
                self.app.exit()
            case "quit":
                self.leave()
        self.carry_on()

    def _take_reasons(self, viewer: int, result: Result[list[str]]) -> None:
        def show() -> None:
            if self.presenter.view.viewer == viewer:  # Otherwise the keyboard has passed to somebody else meanwhile.
                self.open_page(Text("Why"), partial(pages.verbatim_page, "\n".join(result())))

        self.call_later(show)

    def _ask_for_file(self, question: Text, refusal: Text | None = None) -> None:
        def answered(saved: bool | None) -> None:
            if refusal and saved is not None:
                self.app.exit()

        path = saves.usual_file(self.sitting)
        self.app.push_screen(
            FileQuestion(question, path, partial(requests.save, self.presenter), self.catalog, refusal), answered
        )

    def leave(self) -> None:
        """Asked again while the question is open, it leaves without saving. After a failure the caller asks."""
        asked = isinstance(self.app.screen, FileQuestion)
        if saves.saved_in(self.sitting) or not self.sitting.now.moves_made or self.sitting.failure or asked:
            self.app.exit()
        else:
            self._ask_for_file(Text("Keep this game in a file before you go?"), Text("Leave without saving"))
