title: After a call everyone else has one turn, and the caller's cards can still be swapped and matched
game: rumba
players: [Ana, Luis, Marta]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [5-copas, 12-copas, 3-copas, 4-copas]
  Marta.square: [1-espadas, 2-espadas, 3-espadas, 11-espadas]
  stock: [6-espadas, 7-espadas, 10-espadas, 4-bastos]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: done
  - Luis: draw
  - Luis: discard
  - Luis: rumba
  - Marta: draw
  - Marta: discard
  - Marta: swap 4 Luis.1
  - refuse: {Marta: rumba}
    because: one_call
  - Marta: done
  - Ana: draw
  - Ana: discard
  - Ana: match Luis.4
  - expect: {Luis.4: 4-copas, Luis.5: 4-bastos, over: false}
  - Ana: done
  - expect: {over: true, Ana.score: 10, Luis.score: 22, Marta.score: 5, winners: [Marta]}
---
title: A wrong match of a rival's card costs the player who tried, and fills their lowest free slot
game: rumba
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 6-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [6-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: match 2
  - expect: {Ana.2: null}
  - Ana: match Luis.1
  - expect: {Ana.2: 6-oros, Luis.square: 4, discard: [6-espadas]}
---
title: A look allows a swap of those two cards only
game: rumba
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [11-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - refuse: {Ana: done}
  - refuse: {Ana: swap 1 Luis.2}
  - Ana: look 1 Luis.2
  - refuse: {Ana: swap 1 Luis.3}
    because: same_two
  - refuse: {Ana: swap 2 Luis.2}
    because: same_two
  - Ana: swap 1 Luis.2
  - expect: {Ana.1: 2-copas, Luis.2: 1-oros}
---
title: A slot that was emptied and filled again holds another card, which cannot be swapped
game: rumba
players: [Ana, Luis]
deal:
  Ana.square: [1-oros, 2-oros, 3-oros, 4-oros]
  Luis.square: [11-copas, 2-copas, 3-copas, 4-copas]
  stock: [11-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: look 1 Luis.1
  - Luis: match 1
  - Luis: match 2
  - expect: {Luis.1: 11-copas}
  - refuse: {Ana: swap 1 Luis.1}
    because: same_two
  - Ana: pass
---
title: A player with no cards plays on, and ties share the win
game: rumba
players: [Ana, Luis]
deal:
  Ana.square: [6-oros, 6-copas, 6-espadas, 6-bastos]
  Luis.square: [5-copas, 1-copas, 12-copas, 12-espadas]
  stock: [7-oros, 7-espadas, 8-oros, 7-bastos]
moves:
  - Ana: draw
  - Ana: keep 1
  - Ana: match 2
  - Ana: match 3
  - Ana: match 4
  - Ana: done
  - Luis: draw
  - Luis: discard
  - Ana: match 1
  - Luis: done
  - expect: {Ana.square: 0}
  - Ana: draw
  - refuse: {Ana: keep 1}
  - Ana: discard
  - Ana: pass
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: 0, Luis.score: 0, winners: [Ana, Luis]}
