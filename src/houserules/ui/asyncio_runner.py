"""The runner for front ends that have an event loop: slow work goes to threads, and timers to the loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from houserules.model.giving_way import WAIT_FOR_URGENT_WORK
from houserules.room.runner import Cancel, Result, result_of

T = TypeVar("T")

_THREADS = 2  # so that compiling need not wait for a bot, nor a bot for compiling
_LOOK_AGAIN_SECONDS = 0.002
_LONGEST_WAIT_SECONDS = 0.1  # so that a job gets on even if the loop is never idle


class AsyncioRunner:
    """The loop need not be running yet, and may stop and run again."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        #: Jobs stand aside while this is true, since they compete with the loop for Python. Any thread may call it.
        self.has_urgent_work: Callable[[], bool] = lambda: False
        self.loop = loop
        self._threads = ThreadPoolExecutor(_THREADS)
        self._jobs: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        return time.monotonic()

    def submit(self, work: Callable[[], T], done: Callable[[Result[T]], None]) -> Cancel:
        async def run() -> None:
            done(await self.loop.run_in_executor(self._threads, self._in_thread, work))

        job = self.loop.create_task(run())
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job.cancel

    def _in_thread(self, work: Callable[[], T]) -> Result[T]:
        WAIT_FOR_URGENT_WORK.set(self._wait_for_urgent_work)
        self._wait_for_urgent_work()
        return result_of(work)

    def _wait_for_urgent_work(self) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self.has_urgent_work() and time.monotonic() < deadline:
            time.sleep(_LOOK_AGAIN_SECONDS)

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self.loop.call_later(seconds, callback).cancel

    def finish_jobs(self) -> None:
        self.loop.run_until_complete(self.all_done())

    async def all_done(self) -> None:
        """Raises whatever a job's `done` has raised."""
        while self._jobs:
            finished, _ = await asyncio.wait(self._jobs)
            for job in (job for job in finished if not job.cancelled()):
                job.result()

    def close(self) -> None:
        for job in [*self._jobs]:
            job.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)
