"""The runner for front ends that have an event loop: slow work goes to threads, and timers to the loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from houserules.room.runner import Cancel, Result, result_of

T = TypeVar("T")

_THREADS = 2  # so that compiling need not wait for a bot, nor a bot for compiling


class AsyncioRunner:
    """The loop need not be running yet, and may stop and run again."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        #: Awaited before each job starts. A server lets its answers go out first, since a job competes with them.
        self.before_work: Callable[[], Awaitable[None]] | None = None
        self.loop = loop
        self._threads = ThreadPoolExecutor(_THREADS)
        self._jobs: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        return time.monotonic()

    def submit(self, work: Callable[[], T], done: Callable[[Result[T]], None]) -> Cancel:
        async def run() -> None:
            if self.before_work:
                await self.before_work()
            done(await self.loop.run_in_executor(self._threads, result_of, work))

        job = self.loop.create_task(run())
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job.cancel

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
