"""Hearts and its eight house rules, refereed by OpenSpiel: the same deals and random moves in both engines.

Every ten games have the next of the 256 sets of house rules, in a fresh order. So HOUSERULES_GAMES=2560 or more plays
them all.
"""

import os
import random
from collections import Counter
from itertools import combinations, product

import pyspiel
import pytest

import houserules

GAMES = int(os.environ.get("HOUSERULES_GAMES", "200"))
RANKS = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
CARDS = [f"{rank}-{suit}" for rank, suit in product(RANKS, SUITS)]  # by OpenSpiel's action numbers
PASSING = ["hold", "left", "across", "right"]
PARAMETERS = {
    "no-passing": ("pass_cards", False),
    "blood-on-first-trick": ("no_pts_on_first_trick", False),
    "any-club-leads": ("can_lead_any_club", True),
    "jack-of-diamonds": ("jd_bonus", True),
    "no-tricks-bonus": ("avoid_all_tricks_bonus", True),
    "free-hearts": ("must_break_hearts", False),
    "queen-breaks-nothing": ("qs_breaks_hearts", False),
    "hearts-before-queen": ("can_lead_hearts_instead_of_qs", True),
}


def deal(rng):
    """Half the deals are lopsided: a fair one hardly ever has a hand of hearts alone, or a moon."""
    spread = rng.choice([0.3, 1, 100, 100])
    lean = {suit: rng.random() * 4 for suit in SUITS}
    lean_of = {card: lean["hearts" if card == "queen-spades" else card.split("-")[1]] for card in CARDS}
    cards = sorted(CARDS, key=lambda card: rng.gauss(lean_of[card], spread))
    return rng.sample([cards[start : start + 13] for start in range(0, 52, 13)], 4)


def legal(theirs):
    return sorted(CARDS[action] for action in theirs.legal_actions())


def card_of(move):
    return str(move).removesuffix(" ...").split()[-1]


def give(ours, theirs, rng):
    """Our seats choose in any order, and OpenSpiel's one after another. Each pick has the same choices."""
    picks, left = {seat: [] for seat in range(4)}, [0, 1, 2, 3]
    for seat in rng.sample(left, 4):
        assert sorted(ours.waiting) == left
        left.remove(seat)
        for nth in (1, 2, 3):
            moves = ours.moves(seat)
            assert {move.complete for move in moves} == {nth == 3}
            move = rng.choice(moves)
            picks[seat].append((sorted(map(card_of, moves)), card_of(move)))
            ours.apply(move)
    for seat in range(4):
        for choices, card in picks[seat]:
            assert (theirs.current_player(), legal(theirs)) == (seat, choices)
            theirs.apply_action(CARDS.index(card))


def play(game, their_rules, rng):
    """Gives the scores."""
    hands = deal(rng)
    ours = game.start(deal={f"P{seat + 1}.hand": hand for seat, hand in enumerate(hands)})
    theirs = pyspiel.load_game("hearts", dict(PARAMETERS[rule] for rule in their_rules)).new_initial_state()
    passing = "hold" if "no-passing" in their_rules else game.options["passing"]
    theirs.apply_action_with_legality_check(PASSING.index(passing))
    for lap in zip(*hands, strict=True):
        for card in lap:
            theirs.apply_action_with_legality_check(CARDS.index(card))
    if passing != "hold":
        give(ours, theirs, rng)
    while not theirs.is_terminal():
        moves = ours.moves()
        assert list(ours.waiting) == [theirs.current_player()]
        assert sorted(map(str, moves)) == [f"play {card}" for card in legal(theirs)]
        ours.apply(move := rng.choice(moves))
        theirs.apply_action(CARDS.index(card_of(move)))
    assert ours.over
    assert ours.scores == [26 - result for result in theirs.returns()]  # OpenSpiel's results rise as points fall
    assert sorted(ours.winners) == [seat for seat, score in enumerate(ours.scores) if score == min(ours.scores)]
    return ours.scores


def test_hearts_with_any_of_its_house_rules_in_any_order():
    rng = random.Random(1)
    sets = [rules for size in range(9) for rules in combinations(PARAMETERS, size)]
    sets = [sets[0], sets[-1], *rng.sample(sets[1:-1], 254)]
    orders, seen = set(), Counter()
    for batch in range(GAMES // 10):
        rules = rng.sample(sets[batch % 256], len(sets[batch % 256]))
        options = {} if "no-passing" in rules else {"passing": rng.choice(PASSING)}
        game = houserules.load("hearts", house_rules=rules, options={**options, "rounds": 1})
        orders.add(tuple(rules))
        for _ in range(10):
            seen["moons" if sum(play(game, rules, rng)) > 26 else "others"] += 1
    print(f"{len(set(map(frozenset, orders)))} sets in {len(orders)} orders: {dict(seen)}")
    assert seen["moons"] and seen["others"]


@pytest.mark.parametrize("rule", PARAMETERS)
def test_a_missing_house_rule_is_caught(rule):
    game, rng = houserules.load("hearts", options={"rounds": 1, "passing": "left"}), random.Random(1)
    with pytest.raises(AssertionError):
        for _ in range(200):
            play(game, [rule], rng)
