title: Whoever holds every joker at a third opening hands half over
game: mentiroso
with: [share-jokers]
players: [Ana, Luis]
deal:
  Ana.hand: [joker, joker, joker, joker, 1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros,
             12-oros, 1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas]
moves:
  - Ana: claim 2 1-oros
  - Luis: doubt
  - expect: {Ana.hand: 22}
  - Luis: claim 2 1-espadas
  - Ana: doubt
  - expect: {to_act: Ana, Ana.hand: 20, Luis.hand: 24}
  - Ana: claim 1 joker joker
---
title: Putting a joker down and losing it starts the count again
game: mentiroso
with: [share-jokers]
players: [Ana, Luis]
deal:
  Ana.hand: [joker, joker, joker, joker, 1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros,
             12-oros, 1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas]
moves:
  - Ana: claim 2 1-oros
  - Luis: doubt
  - Luis: claim 2 2-espadas
  - Ana: add joker
  - Luis: doubt
  - expect: {to_act: Ana, Ana.hand: 21, Luis.hand: 23}
