"""Following a table file: its deal, its moves, what must be refused and what must hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from houserules.engine import REFEREE, Clause, Mark, Match, Move, Program
from houserules.engine.events import AskSkipped, RuleActed
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import DealError, IllegalMove, PlayError, RulesError, UnreadableMove, refuse
from houserules.model.message import Message, lines, suggestion
from houserules.model.source import Span
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.tablefile.facts import Unreadable, is_of_the_log, mismatch, unsaid
from houserules.tablefile.file import Expected, Made, Refused, TableFile, Words
from houserules.tablefile.schedule import Schedule
from houserules.tablefile.seating import seat_called
from houserules.tablefile.start import check_start_holds


class Follower:
    """Follows a table's moves. Whatever goes wrong is a `RulesError` at its line, which gives away no hidden card."""

    def __init__(self, table: TableFile, schedule: Schedule) -> None:
        self._table = table
        self._schedule = schedule
        self._sources = tuple(source for stage in schedule.stages for source in stage.program.recipe.bundle.sources)
        self._rulings: set[Clause] = set()
        self._last_move: Span | None = None
        self._unchecked = Mark()  # where the moves that an `expect` is about began
        self._is_checked = False
        with self._placing_faults(table.at(), Message("while this was being dealt")):
            #: What the deal or the latest move led to, as `Schedule` gives it.
            self.matches = schedule.begin()
        if schedule.start:
            check_start_holds(
                table, schedule.start, self.match, lambda start: schedule._replace(start=start).begin()[-1]
            )

    @property
    def match(self) -> Match:
        return self.matches[-1]

    @property
    def _game(self) -> Program:
        return self.match.program

    def follow(self, index: int) -> Move | None:
        """Take one entry of `moves`. Gives the move, if it made one."""
        entry = self._table.moves[index]
        when = Message("while this was checked") if isinstance(entry, Expected) else Message("during this move")
        with self._placing_faults(self._table.at("moves", index), when):
            if isinstance(entry, Made):
                return self._make(entry, index)
            if isinstance(entry, Refused):
                self._refuse(entry, index)
            elif isinstance(entry, Expected):
                self._expect(entry, index)
            elif entry.player or entry.what not in ("failed", "mended", "rules", "file"):
                seat_called(self._game, entry.player, self._table.at("moves", index), "bad-table")
        return None

    def check_deals_used(self) -> None:
        """Only a saved game that is to go on may have deals in hand."""
        left = self.match.deals_left
        if left and (self.match.over or self._table.rules is None):
            dealt = len(self._table.deal) - left
            message = Message("this is the deal for round {dealt}, which the moves never reach", dealt=dealt + 1)
            raise refuse(
                self._table.at("deal", dealt), "bad-deal", message, Message("play on to that round, or drop its deal")
            )

    def clauses(self) -> set[Clause]:
        """In a traced game, those that have acted, or forbidden, excused or offered a move."""
        activity = [*self.match.activity()]
        skipped = {action for event in activity if isinstance(event, AskSkipped) for action in event.actions}
        bans = {clause for action in skipped for clause in action.clauses if clause.verb == "forbid"}
        return self._rulings | bans | {event.clause for event in activity if isinstance(event, RuleActed)}

    def _make(self, entry: Made, index: int) -> Move:
        span = self._table.at("moves", index)
        if entry.player in ("refuse", "because", "expect") and fold(entry.player) not in map(fold, self._game.players):
            shapes = Message(
                'write "- refuse: {NAME: MOVE}", with any "because:" under it, or "- expect: {KEY: VALUE}"'
            )
            raise refuse(span, "bad-example", Message('"{player}" cannot stand like this', player=entry.player), shapes)
        seat = seat_called(self._game, entry.player, span, "bad-example")
        try:
            move = self.match.resolve(seat, entry.move)
        except UnreadableMove as error:
            raise refuse(span, "bad-example", Message("this move cannot be read. {text}", text=error.text)) from None
        except IllegalMove as refusal:
            message = Message(
                '{player} cannot "{move}": {reason}', player=entry.player, move=entry.move, reason=_reason(refusal)
            )
            raise refuse(span, "example-failed", message) from None
        self._rulings |= self.match.clauses_on(move) if self._game.traced else set()
        if self._is_checked:
            self._unchecked, self._is_checked = self.match.mark, False
        _, self.matches = self._schedule.make(self.match, seat, entry.move)
        if len(self.matches) > 1:  # Other rules have taken over, with a record of their own.
            self._unchecked = Mark()
        self._last_move = span
        return move

    def _refuse(self, entry: Refused, index: int) -> None:
        span, because = self._table.at("moves", index, "refuse"), self._table.at("moves", index, "because")
        seat = seat_called(self._game, entry.player, span, "bad-example")
        names = [rule.name for rule in self._game.rules]
        if entry.because is not None and fold(entry.because) not in map(fold, names):
            message = Message('this game has no rule called "{because}"', because=entry.because[:60])
            raise refuse(because, "bad-example", message, suggestion(entry.because, names))
        try:
            if rule := self.match.resolve(
                seat, entry.move
            ).refused_by:  # another rule would hear of it, if it were tried
                raise IllegalMove(rule.sentence, rule.name)
        except UnreadableMove as error:
            raise refuse(
                span, "bad-example", Message("this move cannot be read, so no rule refuses it. {text}", text=error.text)
            ) from None
        except IllegalMove as refusal:
            if self._game.traced and (move := self.match.refused_move(seat, entry.move)):
                self._rulings |= self.match.clauses_on(move)
            if entry.because is not None and fold(entry.because) != fold(refusal.rule or ""):
                message = Message(
                    '"{move}" is refused, but not by {because}: {reason}',
                    move=entry.move,
                    because=entry.because,
                    reason=_reason(refusal),
                )
                raise refuse(because, "example-failed", message) from None
        else:
            raise refuse(
                span,
                "example-failed",
                Message('"{move}" should be refused, but {player} may make it', move=entry.move, player=entry.player),
            )

    def _expect(self, entry: Expected, index: int) -> None:
        wrong, self._is_checked = [], True
        for key, words in entry.facts.items():
            span = self._table.at("moves", index, "expect", key)
            try:
                wrong += [(span, message) for message in self._faults(key, words)]
            except Unreadable as error:
                raise refuse(span, "bad-example", *error.args) from None
        if wrong:
            (span, message), *others = wrong
            after = ((self._last_move, Message("after this move")),) if self._last_move else ()
            also = lines(*(Message("also {fault}", fault=message) for _, message in others))
            raise RulesError([Diagnostic(span, "example-failed", message, also, related=after)])

    def _faults(self, key: str, words: Words) -> list[Message]:
        if is_of_the_log(self.match, key):
            log = [str(line.text) for line in self.match.log(REFEREE, self._unchecked)]
            return [
                Message('expected the log to say "{text}", but these moves did not', text=text)
                for text in unsaid(log, words)
            ]
        found = mismatch(self.match, key, words)
        return (
            [Message("expected {key} to be {wanted}, but it is {given}", key=key, wanted=found[0], given=found[1])]
            if found
            else []
        )

    @contextmanager
    def _placing_faults(self, span: Span, when: Message) -> Iterator[None]:
        try:
            yield
        except DealError as error:
            place = self._table.at("deal", error.round - 1, error.zone)
            raise RulesError([replace(error.diagnostic, span=place)]) from None
        except PlayError as error:
            fault = error.diagnostic
            raise RulesError([replace(fault, related=(*fault.related, (span, when)))]) from None
        except RulesError as error:  # It may give a rule's sentence, as the reason for a refusal.
            raise RulesError(replace(each, quoted=self._sources) for each in error.diagnostics) from None


def _reason(refusal: IllegalMove) -> Text:
    return Message("{reason} (rule {rule})", reason=refusal.text, rule=refusal.rule) if refusal.rule else refusal.text
