title: A trick's winner may sing each couple once, and still leads
game: brisca
with: [singing]
players: [Ana, Luis]
deal:
  Ana.hand: [1-copas, 11-oros, 12-oros]
  Luis.hand: [4-copas, 11-espadas, 12-espadas]
  trump: [4-oros]
  stock: [4-bastos, 5-bastos, 6-bastos, 7-bastos]
moves:
  - refuse: {Ana: sing oros}
  - Ana: play 1-copas
  - Luis: play 4-copas
  - refuse: {Ana: sing copas}
    because: singing
  - Ana: sing oros
  - expect: {to_act: Ana, Ana.score: 40}
  - refuse: {Ana: sing oros}
    because: singing
  - Ana: play 4-bastos
  - refuse: {Luis: sing espadas}
  - Luis: play 5-bastos
  - Luis: sing espadas
  - expect: {to_act: Luis, Luis.score: 20}
---
title: Partners each score it
game: brisca
with: [singing]
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [1-copas, 11-espadas, 12-espadas]
  Luis.hand: [4-copas, 4-espadas, 4-bastos]
  Marta.hand: [5-copas, 5-espadas, 5-bastos]
  Pere.hand: [6-copas, 6-espadas, 6-bastos]
  trump: [4-oros]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - Marta: play 5-copas
  - Pere: play 6-copas
  - Ana: sing espadas
  - expect: {Ana.score: 20, Luis.score: 0, Marta.score: 20}
