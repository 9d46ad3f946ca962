title: A queen skips, an ace reverses and 2s stack
game: crazy-eights
with: [special-cards]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [queen-hearts, 2-clubs, 3-clubs, 4-clubs, 6-clubs]
  Luis.hand: [2-hearts, 3-spades, 4-spades, 6-spades, 7-spades]
  Marta.hand: [ace-hearts, 8-clubs, 3-diamonds, 4-diamonds, 6-diamonds]
  discard: [5-hearts]
moves:
  - Ana: play queen-hearts
  - Marta: play ace-hearts
  - Luis: play 2-hearts
  - Ana: play 2-clubs
  - expect: {to_act: Marta, owed: 4}
  - refuse: {Marta: play 8-clubs}
    because: two
  - Marta: draw
  - expect: {to_act: Luis, Marta.hand: 8, owed: 0}
---
title: An ace that is turned up sends play the other way from the dealer
game: crazy-eights
with: [special-cards]
players: [Ana, Luis, Marta, Pablo]
deal:
  discard: [ace-hearts]
moves:
  - expect: {to_act: Marta}
---
title: A 2 that is turned up is owed by the first player
game: crazy-eights
with: [special-cards]
players: [Ana, Luis]
deal:
  discard: [2-hearts]
moves:
  - Ana: draw
  - expect: {to_act: Luis, Ana.hand: 9}
