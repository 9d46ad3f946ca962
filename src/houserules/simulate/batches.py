"""The pieces of a run, each of which a worker can play with no file and no other piece."""

import pickle
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from houserules.compile.build import build
from houserules.engine import Program
from houserules.model.chance import derive
from houserules.model.errors import Error, PlayError
from houserules.model.message import Message, lines, verbatim
from houserules.simulate.outcome import BotKind, Outcome, play

# Asking the rules about every choice costs more than playing, so after the first games only some are watched.
ALL_WATCHED, THEN_ONE_IN = 20, 40

_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 500
_COMPILING = Lock()  # a Dask worker runs batches in threads


class Work(NamedTuple):
    recipes: bytes  # pickled, so that a worker can tell the ones that it has compiled already
    bots: tuple[BotKind, ...]
    seed: int


class Batch(NamedTuple):
    outcomes: list[list[Outcome]]
    seconds: float
    failure: PlayError | None = None  # of the game after the last outcome


class Batches:
    """Cuts a run into ranges of games, long enough to be worth sending and short enough to show progress."""

    def __init__(self, arms: Sequence[Program], bots: Sequence[BotKind], seed: int, games: int) -> None:
        self.work = Work(pickle.dumps([arm.recipe for arm in arms]), tuple(bots), seed)
        self.traced = arms if all(arm.traced for arm in arms) else None  # then this process need not compile them
        self.games = games
        self._size = 1
        self._sent = self._done = 0

    def __iter__(self) -> Iterator[range]:
        while self._sent < self.games:
            first, self._sent = self._sent, min(self._sent + self._size, self.games)
            yield range(first, self._sent)

    def note(self, batch: Batch) -> None:
        self._done += len(batch.outcomes)
        fitting = int(_BATCH_SECONDS * len(batch.outcomes) / max(batch.seconds, 1e-6))
        self._size = max(1, min(fitting, 2 * self._size, _LARGEST_BATCH))

    def lost(self, cause: Message) -> Error:
        games = {"first": f"{self._done + 1:,}", "last": f"{self._sent:,}"}
        lost = Message("{cause}, with games {first} to {last} under way", cause=cause, **games)
        again = Message(
            "  to play them again with no workers: --seed {seed} --games {count} --jobs 1",
            seed=self.work.seed,
            count=self._sent,
        )
        return Error(lines(lost, again))


def game_seed(run_seed: int, number: int) -> int:
    """The first game has the run's own seed, so any game can be repeated alone. A spreadsheet keeps 15 digits."""
    return derive(run_seed, number) % 10**15 if number else run_seed


def play_batch(work: Work, numbers: range, traced: Sequence[Program] | None = None) -> Batch:
    """A failure is returned, not raised, so that a run reports its first one whichever worker is quickest."""
    with _COMPILING:
        arms = traced or _compiled(work.recipes)
    began, outcomes, failure = time.perf_counter(), [], None
    try:
        for number in numbers:
            outcomes.append([_play(arm, work, number) for arm in arms])
    except PlayError as error:
        failure = error
    return Batch(outcomes, time.perf_counter() - began, failure)


@lru_cache(maxsize=4)
def _compiled(recipes: bytes) -> list[Program]:
    return [build(recipe, traced=True) for recipe in pickle.loads(recipes)]


def _play(game: Program, work: Work, number: int) -> Outcome:
    seed = game_seed(work.seed, number)
    try:
        return play(game, work.bots, seed, watched=number < ALL_WATCHED or number % THEN_ONE_IN == 0)
    except Exception as error:
        rules = verbatim(game.name)
        for house in game.house_rules:
            rules = Message("{rules} with {house}", rules=rules, house=house)
        where = Message(
            "this was game {number} of {rules}; to repeat it alone: --seed {seed} --games 1",
            number=f"{number + 1:,}",
            rules=rules,
            seed=seed,
        )
        if isinstance(error, PlayError):
            raise PlayError(replace(error.diagnostic, remedy=lines(error.diagnostic.remedy, where))) from None
        error.add_note(str(where))  # from a user's own bot
        raise
