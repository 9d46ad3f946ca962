"""The row of buttons under the table: each move or value on offer that cannot be pointed at on the table itself."""

from collections.abc import Container, Iterator, Sequence

from rich.style import Style

from houserules.engine import Action, Argument, Move
from houserules.model import types
from houserules.model.text import Text, briefly, spell
from houserules.presenter.display.wording import move_label, number_range, to_choose
from houserules.presenter.input.calls import Call
from houserules.presenter.input.chooser import MOST_VALUES, Dial
from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import go_on_label
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, beside, clip, label

CANCEL = Spot("<cancel>")
MORE = Spot("<more>")
GO_ON = Spot("<go on>")
DIAL = "<dial>"
STEPS = {"<down>": -1, "<up>": 1}  # the kinds of the two spots beside a dial, which are for the mouse

_WIDEST = 60


def move_spot(move: Move) -> Spot:
    return Spot("<move>", str(move))


def call_spot(call: Call) -> Spot:
    return Spot("<call>", call.action.usage, str(call.seat))


class Buttons:
    """`drawn` holds the spots that the table shows."""

    def __init__(
        self, presenter: Presenter, drawn: Container[Spot], cursor: Spot | None, page: int, width: int
    ) -> None:
        self._presenter = presenter
        self._chooser = presenter.moves.chooser
        self._catalog = presenter.catalog
        self._drawn = drawn
        self._cursor = cursor
        self._page = page
        self._width = width

    def row(self) -> Iterator[Block]:
        presenter, begun = self._presenter, self._chooser.begun
        if (going_on := go_on_label(presenter)) and not begun:
            yield self._button(going_on, GO_ON)
        if presenter.sitting.match.over and not presenter.view.paused:
            yield self._button(Text("Another game"), Spot("<request>", "again"))
            yield self._button(Text("Change the rules"), Spot("<request>", "change"))
            yield self._button(Text("Leave the table"), Spot("<request>", "quit"))
        if not presenter.view.paused:
            yield from self._draft()
        for call in self._chooser.calls if presenter.moves.may_call and not begun else ():
            words = self._move(call.only) if call.only else f"{self._verb(call.action)}…"
            who = f"{clip(presenter.sitting.names[call.seat], 12)}: " if presenter.view.shared else ""
            yield self._button(f"{call.key} {who}{words}".strip(), call_spot(call), palette.BUTTON_OUT_OF_TURN)

    def _button(self, text: object, spot: Spot, style: Style = palette.BUTTON) -> Block:
        words = clip(spell(text, self._catalog), _WIDEST)
        return label(f"▶{words}◀", palette.CURSOR, spot) if spot == self._cursor else label(f"[{words}]", style, spot)

    def _draft(self) -> Iterator[Block]:
        draft = self._chooser.draft
        for spot in filter(self._needs_button, draft.chosen):
            yield self._button(f"✓ {spell(self._chooser.draft.spoken(spot), self._catalog)}", spot, palette.BADGE)
        for value in self._chooser.running_values():
            yield label(f" {clip(value.render(self._catalog), _WIDEST)} ", palette.BADGE)
        for action in dict.fromkeys(move.action for move in draft.pool):
            parts = list(self._action(action))
            together = beside([*parts, label(" ")] if parts[1:] else parts, gap=1)
            yield from [together] if together.width <= self._width else parts
        if self._chooser.begun:
            yield self._button(Text("Esc: cancel"), CANCEL, palette.BUTTON_IN_SHADE)

    def _action(self, action: Action) -> Iterator[Block]:
        draft = self._chooser.draft
        ready = [move for move in draft.ready if move.action is action]
        yield from (self._button(self._move(move), move_spot(move)) for move in ready)
        values = list(dict.fromkeys(draft.next.get(action, ())))
        if dial := self._chooser.dial(action):
            values = [value for value in values if value.type != types.NUMBER]
        off = [value for value in values if self._needs_button(self._chooser.locate(value))]
        if values and not ready:
            yield self._caption(action, values, off)
        yield from self._value_buttons(action, off)
        if dial:
            yield self._dial(action, dial)

    def _needs_button(self, spot: Spot) -> bool:
        return not spot.on_table or spot not in self._drawn

    def _caption(self, action: Action, values: Sequence[Argument], off: Sequence[Argument]) -> Block:
        # Once cards are chosen, what the move still lacks is on the buttons.
        drawn = [] if off and self._chooser.draft.chosen else [value for value in values if value not in off]
        wanted = to_choose(self._chooser, action, drawn)
        caption = f"{self._verb(action)}:" + (f" {wanted.render(self._catalog)}" if wanted else "")
        return label(caption if off else f"{caption} ", palette.TURN)

    def _dial(self, action: Action, dial: Dial) -> Block:
        down, up = (
            label(sign, palette.BUTTON, Spot(kind, action.usage))
            for sign, kind in zip((" − ", " + "), STEPS, strict=True)
        )
        number = dial.number.typed.rjust(2)  # so that the buttons seldom shift under the mouse
        button = self._button(f"{self._verb(action)} {number}", Spot(DIAL, action.usage))
        return beside([down, button, up, label(f"{number_range(dial.numbers)} ", palette.QUIET)])

    def _value_buttons(self, action: Action, values: Sequence[Argument]) -> Iterator[Block]:
        start = self._page % -(-len(values) // MOST_VALUES) * MOST_VALUES if values else 0
        for value in values[start : start + MOST_VALUES]:
            yield self._button(briefly(value.spoken), self._chooser.value_spot(action, value))
        if len(values) > MOST_VALUES:
            yield self._button(Text("more…"), MORE)

    def _verb(self, action: Action) -> str:
        return self._chooser.word_for(action).render(self._catalog)

    def _move(self, move: Move) -> str:
        return move_label(self._chooser, move, self._catalog)
