title: Cards left score their number
game: hijoputa
with: [pip-scoring]
options: {hand_size: 1}
players: [Ana, Luis]
deal:
  - Ana.hand: [3-oros]
    Luis.hand: [12-espadas]
    discard: [4-oros]
  - Ana.hand: [12-copas]
    Luis.hand: [3-oros]
    discard: [4-oros]
moves:
  - Ana: play 3-oros
  - expect: {Luis.score: 12}
  - Luis: play 3-oros
  - expect: {Ana.score: 12, over: false}
---
title: Exactly 100 ends the match
game: hijoputa
with: [pip-scoring]
options: {hand_size: 9, decks: 3}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 3-oros, 3-oros, 3-copas, 3-copas, 3-copas, 3-espadas, 3-espadas, 3-espadas]
  Luis.hand: [12-oros, 12-copas, 12-espadas, 12-bastos, 11-oros, 11-copas, 10-oros, 10-copas, 10-espadas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros 3-oros 3-oros 3-copas 3-copas 3-copas 3-espadas 3-espadas 3-espadas
  - expect: {over: true, Luis.score: 100, winners: [Ana]}
