import pytest

# A game of a user's own, so that these tests do not change with the bundled ones.
TINY = """\
game tiny
  "Lay your cards down."
  players 2..3, usually 2
  use spanish, turns
  deck spanish40
  highest score wins

enum Mood: calm, wild
option size = 2 in 1..5 "Cards dealt to each player."
option _secret = 1
zone hand: private, per player
zone row: hidden, slots, per player
zone pile: open, stacked
var last_suit: Suit
var last_by: Player
var mood = calm, shown "Mood #1"  # an "as" turns it
var half = 0.5
var laid: list of Card
var keen = no, per player
var _hidden = 0

to deal:
  deal_out(from_leader.hand, size)
  deal_out(from_leader.row, 1)
to turn: ask me to lay
action lay(card: hand):
  move(card, pile)
  last_suit = card.suit
  last_by = me
  laid += [card]
  keen = yes
action crash, anytime: me.score = 1 / count(pile)

rule no_kings "A rey is not laid first.": forbid lay if card.rank == rey and count(pile) == 0
rule out "The first with no cards scores.":
  after turn if count(hand) == 0:
    me.score += 1
    end round
rule idle "Nothing comes of an as.": after lay of as: mood = wild
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    """A working folder with `tiny.rules` in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.rules").write_text(TINY, encoding="utf-8")
    return tmp_path
