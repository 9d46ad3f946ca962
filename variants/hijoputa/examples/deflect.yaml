title: Any siete sends the debt back, and it may be sent back again
game: hijoputa
with: [deflect]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 7-espadas, 4-bastos]
  Luis.hand: [7-copas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-bastos, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - refuse: {Luis: play 5-espadas}
  - Luis: play 7-copas
  - expect: {to_act: Ana, owed: 2}
  - Ana: play 7-espadas
  - Luis: draw
  - expect: {to_act: Luis, Luis.hand: 4, Marta.hand: 3, owed: 0}
---
title: A debt of four goes back too, and still cannot be answered with a dos
game: hijoputa
with: [deflect]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 3-bastos, 4-bastos]
  Luis.hand: [2-copas, 2-espadas, 6-espadas]
  Marta.hand: [7-bastos, 5-bastos, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: play 2-copas
  - Marta: play 7-bastos
  - expect: {to_act: Luis, owed: 4}
  - refuse: {Luis: play 2-espadas}
    because: one_answer
  - Luis: draw
  - expect: {Luis.hand: 6, Marta.hand: 2}
---
title: With nothing owed, a siete must match
game: hijoputa
with: [deflect]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [7-copas, 3-oros]
  Luis.hand: [5-espadas, 6-espadas]
  discard: [4-oros]
moves:
  - refuse: {Ana: play 7-copas}
    because: matching
---
title: A last siete sends the debt back at once
game: hijoputa
with: [deflect]
options: {hand_size: 2, rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 3-bastos]
  Luis.hand: [7-copas, 7-espadas]
  Marta.hand: [5-bastos, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: play 7-copas 7-espadas
  - expect: {over: true, Ana.score: 3, Luis.score: 0, Marta.score: 2}
