title: Three or more in a row, of one suit, lowest first; 10 follows 7
game: hijoputa
with: [runs]
options: {hand_size: 6}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [5-oros, 6-oros, 7-oros, 10-oros, 7-copas, 3-bastos]
  Luis.hand: [3-espadas, 4-espadas, 5-espadas, 6-espadas, 4-bastos, 5-bastos]
  Marta.hand: [3-copas, 4-copas, 5-copas, 6-copas, 6-bastos, 7-bastos]
  discard: [4-oros]
moves:
  - refuse: {Ana: play 5-oros 6-oros}
    because: one_number
  - refuse: {Ana: play 7-oros 6-oros 5-oros}
    because: one_number
  - refuse: {Ana: play 5-oros 6-oros 7-copas}
    because: one_number
  - refuse: {Ana: play 5-oros 6-oros 10-oros}
    because: one_number
  - Ana: play 5-oros 6-oros 7-oros 10-oros
  # The siete was not last, so play keeps its direction.
  - expect: {to_act: Luis, discard.top: 10-oros}
---
title: The first card must match, and only the last has its power
game: hijoputa
with: [runs]
options: {hand_size: 4}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 2-oros, 3-oros, 4-bastos]
  Luis.hand: [5-copas, 6-copas, 7-copas, 3-bastos]
  Marta.hand: [5-oros, 6-oros, 7-oros, 4-espadas]
  discard: [4-oros]
  stock: [5-espadas, 6-espadas]
moves:
  - Ana: play 1-oros 2-oros 3-oros
  - expect: {to_act: Luis, owed: 0}
  - refuse: {Luis: play 5-copas 6-copas 7-copas}
    because: matching
  - Luis: play 3-bastos
  - Marta: draw
  - Marta: draw
  - Ana: play 4-bastos
  - expect: {round_number: 2}
---
title: A run that ends in a siete changes direction
game: hijoputa
with: [runs]
options: {hand_size: 4}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [5-oros, 6-oros, 7-oros, 4-bastos]
  Luis.hand: [3-espadas, 4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 4-copas, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 5-oros 6-oros 7-oros
  - expect: {to_act: Marta}
