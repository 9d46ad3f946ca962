"""Whose cards a device has up, and which point of the game it shows."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from houserules.engine.log import Line
from houserules.engine.scene import Scene, faces
from houserules.presenter.display.log import remembered
from houserules.presenter.display.pauses import Pause, pauses, tables
from houserules.presenter.display.zones import other_order
from houserules.presenter.input.calls import is_race
from houserules.presenter.input.typed_lines import TypedLine
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting


class Viewpoint:
    """A device lags behind the game while it has pauses to show, and a shared one passes from person to person."""

    def __init__(self, sitting: Sitting, seats: Sequence[int], glimpsed: Mapping[int, int]) -> None:
        self.shared = len(seats) > 1
        self.viewer = seats[0] if len(seats) == 1 else sitting.bystander  # whose cards are up
        self.visit: TypedLine | None = None  # the request for which a person has asked for the device out of turn
        self.sorted_otherwise = False
        #: By seat, how many moves had been made when it was last shown a glimpse; -1 if it has had none.
        self.glimpsed = {seat: glimpsed.get(seat, -1) for seat in seats}
        self._sitting = sitting
        self._seats = seats
        self._pauses: list[Pause] = []

    # ---- Who has the device

    @property
    def awaited(self) -> int | None:
        """The person to whom the device must pass."""
        needed = self._pauses[0].only_for if self._pauses else self._due
        needed = self.visit.seat if self.visit else needed
        return needed if needed in self._seats and needed != self.viewer else None

    @property
    def racing(self) -> bool:
        """Whether somebody here is in a race."""
        match = self._sitting.match
        return is_race(match) and any(seat in self._seats for seat in match.waiting)

    @property
    def near(self) -> int:
        """The seat at the foot of the table."""
        if self.viewer in self._seats:
            return self.viewer
        return self.awaited if self.awaited is not None else (self._seats or [0])[0]

    def hide_cards(self) -> None:
        if self.shared:
            self.viewer = self._sitting.bystander

    @property
    def _due(self) -> int | None:
        """The person here who is to move next. A sealed ask goes round from the last who moved; a race is for all."""
        sitting = self._sitting
        waiting = [seat for seat in sitting.match.waiting if seat in self._seats]
        if self.viewer in waiting:
            return self.viewer
        if self.racing or len(waiting) < 2:
            return None if self.racing else next(iter(waiting), None)
        last = next((each.seat for each in sitting.now.backwards() if each.seat in self._seats), None) or 0
        return min(waiting, key=lambda seat: (seat - last) % len(sitting.names))

    # ---- What is on show

    @property
    def pauses(self) -> Sequence[Pause]:
        """The one under way, if any, and those to come."""
        return self._pauses

    @property
    def paused(self) -> bool:
        return bool(self._pauses)

    @property
    def pause(self) -> Pause | None:
        """The pause under way. One for a person's eyes alone begins only once they have the device."""
        begun = self._pauses and self.awaited is None and self._pauses[0].only_for in (None, self.viewer)
        return self._pauses[0] if begun else None

    @property
    def table(self) -> Pause:
        """The point of the game that is on show."""
        if self._pauses:
            return self.pause or Pause(self._pauses[0].moment, self._pauses[0].before)
        now = next(self._sitting.now.noticed(self.viewer))
        if now.match.over:  # whatever was turned up at the end stays so
            return Pause(now, turned=(last := tables(now)[-1]).turned, laid_open=last.laid_open)
        return tables(now)[-1] if is_race(now.match) else Pause(now)

    def scene(self) -> Scene:
        scene = (table := self.table).scene(self.viewer)
        if self.sorted_otherwise:
            return scene._replace(order=other_order(scene, faces(table.moment.match.program.layout)))
        return scene

    def remembered(self) -> Iterator[Line]:
        """The log, newest first, as far as the table that is on show."""
        return remembered((table := self.table).moment, self.viewer, table.before, self._sitting.record.events)

    # ---- Pauses come and go

    def add_pauses(self, moments: Sequence[Moment], only_glimpses: bool = False) -> None:
        """Queue the pauses of some moments, but for glimpses that their seats have had."""
        # Whoever has the device looks first. Whoever moves next looks last, and so keeps it.
        seats = sorted(self._seats, key=lambda seat: (seat != self.viewer, seat == self._due))
        for pause in (pause for moment in moments for pause in pauses(moment, seats)):
            if pause.only_for is None:
                is_wanted = not (only_glimpses or _delays_race(pause))
            else:
                is_wanted = pause.moment.moves_made > self.glimpsed[pause.only_for]
            if is_wanted:
                self._pauses.append(pause)

    def drop_pauses(self, is_done: Callable[[Pause], bool]) -> None:
        for pause in filter(is_done, self._pauses):
            self.mark_seen(pause)
            if pause.summary and not pause.moment.match.over:  # All have been reading it, and anybody may go on.
                self.hide_cards()
        self._pauses = [pause for pause in self._pauses if not is_done(pause)]

    def mark_seen(self, pause: Pause) -> None:
        if pause.only_for is not None:
            self.glimpsed[pause.only_for] = max(self.glimpsed[pause.only_for], pause.moment.moves_made)

    def take_back(self, moment: Moment) -> None:
        """Forget a moment that has been undone."""
        self._pauses = [pause for pause in self._pauses if pause.moment is not moment]
        self.glimpsed = {seat: min(last, moment.moves_made - 1) for seat, last in self.glimpsed.items()}


def _delays_race(pause: Pause) -> bool:
    """What is shown to all as a race begins stays on the table while it is run, and is no reason to wait."""
    return pause.before is None and is_race(pause.moment.match)
