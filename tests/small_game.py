"""A small game that tests can quote in their messages, whatever becomes of the bundled ones."""

SMALL_GAME = """\
game small
  players 2..4
  use spanish, turns, draw_pile
  deck spanish40

option hand_size = 3 in 1..12 "Cards each."
require hand_size * count(players) < count(deck) "There are too few cards."
zone hand: private, per player

to deal:
  deal_out(from_leader.hand, hand_size)
  move(top(stock), discard)
to turn: ask me to play or draw

action play(card: hand) "Put a card on the pile.": move(card, discard)
action draw: take(me, 1)

rule matching "Match the top card.":
  forbid play unless card.rank == top(discard).rank or card.suit == top(discard).suit
rule must_play "Draw only when you cannot play.":
  forbid draw if me can play
rule going_out "The round ends when a hand is empty.":
  after turn if count(hand) == 0: end round
"""
