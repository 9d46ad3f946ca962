title: A last power card cannot be played, so its holder draws
game: hijoputa
with: [clean-finish]
options: {hand_size: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [7-oros]
  Luis.hand: [10-oros]
  discard: [4-oros]
  stock: [5-copas, 3-espadas]
moves:
  - refuse: {Ana: play 7-oros}
    because: clean_finish
  - Ana: draw
  - Ana: play 7-oros
  - refuse: {Luis: play 10-oros}
    because: clean_finish
  - Luis: draw
  - Luis: play 10-oros
  - expect: {Ana.hand: [5-copas], Luis.hand: [3-espadas]}
---
title: Nor can a last pair of them, though a plain pair goes out
game: hijoputa
with: [clean-finish]
options: {hand_size: 2, rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [1-oros, 1-copas]
  Luis.hand: [3-oros, 3-copas]
  discard: [4-oros]
  stock: [3-espadas]
moves:
  - refuse: {Ana: play 1-oros 1-copas}
    because: clean_finish
  - Ana: play 1-oros
  - Ana: name Luis
  - Luis: play 3-oros 3-copas 3-espadas
  - expect: {over: true, winners: [Luis]}
---
title: A last dos cannot answer a dos
game: hijoputa
with: [clean-finish]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 2-copas]
  Luis.hand: [2-oros, 5-espadas]
  discard: [4-oros]
  stock: [6-bastos, 6-copas]
moves:
  - Ana: play 3-oros
  - Luis: play 2-oros
  - refuse: {Ana: play 2-copas}
    because: clean_finish
  - Ana: draw
  - expect: {to_act: Ana, Ana.hand: [2-copas, 6-bastos, 6-copas]}
