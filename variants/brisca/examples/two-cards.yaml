title: Each plays two cards to a trick, and they draw by turns from its winner
game: brisca
with: [two-cards]
players: [Ana, Luis]
deal:
  Ana.hand: [4-copas, 12-copas, 5-espadas]
  Luis.hand: [5-copas, 3-copas, 6-espadas]
  trump: [4-oros]
  stock: [1-bastos, 2-bastos, 3-bastos, 4-bastos]
moves:
  - Ana: play 4-copas
  - Luis: play 5-copas
  - expect: {to_act: Ana, trick: 2}
  - Ana: play 12-copas
  - Luis: play 3-copas
  - expect: {to_act: Luis, Luis.won: 4, Luis.hand: [6-espadas, 1-bastos, 3-bastos], Ana.hand: [5-espadas, 2-bastos, 4-bastos]}
---
title: Three players still play one each
game: brisca
with: [two-cards]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [4-copas, 12-copas, 5-espadas]
  Luis.hand: [5-copas, 3-copas, 6-espadas]
  Marta.hand: [6-copas, 7-espadas, 7-bastos]
  trump: [4-oros]
moves:
  - Ana: play 4-copas
  - Luis: play 5-copas
  - Marta: play 6-copas
  - expect: {to_act: Marta, Marta.won: 3}
