"""The line where moves are typed. While it is empty, it leaves the keys that work the table alone."""

from textual import events
from textual.message import Message
from textual.widgets import Input

from houserules.presenter.input.calls import QUICK_KEYS

_TABLE_KEYS = ("left", "right", "up", "down", "pageup", "pagedown", "tab", "shift+tab", "enter", "space")
_LONGEST = 2000


class TypingLine(Input):
    DEFAULT_CSS = "TypingLine { padding: 0 1 !important; }"

    class Pressed(Message):
        """`key` is the name of a key, or one of the `QUICK_KEYS` or a question mark."""

        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False, max_length=_LONGEST)
        self.cursor_blink = False

    def on_key(self, event: events.Key) -> None:
        # Enter is taken here and not by its binding, which would come after the first keys of the next line.
        if event.key == "enter" and self.value:
            self.post_message(self.Submitted(self, self.value))
            self.clear()
        elif event.key in _TABLE_KEYS and not self.value:
            self.post_message(self.Pressed(event.key))
        elif event.character and event.character in f"{QUICK_KEYS}?" and not self.value:
            self.post_message(self.Pressed(event.character))
        else:
            return
        event.prevent_default()
        event.stop()
