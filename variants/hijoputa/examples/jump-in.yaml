title: Only the twin jumps in, alone, and play goes on from its holder
game: hijoputa
with: [jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos, 5-bastos]
  Luis.hand: [6-oros, 5-espadas, 6-espadas]
  Marta.hand: [3-oros, 3-copas, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - refuse: {Marta: play 3-copas}
  - refuse: {Marta: play 3-oros 3-copas}
  - Marta: play 3-oros
  - expect: {to_act: Ana, Luis.hand: 3, Marta.hand: [3-copas, 6-bastos]}
---
title: It is too late once the turn's first move is made
game: hijoputa
with: [jump-in]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [3-oros, 6-bastos]
  discard: [4-oros]
  stock: [5-copas]
moves:
  - Ana: play 3-oros
  - Luis: draw
  - refuse: {Marta: play 3-oros}
  - expect: {to_act: Luis}
---
title: "The twin's power acts: an as names, and a caballo skips the player after the jumper"
game: hijoputa
with: [jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 11-oros, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [1-oros, 11-oros, 6-bastos]
  discard: [4-oros]
  stock: [5-copas, 6-copas]
moves:
  - Ana: play 1-oros
  - Ana: name Luis
  - Marta: play 1-oros
  - expect: {to_act: Marta}
  - Marta: name Luis
  - expect: {to_act: Ana, Luis.hand: 5}
  - Ana: play 11-oros
  - expect: {to_act: Marta}
  - Marta: play 11-oros
  - expect: {to_act: Luis}
---
title: A siete that jumps in turns play round from the jumper
game: hijoputa
with: [jump-in]
options: {hand_size: 2}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [7-oros, 4-bastos]
  Luis.hand: [7-oros, 6-espadas]
  Marta.hand: [5-bastos, 6-bastos]
  Pere.hand: [5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - expect: {to_act: Pere}
  - Luis: play 7-oros
  - expect: {to_act: Marta}
---
title: A dos that jumps in is the one answer
game: hijoputa
with: [jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 2-copas, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [2-oros, 5-bastos, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Marta: play 2-oros
  - expect: {to_act: Ana, owed: 4}
  - refuse: {Ana: play 2-copas}
    because: one_answer
  - Ana: draw
  - expect: {Ana.hand: 6, Luis.hand: 3}
---
title: A sota that jumps in is a second sota, and a rey that jumps in plays again
game: hijoputa
with: [jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [10-oros, 12-copas, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [10-oros, 12-copas, 6-copas]
  discard: [4-oros]
  stock: [3-bastos]
moves:
  - Ana: play 10-oros
  - Marta: play 10-oros
  - Marta: suit copas
  - Ana: play 12-copas
  - refuse: {Marta: play 12-copas}
  - Ana: draw
  - expect: {to_act: Luis}
  - Marta: play 12-copas
  - expect: {to_act: Marta}
  - Marta: play 6-copas
  - expect: {round_number: 2, Marta.score: 0, Ana.score: 2, Luis.score: 3}
---
title: A player may jump in on their own card
game: hijoputa
with: [jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 3-oros, 4-bastos]
  Luis.hand: [4-espadas, 5-espadas, 6-espadas]
  Marta.hand: [5-bastos, 6-bastos, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: play 3-oros
  - expect: {to_act: Luis, Ana.hand: [4-bastos]}
