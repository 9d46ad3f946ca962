"""Figures that are known for Brisca and Siete y media, reproduced to within four standard errors.

HOUSERULES_GAMES=100000 plays that many games in each test.
"""

import os
import random
from functools import cache
from statistics import fmean, stdev

import pytest

import houserules

GAMES = int(os.environ.get("HOUSERULES_GAMES", "4000"))


def check(values, known, rounding):
    mean, error = fmean(values), stdev(values) / len(values) ** 0.5
    print(f"{mean:.4f} with a standard error of {error:.4f}, against {known}")
    assert mean == pytest.approx(known, abs=4 * error + rounding)


def test_random_brisca_favours_the_first_leader():
    game, rng, points = houserules.load("brisca", players=2, options={"exchanges": False}), random.Random(0), []
    for seed in range(GAMES):
        state = game.start(seed)
        while not state.over:
            state.apply(rng.choice(state.moves()))
        assert sum(state.scores) == 120
        points.append(state.scores[0])
    check([score > 60 for score in points], 0.527, 0.0005)
    check([score == 60 for score in points], 0.017, 0.0005)
    check(points, 62.0, 0.05)


def value(card):
    rank = int(card.split("-")[0])
    return rank if rank < 10 else 0.5


def make(state, text):
    state.apply(next(move for move in state.moves() if str(move) == text))


def payout(player, bank):
    return -1 if player > 7.5 or player <= bank <= 7.5 else 2 if player == 7.5 else 1


@cache
def exact_gain(hits_below, left=(12, 4, 4, 4, 4, 4, 4, 4), player=0, bank=0):
    """The mean `payout` over every order of the cards. `left` counts the halves, then each of 1 to 7."""
    if player > 7.5 or bank >= 5:
        return payout(player, bank)
    gain = 0
    for index, count in enumerate(left):
        if count:
            rest, card = (*left[:index], count - 1, *left[index + 1 :]), index or 0.5
            reached = (player + card, bank) if player < hits_below else (player, bank + card)
            gain += count / sum(left) * exact_gain(hits_below, rest, *reached)
    return gain


@pytest.mark.parametrize(("hits_below", "gain"), [(5, -0.1091), (6, -0.1372), (7, -0.3467)])
def test_siete_y_media_against_a_bank_that_hits_below_five(hits_below, gain):
    """A sample is too coarse to catch a small fault, so each round is also held to `payout`, whose mean is exact."""
    assert round(exact_gain(hits_below), 4) == gain
    game = houserules.load("siete-y-media", players=["Player", "Bank"], options={"rounds": 1})
    gains, totals = [], []
    for seed in range(GAMES):
        state = game.start(seed)
        zones = state.referee_view().zones
        reached = [value(zones[f"{name}.hole"][0]) for name in game.players]
        make(state, "bet 1")
        while (seat := state.to_act) is not None:
            hits = reached[seat] < (hits_below, 5)[seat]
            make(state, "hit" if hits else "stand")
            reached[seat] += value(zones["stock"].pop()) if hits else 0
        assert state.scores == [payout(*reached), -payout(*reached)]
        gains.append(state.scores[0])
        totals.append(reached[0])
    check(gains, gain, 0.00005)
    if hits_below == 5:
        check([reached > 7.5 for reached in totals], 0.2676, 0.00005)
        check([reached == 7.5 for reached in totals], 0.0689, 0.00005)
