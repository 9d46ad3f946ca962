"""Work on this machine's cores, whose results keep their order, and which Ctrl-C stops with no traceback."""

import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from houserules.model.errors import Error
from houserules.model.message import Message
from houserules.simulate.interrupts import on_interrupt

Task = TypeVar("Task")
Result = TypeVar("Result")


def core_count() -> int:
    """Those that this process may use."""
    import joblib

    return int(joblib.cpu_count())


def in_workers(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, lost: Callable[[Message], Error]
) -> Generator[Result, None, None]:
    """`lost` makes the error to raise if a worker dies, from its cause."""
    import joblib

    # Ctrl-C reaches the workers too, and each would print a traceback. So they ignore it, and are stopped from here.
    # On Windows they must be told to. Elsewhere they inherit that, which covers their start too.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    parallel = joblib.Parallel(min(jobs, max(2, core_count())), return_as="generator", batch_size=1, **deaf)
    with on_interrupt(signal.SIG_IGN):
        results = parallel(joblib.delayed(work)(task) for task in tasks)
    cut_short = True
    try:
        for result in results:  # noqa: UP028 - `yield from` would close it too, but with a warning
            yield result
        cut_short = False
    except BrokenExecutor as error:
        # A worker that could not load its work leaves a traceback, whose last line says why.
        last_words = error.__cause__ and str(error.__cause__).strip('"\n').splitlines()[-1]
        reason = last_words or Message("it was killed, or ran out of memory")
        raise lost(Message("a worker died ({reason})", reason=reason)) from error
    finally:
        with warnings.catch_warnings(action="ignore"):  # that tasks were cancelled
            results.close()
        # If Python exits before this thread of joblib's has ended, joblib warns of a leaked semaphore.
        for thread in threading.enumerate():
            if cut_short and thread.name == "QueueFeederThread":
                thread.join(timeout=1)
