"""The one clock for bots: they think, wait for the pace and for people, and move."""

import math
from collections.abc import Callable, Collection
from contextlib import suppress

from houserules.model.errors import PlayError
from houserules.model.text import Text
from houserules.presenter.input.out_of_turn import OutOfTurn
from houserules.room.runner import Cancel, Result, Runner
from houserules.room.seat_session import SeatSession
from houserules.sitting.save_file import CannotSave
from houserules.sitting.sitting import Sitting
from houserules.sitting.thinking import Plan, Thinker


class Clock:
    """Call `update` after any change. It calls `changed` when it has moved a bot or asked people for a last chance."""

    def __init__(
        self,
        sitting: Sitting,
        sessions: Callable[[], Collection[SeatSession]],
        runner: Runner,
        pace: float,
        changed: Callable[[], None],
    ) -> None:
        self.plan: Plan | None = None  # the next move by a bot, once it has been thought out
        self.crash: Exception | None = None  # a fault in the program itself, which has halted the game
        self._sitting = sitting
        self._sessions = sessions
        self._runner = runner
        self._pace = pace
        self._changed = changed
        self._thought_about: object = None
        self._thinker: Thinker | None = None
        self._free_since: float | None = None  # when people last stopped holding the bots
        self._cancel_thought: Cancel | None = None
        self._cancel_timer: Cancel | None = None

    def update(self) -> None:
        sitting = self._sitting
        situation = sitting.now, sitting.record.schedule, sitting.bots, sitting.halt
        if situation != self._thought_about:
            self.stop()
            self._thought_about = situation
            if sitting.bots and not (sitting.halt or sitting.match.over):
                self.crash, self._thinker = None, sitting.thinker()
                self._cancel_thought = self._runner.submit(self._thinker.plan, self._take_plan)
        self._set_timer()

    def stop(self) -> None:
        """Drop what the bots were about to do. The next `update` starts them again."""
        for cancel in filter(None, (self._cancel_thought, self._cancel_timer)):
            cancel()
        if self._thinker:
            self._thinker.abandon()
        self.plan = self._thinker = self._thought_about = self._free_since = None
        self._cancel_thought = self._cancel_timer = None

    def paces_before(self, plan: Plan) -> float:
        """How many times the pace should pass before a bot makes this move."""
        return OutOfTurn(self._sitting, self._sitting.people).wait_before(plan)

    def move_now(self) -> None:
        """Make the `plan`'s move. A front end that reads whole lines calls this itself, since it is always busy."""
        if plan := self.plan:
            self._guarded(lambda: self._sitting.follow(plan))
        self._changed()

    def _take_plan(self, result: Result[Plan | None]) -> None:
        def take() -> None:
            self.plan = result()
            self._set_timer()

        self._cancel_thought = None
        self._guarded(take)
        if self._sitting.halt:
            self._changed()

    def _set_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._cancel_timer, now = None, self._runner.now()
        if self._thinker is None:
            return
        wait = self._hold()
        if not wait and self._free_since is None:
            self._free_since = now
        if self.plan and not wait and self._free_since is not None:
            wait = self._free_since + self._pace * self.paces_before(self.plan) - now
        if self.plan and wait < math.inf:
            self._cancel_timer = self._runner.call_later(wait, self._when_due)

    def _when_due(self) -> None:
        self._cancel_timer = None
        if self.plan is None or self._free_since is None or self._hold():
            self._guarded(self._set_timer)
            return
        plan = self.plan
        self._guarded(lambda: [session.presenter.allows(plan) for session in self._sessions()])
        if self._hold() or self._sitting.halt:
            self._changed()  # Somebody has been given a last chance.
        else:
            self.move_now()

    def _hold(self) -> float:
        return max((session.hold() for session in self._sessions()), default=0)

    def _guarded(self, work: Callable[[], object]) -> None:
        """Whatever goes wrong halts the game, so that people are told and can try again."""
        sitting = self._sitting
        try:
            with suppress(CannotSave):
                work()
        except PlayError as error:
            if not sitting.failure:
                sitting.fail(error)
        except Exception as error:
            self.crash, sitting.halt = error, Text("A bot could not make its move, through a fault in houserules.")
