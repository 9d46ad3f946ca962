"""The bots, by name."""

from collections.abc import Callable

from houserules.bots.bot import Bot
from houserules.bots.observer import Observer
from houserules.model.moves import Move

NAMES = ("random", "greedy", "search")
DEFAULT = "search"


def make_bot(kind: str | Callable[[Observer], Move], seed: int) -> Bot:
    return Bot(seed)
