"""The two boxes that open over a screen: a page to read, and a question about a file."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from houserules.model.text import Catalog, Text, spell
from houserules.model.words import printable
from houserules.presenter.input.typed_lines import typed_path
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, one_line
from houserules.ui.screen.picture import Picture

_WIDEST_PAGE = 96


def verbatim(text: str) -> Content:
    """Textual reads a plain string as markup, so every word that a widget shows goes through here."""
    return Content(printable(text))


class PageDialog(ModalScreen[None]):
    """`write` gives the page for a width."""

    DEFAULT_CSS = """
    PageDialog { align: center middle; background: transparent; }
    PageDialog > Vertical { width: auto; height: auto; border: round $accent; padding: 0 1; background: $background; }
    PageDialog Horizontal { height: 1; align-horizontal: right; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,space,q,f1,f2,f5", "dismiss"),
        *(Binding(key, f"turn('{key}')") for key in ("up", "down", "pageup", "pagedown", "home", "end")),
    ]
    AUTO_FOCUS = ""

    def __init__(self, title: Text, write: Callable[[int], Block], catalog: Catalog, at_end: bool = False) -> None:
        super().__init__()
        self._heading = one_line(title.render(catalog))
        self._write = write
        self._catalog = catalog
        self._at_end = at_end
        self.text = Picture("page", palette.PANEL)

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = verbatim(self._heading)
            yield self.text
            with Horizontal():
                yield Button(verbatim(Text("Enter: go on").render(self._catalog)), compact=True, variant="primary")

    def on_mount(self) -> None:
        self.on_resize()  # before the first frame, which would otherwise be an empty box as large as the screen

    def on_resize(self) -> None:
        width, height = self.app.size
        block = self._write(min(_WIDEST_PAGE, width - 5))
        self.text.show(block)
        room = max(1, height - 3)
        self.text.styles.height = min(block.height, room)
        self.text.styles.width = self.query_one(Horizontal).styles.width = min(width - 4, max(block.width + 1, 32))
        more = Text("↑ ↓ scroll").render(self._catalog) if block.height > room else ""
        self.query_one(Vertical).border_subtitle = verbatim(more)
        if self._at_end:
            self.text.scroll_end(animate=False)

    def action_turn(self, key: str) -> None:
        page, all_of_it = self.text.size.height - 1, self.text.block.height
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -all_of_it, "end": all_of_it}[key]
        self.text.scroll_relative(y=rows, animate=False)

    def on_button_pressed(self) -> None:
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()


class FileQuestion(ModalScreen[bool | None]):
    """Asks for a file until `write` takes it. The answer is True once it has, False for `refusal`, None for Esc.

    `write` gives the reason if the file will not do.
    """

    DEFAULT_CSS = """
    FileQuestion { align: center middle; background: transparent; }
    FileQuestion > Vertical {
        width: 70; max-width: 100%; height: auto; border: round $accent; padding: 1 2; background: $background;
    }
    FileQuestion Input { margin: 1 0; }
    FileQuestion #reason { color: $text-error; text-style: bold; }
    FileQuestion Horizontal { height: 1; align-horizontal: right; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
    ]

    def __init__(
        self, question: Text, path: Path, write: Callable[[Path], object], catalog: Catalog, refusal: Text | None = None
    ) -> None:
        super().__init__()
        self._question = question
        self._answers = {"save": Text("Save"), "refuse": refusal, "back": Text("Go back")}
        self._write = write
        self._catalog = catalog
        self._path = Input(one_line(str(path)), compact=True)

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(verbatim(self._question.render(self._catalog)))
            yield self._path
            yield Static(id="reason")
            with Horizontal():
                for name, words in self._answers.items():
                    if words:
                        yield Button(verbatim(words.render(self._catalog)), id=name, compact=True)

    def on_input_submitted(self) -> None:
        if not (name := self._path.value.strip()):
            return
        if reason := self._write(typed_path(name)):
            self.query_one("#reason", Static).update(verbatim(spell(reason, self._catalog)))
        else:
            self.dismiss(True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "save":
            self.on_input_submitted()
        else:
            self.dismiss(False if event.button.id == "refuse" else None)
