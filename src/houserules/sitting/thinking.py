"""What the bots at a table do next. It depends only on the seed and the moves so far, so a resumed game repeats."""

from collections.abc import Mapping
from threading import Event
from typing import NamedTuple

from houserules.bots import STRONGEST, make_bot, next_move
from houserules.engine import Move
from houserules.sitting.moment import Moment


class Plan(NamedTuple):
    """A whole move that a bot has settled on."""

    after: Moment
    move: Move


class Thinker:
    """Works on a copy of one moment of a game, so it may run in any thread while the game goes on."""

    def __init__(self, moment: Moment, seed: int, bots: Mapping[int, str]) -> None:
        self._moment = moment
        self._match = moment.match.copy()
        self._seed = seed
        self._bots = [make_bot(bots[seat], seed) if seat in bots else None for seat in range(len(self._match.scores))]
        self._unwanted = Event()
        for bot in filter(None, self._bots):
            bot.is_unwanted = self._unwanted.is_set

    def abandon(self) -> None:
        """Make a `plan` that is under way in another thread end soon, with an exception."""
        self._unwanted.set()

    def plan(self) -> Plan | None:
        """The next move by a bot, out of turn or in it. None if the game waits for a person, or is over."""
        move = next_move(self._match, self._bots)
        return None if move is None else Plan(self._moment, move)

    def hint(self, seat: int) -> Move | None:
        """The move that the strongest bot would make in a seat, from what that seat knows. None if it would wait."""
        bot, match = make_bot(STRONGEST, self._seed), self._match
        return bot.interrupt(match, seat) or (bot.choose(match, seat) if seat in match.waiting else None)
