title: A bank that goes over pays those still in, and stays the bank
game: siete-y-media
players: [Ana, Luis, Marta]
deal:
  Ana.hole: [4-oros]
  Luis.hole: [7-copas]
  Marta.hole: [5-espadas]
  stock: [3-copas, 6-copas]
moves:
  - refuse: {Ana: bet 0}
  - refuse: {Ana: bet 6}
  - Ana: bet 5
  - Ana: stand
  - Luis: bet 1
  - Luis: hit
  - Marta: hit
  - expect: {to_act: Ana, bank: Marta, Ana.score: 5, Luis.score: -1, Marta.score: -4}
---
title: With nobody still in, the bank does not play
game: siete-y-media
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [7-oros]
  Luis.hole: [5-espadas]
  stock: [1-copas]
moves:
  - Ana: bet 3
  - Ana: cover
  - expect: {over: true, Ana.score: -3, Luis.score: 3}
---
title: The bank stops at seven and a half, which beats a player's
game: siete-y-media
players: [Ana, Luis]
deal:
  Ana.hole: [7-oros]
  Luis.hole: [7-espadas]
  stock: [10-copas, 11-copas]
moves:
  - Ana: bet 2
  - Ana: hit
  - expect: {to_act: Luis, Ana.hole: 0}
  - Luis: hit
  - expect: {to_act: Ana, bank: Luis, Ana.score: -2, round_number: 2}
---
title: Of two winners with seven and a half, the first after the bank takes it
game: siete-y-media
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hole: [4-oros]
  Luis.hole: [7-copas]
  Marta.hole: [7-espadas]
  Pere.hole: [5-bastos]
  stock: [10-copas, 11-copas]
moves:
  - Ana: bet 1
  - Ana: stand
  - Luis: bet 1
  - Luis: hit
  - Marta: bet 2
  - Marta: hit
  - Pere: stand
  - expect: {to_act: Marta, bank: Luis, Ana.score: -1, Luis.score: 2, Marta.score: 4, Pere.score: -5}
---
title: A covered card is turned up, and the new one stays down
game: siete-y-media
players: [Ana, Luis]
deal:
  Ana.hole: [1-oros]
  Luis.hole: [5-espadas]
  stock: [2-copas, 3-copas]
moves:
  - Ana: bet 1
  - Ana: cover
  - Ana: hit
  - expect: {Ana.hole: [2-copas], Ana.shown: [1-oros, 3-copas]}
  - Ana: stand
  - expect: {Luis.hole: 0, Luis.shown: [5-espadas], Ana.hole: 1}
