title: A kamikaze caller is the lowest, so the call is not false
game: rumba
with: [kamikaze, false-call]
players: [Ana, Luis]
deal:
  Ana.square: [11-oros, 10-oros, 11-copas, 10-copas]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-espadas, 7-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 0, Luis.score: 50}
---
title: A caller who loses to a kamikaze has called falsely
game: rumba
with: [kamikaze, false-call]
players: [Ana, Luis]
deal:
  Ana.square: [1-copas, 2-copas, 3-copas, 4-copas]
  Luis.square: [11-oros, 10-oros, 11-copas, 10-copas]
  stock: [6-espadas, 7-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 60, Luis.score: 0}
