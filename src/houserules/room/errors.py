"""What a room raises."""

from houserules.model.errors import Error


class Refusal(Error):
    """What a device has asked for cannot be done, and nothing has changed."""

    def __init__(self, text: object) -> None:
        super().__init__(text)
        self.text = text
