"""The log as one device may read it: told once as it happens, or looked back at."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from houserules.engine.events import CardsShown, MoveMade, MoveSealed, RoundOver, Scored
from houserules.engine.log import Line, sentence
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting

_RECAP = 6  # moves


class LogCursor:
    """How many moments a device has been told, and each of its seats in private."""

    def __init__(self, sitting: Sitting, seats: Sequence[int], told: int) -> None:
        self._sitting = sitting
        self._told = told
        self._read = dict.fromkeys(seats, told)

    def missed(self, viewer: int) -> list[Line]:
        """What only the viewer saw of moments that were told while they were away, but for their own moves."""
        secrets = [line for line in self._lines(viewer, self._read.get(viewer, self._told), self._told) if line.secret]
        return [line for line in secrets if not _is_by(line, viewer)]

    def news(self, viewer: int) -> list[Line]:
        """What has happened since the last call. The viewer has then missed nothing."""
        since, self._told = self._told, len(self._sitting.history)
        if viewer in self._read:
            self._read[viewer] = self._told
        return self._lines(viewer, since, self._told)

    def recap(self) -> list[Line]:
        """The last few moves again, as a bystander saw them, and all that anybody has been away for."""
        since = min([self._told - _RECAP, *self._read.values()])
        return self._lines(self._sitting.bystander, max(0, since), self._told)

    def rewind(self, length: int) -> None:
        self._told = min(self._told, length)
        self._read = {seat: min(read, length) for seat, read in self._read.items()}

    def _lines(self, viewer: int, since: int, until: int) -> list[Line]:
        """That somebody has chosen is told only of a person, and only until the move takes effect."""
        sitting = self._sitting
        effect = next((moment.number for moment in sitting.now.backwards() if moment.made), 0)
        return [
            line
            for moment in sitting.history[since:until]
            for line in moment.log(viewer)
            if not isinstance(line.event, MoveSealed) or (moment.number > effect and moment.seat not in sitting.bots)
        ]


def _is_by(line: Line, seat: int) -> bool:
    return isinstance(line.event, MoveMade | MoveSealed) and line.event.seat == seat


def round_ending(moment: Moment) -> list[Line]:
    """How a round ended, to go with its summary, which has the points."""
    bystander = moment.match.program.layout.bystander
    lines = takewhile(lambda line: not isinstance(line.event, RoundOver), moment.log(bystander))
    return [line for line in lines if not isinstance(line.event, MoveSealed | Scored)]


def remembered(last: Moment, viewer: int, before: int | None = None) -> Iterator[Line]:
    """The log up to a moment, or to just `before` one of its events; newest first, and no aid to memory.

    It never names a glimpse, and the viewer's other secrets only as far back as their last move. Cards in slots are
    for remembering, even if everybody saw them. Who has chosen is left to the table.
    """
    fresh, names = True, last.match.program.layout.seats
    for moment in last.backwards():
        for line in reversed(moment.log(viewer, before if moment is last else None)):
            event, text = line.event, line.text if fresh else line.public
            if isinstance(event, CardsShown):
                unseen = event._replace(cards=(None,) * len(event.cards))
                text = (event.places and moment is not last and sentence(unseen, names)) or line.public
            if not isinstance(event, MoveSealed):
                yield line._replace(text=text)
        fresh = fresh and all(made.seat != viewer for made in moment.made)
