"""One moment of a game: a move, the match that it led to, and what each viewer saw on the way."""

from collections.abc import Iterator, Sequence

from houserules.engine import REFEREE, Mark, Match, Move
from houserules.engine.events import Event, MoveMade, MoveSealed, RoundBegun, Said, ValueChanged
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
        self._noticed: dict[int, bool] = {}
        self.untold: tuple[Moment, ...] = earlier.untold if earlier else ()  # those so far that some may have missed
        self.untold += (self,) if move and move.is_unnoticed_by(match.program.layout.bystander) else ()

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
        """An index means the same event for every viewer, so those that not all hear of are left out."""
        return [each for each in self._all_events(viewer) if _is_for_all(each)]

    def log(self, viewer: int, before: int | None = None) -> list[Line]:
        return lines(self._all_events(viewer), self.public[:before], self.match.program.layout.seats)

    def _all_events(self, viewer: int) -> list[Event]:
        if viewer not in self._events:
            self._events[viewer] = self.match.events(
                viewer, self.earlier.match.mark if self.earlier and self.move else Mark()
            )
        return self._events[viewer]

    def whispers_to(self, seat: int) -> bool:
        return any(isinstance(event, Said) and event.is_private for event in self._all_events(seat))

    def is_noticed_by(self, viewer: int) -> bool:
        """It is not if its move is one that the viewer is not told of, and it has changed nothing that they see."""
        if not (self.earlier and self.move and self.move.is_unnoticed_by(viewer)) or viewer == REFEREE:
            return True
        if viewer not in self._noticed:
            was, now = (each.match.scene(viewer) for each in (self.earlier, self))
            self._noticed[viewer] = was != now or bool(self.events(viewer) or self.log(viewer))
        return self._noticed[viewer]

    def number_for(self, viewer: int) -> int:
        """Its `number`, counting only the moments that the viewer has noticed."""
        return self.number - sum(not each.is_noticed_by(viewer) for each in self.untold)

    def noticed(self, viewer: int) -> Iterator["Moment"]:
        """`backwards`, with only the moments that the viewer has noticed."""
        return (each for each in self.backwards() if each.is_noticed_by(viewer))

    def backwards(self) -> Iterator["Moment"]:
        """This moment, and each one before it."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.earlier


def _is_for_all(event: Event) -> bool:
    if isinstance(event, ValueChanged):
        return event.var.public
    return not (isinstance(event, Said | MoveMade) and event.is_private)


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
