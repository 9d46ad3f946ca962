"""The log as one device may read it: told once as it happens, or looked back at."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import takewhile

from houserules.engine.events import CardsMoved, CardsShown, MoveMade, MoveSealed, RoundOver, Scored
from houserules.engine.log import Line, sentence
from houserules.presenter.display.table_events import event_line
from houserules.sitting.moment import Moment
from houserules.sitting.record import Noted
from houserules.sitting.sitting import Sitting

_RECAP = 6  # moves


class LogCursor:
    """How many moments a device has been told, and each of its seats in private."""

    def __init__(self, sitting: Sitting, seats: Sequence[int], told: int) -> None:
        self._sitting = sitting
        self._told = told
        self._events_told = len(sitting.record.events)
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
        events = self._sitting.record.events
        new_events, self._events_told = events[self._events_told :], len(events)
        return self._lines(viewer, since, self._told, new_events)

    def recap(self) -> list[Line]:
        """The last few moves again, as a bystander saw them, and all that anybody has been away for."""
        sitting, since = self._sitting, max(0, min([self._told - _RECAP, *self._read.values()]))
        first = sitting.history[since].moves_made
        events = [each for each in sitting.record.events[: self._events_told] if each.moves_made >= first]
        return self._lines(sitting.bystander, since, self._told, events)

    def rewind(self, length: int) -> None:
        self._told = min(self._told, length)
        self._read = {seat: min(read, length) for seat, read in self._read.items()}

    def _lines(self, viewer: int, since: int, until: int, events: Sequence[Noted] = ()) -> list[Line]:
        """Some moments' lines, with events in their places among them."""
        sitting, lines, waiting = self._sitting, list[Line](), deque(events)
        effect = next((moment.number for moment in sitting.now.backwards() if moment.made), 0)
        for moment in sitting.history[since:until]:
            while waiting and waiting[0].moves_made < moment.moves_made:
                lines.append(event_line(waiting.popleft().event))
            # That somebody has chosen is told only of a person, and only until the move takes effect.
            tells_choice = moment.number > effect and not moment.by_bot
            lines += [line for line in moment.log(viewer) if tells_choice or not isinstance(line.event, MoveSealed)]
        return lines + [event_line(each.event) for each in waiting]


def _is_by(line: Line, seat: int) -> bool:
    return isinstance(line.event, MoveMade | MoveSealed) and line.event.seat == seat


def round_ending(moment: Moment) -> list[Line]:
    """How a round ended, to go with its summary, which has the points."""
    bystander = moment.match.program.layout.bystander
    lines = takewhile(lambda line: not isinstance(line.event, RoundOver), moment.log(bystander))
    return [line for line in lines if not isinstance(line.event, MoveSealed | Scored)]


def remembered(last: Moment, viewer: int, before: int | None = None, events: Sequence[Noted] = ()) -> Iterator[Line]:
    """The log up to a moment, or to just `before` one of its events; newest first, and no aid to memory.

    It never names a glimpse, and the viewer's other secrets only as far back as their last move. Cards in slots are
    for remembering, even if everybody saw them. Who has chosen is left to the table.
    """
    fresh, names = True, last.match.program.layout.seats
    latest = last.moves_made if before is None else last.moves_made - 1
    untold = [each for each in events if each.moves_made <= latest]
    for moment in last.backwards():
        while untold and untold[-1].moves_made >= moment.moves_made:
            yield event_line(untold.pop().event)
        for line in reversed(moment.log(viewer, before if moment is last else None)):
            event, text = line.event, line.text if fresh else line.public
            if isinstance(event, CardsShown):
                unseen = event._replace(cards=(None,) * len(event.cards))
                text = (event.places and moment is not last and sentence(unseen, names)) or line.public
            elif isinstance(event, CardsMoved) and event.filled and event.target.sight != "open" and moment is not last:
                text = text and sentence(event._replace(cards=(None,) * len(event.cards)), names)
            if text and not isinstance(event, MoveSealed):
                yield line._replace(text=text)
        fresh = fresh and all(made.seat != viewer for made in moment.made)
