title: After a 5 every hand goes to the next player, and calls lapse
game: hijoputa
with: [pass-hands]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-oros, 6-espadas]
  Marta.hand: [3-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: ultima
  - Luis: play 5-oros
  - expect: {to_act: Marta, Ana.hand: [3-copas, 6-copas], Luis.hand: [4-bastos], Marta.hand: [6-espadas]}
  - Ana: catch Luis
  - Ana: catch Marta
---
title: Hands follow the direction of play
game: hijoputa
with: [pass-hands]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [7-oros, 3-bastos, 4-bastos]
  Luis.hand: [3-espadas, 4-espadas, 6-espadas]
  Marta.hand: [5-oros, 3-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - Marta: play 5-oros
  - expect: {to_act: Luis, Ana.hand: [3-espadas, 4-espadas, 6-espadas], Luis.hand: [3-copas, 6-copas], Marta.hand: [3-bastos, 4-bastos]}
---
title: A call lapses when one card is passed on for one
game: hijoputa
with: [pass-hands]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-oros, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: ultima
  - Luis: play 5-oros
  - expect: {Ana.hand: [6-espadas]}
  - Luis: catch Ana
---
title: A last 5 passes nothing
game: hijoputa
with: [pass-hands]
options: {hand_size: 1, rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [5-oros]
  Luis.hand: [6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 5-oros
  - expect: {over: true, winners: [Ana]}
