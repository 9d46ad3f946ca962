"""All that has happened in one game, and who did it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from houserules.engine import Match
from houserules.model.errors import PlayError
from houserules.sitting.moment import Moment, moments_of
from houserules.tablefile.file import TableEvent
from houserules.tablefile.schedule import Schedule

#: The events in which a seat changes hands.
SEAT_EVENTS = ("lent", "returned", "taken", "moved", "freed")
#: The detail of a failure that came after the round under way was over, so that the round needs no mending.
IN_NEXT_ROUND = "next round"


class Noted(NamedTuple):
    """An event, and when it happened."""

    moves_made: int  # before it
    event: TableEvent


class Record(NamedTuple):
    """It never changes, so slow work can read it while the game goes on. A saved game holds just this."""

    schedule: Schedule
    history: Sequence[Moment]
    bots: Mapping[int, str]  # the kind of bot in each seat that no person plays now
    events: Sequence[Noted] = ()

    @property
    def now(self) -> Moment:
        return self.history[-1]

    @property
    def match(self) -> Match:
        return self.now.match

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.program.layout.seats

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]

    @property
    def is_among_several(self) -> bool:
        """Whether more than one person has sat in the game, even if bots play for all but one of them now."""
        changes = [event for _, event in self.events if event.what in SEAT_EVENTS]
        if any(event.what in ("taken", "moved") for event in changes):
            return True
        return len({*(self.names[seat] for seat in self.people), *(event.player for event in changes)}) > 1

    @property
    def failure(self) -> TableEvent | None:
        """The event, if a rule has failed since the last move and the rules have not been changed for that."""
        since = (event for moves_made, event in reversed(self.events) if moves_made == self.now.moves_made)
        last = next((event for event in since if event.what in ("failed", "mended", "rules")), None)
        return last if last and last.what == "failed" else None

    def fails_in_next_round(self, seat: int, text: str) -> bool:
        """Whether a move that has failed would have been made, had the match stopped before the next deal."""
        match = self.match.copy()
        with suppress(PlayError):
            match.command(seat, text, last_round=match.round)
        return match.between_rounds

    def with_move(
        self, seat: int, text: str, overheard: bool = False, joined: bool = False, by_bot: bool = False
    ) -> "Record":
        """Raises `IllegalMove` or `PlayError`."""
        move, matches = self.schedule.make(self.match, seat, text, overheard)
        return self._replace(history=[*self.history, *moments_of(matches, self.now, move, joined, by_bot)])

    def with_event(self, event: TableEvent) -> "Record":
        return self._replace(events=[*self.events, Noted(self.now.moves_made, event)])

    def with_history(self, history: Sequence[Moment]) -> "Record":
        """With another history, which may be shorter. The events of moves that are gone still happened."""
        most = history[-1].moves_made
        events = [Noted(min(moves_made, most), event) for moves_made, event in self.events]
        return self._replace(history=history, events=events)


def dealt(schedule: Schedule, bots: Mapping[int, str]) -> Record:
    """A game that has had no move yet. Raises `PlayError` if a rule fails in the deal."""
    if not schedule.agreed.traced:
        raise ValueError("a sitting needs a traced program, since no other keeps a round's closing table")
    return Record(schedule, moments_of(schedule.begin()), dict(bots))
