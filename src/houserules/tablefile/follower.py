"""Following a table file: its deal, its moves, what must be refused and what must hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from houserules.engine import REFEREE, Clause, Mark, Match, Move, Program
from houserules.engine.events import AskSkipped, RuleActed
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import DealError, IllegalMove, PlayError, RulesError, UnreadableMove, refuse
from houserules.model.source import Span
from houserules.model.words import did_you_mean, fold
from houserules.tablefile.facts import Unreadable, is_of_the_log, mismatch, unsaid
from houserules.tablefile.file import Expected, Made, Refused, TableFile, Words
from houserules.tablefile.schedule import Schedule
from houserules.tablefile.seating import seat_called


class Follower:
    """Follows a table's moves. Whatever goes wrong is a `RulesError` at its line, which gives away no hidden card."""

    def __init__(self, table: TableFile, schedule: Schedule) -> None:
        self._table = table
        self._schedule = schedule
        self._rulings: set[Clause] = set()
        self._last_move: Span | None = None
        self._unchecked = Mark()  # where the moves that an `expect` is about began
        self._is_checked = False
        with self._placing_faults(table.at(), "while this was being dealt"):
            #: What the deal or the latest move led to, as `Schedule` gives it.
            self.matches = schedule.begin()

    @property
    def match(self) -> Match:
        return self.matches[-1]

    @property
    def _game(self) -> Program:
        return self.match.program

    def follow(self, index: int) -> Move | None:
        """Take one entry of `moves`. Gives the move, if it made one."""
        entry = self._table.moves[index]
        when = "while this was checked" if isinstance(entry, Expected) else "during this move"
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
            message = f"this is the deal for round {dealt + 1}, which the moves never reach"
            raise refuse(self._table.at("deal", dealt), "bad-deal", message, "play on to that round, or drop its deal")

    def clauses(self) -> set[Clause]:
        """In a traced game, those that have acted, or forbidden, excused or offered a move."""
        activity = [*self.match.activity()]
        skipped = {action for event in activity if isinstance(event, AskSkipped) for action in event.actions}
        bans = {clause for action in skipped for clause in action.clauses if clause.verb == "forbid"}
        return self._rulings | bans | {event.clause for event in activity if isinstance(event, RuleActed)}

    def _make(self, entry: Made, index: int) -> Move:
        span = self._table.at("moves", index)
        if entry.player in ("refuse", "because", "expect") and fold(entry.player) not in map(fold, self._game.players):
            shapes = 'write "- refuse: {NAME: MOVE}", with any "because:" under it, or "- expect: {KEY: VALUE}"'
            raise refuse(span, "bad-example", f'"{entry.player}" cannot stand like this', shapes)
        seat = seat_called(self._game, entry.player, span, "bad-example")
        try:
            move = self.match.resolve(seat, entry.move)
        except UnreadableMove as error:
            raise refuse(span, "bad-example", f"this move cannot be read. {error}") from None
        except IllegalMove as refusal:
            message = f'{entry.player} cannot "{entry.move}": {_reason(refusal)}'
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
            message = f'this game has no rule called "{entry.because[:60]}"'
            raise refuse(because, "bad-example", message, did_you_mean(entry.because, names))
        try:
            if rule := self.match.resolve(
                seat, entry.move
            ).refused_by:  # another rule would hear of it, if it were tried
                raise IllegalMove(rule.sentence, rule.name)
        except UnreadableMove as error:
            raise refuse(span, "bad-example", f"this move cannot be read, so no rule refuses it. {error}") from None
        except IllegalMove as refusal:
            if self._game.traced and (move := self.match.refused_move(seat, entry.move)):
                self._rulings |= self.match.clauses_on(move)
            if entry.because is not None and fold(entry.because) != fold(refusal.rule or ""):
                message = f'"{entry.move}" is refused, but not by {entry.because}: {_reason(refusal)}'
                raise refuse(because, "example-failed", message) from None
        else:
            raise refuse(span, "example-failed", f'"{entry.move}" should be refused, but {entry.player} may make it')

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
            after = ((self._last_move, "after this move"),) if self._last_move else ()
            also = "\n".join(f"also {message}" for _, message in others)
            raise RulesError([Diagnostic(span, "example-failed", message, also, related=after)])

    def _faults(self, key: str, words: Words) -> list[str]:
        if is_of_the_log(self.match, key):
            log = [str(line.text) for line in self.match.log(REFEREE, self._unchecked)]
            return [f'expected the log to say "{text}", but these moves did not' for text in unsaid(log, words)]
        found = mismatch(self.match, key, words)
        return [f"expected {key} to be {found[0]}, but it is {found[1]}"] if found else []

    @contextmanager
    def _placing_faults(self, span: Span, when: str) -> Iterator[None]:
        try:
            yield
        except DealError as error:
            place = self._table.at("deal", error.round - 1, error.zone)
            raise RulesError([replace(error.diagnostic, span=place)]) from None
        except PlayError as error:
            fault = error.diagnostic
            raise RulesError([replace(fault, related=(*fault.related, (span, when)))]) from None


def _reason(refusal: IllegalMove) -> str:
    return f"{refusal} (rule {refusal.rule})" if refusal.rule else str(refusal)
