"""What a game in progress can do that the public `State` promises too. `Match` adds the rest."""

from fractions import Fraction
from typing import Self

from houserules.engine import commands, run
from houserules.engine.imagine import imagine
from houserules.model.errors import Error
from houserules.model.limits import STEPS
from houserules.runtime.asks import waiting
from houserules.runtime.moves import Move
from houserules.runtime.position import Position
from houserules.runtime.program import Program
from houserules.runtime.record import ACTED


class NoSuchSeat(Error, IndexError):
    pass


class Playable:
    __slots__ = ("_position", "_program")

    def __init__(self, program: Program, position: Position) -> None:
        self._program = program
        self._position = position

    @property
    def to_act(self) -> int | None:
        """The first of the seats that the game waits for; None once it is over."""
        return self._position.to_act

    @property
    def waiting(self) -> list[int]:
        """The seats that the game waits for. Any of them may move next."""
        return waiting(self._position)

    @property
    def over(self) -> bool:
        return self._position.to_act is None

    @property
    def scores(self) -> list[int | Fraction]:
        return self._position.vars[self._program.code.scores]

    @property
    def winners(self) -> list[int]:
        """Once the game is over: the seats that a rule has named, or else those in the match with the best score."""
        code, s = self._program.code, self._position
        if not self.over:
            return []
        if named := code.named_winners(s):
            return named
        out = code.out(s)
        scores = {seat: score for seat, score in enumerate(self.scores) if seat not in out}
        best = (min if self._program.lowest_wins else max)(scores.values(), default=None)
        return [seat for seat, score in scores.items() if score == best]

    def moves(self, seat: int | None = None) -> list[Move]:
        """What a seat may do now: by default the seat to act."""
        s = self._position
        if seat is not None or s.picks is not None or s.to_act is None:
            seat = s.to_act if seat is None else self._seat(seat)
            return [] if seat is None else run.moves(self._program, s, seat)
        if (anytime := self._program.code.anytime) is None:
            return s.offers.copy()
        s.fuel = STEPS
        try:
            return s.offers + anytime(s, s.to_act)  # type: ignore[no-any-return]
        except Exception as error:
            raise self._program.failure(error) from None

    def apply(self, move: Move) -> None:
        """Make one of the `moves`. After a `PlayError` this game cannot go on."""
        s = self._position
        if s.picks is not None or not move.complete or move not in s.offers or s.wait[3]:  # type: ignore[index]
            return run.apply(self._program, s, move)
        if self._program.keeps_positions:
            return run.apply(self._program, s, move)
        # The usual move, as `run.make` and `run.run` would make it: three calls fewer are a fifth of its time.
        k = s.wait[1]  # type: ignore[index]
        s.wait, s.begun, s.fuel, s.cause = None, True, STEPS, None
        s.made += 1
        s.record = (s.record, ACTED, move)
        try:
            frame = move._run(s, k, move._args)
            while frame is not None:
                code, k, args, pc, saved = frame
                frame = code(s, k, args, pc, saved)
        except Exception as error:
            raise run.fail(self._program, s, error) from None

    def copy(self) -> Self:
        return type(self)(self._program, self._position.copy())

    def imagine(self, seat: int, seed: int) -> Self:
        """A copy with all that the seat cannot know dealt afresh, future shuffles too."""
        return type(self)(self._program, imagine(self._program, self._position, self._seat(seat), seed).position)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def _command(self, seat: int, text: str, overheard: bool = False, last_round: int | None = None) -> Move:
        move, offer = commands.resolve(self._program, self._position, seat, text, overheard)
        after = self._position.copy()
        after.last_round = last_round
        run.make(self._program, after, move, offer)
        after.last_round = None
        self._position = after
        return move

    def _seat(self, seat: int) -> int:
        count = len(self._program.layout.seats)
        if not isinstance(seat, int) or not 0 <= seat < count:
            raise NoSuchSeat(f"there is no seat {seat!r}: they count from 0 to {count - 1}")
        return seat
