"""The one game that every device shows: its history, its people and bots, and whether it has halted."""

from collections.abc import Callable, Container, Mapping, Sequence
from itertools import pairwise
from typing import Any

from houserules.engine import Match, Program, Start
from houserules.engine.scene import faces
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Error, IllegalMove, PlayError
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.sitting.moment import Moment
from houserules.sitting.thinking import Plan, Thinker
from houserules.tablefile.file import TableFile


class CannotSave(Error):
    """The game could not be written. The move under way has not been made, and the file is as it was."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Sitting:
    """Use it from one thread, and its thinkers from any. A front end never shows the seed.

    `bots` gives a bot's name for each seat that no person takes. A change that raises `CannotSave` or `PlayError` has
    not been made, and halts the sitting.
    """

    def __init__(
        self,
        program: Program,
        seed: int,
        bots: Mapping[int, str],
        deal: Any = None,
        start: Start | None = None,
    ) -> None:
        if not program.traced:
            raise ValueError("a sitting needs a traced program, since no other keeps a round's closing table")
        self.program = program
        self.seed = seed
        self.deal = deal
        self.start = start
        self.bots = dict(bots)
        self.names = program.layout.seats
        self.bystander = program.layout.bystander
        self.faces = faces(program.layout)
        self.history = [Moment(Match.start(program, seed, deal, start))]
        self.halt: Text | None = None  # why the bots wait to be told to go on
        self.failure: PlayError | None = None  # of a rule, until the game has got past it
        #: The table file that it started from, with each move in its saved spelling.
        self.origin: TableFile | None = None
        #: Writes a history, or raises `CannotSave`. It is called before each change counts. See `sitting.saves`.
        self.save: Callable[[Sequence[Moment]], None] | None = None
        #: The names of the winners of each game that this table has played before this one.
        self.earlier: list[list[str]] = []
        #: To call once the game is over. Each gives what to tell the table.
        self.when_over: list[Callable[[], Text]] = []
        self._thought: tuple[Moment | None, Plan | None] = None, None

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def match(self) -> Match:
        """To read, and never to change."""
        return self.now.match

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]

    @property
    def winners_so_far(self) -> list[list[str]]:
        """Of the `earlier` games, and of this one if it is over."""
        return self.earlier + [[self.names[seat] for seat in self.match.winners]] * self.match.over

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give a seat to a bot of this kind, or with None to a person."""
        before = self.bots
        self.bots = {each: kind for each, kind in (before | {seat: bot}).items() if kind}
        try:
            self._commit(self.history)
        except CannotSave:
            self.bots = before
            raise

    def make(self, seat: int, *moves: str, overheard: bool = False) -> None:
        """Make typed moves one after another, with no bot in between. If others read a refusal, it is `overheard`.

        Raises `IllegalMove` at the first that is refused. Those before it stand, or else a line could be used to
        try out a card that has not been drawn yet.
        """
        for index, text in enumerate(moves):
            match = self.match.copy()
            try:
                move = match.command(seat, text, overheard)
            except PlayError as failure:
                raise self.fail(failure) from None
            self._commit([*self.history, Moment(match, self.now, move, joined=index > 0)])

    def thinker(self) -> Thinker:
        """Its `plan()` and `hint(seat)` are slow, and may run in another thread."""
        return Thinker(self.now, self.seed, self.bots)

    def plan(self) -> Plan | None:
        """The thinker's plan, for a front end that waits for it. It is thought out once for each moment."""
        if self._thought[0] is not self.now:
            self._thought = self.now, self.thinker().plan()
        return self._thought[1]

    def follow(self, plan: Plan) -> bool:
        """Make a bot's move, unless the game has changed since it began to think. Says whether it was made."""
        if plan.after is not self.now:
            return False
        self._check_progress()
        self.make(plan.move.seat, str(plan.move))
        return True

    def undo(self, seats: Container[int]) -> None:
        """Take back the last line that a person typed, and all that bots did after it.

        Raises `IllegalMove` unless it was for one of these seats, or if people would have seen cards for nothing.
        Neither stands in the way once a rule has failed.
        """
        people = self.people
        first = next((each for each in self.now.backwards() if each.seat in people and not each.joined), None)
        if first is None or not (first.seat in seats or self.failure):
            raise IllegalMove(Text("There is no move to take back."))
        matches = [moment.match for moment in self.history[first.number - 1 :]]
        seen_by_others = len(people) > 1 and not self.failure
        if seen_by_others and any(later.has_revealed(earlier) for earlier, later in pairwise(matches)):
            if any(moment.seals and moment.made for moment in self.history[first.number :]):
                raise IllegalMove(Text("That move cannot be taken back: all have chosen."))
            raise IllegalMove(Text("That move cannot be taken back: a card has been seen."))
        self._commit(self.history[: first.number])

    def fail(self, failure: PlayError) -> PlayError:
        """Halt for a rule that has failed, in a move or while a bot thought."""
        self.failure, self.halt = failure, Text("A rule has failed, so that move was not made.")
        return failure

    def _check_progress(self) -> None:
        """With no person to ask, nothing else would stop a round that cannot end."""
        most = limits.ROUND_DECISIONS
        if len(self.history) <= most or self.history[-most - 1].match.round != self.match.round:
            return
        if all(moment.seat in self.bots for moment in self.history[-most:]):
            message = f"the bots have made the limit of {most:,} moves in one round, and it has not ended"
            raise self.fail(PlayError(Diagnostic(outside(self.program.name), "limit", message)))

    def _commit(self, history: list[Moment]) -> None:
        try:
            if self.save:
                self.save(history)
        except CannotSave as error:
            self.halt = error.text
            raise
        self.history, self.halt, self.failure = history, None, None
