title: A joker goes on anything and chooses the suit, until the next play
game: hijoputa
with: [wild-jokers]
options: {hand_size: 3}
players: [Ana, Luis]
deal:
  Ana.hand: [joker, 3-bastos, 4-bastos]
  Luis.hand: [5-oros, 6-copas, 6-espadas]
  discard: [4-oros]
moves:
  - expect: {stock: 35}
  - refuse: {Ana: draw}
    because: must_play
  - Ana: play joker
  - Ana: suit copas
  - refuse: {Luis: play 5-oros}
    because: matching
  - Luis: play 6-copas
  - expect: {to_act: Ana, wanted: null}
---
title: A joker goes on a joker, and two decks have four
game: hijoputa
with: [wild-jokers]
options: {hand_size: 2, decks: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [joker, 3-bastos]
  Luis.hand: [joker, 6-copas]
  discard: [4-oros]
moves:
  - expect: {stock: 79}
  - Ana: play joker
  - Ana: suit copas
  - Luis: play joker
  - Luis: suit bastos
  - Ana: play 3-bastos
---
title: Anything goes on a joker that was turned up
game: hijoputa
with: [wild-jokers]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-bastos, 4-bastos]
  Luis.hand: [5-oros, 6-copas]
  discard: [joker]
moves:
  - Ana: play 3-bastos
---
title: A joker does not pay a debt
game: hijoputa
with: [wild-jokers]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [2-oros, 4-bastos]
  Luis.hand: [joker, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - refuse: {Luis: play joker}
    because: dos
