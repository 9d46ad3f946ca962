"""A game on several devices: the clock for its bots and pauses."""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import Protocol

from houserules.model.errors import PlayError
from houserules.model.text import Text
from houserules.presenter.input.out_of_turn import OutOfTurn
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.sitting.thinking import Plan
from houserules.ui.web.chair import Chair

_TICK = 0.05  # seconds


class Audience(Protocol):
    pace: float
    thinking: Executor
    report: Callable[[object], None]

    def is_present(self, seat: int | None) -> bool: ...

    async def all_told(self) -> None: ...

    def show_all(self) -> None: ...

    def show_seat(self, seat: int | None) -> None: ...


class Game:
    """Call `carry_on` after any change. Watchers share the chair of the seat None."""

    def __init__(self, sitting: Sitting, audience: Audience, edition: int, glimpsed: Mapping[int, int]) -> None:
        self.sitting = sitting
        self.edition = edition  # goes up whenever a moment's number may come to mean another
        self.glimpsed = dict(glimpsed)  # for the seats that have no chair now
        self.chairs: dict[int | None, Chair] = {}
        self._audience = audience
        self._now = sitting.now
        self._shown: object = None
        self._bots: asyncio.Task[None] | None = None
        for seat in (None, *sitting.people):
            self._draw_up(seat)

    def _draw_up(self, seat: int | None) -> None:
        glimpsed = self.sitting.now.number if seat is None else self.glimpsed.get(seat, -1)
        self.chairs[seat] = Chair(self.sitting, seat, glimpsed, self._audience.pace, partial(self._changed_for, seat))

    def _changed_for(self, seat: int | None) -> None:
        self.carry_on()
        self._audience.show_seat(seat)

    @property
    def all_glimpsed(self) -> dict[int, int]:
        return self.glimpsed | {seat: chair.glimpsed for seat, chair in self.chairs.items() if seat is not None}

    def carry_on(self) -> None:
        sitting, was = self.sitting, self._now
        self.edition += sitting.history[was.number : was.number + 1] != [was]
        self._now = sitting.now
        for chair in self.chairs.values():
            chair.catch_up()
        if (state := (sitting.now, sitting.halt, sitting.bots)) == self._shown:
            return
        self._shown = state
        if self._bots:
            self._bots.cancel()
        if sitting.halt:
            self._audience.report(sitting.failure or sitting.halt)
        elif sitting.bots and not sitting.match.over:
            self._bots = asyncio.create_task(self._move_a_bot())
        self._audience.show_all()

    def stop(self) -> None:
        if self._bots:
            self._bots.cancel()
        for chair in self.chairs.values():
            chair.stop()

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Raises `CannotSave`."""
        self.sitting.hand_over(seat, bot)
        if bot is None and seat not in self.chairs:
            self._draw_up(seat)
        elif bot and (chair := self.chairs.pop(seat, None)):
            chair.stop()
            self.glimpsed[seat] = chair.glimpsed

    # ---- What a tap was aimed at

    def stamp(self, chair: Chair) -> str:
        """Names the last moment that a chair shows in full."""
        table = chair.presenter.table
        return f"{self.edition}.{max(0, table.moment.number - (table.before is not None))}"

    def since(self, stamp: str) -> list[Moment] | None:
        """None if it is of no moment that still stands."""
        edition, _, number = stamp.partition(".")
        if edition != str(self.edition) or not (number.isascii() and number.isdigit()):
            return None
        return self.sitting.history[int(number) + 1 :] if int(number) < len(self.sitting.history) else None

    # ---- Bots

    async def _move_a_bot(self) -> None:
        sitting, pace = self.sitting, self._audience.pace
        await self._audience.all_told()
        await self._until_let_go()
        began, thinker = time.monotonic(), sitting.thinker()
        try:
            plan = await asyncio.wrap_future(self._audience.thinking.submit(thinker.plan))
            if plan is None:
                return
            await asyncio.sleep(
                pace * OutOfTurn(sitting, sitting.people).wait_before(plan) - (time.monotonic() - began)
            )
            await self._until_let_go()
            self._give_last_chances(plan)
            await self._until_let_go()
            with suppress(CannotSave):
                sitting.follow(plan)
        except PlayError as failure:
            sitting.fail(failure)
        finally:
            thinker.abandon()
        self.carry_on()

    def _give_last_chances(self, plan: Plan) -> None:
        for seat, chair in self.chairs.items():
            if seat is not None and not chair.presenter.allows(plan):
                self._audience.show_seat(seat)

    async def _until_let_go(self) -> None:
        while any(self._audience.is_present(seat) and chair.holds_bots for seat, chair in self.chairs.items()):
            await asyncio.sleep(_TICK)

    def hint(self, chair: Chair) -> None:
        def tell(thought: asyncio.Future[Text]) -> None:
            chair.hinting = False
            if asked_at is self.sitting.now and not thought.cancelled():
                chair.presenter.tell(thought.result())
                self._audience.show_seat(chair.seat)

        asked_at = self.sitting.now
        chair.presenter.tell(Text("A bot is thinking about your move…"))
        if not chair.hinting:
            chair.hinting = True
            asyncio.wrap_future(self._audience.thinking.submit(chair.presenter.hint())).add_done_callback(tell)
