"""The widget that shows a block, and says which of its spots was clicked."""

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from houserules.presenter.input.draft import Spot
from houserules.ui.screen.blocks import Block


class Picture(ScrollView, can_focus=False):
    """It scrolls only if its block is too large. No text in it is ever read as markup."""

    DEFAULT_CSS = "Picture { overflow: hidden auto; scrollbar-size: 1 1; }"

    class Pointed(Message):
        def __init__(self, spot: Spot) -> None:
            super().__init__()
            self.spot = spot

    class Resized(Message):
        pass

    def __init__(self, id: str, ground: Style) -> None:
        super().__init__(id=id)
        self.block = Block()
        self._ground = ground
        self._drawn_for = Size()

    def show(self, block: Block) -> None:
        old, self.block = self.block, block
        if (old.width, old.height) != (block.width, block.height):
            self.virtual_size = Size(block.width, block.height)
            self.refresh()
            return
        for y, (was, row) in enumerate(zip(old.rows, block.rows, strict=True)):
            if was != row:
                self.refresh_line(y)

    def bring_into_view(self, spot: Spot) -> None:
        if self.block.height > self.size.height and (pieces := self.block.areas().get(spot)):
            top, bottom = pieces[0][0], pieces[-1][0]
            self.scroll_to_region(Region(0, top, 1, bottom - top + 1), animate=False)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        row = self.block.rows[y] if y < self.block.height else ()
        strip = Strip([Segment(run.text, self._ground + run.style) for run in row if run.text])
        return strip.adjust_cell_length(self.size.width, self._ground)

    def on_resize(self) -> None:
        if self.outer_size != self._drawn_for:
            self._drawn_for = self.outer_size
            self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        if (at := event.get_content_offset(self)) is None:
            return
        for spot, pieces in self.block.areas().items():
            if any(y == at.y + self.scroll_offset.y and x <= at.x < x + width for y, x, width in pieces):
                self.post_message(self.Pointed(spot))
                return
