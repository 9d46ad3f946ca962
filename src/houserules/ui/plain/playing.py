"""A game played line by line: when a line is asked for, and with what prompt."""

from time import monotonic, sleep

from houserules.model.errors import PlayError
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.presenter import requests
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.status import status
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.rulebook.formats import sheet_text
from houserules.sitting.save_file import CannotSave
from houserules.sitting.saves import usual_file
from houserules.ui.plain.console import Console
from houserules.ui.plain.leaving import leave
from houserules.ui.plain.races import next_plan, settle_race
from houserules.ui.plain.telling import offer, offer_race, offer_the_rest, offer_to_all, print_help
from houserules.ui.plain.transcript import Transcript

_SHEET_WIDTH = 100
_TYPING_PACE = 2  # seconds: the least pace of a race, since a line takes longer than a key


class _Quit(Exception):
    pass


def run(room: Room, device: Device) -> None:
    """Play until the game is over, the people leave or the input ends. Raises `PlayError` if a rule fails."""
    loop = _InputLoop(room, device)
    sitting, console = loop.sitting, loop.console
    if sitting.people and not sitting.match.over:
        console.say(Text('Type "help" for the moves, "rules" for the rules, or "quit".'))
    try:
        loop.show_news()
        while not sitting.match.over:
            loop.go_on()
            loop.show_news()
    except (_Quit, EOFError, KeyboardInterrupt, PlayError) as ending:
        loop.hide_cards()
        console.gap()
        if not isinstance(ending, PlayError):
            leave(console, sitting, may_ask=console.terminal or isinstance(ending, _Quit))
        if not isinstance(ending, _Quit | EOFError):
            raise
    else:
        leave(console, sitting, may_ask=False)


