"""With no advice, bots bet by their cards; and they play for the match, not for the round."""

from functools import cache
from pathlib import Path

import pytest
from odd_games import written

import houserules
from houserules.api.state import match_of
from houserules.bots import make_bot

pytestmark = pytest.mark.usefixtures("whole_practice")

GAMBLE = """\
game gamble
  players 2
  use spanish
  deck spanish40
option head_start = 0 in -100..100 "The first seat's."
option prize = 10 in 0..100 "For a lucky gamble."
to round:
  if round_number == 1: first(players).score += head_start
  ask first(players) to keep or gamble
action keep: score += 3
action gamble: score += prize if top(stock).suit == oros else 0
"""


@cache
def kuhn():
    return houserules.load(Path(__file__).parents[2] / "benchmarks/kuhn.rules", options={"rounds": 50})


def choices(state, *lines):
    match = match_of(state)
    for line in lines:
        match.command(match.to_act, line)
    return {str(make_bot("hard", seed).choose(match, match.to_act)) for seed in range(5)}


@pytest.mark.parametrize(
    ("seat", "card", "lines", "answer"),
    [
        ("P2", "king", ["bet"], "call"),
        ("P1", "king", ["check", "bet"], "call"),
        ("P2", "jack", ["bet"], "fold"),
        ("P1", "jack", ["check", "bet"], "fold"),
        ("P2", "king", ["check"], "bet"),
        ("P2", "queen", ["check"], "check"),  # Only a king would call, and only a jack would fold.
    ],
)
def test_kuhn_poker_is_worked_out_from_its_rules(seat, card, lines, answer):
    assert choices(kuhn().start(0, {f"{seat}.hand": [f"{card}-spades"]}), *lines) == {answer}


@pytest.mark.parametrize(
    ("head_start", "prize", "choice"),
    [(-6, 8, "gamble"), (-2, 40, "keep")],  # The gamble comes off one time in four.
)
def test_a_bot_takes_a_poor_risk_when_behind_and_declines_a_good_one_when_it_can_close(
    tmp_path, head_start, prize, choice
):
    game = houserules.load(written(tmp_path, GAMBLE), options={"head_start": head_start, "prize": prize})
    match = match_of(game.start(0))
    assert {str(make_bot("hard", seed).choose(match, 0)) for seed in range(30)} == {choice}


def test_with_many_rounds_to_come_it_plays_the_odds(tmp_path):
    game = houserules.load(written(tmp_path, GAMBLE), options={"head_start": -6, "prize": 5, "rounds": 100})
    assert choices(game.start(0)) == {"keep"}


def test_a_level_match_is_not_staked_on_a_bluff():
    deal = {"P1.hand": ["4-oros", "5-copas", "6-espadas", "7-bastos"]}
    assert "ordago" not in choices(houserules.load("mus").start(0, deal), "cut", "pass", "bet 2", "pass")
