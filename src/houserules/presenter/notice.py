"""The one line that a device has been told last, such as a refusal or a hint."""

from houserules.engine import Move
from houserules.model.text import Text


class Notice:
    def __init__(self) -> None:
        self.text: Text | None = None
        self.is_alarm = False  # whether something could not be done
        self.hinted: Move | None = None  # the move that it suggests

    def tell(self, text: Text, alarm: bool = False, hinted: Move | None = None) -> None:
        self.text, self.is_alarm, self.hinted = text, alarm, hinted

    def clear(self) -> None:
        self.text, self.is_alarm, self.hinted = None, False, None