class _InputLoop:
    """A line cannot be interrupted, so the device is always busy, and tells the room's clock when a bot may move."""

    def __init__(self, room: Room, device: Device) -> None:
        room.update()
        assert room.game
        self.sitting = room.game.sitting
        self.console = Console(room.game.catalog(device.lang), self.sitting.faces)
        self._room = room
        self._device = device
        self._game = room.game
        self._presenter = room.game.session(device).presenter
        self._transcript: Transcript | None = None
        self._early: TypedLine | None = None  # a line that has been read, and whose turn is yet to come

    @property
    def transcript(self) -> Transcript:
        """Mended rules give the device a new presenter, and so a new transcript."""
        presenter = self._game.session(self._device).presenter
        if self._transcript is None or presenter is not self._presenter:
            self._presenter, self._transcript = presenter, Transcript(presenter, self.console)
        return self._transcript

    def show_news(self) -> None:
        self._room.update()
        if self._room.rule_changer.is_working:
            self._room.runner.finish_jobs()
        self.transcript.update()
        if message := self._device.message:
            self.console.say(message.text)
            self._device.tell(None)

    def hide_cards(self) -> None:
        self._presenter.view.hide_cards()
        self.transcript.change_reader()

    def go_on(self) -> None:
        """Do the one next thing: pass the keyboard, take a line, or let a bot move."""
        presenter, sitting, view, clock = self._presenter, self.sitting, self._presenter.view, self._game.clock
        if clock.crash:
            raise clock.crash
        if error := sitting.error:
            raise error
        if sitting.halt:
            self._await_disk(sitting.halt)
        elif view.racing and not presenter.holds_bots:
            self._race()
        elif presenter.holds_bots or self._people_choose_first() or not (plan := next_plan(self._room)):
            if not (sitting.halt or self._room.rule_changer.is_working):
                self._take_turn() if view.awaited is None else self._pass_keyboard()
        elif view.shared and view.viewer not in (*sitting.match.waiting, sitting.bystander):
            view.hide_cards()  # for everybody must read what the bots do
        elif not self._early and presenter.out_of_turn.is_open:
            self._give_chance()
        else:
            sleep(self._room.settings.pace * clock.paces_before(plan) if self.console.terminal else 0)
            clock.move_now()

    def _people_choose_first(self) -> bool:
        """In a sealed ask, they lose nothing by it, and see their cards before a bot can move out of turn."""
        match = self.sitting.match
        return match.at_once == "together" and any(seat in match.waiting for seat in self._presenter.seats)

    def _race(self) -> None:
        """The bots' time runs while the line is typed, and those who were quicker move first."""
        presenter, console = self._presenter, self.console
        self.transcript.draw_table()
        offer_race(console, presenter)
        began = monotonic()
        line = self._ask(Text("Quick> "))
        taken = (monotonic() - began) / max(self._room.settings.pace, _TYPING_PACE) if console.terminal else 0
        self._answer(settle_race(self._room, presenter, line, taken))

    def _pass_keyboard(self) -> None:
        presenter, console = self._presenter, self.console
        console.gap()
        if presenter.view.awaited is not None and not presenter.view.visit:
            offer_to_all(console, presenter, presenter.out_of_turn.granted(but_for=presenter.view.awaited))
        console.say(status(presenter)[0])
        order = self._read(Text("Enter when ready> ")) if console.terminal else TypedLine(None)
        if not order.empty:
            self._early = None
            self._answer(requests.obey(presenter, order))
        elif not presenter.notice.is_alarm and (request := presenter.go_on()):
            self.transcript.update()
            self.transcript.draw_table()
            self._answer(None if request == "table" else request)

    def _take_turn(self) -> None:
        presenter, chooser = self._presenter, self._presenter.moves.chooser
        order, self._early = self._early, None
        self.transcript.draw_table()
        if order is None:
            offer_the_rest(self.console, presenter) if chooser.begun else offer(self.console, presenter, chooser.moves)
            if presenter.view.visit:
                self.console.say(status(presenter)[0])
            order = self._read(f"{self.sitting.names[presenter.view.viewer]}> " if presenter.view.shared else "> ")
        if not presenter.view.shared:  # or else the others, who have been looking away, are still owed their chance
            presenter.out_of_turn.pass_up()
        if not order.empty:
            self._answer(requests.obey(presenter, order))
        elif not presenter.notice.is_alarm:
            presenter.moves.cancel() if chooser.begun else presenter.go_on()

    def _give_chance(self) -> None:
        """Let people move out of turn before a bot moves on."""
        presenter, console = self._presenter, self.console
        if presenter.view.viewer in presenter.seats:
            offer(console, presenter, presenter.moves.chooser.unasked.pool)
            actions = [move.action for move in presenter.moves.chooser.unasked.pool]
        else:
            actions = presenter.out_of_turn.actions()
            offer_to_all(console, presenter, actions)
        order = self._read(Text("Enter to go on> "))
        word = fold(order.moves[0].split()[0]) if order.moves else None
        if word and not console.terminal and order.seat is None and all(fold(each.word) != word for each in actions):
            self._early = order  # a script cannot know where the stops fall
        elif not order.empty:
            self._answer(requests.obey(presenter, order))
        elif not presenter.notice.is_alarm:
            presenter.out_of_turn.pass_up()

    def _await_disk(self, reason: Text) -> None:
        if not self.console.terminal or not self._presenter.seats:
            raise CannotSave(reason)
        self.console.say(reason)
        self.console.say(Text('The last move was not made. Press Enter to try again, or type "save FILE" or "quit".'))
        order = self._read("> ")
        self._presenter.go_on()
        if order.request in ("save", "quit"):
            self._answer(requests.obey(self._presenter, order))

    def _read(self, prompt: object) -> TypedLine:
        return requests.read(self._presenter, self._ask(prompt))

    def _ask(self, prompt: object) -> str:
        try:
            return self.console.ask(self.console.spell(prompt))
        except (EOFError, KeyboardInterrupt):
            self.console.show([""])  # to end the prompt's line
            raise

    def _answer(self, request: str | None) -> None:
        presenter, console = self._presenter, self.console
        match request:
            case "hint":
                self._game.hint(self._game.session(self._device))
                self._room.runner.finish_jobs()
            case "why" | "why all":
                for line in requests.reasons(presenter, whole=request == "why all")():
                    console.say(line.lstrip(), " " * (len(line) - len(line.lstrip())))
            case "table":
                self.transcript.draw_table(again=True)
            case "help":
                print_help(console, presenter)
            case "rules":
                sheet = sheet_text(self.sitting.program.recipe, console.catalog, min(console.width, _SHEET_WIDTH))
                console.show(["", *sheet.splitlines(), ""])
            case "save":
                requests.save(presenter, usual_file(self.sitting))
            case "quit":
                raise _Quit
