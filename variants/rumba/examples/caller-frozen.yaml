title: Nobody peeks at, swaps or matches the caller's cards
game: rumba
with: [caller-frozen]
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.square: [1-oros, 2-oros, 9-oros, 4-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  Marta.square: [1-espadas, 2-espadas, 3-espadas, 4-espadas]
  Pere.square: [1-bastos, 2-bastos, 3-bastos, 4-bastos]
  stock: [6-espadas, 9-espadas, 10-espadas, 11-espadas]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - refuse: {Luis: peek Ana.1}
    because: caller_frozen
  - refuse: {Luis: match Ana.3}
    because: caller_frozen
  - refuse: {Ana: match 3}
    because: caller_frozen
  - Luis: peek Marta.1
  - Luis: done
  - Marta: draw
  - Marta: discard
  - refuse: {Marta: swap 1 Ana.1}
    because: caller_frozen
  - Marta: swap 1 Luis.1
  - Marta: done
  - Pere: draw
  - Pere: discard
  - refuse: {Pere: look 1 Ana.1}
    because: caller_frozen
  - Pere: look 1 Luis.1
