"""The note for a part of a house rule that acts, and changes no game."""

import pytest
from small_game import SMALL_GAME

RULE = 'rule mine "Mine.":\n    '


@pytest.fixture
def notes(write, check):
    def notes(lines):
        write("small.rules", SMALL_GAME + "let bonus = 1\nvar drawn = 0, resets each turn\n" + EXTRA)
        found = check(write("mine.rules", f"house mine for small\n  {lines}\n"))
        return [(each["code"], each["line"]) for each in found if each["code"] != "doubted-sentence"]

    return notes


EXTRA = """
rule paying "Going out scores.": after round: player.score += bonus
rule tally "A draw is counted.":
  after draw: drawn += 1
  forbid play if drawn > 5
rule strict "Really match it.":
  forbid play unless card.rank == top(discard).rank or card.suit == top(discard).suit
"""


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        (RULE + "after play: take(me, 0)", 3),
        (RULE + "after play: take(me, 1 if count(hand) == 1 and card.rank == 7 else 0)\n    after draw: score += 0", 4),
        (RULE + "after turn: drawn = 9", 3),
        (RULE + "instead of draw: take(me, 1)", 3),
        (RULE + "allow play of 7 despite matching", 3),
        ("replace let bonus = 3 - 2", 2),
        ("replace to take(who: Player, number): take(who, number)", 2),
        ("set hand_size = 3", 2),
    ],
)
def test_a_part_that_changes_nothing_gets_a_note(lines, line, notes):
    assert notes(lines) == [("no-effect", line)]


@pytest.mark.parametrize(
    "lines",
    [
        RULE + "after play of 7: take(me, 1)",
        RULE + "after draw: score += 1",
        RULE + "instead of draw: take(me, 2)",
        RULE + "allow play of 7 despite matching, strict",
        RULE + "after deal: turn_face_up(top(stock))",
        RULE + 'after draw: say("Bad luck.")',
        'var draws = 0, shown "Draws"\n  ' + RULE + "after draw: draws += 1",
        "replace let bonus = 2",
        "set hand_size = 4",
    ],
)
def test_a_part_that_changes_anything_that_is_seen_gets_none(lines, notes):
    assert notes(lines) == []


def test_an_example_shows_that_a_rare_change_is_one(write, notes):
    rare = "replace let bonus = 5 if player.score == 1000 else 1"
    assert notes(rare) == [("no-effect", 2)]
    example = """
        game: small.rules
        with: [mine.rules]
        players: [Ana, Luis]
        start: {Ana.score: 1000, Ana.hand: [3-oros], discard: [4-oros]}
        moves: [Ana: play 3-oros, expect: {Ana.score: 1005}]
    """
    write("example.yaml", example)
    assert notes(rare) == []
