"""The one game that every device shows: its record, and whether it has halted."""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress

from houserules.engine import Match, Program
from houserules.engine.scene import Face, faces
from houserules.files.store import Store
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import PlayError
from houserules.model.message import Message
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.sitting.failure import Failure, Suspect
from houserules.sitting.moment import Moment
from houserules.sitting.record import IN_NEXT_ROUND, Record
from houserules.sitting.save_file import CannotSave, Origin, SaveFile
from houserules.sitting.thinking import Plan, Thinker
from houserules.sitting.undo import without_last_move
from houserules.tablefile.file import TableEvent


class Sitting:
    """Use it from one thread, and its thinkers from any. A front end never shows the seed.

    Each change is saved before it counts. One that raises `CannotSave` or `PlayError` has not been made, and halts
    the sitting.
    """

    def __init__(self, record: Record, store: Store, origin: Origin | None = None) -> None:
        self.record = record
        self.store = store
        self.origin = origin or Origin()
        self.names = record.names
        self.bystander = self.program.layout.bystander
        self.save: SaveFile | None = None
        self.halt: Text | None = None  # why the bots wait to be told to go on
        self.failure: Failure | None = None  # of a rule, until the game has got past it
        #: The names of the winners of each game that this table has played before this one.
        self.earlier: list[list[str]] = []
        #: To call once the game is over. Each gives what to tell the table.
        self.when_over: list[Callable[[], Text]] = []
        self._retries = 0  # since the last move

    @property
    def history(self) -> Sequence[Moment]:
        return self.record.history

    @property
    def now(self) -> Moment:
        return self.record.now

    @property
    def match(self) -> Match:
        """To read, and never to change."""
        return self.record.match

    @property
    def program(self) -> Program:
        """The rules of the round under way."""
        return self.match.program

    @property
    def faces(self) -> list[Face]:
        return faces(self.program.layout)

    @property
    def bots(self) -> Mapping[int, str]:
        return self.record.bots

    @property
    def people(self) -> list[int]:
        return self.record.people

    @property
    def winners_so_far(self) -> list[list[str]]:
        """Of the `earlier` games, and of this one if it is over."""
        if not self.match.over:
            return self.earlier
        return [*self.earlier, [self.names[seat] for seat in self.match.winners]]

    @property
    def error(self) -> PlayError | None:
        """That of the `failure`, with the place at which to mend it. It may name a hidden card."""
        return self.failure and self.failure.located(self.record, self.store, self.save)

    @property
    def suspects(self) -> list[Suspect]:
        """The house rules that may have caused the `failure`."""
        return self.failure.suspects(self.record, self.store) if self.failure else []

    # ---- Moves

    def make(self, seat: int, *moves: str, overheard: bool = False) -> None:
        """Make typed moves one after another, with no bot in between. If others read a refusal, it is `overheard`.

        Raises `IllegalMove` at the first that is refused. Those before it stand, or else a line could be used to
        try out a card that has not been drawn yet.
        """
        for index, text in enumerate(moves):
            try:
                record = self.record.with_move(seat, text, overheard, joined=index > 0, by_bot=seat in self.bots)
            except PlayError as error:
                raise self.fail(error, seat, self.record.fails_in_next_round(seat, text)) from None
            self.commit(record)

    def thinker(self) -> Thinker:
        return Thinker(self.record, self._retries)

    def follow(self, plan: Plan) -> bool:
        """Make a bot's move, unless the game has changed since it began to think. Says whether it was made."""
        if plan.after is not self.now or plan.move.seat not in self.bots:
            return False
        self._check_progress()
        self.make(plan.move.seat, str(plan.move))
        return True

    def undo(self, seats: Container[int]) -> None:
        """Take back the last move of one of these seats, or raise `IllegalMove`. See `sitting.undo`.

        If that was an attempt on which a rule failed, only the attempt goes.
        """
        if self.failure and self.failure.seat in seats:
            self.failure = self.halt = None
        else:
            self.commit(without_last_move(self.record, seats))

    # ---- All else that happens at a table

    def hand_over(self, seat: int, bot: str | None, event: TableEvent | None) -> None:
        """Give a seat to a bot of this kind, or with None to a person. The event says who."""
        bots = {each: kind for each, kind in {**self.bots, seat: bot}.items() if kind}
        record = self.record._replace(bots=bots)
        self._save(record.with_event(event) if event else record)

    def announce(self, event: TableEvent) -> None:
        self._save(self.record.with_event(event))

    def fail(self, error: PlayError, seat: int | None = None, in_next_round: bool = False) -> PlayError:
        """Halt for a rule that has failed, in a seat's move or while a bot thought."""
        self.failure = Failure(error, seat)
        event = TableEvent("failed", detail=IN_NEXT_ROUND if in_next_round else "")
        if event != self.record.failure:
            with suppress(CannotSave):  # No move is at stake, and the next one will try again.
                self.announce(event)
        self.halt = Text("A rule has failed, so that move was not made.")
        return error

    def try_again(self) -> None:
        """Go on after a halt. A bot that could not make its move will try another."""
        if not (self.save and self.save.has_failed):
            self._retries += 1
        self.failure = self.halt = None

    def commit(self, record: Record) -> None:
        """Save a record in which play has moved on or back, and then make it the game's."""
        self._save(record)
        self.halt, self.failure, self._retries = None, None, 0

    def _save(self, record: Record) -> None:
        if save := self.save:
            path = save.path
            try:
                save.write(record)
            except CannotSave as error:
                self.halt = error.text
                raise
            if save.path != path:
                record = record.with_event(TableEvent("file", detail=save.path.name))
        self.record = record

    def _check_progress(self) -> None:
        """With no person to ask, nothing else would stop a round that cannot end."""
        most = limits.ROUND_DECISIONS
        if len(self.history) <= most or self.history[-most - 1].match.round != self.match.round:
            return
        if all(moment.by_bot for moment in self.history[-most:]):
            message = Message(
                "the bots have made the limit of {most} moves in one round, and it has not ended", most=f"{most:,}"
            )
            raise self.fail(PlayError(Diagnostic(outside(self.program.name), "limit", message)))
