title: Draws go on until a card fits
game: hijoputa
with: [draw-until-playable]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-bastos, 5-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  discard: [4-oros]
  stock: [3-copas, 5-copas, 6-copas, 7-copas, 6-oros]
moves:
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - refuse: {Ana: draw}
    because: must_play
  - Ana: play 6-oros
  - expect: {to_act: Luis, Ana.hand: 6}
---
title: The turn ends when there is nothing left to draw
game: hijoputa
with: [draw-until-playable]
options: {hand_size: 12}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-espadas, 2-espadas, 3-espadas, 5-espadas, 6-espadas, 7-espadas, 1-bastos, 2-bastos, 3-bastos, 5-bastos,
             6-bastos, 7-bastos]
  discard: [4-oros]
  stock: [3-copas, 5-copas, 6-copas]
moves:
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - expect: {to_act: Ana, stock: 0}
  - Ana: draw
  - expect: {to_act: Luis, Ana.hand: 15}
