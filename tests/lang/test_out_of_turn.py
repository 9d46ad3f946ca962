"""`instead of refusing ... out of turn`."""

import pytest

import houserules
from houserules.compile.build import build
from houserules.engine import Match

PATIENCE = """\
house patience for hijoputa
  rule patience "Playing out of turn costs two cards.":
    instead of refusing play out of turn: take(me, 2)
"""
DEAL = {"P1.hand": ["1-oros", "5-oros", "6-oros"], "P2.hand": ["4-copas", "4-oros"], "discard": ["4-oros"]}


@pytest.fixture
def start(tiny):
    def start(*others):
        houses = [tiny.write("patience", PATIENCE), *others]
        return houserules.load("hijoputa", house_rules=houses, options={"decks": 2}).start(0, DEAL)

    return start


def test_a_move_out_of_turn_is_penalised_and_the_same_ask_goes_on(start):
    state = start()
    state.command(1, "play 4-copas")
    hand = state.view(1).zones["P2.hand"]
    assert (len(hand), "4-copas" in hand, state.to_act) == (7, True, 0)
    assert "Playing out of turn costs two cards." in "".join(state.view(1).log)
    assert "copas" not in "".join(state.view(2).log)


def test_whoever_is_asked_for_something_else_is_only_refused(start):
    state = start()
    state.command(0, "play 1-oros")
    with pytest.raises(houserules.IllegalMove, match='cannot "play" now'):
        state.command(0, "play 5-oros")
    assert len(state.view(0).zones["P1.hand"]) == 4


def test_a_card_that_is_not_held_is_only_refused(start):
    state = start()
    lacking = next(f"{n}-bastos" for n in range(1, 8) if f"{n}-bastos" not in state.view(1).zones["P2.hand"])
    with pytest.raises(houserules.IllegalMove, match="It is P1's move"):
        state.command(1, f"play {lacking}")


def test_a_move_that_another_rule_allows_out_of_turn_is_made(start):
    allowed, other = start("jump-in"), start("jump-in")
    allowed.command(1, "play 4-oros")
    other.command(1, "play 4-copas")
    assert [len(state.view(1).zones["P2.hand"]) for state in (allowed, other)] == [4, 7]


def test_the_attempts_are_listed_for_those_who_are_not_waited_for_and_can_be_made(start):
    state = start()
    match = Match.start(build(state._program.recipe), 0, DEAL)
    assert not match.attempts(0) and not match.anytime_moves(1)
    match.apply(match.attempts(1)[0])
    assert (match.to_act, match.moves_made) == (0, 1)
