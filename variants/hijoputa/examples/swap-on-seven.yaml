title: A siete swaps hands, and play keeps its direction
game: hijoputa
with: [swap-on-seven]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [7-oros, 3-bastos, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - Ana: name Marta
  - expect: {to_act: Luis, Ana.hand: [3-copas, 5-copas, 6-copas], Marta.hand: [3-bastos, 4-bastos]}
---
title: A call lapses, even when one card is swapped for one
game: hijoputa
with: [swap-on-seven]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [7-oros, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: ultima
  - Luis: play 7-oros
  - Luis: ultima
  - Luis: name Ana
  - expect: {Ana.hand: [6-espadas], Luis.hand: [4-bastos]}
  - Luis: catch Ana
  - Ana: catch Luis
  - expect: {Ana.hand: 3, Luis.hand: 3}
---
title: A last siete swaps nothing
game: hijoputa
with: [swap-on-seven]
options: {hand_size: 1, rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [7-oros]
  Luis.hand: [6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - expect: {over: true, winners: [Ana]}
