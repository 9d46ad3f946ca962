title: A player who could play may draw, and then play
game: hijoputa
with: [free-draw]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 5-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  discard: [4-oros]
  stock: [6-copas]
moves:
  - Ana: draw
  - Ana: play 3-oros
  - expect: {to_act: Luis, Ana.hand: [5-bastos, 6-copas]}
---
title: The limit on draws stands
game: hijoputa
with: [free-draw]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 5-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: draw
  - Ana: draw
  - expect: {to_act: Luis, Ana.hand: 4}
