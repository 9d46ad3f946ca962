title: A rival's matched card is discarded, and one of the matcher's takes its slot
game: rumba
with: [snap]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 6-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 11-copas]
  stock: [6-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Luis: match Ana.2
  - expect: {to_act: Luis, discard.top: 6-oros}
  - Luis: give 4
  - expect: {to_act: Ana, Ana.2: 11-copas, Luis.4: null, Ana.square: 4}
  - Ana: done
---
title: An own card is just discarded, and a wrong match still costs a card
game: rumba
with: [snap]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 6-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: match 2
  - expect: {to_act: Ana, Ana.square: 3}
  - Luis: match Ana.1
  - expect: {to_act: Ana, Ana.1: 1-oros, Luis.5: 6-oros}
---
title: A player with no cards has none to give
game: rumba
with: [snap]
players: [Ana, Luis]
deal:
  Ana.square: [6-oros, 6-copas, 6-espadas, 6-bastos]
  Luis.square: [1-copas, 2-copas, 3-copas, 7-copas]
  stock: [1-oros, 7-espadas, 2-oros]
moves:
  - Ana: draw
  - Ana: keep 1
  - Ana: match 2
  - Ana: match 3
  - Ana: match 4
  - Ana: done
  - Luis: draw
  - Luis: keep 1
  - Ana: match 1
  - expect: {Ana.square: 0}
  - Luis: done
  - Ana: draw
  - Ana: discard
  - Ana: match Luis.2
  - expect: {to_act: Ana, Luis.2: null, Luis.square: 3}
  - Ana: done
---
title: A card given for a snapped one cannot be swapped in its place
game: rumba
with: [snap]
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [11-copas, 2-copas, 3-copas, 4-copas]
  stock: [11-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: look 1 Luis.1
  - Ana: match Luis.1
  - Ana: give 2
  - expect: {Luis.1: 2-oros}
  - refuse: {Ana: swap 1 Luis.1}
    because: same_two
  - Ana: pass
