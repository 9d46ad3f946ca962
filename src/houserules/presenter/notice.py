"""The one line that a device has been told last, such as a refusal or a hint."""

from houserules.model.text import Text


class Notice:
    def __init__(self) -> None:
        self.text: Text | None = None
        self.is_alarm = False  # whether something could not be done

    def tell(self, text: Text, alarm: bool = False) -> None:
        self.text, self.is_alarm = text, alarm

    def clear(self) -> None:
        self.text, self.is_alarm = None, False
