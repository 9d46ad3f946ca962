title: The same number may be played, and the next player misses their turn
game: culo
with: [equal-skips]
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [3-oros, 5-oros, 7-oros]
  Luis.hand: [5-copas, 4-oros]
  Marta.hand: [6-oros]
  Pere.hand: [6-copas]
moves:
  - Ana: play 5-oros
  - Luis: play 5-copas
  - expect: {to_act: Pere}
  - Pere: play 6-copas
  - expect: {to_act: Ana}
  - Ana: play 7-oros
  - refuse: {Luis: play 4-oros}
    because: higher
---
title: A missed turn counts as a pass
game: culo
with: [equal-skips]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 5-oros]
  Luis.hand: [5-copas]
  Marta.hand: [6-oros]
moves:
  - Ana: play 5-oros
  - Luis: play 5-copas
  - Ana: pass
  - expect: {to_act: Luis, pile: 0}
