"""Lets long work in a background thread stand aside for something urgent, since Python's threads have no priorities."""

from collections.abc import Callable
from contextvars import ContextVar

#: Whoever runs such work can set this, for that thread, to a function that returns once nothing urgent is left.
WAIT_FOR_URGENT_WORK: ContextVar[Callable[[], None] | None] = ContextVar("wait_for_urgent_work", default=None)


def give_way() -> None:
    """Call it between the steps of long work, every few milliseconds."""
    if wait := WAIT_FOR_URGENT_WORK.get():
        wait()
