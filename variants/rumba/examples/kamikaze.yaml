title: Two 11s and two 10s score 0, and every rival 50
game: rumba
with: [kamikaze]
players: [Ana, Luis, Marta]
deal:
  Ana.square: [11-oros, 10-oros, 11-copas, 10-copas]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  Marta.square: [5-oros, 5-copas, 12-oros, 12-copas]
  stock: [6-espadas, 7-espadas, 6-bastos]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - Marta: draw
  - Marta: discard
  - Marta: done
  - expect: {over: true, Ana.score: 0, Luis.score: 50, Marta.score: 50, winners: [Ana]}
---
title: A fifth card spoils it
game: rumba
with: [kamikaze]
players: [Ana, Luis]
deal:
  Ana.square: [11-oros, 10-oros, 11-copas, 10-copas]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-espadas, 7-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: match 1
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 48, Luis.score: 10}
