"""Chance is pinned: a saved game is a seed and its moves, so these may never change."""

from collections import Counter

import houserules
from houserules.model.chance import Stream, derive, numbers, shuffled


def test_the_generator_is_shake_128():
    # The first eight bytes of SHAKE-128 of the empty message, from FIPS 202's examples, are 7f9c2ba4 e88f827d.
    assert numbers("", 2) == (0xA42B9C7F, 0x7D828FE8)


def test_fixed_vectors():
    stream = Stream("bot", 1)
    assert shuffled(range(10), "1/1/0") == [5, 3, 7, 6, 1, 0, 8, 9, 2, 4]
    assert derive(1, "game", 2) == 2204181880670900118
    assert [stream.below(100) for _ in range(5)] == [41, 32, 74, 49, 39]
    assert houserules.load("brisca").start(1).view(0).zones["P1.hand"] == ["5-oros", "5-copas", "11-copas"]


def test_every_order_is_as_likely():
    counts = Counter(tuple(shuffled("abcd", str(seed))) for seed in range(24_000))
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 49.7  # chi-squared, 23 degrees, p = 0.001
    assert len(counts) == 24
