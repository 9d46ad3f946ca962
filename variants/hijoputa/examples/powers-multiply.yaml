title: Each as names a player
game: hijoputa
with: [powers-multiply]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 1-copas, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 1-oros 1-copas
  - Ana: name Luis
  - Ana: name Marta
  - expect: {to_act: Luis, Luis.hand: 4, Marta.hand: 4}
---
title: Each caballo skips a player, but two sietes still change direction once
game: hijoputa
with: [powers-multiply]
options: {hand_size: 3}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [11-oros, 11-copas, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-copas, 6-copas]
  Pere.hand: [7-copas, 7-espadas, 3-bastos]
  discard: [4-oros]
moves:
  - Ana: play 11-oros 11-copas
  - expect: {to_act: Pere}
  - Pere: play 7-copas 7-espadas
  - expect: {to_act: Marta}
---
title: Each dos adds two, and there is one answer
game: hijoputa
with: [powers-multiply]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 2-copas, 4-bastos]
  Luis.hand: [2-espadas, 5-espadas, 6-espadas]
  Marta.hand: [2-bastos, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros 2-copas
  - expect: {owed: 4}
  - Luis: play 2-espadas
  - refuse: {Marta: play 2-bastos}
    because: one_answer
  - Marta: draw
  - expect: {to_act: Marta, Marta.hand: 9}
