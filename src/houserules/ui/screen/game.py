"""The screen on which a game is played: it is the presenter's clock, and opens the pages that people ask for."""

import asyncio
import time
from functools import partial
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from houserules.model.errors import PlayError
from houserules.model.text import Catalog, Text
from houserules.presenter.display import wording
from houserules.presenter.display.pauses import Pause
from houserules.presenter.input.draft import Spot
from houserules.presenter.input.typed_lines import REQUESTS, TypedLine
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import status
from houserules.sitting import saves
from houserules.sitting.sitting import Sitting
from houserules.sitting.thinking import Plan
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

    def __init__(self, sitting: Sitting, catalog: Catalog, pace: float) -> None:
        super().__init__(sitting, catalog)
        self.presenter = Presenter(sitting, sitting.people, catalog)
        self.view = PlayArea(self.presenter, self.arranger)
        self.line = TypingLine()
        self.pace = pace
        self.plan: Plan | None = None  # a bot's move, whose wait is over
        self.wish: str | None = None  # "again" or "change", if the people want another game
        self._controls = Controls(self.presenter, self.view)
        self._thought_about: object = None
        self._pausing: Pause | None = None
        self._pause_timer: asyncio.TimerHandle | None = None
        self._reported: PlayError | None = None

    def compose_controls(self) -> ComposeResult:
        yield self.line

    def on_mount(self) -> None:
        self.line.focus()
        self.call_after_refresh(self.carry_on)

    def draw(self) -> None:
        presenter, (notice, tone) = self.presenter, status(self.presenter)
        self.table.show(self.view.draw(*self.table.outer_size))
        if self.view.cursor:
            self.table.bring_into_view(self.view.cursor)
        self.draw_title(self.view.scene)
        self.draw_log(presenter.remembered(), notice, _TONES[tone], self.view.card_note())
        self.draw_keys((key, _LABELS[request], Spot("<request>", request)) for key, request in _KEYS.items())
        self.line.placeholder = f"  {self.say(self.view.advice())}"

    # ---- Time

    def carry_on(self) -> None:
        """Whatever has just happened, show it, and start what comes next."""
        presenter, sitting = self.presenter, self.sitting
        if self.plan and self.is_active and not self.line.value and presenter.allows(self.plan):
            plan, self.plan = self.plan, None
            presenter.follow(plan)
        if presenter.pause is not self._pausing and self.is_active:
            self._begin(presenter.pause)
        if sitting.failure and sitting.failure is not self._reported:
            self._reported = sitting.failure
            ways = Text("Undo the move, or leave the table to mend or drop a house rule.").render(self.catalog)
            self.open_page(Text("A rule has failed"), partial(pages.verbatim_page, f"{sitting.failure}\n\n{ways}"))
        if sitting.halt or presenter.paused:
            self._thought_about = self.plan = None
        elif not sitting.match.over and self._thought_about is not sitting.now:
            self._thought_about, self.plan = sitting.now, None
            if sitting.bots:
                self.run_worker(self._think(), group="bots", exclusive=True)
        self.draw()

    async def _think(self) -> None:
        began = time.monotonic()
        try:
            plan = await asyncio.to_thread(self.sitting.thinker().plan)
        except PlayError as failure:
            self.sitting.fail(failure)
        else:
            if plan is None or plan.after is not self.sitting.now:
                return
            await asyncio.sleep(self.pace * self.presenter.out_of_turn.wait_before(plan) - (time.monotonic() - began))
            self.plan = plan
        self.call_later(self.carry_on)

    def _begin(self, pause: Pause | None) -> None:
        self._pausing = pause
        if self._pause_timer:
            self._pause_timer.cancel()

        def end(_: object = None) -> None:
            if not (summary or self.is_active):
                self._pausing = None  # a page was over the table, so the pause starts again when that closes
            elif self.presenter.pause is pause:
                self.presenter.end_pauses(1)
            self.carry_on()

        summary = pause and pause.summary
        if pause and summary:
            write = partial(pages.summary_page, self.sitting, pause.moment, summary, self.highlighter)
            self.app.push_screen(
                PageDialog(wording.round_summary(self.sitting.names, summary).title, write, self.catalog), end
            )
        elif pause and pause.length:
            # Textual's own timer never fires if the machine is busy for longer than its delay.
            self._pause_timer = asyncio.get_running_loop().call_later(self.pace * pause.length, self.call_later, end)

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
        self.presenter.cancel()
        self.carry_on()

    def on_input_changed(self) -> None:
        if self.plan:
            self.call_later(self.carry_on)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._answer(self._controls.type(event.value))

    def action_ask(self, request: str) -> None:
        self._answer(self.presenter.obey(TypedLine(None, request=request)))

    # ---- Requests

    def _answer(self, request: str | None) -> None:
        presenter, recipe, catalog = self.presenter, self.sitting.program.recipe, self.catalog
        match request:
            case "help":
                self.open_page(Text("Help"), partial(pages.help_page, presenter))
            case "rules":
                self.open_page(Text("Rules"), partial(pages.rules_page, recipe, catalog))
            case "log":
                lines = islice(presenter.remembered(), _LONGEST_LOG)
                self.open_page(Text("Log"), partial(pages.log_page, [*map(self.highlighter.line, lines)]), at_end=True)
            case "why":
                self.open_page(Text("Why"), partial(pages.verbatim_page, "\n".join(presenter.reasons)))
            case "table":
                self.list_cards(presenter.scene())
            case "hint":
                presenter.tell(Text("A bot is thinking about your move…"))
                self.run_worker(self._hint(), group="hint", exclusive=True)
            case "save":
                self._ask_for_file(Text("Keep this game in a file?"))
            case "again" | "change":
                self.wish = request
                self.app.exit()
            case "quit":
                self.leave()
        self.carry_on()

    async def _hint(self) -> None:
        asked_at = self.sitting.now, self.presenter.viewer
        hint = await asyncio.to_thread(self.presenter.hint())
        if asked_at == (self.sitting.now, self.presenter.viewer):
            self.presenter.tell(hint)
            self.draw()

    def _ask_for_file(self, question: Text, refusal: Text | None = None) -> None:
        def answered(saved: bool | None) -> None:
            if refusal and saved is not None:
                self.app.exit()

        path = saves.usual_file(self.sitting)
        self.app.push_screen(FileQuestion(question, path, self.presenter.save, self.catalog, refusal), answered)

    def leave(self) -> None:
        """Asked again while the question is open, it leaves without saving. After a failure the caller asks."""
        asked = isinstance(self.app.screen, FileQuestion)
        if saves.saved_in(self.sitting) or not self.sitting.now.move or self.sitting.failure or asked:
            self.app.exit()
        else:
            self._ask_for_file(Text("Keep this game in a file before you go?"), Text("Leave without saving"))
