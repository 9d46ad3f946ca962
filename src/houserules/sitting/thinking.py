"""What the bots at a table do next. It depends only on the seed and the moves so far, so a resumed game repeats."""

from typing import NamedTuple

from houserules.bots import STRONGEST, Bot, make_bot, next_move
from houserules.engine import Move
from houserules.sitting.moment import Moment
from houserules.sitting.record import Record


class Plan(NamedTuple):
    """A whole move that a bot has settled on."""

    after: Moment
    move: Move


class Thinker:
    """Works on a copy of one moment of a game, so it may run in any thread while the game goes on.

    After `retries`, the bots move by chance, since the move that they would choose has failed.
    """

    def __init__(self, record: Record, retries: int = 0) -> None:
        self._record = record
        self._match = record.match.copy()
        self._retries = retries
        self._is_abandoned = False

    def abandon(self) -> None:
        """Make a `plan` or a `hint` that is under way in another thread end soon, with an exception."""
        self._is_abandoned = True

    def plan(self) -> Plan | None:
        """The next move by a bot, out of turn or in it. None if the game waits for a person, or is over."""
        kinds = [self._record.bots.get(seat) for seat in range(len(self._record.names))]
        bots = [self._bot("random" if self._retries else kind) if kind else None for kind in kinds]
        move = next_move(self._match, bots)
        return None if move is None else Plan(self._record.now, move)

    def hint(self, seat: int) -> Move | None:
        """The move that the strongest bot would make in a seat, from what that seat knows. None if it would wait."""
        bot, match = self._bot(STRONGEST), self._match
        return bot.interrupt(match, seat) or (bot.choose(match, seat) if seat in match.waiting else None)

    def _bot(self, kind: str) -> Bot:
        bot = make_bot(kind, self._record.schedule.seed + self._retries)
        bot.is_unwanted = lambda: self._is_abandoned
        return bot
