"""Crazy Eights and Oh Hell, refereed by OpenSpiel: the same deals and random moves in both engines.

HOUSERULES_GAMES=10000 plays that many games in each test.
"""

import os
import random
from collections import Counter
from functools import cache
from itertools import product

import pyspiel
import pytest

import houserules

GAMES = int(os.environ.get("HOUSERULES_GAMES", "300"))
RANKS = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]

# Our words for OpenSpiel's action numbers. The two games order their suits differently.
SUITS = ["clubs", "diamonds", "hearts", "spades"]
EIGHTS_CARDS = [f"{rank}-{suit}" for rank, suit in product(RANKS, SUITS)]
EIGHTS_MOVES = [*(f"play {card}" for card in EIGHTS_CARDS), "draw", "pass", *(f"suit {suit}" for suit in SUITS)]
HELL_CARDS = [f"{rank}-{suit}" for rank, suit in product(RANKS, ["clubs", "diamonds", "spades", "hearts"])]
HELL_MOVES = [*(f"play {card}" for card in HELL_CARDS), *(f"bid {bid}" for bid in range(18))]


@cache
def load(name, players, *house_rules, **options):
    return houserules.load(name, players=players, house_rules=house_rules, options=options)


def dealt(zones, players):
    """The hands, a card at a time round the table."""
    return [card for lap in zip(*(zones[f"P{seat + 1}.hand"] for seat in range(players)), strict=True) for card in lap]


def move_both(ours, theirs, words, rng):
    """Both engines must offer the same moves to the same seat. Returns the one that was made."""
    assert ours.to_act == theirs.current_player()
    moves = ours.moves()
    assert sorted(map(str, moves)) == sorted(words[action] for action in theirs.legal_actions())
    move = rng.choice(moves)
    ours.apply(move)
    theirs.apply_action_with_legality_check(words.index(str(move)))
    return str(move)


def their_hand(theirs, seat):
    """An observation starts with two numbers for each card: 0, 1 if the seat holds it."""
    return {card for card, held in zip(EIGHTS_CARDS, theirs.observation_tensor(seat)[1::2], strict=False) if held}


def penalty(card):
    rank = card.split("-")[0]
    return 50 if rank == "8" else int(rank) if rank.isdigit() else 10


def play_crazy_eights(game, seed, special):
    """Returns how the game ended."""
    players, rng, ours = len(game.players), random.Random(seed), game.start(seed)
    settings = {"players": players, "use_special_cards": special}
    theirs = pyspiel.load_game("crazy_eights", settings).new_initial_state()
    zones = ours.referee_view().zones
    cards = iter([*dealt(zones, players), *zones["discard"], *reversed(zones["stock"])])
    theirs.apply_action(len(EIGHTS_CARDS) + players - 1)  # the last seat deals
    moves, drawn = [], 0
    while True:
        while theirs.is_chance_node():
            theirs.apply_action_with_legality_check(EIGHTS_CARDS.index(next(cards)))
            drawn += 1
        if theirs.is_terminal():
            break
        moves.append(move_both(ours, theirs, EIGHTS_MOVES, rng))
        drawn = 0 if moves[-1] == "draw" else drawn

    ending = "passes" if moves[-1] == "pass" else "empty hand"
    if not ours.over and drawn > 1 and moves[-players - 1 :] == ["draw", *["pass"] * players]:
        # A departure: when the cards owed for 2s are exactly the last of the stock, OpenSpiel counts the draw as a
        # pass, and so ends the game one pass early. By the rules there is one more turn.
        ending = "a pass early"
        ours.command(ours.to_act, "pass")
    assert ours.over

    # A departure: OpenSpiel scores a number card by its index in the deck, not by its number as it says it does.
    # So its final hands are compared, and scored here by its stated rule.
    hands, zones = [their_hand(theirs, seat) for seat in range(players)], ours.referee_view().zones
    assert [set(zones[f"{name}.hand"]) for name in game.players] == hands
    assert ours.scores == [sum(map(penalty, hand)) for hand in hands]
    return ending


@pytest.mark.parametrize("house_rules", [(), ("special-cards",)], ids=["plain", "special-cards"])
def test_crazy_eights(house_rules):
    endings = Counter(
        play_crazy_eights(load("crazy-eights", 2 + seed % 4, *house_rules), seed, bool(house_rules))
        for seed in range(GAMES)
    )
    print(dict(endings))
    assert endings["passes"] and endings["empty hand"]


def test_a_difference_in_the_rules_is_caught():
    with pytest.raises(AssertionError):
        for seed in range(20):
            play_crazy_eights(load("crazy-eights", 3, max_draws=4), seed, special=False)


def test_oh_hell():
    tables = [(players, tricks) for players in range(3, 8) for tricks in {1, 2, 7, 51 // players}]
    for seed in range(GAMES):
        players, tricks = tables[seed % len(tables)]
        rng, ours = random.Random(seed), load("oh-hell", players, tricks=tricks).start(seed)
        theirs = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": tricks}).new_initial_state()
        zones = ours.referee_view().zones
        for action in [tricks, players - 1, *map(HELL_CARDS.index, dealt(zones, players) + zones["trump"])]:
            theirs.apply_action_with_legality_check(action)
        while not theirs.is_terminal():
            move_both(ours, theirs, HELL_MOVES, rng)
        assert ours.over
        assert ours.scores == theirs.returns()


def test_an_eight_that_is_turned_up_goes_back_to_any_place_in_the_stock():
    """OpenSpiel draws from its stock at random, so the games above cannot show an 8 left on top."""
    game, seen, expected = load("crazy-eights", 2), 0, 0
    for seed in range(2000):
        eights = [card.startswith("8-") for card in game.start(seed).referee_view().zones["stock"]]
        seen, expected = seen + eights[-1], expected + sum(eights) / len(eights)
    assert abs(seen - expected) < 3 * expected**0.5
