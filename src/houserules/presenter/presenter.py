"""What one device shows of a sitting, and what the people at it can do."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path

from houserules.compile.build import settle
from houserules.engine import Action, Move, Program
from houserules.engine.log import Line
from houserules.engine.scene import Scene
from houserules.model.errors import IllegalMove, PlayError
from houserules.model.text import Catalog, Text
from houserules.presenter.display.log import LogCursor, remembered
from houserules.presenter.display.pauses import Pause, pauses, tables
from houserules.presenter.display.zones import other_order
from houserules.presenter.input.calls import Call, is_race, when_open
from houserules.presenter.input.chooser import Chooser, Gesture
from houserules.presenter.input.draft import Draft, Spot
from houserules.presenter.input.out_of_turn import OutOfTurn
from houserules.presenter.input.partial_input import typed_on
from houserules.presenter.input.stale_taps import is_harmless
from houserules.presenter.input.typed_lines import TypedLine, read_line, typed_path
from houserules.presenter.input.vocabulary import Vocabulary
from houserules.rulebook.powers import card_notes
from houserules.sitting import saves
from houserules.sitting.examples import write_example
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.sitting.thinking import Plan
from houserules.sitting.why import why
from houserules.tablefile.tracing import written


class Presenter:
    """A shared keyboard is a device with several `seats`, and a watcher's has none. It has no clock and no widgets.

    After any call, draw it again. After a change that came from elsewhere, let it `catch_up` first.
    """

    def __init__(self, sitting: Sitting, seats: Sequence[int], catalog: Catalog, since: int | None = None) -> None:
        """It pauses at the moments from the one numbered `since`; by default, at none that are past."""
        self.sitting = sitting
        self.seats = list(seats)
        self.speak(catalog)
        self.out_of_turn = OutOfTurn(sitting, seats)
        self.shared = len(seats) > 1
        self.viewer = seats[0] if len(seats) == 1 else sitting.bystander  # whose cards are up
        self.visit: TypedLine | None = None  # the request for which a person has asked for the device out of turn
        self.notice: Text | None = None
        self.alarm = False  # whether the notice is a refusal
        self.sorted_otherwise = False
        self.at_stake: list[Action] = []  # moves out of turn, for which a bot's move waits until people go on
        self.reasons: list[str] = []  # the answer to the last `why`
        self._refused: tuple[Moment | None, str, int] = (
            None,
            "",
            0,
        )  # the last move tried: if the moment stands, in vain
        self._let_go: Moment | None = None  # when they last did
        self._pauses: deque[Pause] = deque()
        self._chooser: Chooser | None = None
        # A resumed game has had its glimpses, unless it stopped at a deal that nobody may have looked at.
        self._seen = sitting.now.earlier if sitting.now.deals else sitting.now
        if since is not None:
            self._seen = sitting.history[:since][-1] if since else None
        self.log = LogCursor(sitting, seats, self._seen.number + 1 if self._seen else 0)
        self.catch_up()

    def speak(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.words = Vocabulary(self.sitting.program, catalog)

    def catch_up(self) -> None:
        """Take in the moves that have been made, or taken back, since this device last looked."""
        sitting, seen = self.sitting, self._seen
        if seen is not sitting.now:
            self.tell(None)
            while seen and seen.move and seen not in sitting.history[seen.number : seen.number + 1]:
                self._take_back(seen, seen.move)
                seen = seen.earlier
            news = sitting.history[seen.number + 1 if seen else 0 :]
            # Whoever has the device looks first. Whoever moves next looks last, and so keeps it.
            seats = sorted(self.seats, key=lambda seat: (seat != self.viewer, seat == self._due))
            self._pauses += (pause for moment in news for pause in pauses(moment, seats) if not _delays_race(pause))
            if not all(moment.passes_by(self.viewer) for moment in news):
                begun, self._chooser = self.drafting and self.chooser.draft, None
                if begun and not self.shared and all(is_harmless(moment, self.viewer) for moment in news):
                    self.chooser.resume(begun)
            self._seen, self.at_stake = sitting.now, []
            if self.racing and not self.visit:  # all will turn to the device
                self.hide_cards()
        while sitting.match.over and sitting.when_over:
            self._report(sitting.when_over.pop(0))
        if self.awaited is not None and not self.drafting:
            self.hide_cards()

    def _take_back(self, moment: Moment, move: Move) -> None:
        """It gives only the move's first word, since its cards may have gone down unseen; of a sealed one, nothing."""
        player, word = self.sitting.names[move.seat], self.words.local(move.action.word)
        told = Text('{player} takes back "{move}".', player=player, move=word)
        self.tell(Text("{player} takes back their choice.", player=player) if moment.seals else told)
        self.log.rewind(moment.number)
        self.out_of_turn.passed_up = self._let_go = self._chooser = None
        self._pauses = deque(pause for pause in self._pauses if pause.moment is not moment)

    def tell(self, notice: Text | None, alarm: bool = False) -> None:
        self.notice, self.alarm = notice, alarm

    # ---- What is on show

    @property
    def awaited(self) -> int | None:
        """The person to whom the device must pass."""
        needed = self._pauses[0].only_for if self._pauses else self._due
        needed = self.visit.seat if self.visit else needed
        return needed if needed in self.seats and needed != self.viewer else None

    @property
    def _due(self) -> int | None:
        """The person here who is to move next. A sealed ask goes round from the last who moved; a race is for all."""
        waiting = [seat for seat in self.sitting.match.waiting if seat in self.seats]
        if self.viewer in waiting:
            return self.viewer
        if self.racing or len(waiting) < 2:
            return None if self.racing else next(iter(waiting), None)
        last = next((each.seat for each in self.sitting.now.backwards() if each.seat in self.seats), None) or 0
        return min(waiting, key=lambda seat: (seat - last) % len(self.sitting.names))

    @property
    def racing(self) -> bool:
        """Whether somebody here is in a race."""
        return is_race(self.sitting.match) and any(seat in self.seats for seat in self.sitting.match.waiting)

    @property
    def near(self) -> int:
        """The seat at the foot of the table."""
        if self.viewer in self.seats:
            return self.viewer
        return self.awaited if self.awaited is not None else (self.seats or [0])[0]

    @property
    def paused(self) -> bool:
        return bool(self._pauses)

    @property
    def pause(self) -> Pause | None:
        """The pause under way. One for a person's eyes alone begins only once they have the device."""
        begun = self._pauses and self.awaited is None and self._pauses[0].only_for in (None, self.viewer)
        return self._pauses[0] if begun else None

    @property
    def table(self) -> Pause:
        """The point of the game that is on show."""
        if self._pauses:
            return self.pause or Pause(self._pauses[0].moment, self._pauses[0].before)
        now = self.sitting.now
        if now.match.over:  # whatever was turned up at the end stays so
            return Pause(now, turned=(last := tables(now)[-1]).turned, laid_open=last.laid_open)
        return tables(now)[-1] if is_race(now.match) else Pause(now)

    def scene(self) -> Scene:
        scene = self.table.scene(self.viewer)
        return scene._replace(order=other_order(scene, self.sitting.faces)) if self.sorted_otherwise else scene

    def remembered(self) -> Iterator[Line]:
        """The log, newest first, as far as the table that is on show."""
        return remembered((table := self.table).moment, self.viewer, table.before)

    def about_card(self, name: str) -> Text | None:
        """What a card counts and does under these rules, if there is anything to say."""
        return _card_notes(self.sitting.program).get(name)

    @property
    def holds_bots(self) -> bool:
        """Whether bots should wait: the sitting has halted, or somebody here is looking or choosing."""
        return bool(self.sitting.halt or self._pauses or self.visit or self.drafting or self.at_stake)

    def go_on(self) -> str | None:
        """Try again after a halt, take the device, end a pause, give the device back, or let a chance go.

        Gives what `obey` does.
        """
        self.tell(None)
        if self.sitting.halt:
            self.sitting.halt = None
        elif self.awaited is not None:
            self.viewer = self.awaited
            return self.visit.request if self.visit else None
        elif self.pause:
            self._pauses.popleft()
        elif self.visit:
            self.visit = None
            if self.viewer not in self.sitting.match.waiting or self.racing:
                self.hide_cards()
        elif self.at_stake:
            self.at_stake, self._let_go = [], self.sitting.now
        self.catch_up()
        return None

    def end_pauses(self, count: int | None = None) -> list[Pause]:
        """End the pauses, or the first few, but never another person's glimpse. Gives those that it has ended."""
        ended = [pause for pause in self._pauses if pause.only_for in (None, self.viewer)][:count]
        for pause in ended:
            self._pauses.remove(pause)
        self.catch_up()
        return ended

    def skip(self, is_stale: Callable[[Pause], bool]) -> None:
        """Forget some pauses unseen, on a device that the game does not wait for."""
        self._pauses = deque(pause for pause in self._pauses if not is_stale(pause))

    @property
    def glimpses(self) -> list[Pause]:
        """The pauses to come, and any under way, that are for one person's eyes."""
        return [pause for pause in self._pauses if pause.only_for is not None]

    def hide_cards(self) -> None:
        if self.shared:
            self.viewer = self.sitting.bystander

    # ---- Moves

    @property
    def chooser(self) -> Chooser:
        if self._chooser is None or self._chooser.viewer != self.viewer:
            self._chooser = Chooser(self.sitting.match, self.seats, self.viewer)
        return self._chooser

    @property
    def drafting(self) -> bool:
        return self._chooser is not None and self.chooser.begun

    @property
    def may_call(self) -> bool:
        """Whether a move out of turn can be made without anybody missing a glimpse or the end of a round."""
        return all(pause.only_for is None and pause.before is None for pause in self._pauses)

    def choose(self, spot: Spot, gesture: Gesture = "pick") -> bool:
        """Add a thing to the draft or take it out again, and make the move if that is meant. Says whether it could."""
        move = None
        with self._attempt():
            move = self.chooser.choose(spot, gesture)
        self._make(move)
        return not self.alarm

    def choose_number(self, action: Action) -> None:
        self._make(self.chooser.choose_number(action))

    def call(self, call: Call) -> None:
        """Make the move if there is just one of its kind; or else begin a draft, or ask for the device to see them."""
        if call.only:
            self._make(call.only)
        elif call.pool:
            self.chooser.begin(Draft(self.sitting.match, call.pool))
            self.end_pauses()
        elif not (self.visit and self.racing):  # or else somebody was quicker
            self.visit = TypedLine(call.seat)
            self.end_pauses()

    def call_out(self, action: Action) -> None:
        """For the viewer's button that is there whether or not the move is open."""
        if not action.types:
            self.make(self.viewer, action.word)
            return
        pool: list[Move] = []
        with self._attempt():
            moves = [*self.chooser.moves, *self.sitting.match.attempts(self.viewer)]
            pool = [move for move in moves if move.action is action]
            if not pool:
                raise IllegalMove(when_open(action))
        if pool:
            self.call(Call(self.viewer, action, pool))

    def _make(self, move: Move | None) -> None:
        if move:
            self.make(move.seat, str(move))

    def cancel(self) -> None:
        with self._attempt():
            self._chooser = None

    def make(self, seat: int | None, *moves: str) -> None:
        """A person's moves; by default the viewer's."""
        with self._attempt():
            seat = self._speaker(seat)
            # To move is to have finished looking. Nobody else's glimpse is lost, and no summary.
            done = (None, seat) if seat == self.viewer else (None,)
            self._pauses = deque(pause for pause in self._pauses if pause.summary or pause.only_for not in done)
            self._refused = self.sitting.now, moves[0], seat
            self.sitting.make(seat, *moves, overheard=seat != self.viewer)
            self.visit = None

    def allows(self, plan: Plan) -> bool:
        """Whether a bot may make its move now. If that would cost people here a chance, they must first go on."""
        if not self.holds_bots and plan.after is self.sitting.now is not self._let_go:
            self.at_stake = self.out_of_turn.at_stake(plan)
        return not self.holds_bots

    def follow(self, plan: Plan) -> None:
        with self._attempt():
            self.sitting.follow(plan)

    # ---- Typed lines and requests

    def read(self, line: str) -> TypedLine:
        """A line that is refused is read as an empty one."""
        with self._attempt():
            return read_line(self.sitting, line, self.words)
        return TypedLine(None)

    def obey(self, order: TypedLine) -> str | None:
        """Gives the request if the rest is the front end's part: a thing to show, a file to ask for, or leaving."""
        if order.empty:
            return None
        if self.awaited is not None:  # somebody has typed in place of taking the device
            self.visit = None
        if order.moves:
            self._type(order)
            return None
        with self._attempt():
            match order.request:
                case "hint" | "table" if order.seat is not None and self._speaker(order.seat) != self.viewer:
                    self.visit = order
                case "hint":
                    self._speaker(None)
                    return "hint"
                case "why":
                    refused = self._refused[1] if self._refused[::2] == (self.sitting.now, self.viewer) else None
                    passages = why(self.sitting, self.viewer, bool(order.argument), refused)
                    self.reasons = [*written(passages, self.catalog)]
                    return "why"
                case "example":
                    self._report(
                        partial(write_example, self.sitting, typed_path(order.argument) if order.argument else None)
                    )
                case "undo":
                    self.sitting.undo(self.seats)
                case "sort":
                    self.sorted_otherwise = not self.sorted_otherwise
                case "save" if order.argument:
                    self.save(typed_path(order.argument))
                case request:
                    return request
        return None

    def _type(self, order: TypedLine) -> None:
        """The viewer's move can come a part at a time."""
        first: str | None = order.moves[0]
        if order.seat in (None, self.viewer) and self.viewer in self.seats and not order.moves[1:]:
            first = None
            with self._attempt():
                first = typed_on(self.sitting.match, self.chooser, order.moves[0])
        if first:
            self.make(order.seat, first, *order.moves[1:])

    def hint(self) -> Callable[[], Text]:
        """What works out a hint for the viewer. That is slow, and may run in another thread."""
        thinker, seat = self.sitting.thinker(), self.viewer

        def think() -> Text:
            try:
                move = thinker.hint(seat)
            except PlayError:
                return Text("A rule failed while the bot was looking ahead.")
            words = move and self.words.local(str(move))
            return Text("A bot would try: {move}", move=words) if words else Text("A bot would wait.")

        return think

    def save(self, path: Path) -> Text | None:
        """Keep the game in a file from now on. Gives the reason if it cannot be."""
        try:
            saves.save_as(self.sitting, path)
        except CannotSave as error:
            self.tell(error.text, alarm=True)
            return error.text
        self.tell(Text('The game is saved in "{file}", after every move.', file=str(path)))
        return None

    def _report(self, write: Callable[[], Text]) -> None:
        try:
            self.tell(write())
        except CannotSave as error:
            self.tell(error.text, alarm=True)

    def _speaker(self, seat: int | None) -> int:
        """Who a line is for. Raises `IllegalMove` unless that is somebody at this device."""
        names, speaker = self.sitting.names, self.viewer if seat is None else seat
        if speaker in self.seats:
            return speaker
        if seat is not None:
            raise IllegalMove(Text("{player} is not playing here.", player=names[seat]))
        if not self.seats:
            raise IllegalMove(Text("You are only watching."))
        if self.awaited is None:
            raise IllegalMove(Text('Put your name first, as in "{player}: ...".', player=names[self.near]))
        raise IllegalMove(Text('Press Enter first, or put your name first: "{player}: ...".', player=names[self.near]))

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """A refusal becomes the notice. What halts the sitting is shown by every device, from there."""
        self.tell(None)
        try:
            yield
        except CannotSave:
            pass
        except PlayError as failure:
            self.sitting.fail(failure)
        except IllegalMove as refusal:
            self.catch_up()  # with the line's earlier moves, which stand
            self.tell(Text("No: {reason}", reason=refusal.text), alarm=True)
        finally:
            self.catch_up()


def _delays_race(pause: Pause) -> bool:
    """What is shown to all as a race begins stays on the table while it is run, and is no reason to wait."""
    return pause.before is None and pause.only_for is None and is_race(pause.moment.match)


@lru_cache(maxsize=1)
def _card_notes(program: Program) -> dict[str, Text]:
    return card_notes(settle(program.recipe))
