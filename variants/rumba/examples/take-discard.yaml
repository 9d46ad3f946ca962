title: The top discard may be taken, and must be kept
game: rumba
with: [take-discard]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 9-copas]
  stock: [5-espadas]
moves:
  - refuse: {Ana: take}
  - Ana: draw
  - Ana: discard
  - Ana: done
  - Luis: take
  - refuse: {Luis: discard}
  - Luis: keep 4
  - expect: {Luis.4: 5-espadas, discard: [9-copas]}
  - refuse: {Luis: peek Ana.1}
  - Luis: done
---
title: A player who matches their last card away has no slot to keep it in
game: rumba
with: [take-discard]
players: [Ana, Luis]
deal:
  Ana.square: [6-oros, 6-copas, 6-espadas, 7-bastos]
  Luis.square: [7-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-bastos, 7-oros]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: match 1
  - Ana: match 2
  - Ana: match 3
  - Ana: done
  - Luis: draw
  - Luis: discard
  - Luis: match 1
  - Luis: done
  - Ana: take
  - Ana: match 4
  - expect: {to_act: Ana, Ana.square: 0, Ana.drawn: 0, discard.top: 7-copas}
  - Ana: done
