title: Two players have four jokers, and one false card among true ones is a lie
game: mentiroso
players: [Ana, Luis]
deal:
  Ana.hand: [joker, joker, joker, joker, 1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros,
             12-oros, 1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas]
moves:
  - expect: {Ana.hand: 22, out: 0}
  - Ana: claim 1 1-oros 1-copas joker 2-oros
  - Luis: doubt
  - expect: {to_act: Luis, Ana.hand: 22}
---
title: Fours go out as piles are picked up, and an honest last card wins
game: mentiroso
options: {jokers: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [1-oros, 1-copas, 1-espadas, 1-bastos, 2-oros, 2-copas, 2-espadas, 2-bastos, 3-oros, 3-copas, 3-espadas,
             3-bastos, 4-oros, 4-copas, 4-espadas, 4-bastos, 5-oros, 5-copas, 5-espadas, 6-oros, joker]
moves:
  - expect: {Ana.hand: 5, Luis.hand: [5-bastos, 6-copas, 6-espadas, 6-bastos]}
  - Ana: claim 6 6-oros
  - Luis: add 5-bastos
  - Ana: doubt
  - expect: {over: false, Luis.hand: [5-bastos], out: 36}
  - Ana: claim 5 5-oros
  - Luis: add 5-bastos
  - refuse: {Ana: add 5-copas}
    because: last_card
  - Ana: doubt
  - expect: {over: true, Ana.hand: [joker], out: 40, winners: [Luis]}
