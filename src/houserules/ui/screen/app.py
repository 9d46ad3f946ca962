"""The Textual application, which holds one screen and the dialogs over it."""

import asyncio
import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme
from textual.worker import WorkerFailed

from houserules.ui.screen import palette

_THEME = Theme(
    "card-table",
    primary="#15803d",
    accent=palette.GOLD,
    foreground="#e7e5e4",
    background=palette.DARK,
    surface="#292524",
    panel="#44403c",
    error="#b91c1c",
    success="#86efac",
)


class TableApp(App[None]):
    TITLE = "houserules"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    CSS = """
    * { scrollbar-size-vertical: 1; }
    Button { min-width: 8; margin-left: 1; }
    Button:focus { text-style: bold reverse; }
    App:nocolor .option-list--option-highlighted { text-style: bold reverse; }
    App:nocolor Input > .input--cursor { text-style: reverse; }
    App:nocolor Input > .input--placeholder { text-style: dim; }
    """

    def __init__(self, first: Screen[None]) -> None:
        # Without `ansi_color`, Textual answers NO_COLOR with shades of grey, which are still colours.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.failure: BaseException | None = None
        self._first = first
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self.animation_level = "none"

    def get_default_screen(self) -> Screen[None]:
        return self._first

    def open(self, loop: asyncio.AbstractEventLoop | None = None) -> None:
        self.run(loop=loop)
        if self.failure:
            raise self.failure

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local, hidden cards too. The command line says it better."""
        self.failure = self.failure or (error.error if isinstance(error, WorkerFailed) else error)
        self.exit()

    async def action_quit(self) -> None:
        """A screen that has something to lose says how it is left."""
        getattr(self._first, "leave", self.exit)()
