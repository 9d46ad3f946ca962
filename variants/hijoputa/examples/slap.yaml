title: The last to slap a 6 takes a card, and the turn is not disturbed
game: hijoputa
with: [slap]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [6-oros, 4-bastos]
  Luis.hand: [3-oros, 6-espadas]
  Marta.hand: [4-copas, 5-copas]
  discard: [4-oros]
moves:
  - refuse: {Marta: slap}
    because: slap_six
  - Ana: play 6-oros
  - Marta: slap
  - refuse: {Marta: slap}
    because: slap_six
  - Ana: slap
  - expect: {to_act: Luis, Luis.hand: 3, Ana.hand: 1, Marta.hand: 2}
  - refuse: {Luis: slap}
    because: slap_six
---
title: Once the next card falls, it is too late
game: hijoputa
with: [slap]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [6-oros, 4-bastos]
  Luis.hand: [3-oros, 6-espadas]
  Marta.hand: [4-copas, 5-copas]
  discard: [4-oros]
moves:
  - Ana: play 6-oros
  - Marta: slap
  - Luis: play 3-oros
  - refuse: {Ana: slap}
    because: slap_six
  - expect: {Luis.hand: 1}
