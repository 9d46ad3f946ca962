"""Nothing that anybody has learnt is taken back."""

import pytest
from hosting import RUMBA
from room.evening import Evening

DEAL = "seed: 1\ndeal: {Ana.hand: [1-oros, 2-oros], Luis.hand: [3-oros, 4-oros]}\n"
TWO = "game: tiny.rules\nplayers: [Ana, Luis]\n" + DEAL
BIDS = "game: bids.rules\nplayers: [Ana, Luis]\nseed: 1\ndeal: {stock: [1-oros]}\n"
BIDDING = """game bids
  players 2
  use spanish
  deck spanish40
var secret: Number, per player, private in 1..9
let answer = players[2].secret
action hide(n: 1..9): secret = n
action bid(n: 1..9): {body}
to round:
  ask players[2] to hide
  for lap in 1..5:
    for p in players: ask p to bid
"""


def bidding(body="secret = secret"):
    evening = Evening(BIDS, {"bids.rules": BIDDING.format(body=body)}, pace=60)
    phones = evening.dealt("Ana", "Luis")
    evening.make("Luis: hide 4")
    return evening, *phones


def test_only_your_own_last_move_goes_and_everybody_is_told():
    evening, ana, luis = bidding()
    evening.make("Ana: bid 1", "Luis: bid 2")
    assert "no move of yours" in ana.tap("undo").text
    assert 'Luis takes back "bid".' in luis.tap("undo").text and 'Luis takes back "bid".' in ana.text
    assert "no move of yours" in luis.tap("undo").text and evening.moves[1:] == ["Ana: bid 1"]
    assert "another has been made since" in ana.tap("undo").text and len(evening.moves) == 2


def test_somebody_who_has_made_two_moves_in_a_row_can_take_back_only_the_second():
    evening = Evening(BIDS, {"bids.rules": BIDDING.format(body="secret = secret").replace("p in players", "p in [me]")})
    ana, _ = evening.dealt("Ana", "Luis")
    evening.make("Luis: hide 4", "Ana: bid 1", "Ana: bid 2")
    assert "another has been made since" in ana.tap("undo", "undo").text and evening.moves[1:] == ["Ana: bid 1"]


def test_lending_a_seat_does_not_leave_the_other_player_free_to_erase_the_game():
    evening, ana, luis = bidding()
    evening.make(*["Ana: bid 1", "Luis: bid 2"] * 4, "Ana: bid 3")
    luis.tap("open more", "open seats", "lend 1")
    for _ in range(8):
        ana.tap("undo")
    assert len(evening.moves) == 9
    assert evening.restart() and "no move of yours" in ana.tap("undo").text and len(evening.moves) == 9


def test_a_bots_reply_is_not_taken_back_since_it_tells_of_its_cards():
    evening, ana, luis = bidding()
    luis.tap("open more", "open seats", "lend 1")
    evening.make("Ana: bid 1", "Luis: bid 2")
    assert "another has been made since" in ana.tap("undo").text and len(evening.moves) == 3


def test_a_finished_match_is_not_reopened():
    evening, ana, luis = bidding()
    evening.make(*["Ana: bid 1", "Luis: bid 2"] * 5)
    ana.go_on().tap("open more", "open seats", "lend 0")
    assert "the game is over" in luis.go_on().tap("undo").text and evening.sitting.match.over


@pytest.mark.parametrize(
    "body",
    [
        'say("It was {answer}.")',
        '\n  if n == answer: say("Right!")\n  else: say("Wrong!")',
        "score += 1 if n == answer else 0",
        "score += random(1..1)",
    ],
)
def test_a_move_that_has_told_anything_of_a_secret_stays(body):
    evening, ana, _ = bidding(body)
    evening.make("Ana: bid 1")
    assert "something has been seen" in ana.tap("undo").text and evening.moves[-1] == "Ana: bid 1"


def test_a_move_that_only_says_who_made_it_can_go():
    evening, ana, _ = bidding('say("{me} has bid.")')
    evening.make("Ana: bid 1")
    ana.tap("undo")
    assert evening.moves == ["Luis: hide 4"]


@pytest.mark.parametrize("place", ["Ana.1", "Ana.3"], ids=["a new card", "a card seen at the deal"])
def test_a_glimpse_is_not_taken_back(place):
    evening = Evening(RUMBA.replace("stock: [6-espadas", "stock: [8-espadas"))
    ana, *_ = (phone.go_on() for phone in evening.dealt("Ana", "Luis", "Eva"))
    evening.make("Ana: draw", "Ana: discard", f"Ana: peek {place}")
    assert "something has been seen" in ana.tap("undo").text and evening.moves[-1] == f"Ana: peek {place}"


def test_alone_with_bots_any_number_of_moves_can_go():
    evening = Evening(TWO + "bots: {Luis: random}\n")
    [ana] = evening.dealt("Ana")
    evening.make("Ana: peek", "Ana: play 1-oros")
    ana.go_on()
    evening.wait(1)
    assert evening.moves[-1].startswith("Luis: play")
    ana.tap("undo", "undo")
    assert evening.moves == [] == [each.move for each in evening.saved.history[1:]]


def test_after_a_failure_only_the_attempt_goes():
    boom = 'house boom for tiny\n  rule boom "Boom.": after play of 3: score += 1 / 0\n'
    evening = Evening(TWO + "with: [boom.rules]\n", {"boom.rules": boom})
    ana, luis = evening.dealt("Ana", "Luis")
    evening.make("Ana: play 1-oros")
    luis.tap("pick Card 3-oros", "make play 3-oros")
    assert "something has been seen" in ana.tap("undo").text and evening.sitting.failure
    luis.tap("undo")
    assert (evening.moves, evening.sitting.halt) == (["Ana: play 1-oros"], None) and "takes back" not in ana.text
