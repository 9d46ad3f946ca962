"""A game played line by line: when a line is asked for, and with what prompt."""

from time import monotonic, sleep

from houserules.model.errors import PlayError
from houserules.model.text import Catalog, Text
from houserules.model.words import fold
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import status
from houserules.rulebook.formats import sheet_text
from houserules.sitting.saves import usual_file
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.ui.plain.console import Console
from houserules.ui.plain.leaving import leave
from houserules.ui.plain.races import settle_race
from houserules.ui.plain.telling import offer, offer_race, offer_the_rest, offer_to_all, print_help
from houserules.ui.plain.transcript import Transcript

_SHEET_WIDTH = 100
_TYPING_PACE = 2  # seconds: the least pace of a race, since a line takes longer than a key


class _Quit(Exception):
    pass


def run(sitting: Sitting, catalog: Catalog, pace: float = 0) -> None:
    """Play until the game is over, the people leave or the input ends. `pace` is the wait before a bot's move."""
    console, presenter = Console(catalog, sitting.faces), Presenter(sitting, sitting.people, catalog)
    if sitting.people and not sitting.match.over:
        console.say(Text('Type "help" for the moves, "rules" for the rules, or "quit".'))
    transcript = Transcript(presenter, console)
    loop = _InputLoop(presenter, console, transcript, pace)
    try:
        transcript.update()
        while not sitting.match.over:
            loop.go_on()
            transcript.update()
    except (_Quit, EOFError, KeyboardInterrupt, PlayError) as ending:
        presenter.hide_cards()
        transcript.change_reader()
        console.gap()
        if not isinstance(ending, PlayError):
            leave(console, sitting, may_ask=console.terminal or isinstance(ending, _Quit))
        if not isinstance(ending, _Quit | EOFError):
            raise
    else:
        leave(console, sitting, may_ask=False)


class _InputLoop:
    def __init__(self, presenter: Presenter, console: Console, transcript: Transcript, pace: float) -> None:
        self._presenter = presenter
        self._sitting = presenter.sitting
        self._console = console
        self._transcript = transcript
        self._pace = pace
        self._early: TypedLine | None = None  # a line that has been read, and whose turn is yet to come

    def go_on(self) -> None:
        """Do the one next thing: pass the keyboard, take a line, or let a bot move."""
        presenter, sitting = self._presenter, self._sitting
        if sitting.failure:
            raise sitting.failure
        if sitting.halt:
            self._await_disk(sitting.halt)
        elif presenter.racing and not presenter.holds_bots:
            self._race()
        elif presenter.holds_bots or self._people_choose_first() or not (plan := sitting.plan()):
            self._take_turn() if presenter.awaited is None else self._pass_keyboard()
        elif presenter.shared and presenter.viewer not in (*sitting.match.waiting, sitting.bystander):
            presenter.hide_cards()  # for everybody must read what the bots do
        elif not self._early and presenter.out_of_turn.open:
            self._give_chance()
        else:
            sleep(self._pace * presenter.out_of_turn.wait_before(plan) if self._console.terminal else 0)
            presenter.follow(plan)

    def _people_choose_first(self) -> bool:
        """In a sealed ask, they lose nothing by it, and see their cards before a bot can move out of turn."""
        match = self._sitting.match
        return match.at_once == "together" and any(seat in match.waiting for seat in self._presenter.seats)

    def _race(self) -> None:
        """The bots' time runs while the line is typed, and those who were quicker move first."""
        presenter, console = self._presenter, self._console
        self._transcript.draw_table()
        offer_race(console, presenter)
        began = monotonic()
        line = self._ask(Text("Quick> "))
        taken = (monotonic() - began) / max(self._pace, _TYPING_PACE) if console.terminal else 0
        self._answer(settle_race(presenter, line, taken))

    def _pass_keyboard(self) -> None:
        presenter, console = self._presenter, self._console
        console.gap()
        if presenter.awaited is not None and not presenter.visit:
            offer_to_all(console, presenter, presenter.out_of_turn.granted(but_for=presenter.awaited))
        console.say(status(presenter)[0])
        order = self._read(Text("Enter when ready> ")) if console.terminal else TypedLine(None)
        if not order.empty:
            self._early = None
            self._answer(presenter.obey(order))
        elif not presenter.alarm and (request := presenter.go_on()):
            self._transcript.update()
            self._transcript.draw_table()
            self._answer(None if request == "table" else request)

    def _take_turn(self) -> None:
        presenter, chooser = self._presenter, self._presenter.chooser
        order, self._early = self._early, None
        self._transcript.draw_table()
        if order is None:
            offer_the_rest(self._console, presenter) if chooser.begun else offer(
                self._console, presenter, chooser.moves
            )
            if presenter.visit:
                self._console.say(status(presenter)[0])
            order = self._read(f"{self._sitting.names[presenter.viewer]}> " if presenter.shared else "> ")
        if not presenter.shared:  # or else the others, who have been looking away, are still owed their chance
            presenter.out_of_turn.pass_up()
        if not order.empty:
            self._answer(presenter.obey(order))
        elif not presenter.alarm:
            presenter.cancel() if chooser.begun else presenter.go_on()

    def _give_chance(self) -> None:
        """Let people move out of turn before a bot moves on."""
        presenter, console = self._presenter, self._console
        if presenter.viewer in presenter.seats:
            offer(console, presenter, presenter.chooser.unasked.pool)
            actions = [move.action for move in presenter.chooser.unasked.pool]
        else:
            actions = presenter.out_of_turn.actions()
            offer_to_all(console, presenter, actions)
        order = self._read(Text("Enter to go on> "))
        word = fold(order.moves[0].split()[0]) if order.moves else None
        if word and not console.terminal and order.seat is None and all(fold(each.word) != word for each in actions):
            self._early = order  # a script cannot know where the stops fall
        elif not order.empty:
            self._answer(presenter.obey(order))
        elif not presenter.alarm:
            presenter.out_of_turn.pass_up()

    def _await_disk(self, reason: Text) -> None:
        if not self._console.terminal or not self._presenter.seats:
            raise CannotSave(reason)
        self._console.say(reason)
        self._console.say(Text('The last move was not made. Press Enter to try again, or type "save FILE" or "quit".'))
        order = self._read("> ")
        self._presenter.go_on()
        if order.request in ("save", "quit"):
            self._answer(self._presenter.obey(order))

    def _read(self, prompt: object) -> TypedLine:
        return self._presenter.read(self._ask(prompt))

    def _ask(self, prompt: object) -> str:
        try:
            return self._console.ask(self._console.spell(prompt))
        except (EOFError, KeyboardInterrupt):
            self._console.show([""])  # to end the prompt's line
            raise

    def _answer(self, request: str | None) -> None:
        presenter, console = self._presenter, self._console
        match request:
            case "hint":
                console.say(presenter.hint()())
            case "why":
                for line in presenter.reasons:
                    console.say(line.lstrip(), " " * (len(line) - len(line.lstrip())))
            case "table":
                self._transcript.draw_table(again=True)
            case "help":
                print_help(console, presenter)
            case "rules":
                sheet = sheet_text(self._sitting.program.recipe, console.catalog, min(console.width, _SHEET_WIDTH))
                console.show(["", *sheet.splitlines(), ""])
            case "save":
                presenter.save(usual_file(self._sitting))
            case "quit":
                raise _Quit
