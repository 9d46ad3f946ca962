"""Two games that have looked the same to a seat give it the same imagined games, `why`, refusals and bots' moves.

HOUSERULES_FUZZ sets how many games are generated. Run pytest with -s for the counts.
"""

import os
from collections import Counter

import lookalikes
import pytest
from random_play import LOADER
from secret_maker import made_game

from houserules.compile.build import build, checked
from houserules.engine import redeal, rederiving
from houserules.lang.secrets import flow, moves
from houserules.lang.secrets.facts import KNOWN, Fact
from houserules.loader import from_text
from houserules.model.recipe import Recipe

COUNT = int(os.environ.get("HOUSERULES_FUZZ", 60 if os.environ.get("HOUSERULES_ALL") else 4))
FIRST = int(os.environ.get("HOUSERULES_FUZZ_FROM", 0))


def leaks_in(seed, counts=None):
    bundle = LOADER.bundle(from_text("hidden.rules", made_game(seed)))
    found, leaks = lookalikes.compare(build(Recipe(bundle), checked(bundle), explained=True), seed)
    if counts is not None:
        counts.update(found, games=1)
    return {aspect for aspect, *_ in leaks}


@pytest.mark.parametrize("half", [0, 1])
def test_a_generated_game_leaks_nothing(half):
    counts = Counter()
    leaky = {seed: found for seed in range(FIRST + half, FIRST + COUNT, 2) if (found := leaks_in(seed, counts))}
    print(dict(counts))
    assert leaky == {}
    assert counts["pairs whose vars differ"]


#: Each takes away one part of the keeping of secrets, and has the seed of a game that then leaks.
FAULTS = {
    "what decides a branch is ignored": (2, flow.Point, "happening", property(lambda point: KNOWN)),
    "a secret end skips nothing": (11, flow.Flow, "_ending", lambda self, steps, point: point),
    "an index tells nothing": (2, Fact, "hanging_on", lambda self, cause: self),
    "moves that are told alike are told apart": (14, moves, "_alike", lambda rules, effects: {}),
    "an untold argument is public": (5, moves, "_is_untold", lambda param, action: False),
    "locals keep their real values": (3, rederiving._Guess, "_local", lambda self, key, value, kind: value),
    "memory follows every card": (27, redeal, "allow_for_blurs", lambda s, seat: set()),
    "a var follows its cards through a shuffle": (11, redeal, "lost_cards", lambda s, address: {}),
}


@pytest.mark.sweep
@pytest.mark.parametrize("fault", FAULTS)
def test_the_property_can_fail(monkeypatch, fault):
    seed, *patch = FAULTS[fault]
    monkeypatch.setattr(*patch)
    assert leaks_in(seed)
