title: A stacked debt goes back whole, and can be stacked again
game: hijoputa
with: [stack-twos, deflect]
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
  - Luis: play 2-espadas
  - expect: {to_act: Ana, owed: 6}
  - Ana: draw
  - expect: {Ana.hand: 8}
---
title: A dos that jumps in adds to the stack, which goes on from the jumper
game: hijoputa
with: [stack-twos, jump-in]
options: {hand_size: 3}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-oros, 2-copas, 4-bastos]
  Luis.hand: [2-espadas, 5-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-bastos, 6-bastos]
  Pere.hand: [2-espadas, 4-copas, 5-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: play 2-espadas
  - Pere: play 2-espadas
  - expect: {to_act: Ana, owed: 6}
  - Ana: play 2-copas
  - Luis: draw
  - expect: {Luis.hand: 10, Marta.hand: 3}
---
title: Every dos of every answer adds two
game: hijoputa
with: [stack-twos, powers-multiply]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 3-bastos, 4-bastos]
  Luis.hand: [2-copas, 2-espadas, 6-espadas]
  Marta.hand: [2-bastos, 5-bastos, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: play 2-copas 2-espadas
  - expect: {owed: 6}
  - Marta: play 2-bastos
  - Ana: draw
  - expect: {Ana.hand: 10}
---
title: Nobody goes out on a joker
game: hijoputa
with: [clean-finish, wild-jokers]
options: {hand_size: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [joker]
  Luis.hand: [6-espadas]
  discard: [4-oros]
  stock: [5-copas]
moves:
  - refuse: {Ana: play joker}
    because: clean_finish
  - Ana: draw
  - Ana: play joker
  - Ana: suit copas
  - expect: {to_act: Luis, Ana.hand: [5-copas]}
---
title: A twin siete jumps in on a deflected debt, and sends it on from the jumper
game: hijoputa
with: [deflect, jump-in]
options: {hand_size: 2}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-oros, 4-bastos]
  Luis.hand: [7-copas, 6-espadas]
  Marta.hand: [7-copas, 6-bastos]
  Pere.hand: [4-copas, 5-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: play 7-copas
  - expect: {to_act: Ana}
  - Marta: play 7-copas
  - expect: {to_act: Pere, owed: 2}
  - Pere: draw
  - expect: {Pere.hand: 4, Ana.hand: 1}
---
title: With two players a siete that deflects does not also skip
game: hijoputa
with: [deflect, two-player-skip]
options: {hand_size: 3}
players: [Ana, Luis]
deal:
  Ana.hand: [2-oros, 7-espadas, 4-bastos]
  Luis.hand: [7-copas, 5-espadas, 6-espadas]
  discard: [4-oros]
  stock: [5-bastos, 6-bastos]
moves:
  - Ana: play 2-oros
  - Luis: play 7-copas
  - expect: {to_act: Ana}
  - Ana: draw
  - Ana: play 7-espadas
  - expect: {to_act: Ana}
---
title: A last power card cannot jump in
game: hijoputa
with: [clean-finish, jump-in]
options: {hand_size: 2}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [3-oros, 7-oros]
  Pere.hand: [7-oros, 5-copas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Marta: play 3-oros
  - Pere: play 7-oros
  - refuse: {Marta: play 7-oros}
    because: clean_finish
