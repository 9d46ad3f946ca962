title: Three players leave out the 2s, and draw in order from the winner
game: brisca
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 4-espadas, 5-espadas]
  Luis.hand: [3-copas, 6-espadas, 7-espadas]
  Marta.hand: [1-bastos, 4-bastos, 5-bastos]
  trump: [4-oros]
  stock: [10-oros, 11-oros, 12-oros]
moves:
  - expect: {stock: 26}
  - Ana: play 12-copas
  - Luis: play 3-copas
  - Marta: play 1-bastos
  - expect: {to_act: Luis, Luis.hand: [6-espadas, 7-espadas, 10-oros], Marta.hand: [4-bastos, 5-bastos, 11-oros], Ana.hand: [4-espadas, 5-espadas, 12-oros]}
---
title: A partner's trick gives no right to exchange
game: brisca
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [1-copas, 4-espadas, 5-espadas]
  Luis.hand: [4-copas, 6-espadas, 7-espadas]
  Marta.hand: [5-copas, 7-oros, 5-bastos]
  Pere.hand: [6-copas, 6-bastos, 7-bastos]
  trump: [1-oros]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - Marta: play 5-copas
  - Pere: play 6-copas
  - Ana: play 4-espadas
  - Luis: play 6-espadas
  - refuse: {Marta: exchange}
    because: exchanging
---
title: Both exchanges in one turn, and only in one's own turn
game: brisca
players: [Ana, Luis]
deal:
  Ana.hand: [1-copas, 7-oros, 2-oros]
  Luis.hand: [4-copas, 6-espadas, 7-espadas]
  trump: [1-oros]
  stock: [4-bastos, 5-bastos]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - Ana: exchange
  - expect: {trump: [7-oros]}
  - Ana: exchange
  - expect: {trump: [2-oros], Ana.hand: [1-oros, 7-oros, 4-bastos]}
  - refuse: {Ana: exchange}
    because: exchanging
  - Ana: play 4-bastos
  - refuse: {Ana: exchange}
---
title: The 2 does not take a card that has points
game: brisca
players: [Ana, Luis]
deal:
  Ana.hand: [1-copas, 5-espadas, 2-oros]
  Luis.hand: [4-copas, 6-espadas, 7-espadas]
  trump: [10-oros]
  stock: [4-bastos, 5-bastos]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - refuse: {Ana: exchange}
    because: exchanging
---
title: The 7 does not take a card that has none
game: brisca
players: [Ana, Luis]
deal:
  Ana.hand: [1-copas, 5-espadas, 7-oros]
  Luis.hand: [4-copas, 6-espadas, 7-espadas]
  trump: [6-oros]
  stock: [4-bastos, 5-bastos]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - refuse: {Ana: exchange}
    because: exchanging
---
title: Exchanges can be switched off
game: brisca
options: {exchanges: no}
players: [Ana, Luis]
deal:
  Ana.hand: [1-copas, 7-oros, 2-oros]
  Luis.hand: [4-copas, 6-espadas, 7-espadas]
  trump: [1-oros]
moves:
  - Ana: play 1-copas
  - Luis: play 4-copas
  - refuse: {Ana: exchange}
