title: A caller who only ties scores 10 more
game: rumba
with: [false-call]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-espadas, 7-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 20, Luis.score: 10, winners: [Luis]}
---
title: A caller who is lowest alone does not
game: rumba
with: [false-call]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 6-copas]
  stock: [6-espadas, 7-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 10, Luis.score: 12}
