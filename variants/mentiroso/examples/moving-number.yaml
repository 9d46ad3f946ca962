title: Each add claims the next number, and 1 follows 12
game: mentiroso
with: [moving-number]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros, 12-oros, 1-bastos, 2-bastos,
             3-bastos, 4-bastos]
  Luis.hand: [1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas, 11-copas, 12-copas, 6-bastos,
              7-bastos, 10-bastos, joker]
moves:
  - Ana: claim 11 11-oros
  - Luis: add 12-copas
  - Marta: add 1-espadas
  - Ana: doubt
  - expect: {to_act: Marta, Ana.hand: 16}
  - Marta: claim 7 7-espadas
  - Ana: add 7-oros
  - expect: {claimed: 10}
  - Luis: doubt
  - expect: {to_act: Luis}
---
title: A number that is out is passed over
game: mentiroso
with: [moving-number]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [6-oros, 6-copas, 6-espadas, 6-bastos, 1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 7-oros, 10-oros, 11-oros,
             12-oros, 1-bastos]
  Luis.hand: [1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 7-copas, 10-copas, 11-copas, 12-copas, 2-bastos, 3-bastos,
              7-bastos, 10-bastos, joker]
moves:
  - Ana: claim 5 5-oros
  - Luis: add 7-copas
  - Marta: doubt
  - expect: {to_act: Luis}
