title: In Crazy Eights a last card's power acts before its player goes out
game: crazy-eights
with: [three.rules]
players: [Ana, Luis]
options: {rounds: 1}
start: {Ana.hand: [3-hearts], Luis.hand: [2-clubs], discard: [4-hearts], stock: [5-clubs], wanted: hearts}
moves:
  - Ana: play 3-hearts
  - expect: {Luis.score: 7}
---
title: In Hijoputa the same rule makes each rival take a card
game: hijoputa
with: [three.rules]
players: [Ana, Luis, Marta]
deal: {Ana.hand: [3-oros], discard: [4-oros]}
moves:
  - Ana: play 3-oros
  - expect: {Ana.hand: 4, Luis.hand: 6, Marta.hand: 6}
---
title: In Rumba the card goes face down into the square
game: rumba
with: [three.rules]
players: [Ana, Luis]
deal: {stock: [3-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - expect: {Ana.square: 4, Luis.square: 5}
---
title: A card that acts as an 8 names the suit
game: crazy-eights
with: [wild-three.rules]
players: [Ana, Luis]
deal: {Ana.hand: [3-hearts], discard: [4-hearts]}
moves:
  - Ana: play 3-hearts
  - Ana: suit clubs
  - expect: {wanted: clubs, to_act: Luis}
---
title: A card that acts as a rey lets its player go again, once
game: hijoputa
with: [royal-three.rules]
players: [Ana, Luis]
deal: {Ana.hand: [3-oros, 5-oros], discard: [4-oros]}
moves:
  - Ana: play 3-oros
  - Ana: play 5-oros
  - expect: {to_act: Luis}
---
title: The named number acts as an as
game: hijoputa
with: [named-number.rules]
players: [Ana, Luis]
deal: {Ana.hand: [5-oros], discard: [4-oros]}
start: {magic: 5}
moves:
  - Ana: play 5-oros
  - Ana: name Luis
  - expect: {Luis.hand: 6}
---
title: The giver chooses the card
game: hijoputa
with: [three-draws.rules]
players: [Ana, Luis, Marta]
options: {max_draws: 1}
start: {Ana.hand: [5-copas, 6-copas], Marta.hand: [5-bastos, 6-bastos], discard: [4-oros], stock: [3-copas], Ana.streak: 2}
moves:
  - Ana: draw
  - Ana: hand_over 6-copas
  - expect: {Marta.hand: [5-bastos, 6-bastos, 6-copas], to_act: Luis}
---
title: Whoever sits out is passed over and cannot be named
game: hijoputa
with: [pairs.rules]
players: [Ana, Luis, Marta, Pepe]
options: {rounds: 1}
start:
  Ana.hand: [3-oros]
  Luis.hand: [1-oros, 6-oros, 3-copas]
  Marta.hand: [4-oros, 4-copas]
  Pepe.hand: [5-oros, 5-copas, 6-copas]
  discard: [7-oros]
  stock: [5-bastos]
moves:
  - Ana: play 3-oros
  - expect: {Ana.sitting_out: true, said: Ana sits out, Ana.turns_had: 1, Luis.turns_had: 0}
  - Luis: play 1-oros
  - refuse: {Luis: name Ana}
  - Luis: name Pepe
  - Marta: play 4-oros
  - Pepe: play 5-oros
  - expect: {to_act: Luis}
  - Luis: play 6-oros
  - Marta: draw
  - expect: {Luis.turns_had: 2, over: false}
