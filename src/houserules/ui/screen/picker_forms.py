"""The picker's three forms: seats, options and house rules. Each changes the room's lobby, and then says so."""

from typing import ClassVar

from rich.table import Column, Table
from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Input, OptionList, Select, Static
from textual.widgets.option_list import Option

from houserules import bots
from houserules.model.text import Catalog, Name, Text, spell
from houserules.room.catalogue import HouseSummary
from houserules.room.room import Room
from houserules.room.seats import Seat
from houserules.room.verdict import OptionField
from houserules.tablefile.file import Reference
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import one_line
from houserules.ui.screen.dialogs import verbatim


class Amended(Message):
    pass


class Dropdown(Select[str]):
    """It leaves the up and down keys to the form."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next"), Binding("up", "app.focus_previous")]


class Form(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Form Horizontal { height: auto; }
    Form Input, Form Select { width: 20; margin-right: 1; }
    Form Input:focus { background: $primary; }
    Form Select:focus > SelectCurrent { background: $primary; text-style: bold reverse; }
    Form .about { width: 1fr; color: $text-muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "app.focus_next"), Binding("up", "app.focus_previous")]

    def __init__(self, room: Room, catalog: Catalog, lang: str) -> None:
        super().__init__()
        self.room = room
        self.catalog = catalog

    def words(self, text: Text) -> Content:
        return verbatim(text.render(self.catalog))


class SeatsForm(Form):
    DEFAULT_CSS = (
        "SeatsForm .number { width: 4; } SeatsForm #count { margin-bottom: 1; } SeatsForm Select { width: 24; }"
    )

    def compose(self) -> ComposeResult:
        seats = self.room.seats
        with Horizontal(id="count"):
            yield Button(self.words(Text("+ Add a seat")), id="more", compact=True)
            yield Button(self.words(Text("− Remove a seat")), id="fewer", compact=True)
        for index in range(max(len(seats), self.room.lobby.verdict.player_counts[-1])):
            seat = seats[index] if index < len(seats) else Seat(kind=bots.DEFAULT)
            kinds = [(self.words(label), kind) for kind, label in seat.kinds.items()]
            with Horizontal(classes="seat"):
                yield Static(str(index + 1), classes="number")
                yield Input(seat.name, compact=True)
                yield Dropdown(kinds, value=seat.kind, allow_blank=False, compact=True)

    def on_mount(self) -> None:
        self._show_seats()

    def _show_seats(self) -> None:
        names = self.room.seats.names
        for index, row in enumerate(self.query(".seat")):
            row.display = index < len(names)
            row.query_one(Input).placeholder = names[index] if row.display else ""

    def _read(self, count: int) -> None:
        seats, rows = self.room.seats, self.query(".seat")
        typed = [(row.query_one(Input).value, str(row.query_one(Dropdown).value)) for row in rows][:count]
        if typed != [(seat.name, seat.kind) for seat in seats]:
            seats[:] = [Seat(name, kind) for name, kind in typed]
            self._show_seats()
            self.post_message(Amended())

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        count = len(self.room.seats) + (1 if event.button.id == "more" else -1)
        self._read(max(count, self.room.lobby.verdict.player_counts[0]))

    def on_input_changed(self) -> None:
        self._read(len(self.room.seats))

    def on_select_changed(self) -> None:
        self._read(len(self.room.seats))


class OptionsForm(Form):
    DEFAULT_CSS = (
        "OptionsForm .name { width: 19; text-style: bold; } OptionsForm Input, OptionsForm Select { width: 11; }"
    )

    def compose(self) -> ComposeResult:
        self.shown = self.room.lobby.verdict.options
        for setting in self.shown:
            given = self.room.lobby.option(setting.name)
            with Horizontal():
                yield Static(self.words(Name(setting.name)), classes="name")
                if setting.words:
                    words = [(self.words(Text(word)), word) for word in setting.words]
                    value = given if given in setting.words else setting.usual
                    yield Dropdown(words, value=value, allow_blank=False, name=setting.name, compact=True)
                else:
                    yield Input(given, one_line(setting.usual), name=setting.name, compact=True)
                yield Static(verbatim(self._about(setting)), classes="about")

    def _about(self, setting: OptionField) -> str:
        parts = [setting.about] if setting.about else []
        if setting.bounds:
            parts.append(Text("From {low} to {high}.", low=setting.bounds[0], high=setting.bounds[1]))
        return " ".join(spell(part, self.catalog) for part in parts)

    def _set(self, name: str | None, value: str) -> None:
        if name and value != self.room.lobby.option(name):
            self.room.lobby.set_option(name, value)
            self.post_message(Amended())

    def on_input_changed(self, event: Input.Changed) -> None:
        self._set(event.input.name, event.value.strip())

    def on_select_changed(self, event: Select.Changed) -> None:
        usual = next(setting.usual for setting in self.shown if setting.name == event.select.name)
        self._set(event.select.name, "" if event.value == usual else str(event.value))


class HouseRulesForm(OptionList):
    DEFAULT_CSS = "HouseRulesForm { height: 1fr; max-height: 100%; background: $background; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select")]

    def __init__(self, room: Room, catalog: Catalog, lang: str) -> None:
        super().__init__(compact=True, markup=False)
        self.room = room
        self.catalog = catalog
        self.houses: list[Reference] = []
        self._lang = lang

    def show(self, clashing: set[Reference]) -> None:
        offered = self.room.lobby.offered_houses(self._lang)
        prompts = [self._prompt(house, summary, house in clashing) for house, summary in offered.items()]
        if prompts and [*offered] == self.houses:
            for index, prompt in enumerate(prompts):
                self.replace_option_prompt_at_index(index, prompt)
        elif prompts:
            self.set_options(prompts).highlighted = 0
        else:
            self.set_options([Option(verbatim(Text("This game has none yet.").render(self.catalog)), disabled=True)])
        self.houses = [*offered]

    def _prompt(self, house: Reference, summary: HouseSummary, clashes: bool) -> Table:
        ticked, name, about = house in self.room.lobby.houses, summary.name, summary.about
        words = RichText().append(one_line(name), palette.TURN)
        if clashes:
            words.append("  ").append(f"✗ {Text('clashes').render(self.catalog)}", palette.REFUSAL)
        words.append(f"\n{one_line(about)}")
        row = Table.grid(Column(width=4), Column(ratio=1), expand=True)
        row.add_row(RichText("[✓]", palette.TURN) if ticked else RichText("[ ]"), words)
        return row

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.room.lobby.toggle(self.houses[event.option_index])
        self.post_message(Amended())
