"""One seat's presenter, or the watchers', on a device that the game does not wait for and that may reload."""

import asyncio
import time
from collections.abc import Callable

from houserules.presenter.display.pauses import Pause
from houserules.presenter.presenter import Presenter
from houserules.sitting.sitting import Sitting

_PATIENCE = 20  # seconds that bots wait for somebody who is looking or choosing
_LAST_CHANCE = 5  # times the pace
_WATCHED_SUMMARY = 10


class Chair:
    """A glimpse is for one load of the page, the `looker`, which has asked for it with a tap."""

    def __init__(self, sitting: Sitting, seat: int | None, glimpsed: int, pace: float, changed: Callable[[], None]):
        self.seat = seat
        self.glimpsed = glimpsed  # the number of the last moment of which it has been sent one
        self.looker = ""
        self.shown = False
        self.hinting = False
        dealt = next((moment.number for moment in sitting.now.backwards() if moment.deals), 0)
        self.presenter = Presenter(sitting, [] if seat is None else [seat], {}, max(glimpsed + 1, dealt))
        self.presenter.skip(lambda pause: pause.only_for is None)
        self._pace = pace
        self._changed = changed
        self._pause: Pause | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._holding: tuple[object, float] = None, 0

    def catch_up(self) -> None:
        presenter = self.presenter
        presenter.catch_up()
        presenter.skip(self._is_stale)
        self.glimpsed = min(self.glimpsed, presenter.sitting.now.number)
        if (pause := presenter.pause) is not self._pause:
            self.stop()
            self._pause, self.looker, self.shown = pause, "", False
            if pause and (length := pause.length or (self.seat is None and _WATCHED_SUMMARY)):
                self._timer = asyncio.get_running_loop().call_later(self._pace * length, self._end_pause)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _end_pause(self) -> None:
        self.presenter.end_pauses(1)
        self._changed()

    def _is_stale(self, pause: Pause) -> bool:
        now = self.presenter.sitting.now
        if pause.length or self.seat is None:
            return pause.moment.number < now.number - 1
        return pause.moment.match.round < now.match.round

    @property
    def holds_bots(self) -> bool:
        """For as long as a pause is timed, but for a person's own reasons only for a while."""
        presenter, pause = self.presenter, self.presenter.pause
        if pause and pause.length:
            return True
        if self.seat is None or not presenter.holds_bots:
            self._holding = None, 0
            return False
        reason = pause or (presenter.sitting.now, presenter.drafting)
        if self._holding[0] != reason:
            self._holding = reason, time.monotonic()
        patience = _PATIENCE if pause or presenter.drafting else self._pace * _LAST_CHANCE
        return time.monotonic() - self._holding[1] < patience

    # ---- Glimpses

    @property
    def glimpse(self) -> Pause | None:
        """The pause under way, if it has cards for this seat alone."""
        pause = self.presenter.pause
        return pause if pause and pause.only_for is not None and (pause.turned or pause.held_up) else None

    @property
    def has_unseen(self) -> bool:
        return any(pause is not self._pause or (self.glimpse and not self.shown) for pause in self.presenter.glimpses)

    def look(self, page: str) -> None:
        if self.glimpse and not self.shown:
            self.looker = page

    def has_sent(self, page: str) -> bool:
        """Call it just before a page is sent its view. Says whether that uses a glimpse up."""
        if not (glimpse := self.glimpse) or self.shown or page != self.looker:
            return False
        self.shown, self.glimpsed = True, glimpse.moment.number
        return True

    def table(self, page: str) -> Pause:
        table = self.presenter.table
        return table._replace(turned={}, held_up=()) if self.glimpse and page != self.looker else table
