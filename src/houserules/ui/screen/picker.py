"""The screen on which a group picks its game, seats, options and house rules."""

import os
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, OptionList, Static, Tab, Tabs

from houserules.files.disk import DISK
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.text import Name, Text, spell
from houserules.sitting.agreement import (
    PERSON,
    Agreement,
    Seat,
    errors,
    fault_text,
    games,
    house_name,
    seats_of,
    table_files,
)
from houserules.sitting.saves import check_name
from houserules.sitting.sitting import CannotSave
from houserules.tablefile.file import TableFile
from houserules.tablefile.write import play_command, write_table
from houserules.translations.languages import ENGLISH, own_catalog
from houserules.ui.screen.dialogs import FileQuestion, PageDialog, verbatim
from houserules.ui.screen.pages import rules_page, verbatim_page
from houserules.ui.screen.picker_forms import Amended, HouseRulesForm, OptionsForm, SeatsForm

_FORMS = {
    "seats": (Text("Seats"), SeatsForm),
    "houses": (Text("House rules"), HouseRulesForm),
    "options": (Text("Options"), OptionsForm),
}
_BUTTONS = {
    "play": Text("F9 Play"),
    "rules": Text("F2 Read the rules"),
    "save": Text("F8 Save this table"),
    "quit": Text("^Q Quit"),
}


class Picker(Screen[None]):
    DEFAULT_CSS = """
    Picker #title { height: 1; padding: 0 1; color: $accent; text-style: bold; }
    Picker #body { height: 1fr; }
    Picker #games { width: 19; height: 100%; max-height: 100%; border: round $primary; background: $background; }
    Picker #sheet { border: round $primary; padding: 0 1; }
    Picker #games:focus, Picker #sheet:focus-within { border: heavy $accent; }
    Picker #about { height: 2; }
    Picker #form { height: 1fr; }
    Picker #verdict { height: 3; padding: 0 1; color: $success; }
    Picker #verdict.faulty { color: $text-error; text-style: bold; }
    Picker #buttons { height: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f9", "press('play')"),
        Binding("f2", "press('rules')"),
        Binding("f8", "press('save')"),
        Binding("right,down", "app.focus_next"),
        Binding("left,up", "app.focus_previous"),
        Binding("escape", "app.focus('games')"),
    ]

    def __init__(self, lang: str, folder: Path = Path(), last: TableFile | None = None) -> None:
        """It starts from the `last` table, if there was one."""
        super().__init__()
        self.picked: TableFile | None = None
        self.agreement: Agreement | None = None
        self._lang = lang
        self._catalog = own_catalog(lang)
        self._folder = folder
        self._last = last
        self._games = [*dict.fromkeys([*([last.game] if last else []), *games(folder)])]
        self._seats = seats_of(last) if last else [Seat("", PERSON)]
        self._faults: list[Diagnostic] = []
        self._written: set[str] = set()

    def _words(self, text: object) -> Content:
        return verbatim(spell(text, self.agreement.catalog if self.agreement else self._catalog))

    def compose(self) -> ComposeResult:
        yield Static(self._words(Text("What shall we play? Arrows and Tab move, Enter chooses.")), id="title")
        with Horizontal(id="body"):
            yield OptionList(*(verbatim(str(game)) for game in self._games), id="games")
            with Vertical(id="sheet"):
                yield Static(id="about")
                yield Tabs(*(Tab(self._words(title), id=name) for name, (title, _) in _FORMS.items()))
                yield Vertical(id="form")
        yield Static(id="verdict")
        with Horizontal(id="buttons"):
            for name, words in _BUTTONS.items():
                yield Button(
                    self._words(words), id=name, compact=True, variant="primary" if name == "play" else "default"
                )

    @on(OptionList.OptionHighlighted, "#games")
    async def _turn_to(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index != event.option_list.highlighted:
            return  # the cursor has gone on already
        if self.agreement:
            self._seats = self.agreement.seats
        try:
            self.agreement = agreement = Agreement(
                self._games[event.option_index], self._lang, self._folder, self._seats
            )
        except RulesError as error:
            self.agreement, self._faults, about = None, errors(error), []
        else:
            if self._last and self._last.game == agreement.game:
                agreement.take_over(self._last)
            about = agreement.description
        self.query_one("#about", Static).update(Content(" ").join(map(self._words, about)))
        await self._show_form()

    @on(OptionList.OptionSelected, "#games")
    def _settle_on_game(self) -> None:
        self.query_one("#play").focus()

    @on(Tabs.TabActivated)
    async def _show_form(self) -> None:
        place = self.query_one("#form")
        await place.remove_children()
        if self.agreement:
            await place.mount(_FORMS[self.query_one(Tabs).active or "seats"][1](self.agreement))
        self._judge()

    @on(Amended)
    def _judge(self) -> None:
        agreement = self.agreement
        if agreement:
            self._faults = agreement.faults()
            for form in self.query(HouseRulesForm):
                form.show(agreement.at_odds(self._faults))
        if self._faults:
            self._say(Content("\n").join(map(self._fault, self._faults)), faulty=True)
        elif agreement:
            rules = " + ".join(
                [agreement.name, *(Name(house_name(each)).render(agreement.catalog) for each in agreement.houses)]
            )
            self._say(self._words(Text("✓ Ready: {rules}, for {players}.", rules=rules, players=agreement.names())))

    def _fault(self, fault: Diagnostic) -> Content:
        clashing = self.agreement.at_odds([fault]) if self.agreement else ()
        return self._words(fault_text(fault, clashing, self._lang))

    def _say(self, words: Content, faulty: bool = False) -> None:
        self.query_one("#verdict", Static).set_class(faulty, "faulty").update(words)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_press(event.button.id or "")

    def action_press(self, button: str) -> None:
        if button == "quit":
            self.app.exit()
            return
        self._judge()
        agreement, faults = self.agreement, "\n\n".join(map(str, self._faults))
        if faults or not agreement:
            page = PageDialog(
                Text("This cannot be played yet"), lambda width: verbatim_page(faults, width), self._catalog
            )
            self.app.push_screen(page)
        elif button == "play":
            self.picked = agreement.table()
            self.app.exit()
        elif button == "rules":
            recipe, words = agreement.table().recipe(DISK), agreement.catalog
            self.app.push_screen(PageDialog(Text("Rules"), partial(rules_page, recipe, words), words))
        else:
            path = next(path for path in table_files(self._folder, agreement.name) if not self._is_taken(path))
            question = Text("Save this choice as a table file, to play by it another day?")
            self.app.push_screen(FileQuestion(question, path, self._write, self._catalog))

    def _is_taken(self, path: Path) -> bool:
        return os.path.lexists(path) and os.path.realpath(path) not in self._written

    def _write(self, path: Path) -> Text | str:
        assert self.agreement
        try:
            check_name(path, self._is_taken(path))
            write_table(path, self.agreement.table(), DISK)
        except CannotSave as error:
            return error.text
        except RulesError as error:
            return str(fault_text(error.diagnostics[0], (), ENGLISH))
        self._written.add(os.path.realpath(path))
        self._say(self._words(Text("Saved. Next time, type: {command}", command=play_command(path))))
        return ""
