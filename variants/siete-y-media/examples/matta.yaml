title: The 12 of oros makes seven and a half with a half
game: siete-y-media
with: [matta]
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [12-oros]
  Luis.hole: [7-copas]
  stock: [10-copas]
moves:
  - Ana: bet 2
  - Ana: hit
  - expect: {to_act: Luis}
  - Luis: stand
  - expect: {over: true, Ana.score: 4, Luis.score: -4}
---
title: With whole numbers it makes seven, or a half rather than go over
game: siete-y-media
with: [matta]
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [12-oros]
  Luis.hole: [6-copas]
  stock: [3-copas]
moves:
  - Ana: bet 1
  - Ana: hit
  - Ana: stand
  - Luis: stand
  - expect: {over: true, Ana.score: 1}
---
title: It is the bank's to use too
game: siete-y-media
with: [matta]
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [7-copas]
  Luis.hole: [12-oros]
  stock: [2-copas]
moves:
  - Ana: bet 1
  - Ana: stand
  - Luis: hit
  - Luis: stand
  - expect: {over: true, Ana.score: -1}
