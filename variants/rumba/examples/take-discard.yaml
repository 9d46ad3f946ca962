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
