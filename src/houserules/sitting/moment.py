"""One moment of a game: a move, the match that it led to, and what each viewer saw on the way."""

from collections.abc import Iterator, Sequence

from houserules.engine import Mark, Match, Move
from houserules.engine.events import Event, MoveMade, MoveSealed, RoundBegun, ValueChanged
from houserules.engine.log import Line, lines


class Moment:
    """It never changes, nor does its match.

    A game's first moment is its deal, which has no move. Nor has the deal with which other rules take over.
    """

    def __init__(
        self,
        match: Match,
        earlier: "Moment | None" = None,
        move: Move | None = None,
        joined: bool = False,
        by_bot: bool = False,
    ) -> None:
        self.match = match
        self.earlier = earlier
        self.move = move
        self.joined = joined  # whether it was typed on one line with the move before it
        self.by_bot = by_bot
        self.seat = move.seat if move else None
        self.number: int = earlier.number + 1 if earlier else 0
        self.moves_made: int = (earlier.moves_made if earlier else 0) + (move is not None)
        self._events: dict[int, list[Event]] = {}

    @property
    def public(self) -> list[Event]:
        return self.events(self.match.program.layout.bystander)

    @property
    def deals(self) -> bool:
        return any(isinstance(event, RoundBegun) for event in self.public)

    @property
    def made(self) -> list[MoveMade]:
        """The moves that took effect, as all saw them: none for a sealed one, and several for the last of those."""
        return [event for event in self.public if isinstance(event, MoveMade)]

    @property
    def seals(self) -> bool:
        """Whether its move was a sealed one."""
        return any(isinstance(event, MoveSealed) for event in self.public)

    @property
    def races_on(self) -> bool:
        """Whether its move was made in a race, which goes on among the others."""
        before = self.earlier and self.earlier.match
        if not before or not before.at_once == self.match.at_once == "first" or self.deals:
            return False
        return set(self.match.waiting) < set(before.waiting)

    def passes_by(self, viewer: int) -> bool:
        """Whether all that happened is that somebody else sealed a move, which spoils no choice that is under way."""
        return self.seat != viewer and all(isinstance(event, MoveSealed) for event in self.public) and self.seals

    def events(self, viewer: int) -> list[Event]:
        """An index means the same event for every viewer, so the vars that only a referee hears of are left out."""
        if viewer not in self._events:
            events = self.match.events(viewer, self.earlier.match.mark if self.earlier and self.move else Mark())
            self._events[viewer] = [each for each in events if not isinstance(each, ValueChanged) or each.var.public]
        return self._events[viewer]

    def log(self, viewer: int, before: int | None = None) -> list[Line]:
        return lines(self.events(viewer), self.public[:before], self.match.program.layout.seats)

    def backwards(self) -> Iterator["Moment"]:
        """This moment, and each one before it."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.earlier


def moments_of(
    matches: Sequence[Match],
    earlier: Moment | None = None,
    move: Move | None = None,
    joined: bool = False,
    by_bot: bool = False,
) -> list[Moment]:
    """The moments of the matches that a `Schedule` gives for a move, or for the first deal."""
    moments = [Moment(matches[0], earlier, move, joined, by_bot)]
    for match in matches[1:]:
        moments.append(Moment(match, moments[-1]))
    return moments
