title: With two players, a siete gives another turn
game: hijoputa
with: [two-player-skip]
options: {hand_size: 3}
players: [Ana, Luis]
deal:
  Ana.hand: [7-oros, 3-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas, 6-oros]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - expect: {to_act: Ana}
  - Ana: play 3-oros
  - expect: {to_act: Luis}
---
title: With three, it only changes direction
game: hijoputa
with: [two-player-skip]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [7-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - expect: {to_act: Marta}
