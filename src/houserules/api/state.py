"""A game in progress, as programs have it."""

from houserules.api.view import View
from houserules.engine import REFEREE, Match
from houserules.engine.playable import Playable


class State(Playable):
    """A game in progress, which always waits for one seat or more until it is over. Seats count from 0."""

    __slots__ = ()

    def command(self, seat: int, text: str) -> None:
        """Make a whole typed move. If this raises, nothing has changed."""
        self._command(self._seat(seat), text)

    def view(self, seat: int) -> View:
        """What a seat sees now."""
        return View(match_of(self.copy()), self._seat(seat))

    def referee_view(self) -> View:
        """The view with every card face up, and every var."""
        return View(match_of(self.copy()), REFEREE)


def match_of(state: State) -> Match:
    return Match(state._program, state._position)


def state_of(match: Match) -> State:
    return State(match._program, match._position)
