title: If all pass the round counts, and the pot stays
game: tresillo
options: {rounds: 2}
players: [Ana, Luis, Marta]
moves:
  - Ana: pass
  - Luis: pass
  - Marta: pass
  - expect: {to_act: Luis, pot: 6, Ana.score: -2}
  - Luis: pass
  - Marta: pass
  - Ana: pass
  - expect: {over: true, pot: 6, winners: [Ana, Luis, Marta]}
---
title: "Puesta: at three tricks each the hombre doubles the pot, and pays 2 to each rival"
game: tresillo
options: {rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 11-copas, 10-copas, 2-espadas, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]
  Luis.hand: [12-espadas, 11-espadas, 10-espadas, 5-copas, 6-copas, 7-copas, 5-bastos, 6-bastos, 7-bastos]
  Marta.hand: [12-bastos, 11-bastos, 10-bastos, 2-copas, 3-copas, 4-copas, 5-espadas, 6-espadas, 7-espadas]
moves:
  - Ana: bid juego
  - Luis: pass
  - Marta: pass
  - Ana: trump oros
  - Ana: pass
  - Luis: pass
  - Marta: pass
  - Ana: play 12-copas
  - Luis: play 5-copas
  - Marta: play 2-copas
  - Ana: play 11-copas
  - Luis: play 6-copas
  - Marta: play 3-copas
  - Ana: play 10-copas
  - Luis: play 7-copas
  - Marta: play 4-copas
  - Ana: play 2-espadas
  - Luis: play 12-espadas
  - Marta: play 5-espadas
  - Luis: play 11-espadas
  - Marta: play 6-espadas
  - Ana: play 3-espadas
  - Luis: play 10-espadas
  - Marta: play 7-espadas
  - Ana: play 4-espadas
  - Luis: play 5-bastos
  - Marta: play 12-bastos
  - Ana: play 2-bastos
  - Marta: play 11-bastos
  - Ana: play 3-bastos
  - Luis: play 6-bastos
  - Marta: play 10-bastos
  - Ana: play 4-bastos
  - Luis: play 7-bastos
  - expect: {over: true, Ana.score: -8, Luis.score: 1, Marta.score: 1, pot: 6}
---
title: "Codillo: Luis has four tricks, and gets as much as the pot from the hombre"
game: tresillo
options: {rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 11-copas, 10-copas, 2-espadas, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]
  Luis.hand: [12-espadas, 11-espadas, 10-espadas, 5-copas, 6-copas, 7-copas, 5-bastos, 6-bastos, 12-bastos]
  Marta.hand: [7-bastos, 11-bastos, 10-bastos, 2-copas, 3-copas, 4-copas, 5-espadas, 6-espadas, 7-espadas]
moves:
  - Ana: bid solo
  - Luis: pass
  - Marta: pass
  - Ana: trump oros
  - Luis: pass
  - Marta: pass
  - Ana: play 12-copas
  - Luis: play 5-copas
  - Marta: play 2-copas
  - Ana: play 11-copas
  - Luis: play 6-copas
  - Marta: play 3-copas
  - Ana: play 10-copas
  - Luis: play 7-copas
  - Marta: play 4-copas
  - Ana: play 2-espadas
  - Luis: play 12-espadas
  - Marta: play 5-espadas
  - Luis: play 11-espadas
  - Marta: play 6-espadas
  - Ana: play 3-espadas
  - Luis: play 10-espadas
  - Marta: play 7-espadas
  - Ana: play 4-espadas
  - Luis: play 12-bastos
  - Marta: play 7-bastos
  - Ana: play 2-bastos
  - Luis: play 5-bastos
  - Marta: play 11-bastos
  - Ana: play 3-bastos
  - Marta: play 10-bastos
  - Ana: play 4-bastos
  - Luis: play 6-bastos
  - expect: {over: true, Ana.score: -16, Luis.score: 8, Marta.score: 5, pot: 3}
---
title: A pass is for good, and the exchanges go round from the hombre while the stock lasts
game: tresillo
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 11-copas, 10-copas, 2-espadas, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]
  Luis.hand: [12-espadas, 11-espadas, 10-espadas, 5-copas, 6-copas, 7-copas, 5-bastos, 6-bastos, 7-bastos]
  Marta.hand: [12-bastos, 11-bastos, 10-bastos, 2-copas, 3-copas, 4-copas, 5-espadas, 6-espadas, 7-espadas]
moves:
  - Ana: pass
  - Luis: bid juego
  - Marta: bid vuelta
  - expect: {to_act: Luis}
  - refuse: {Luis: bid juego}
    because: outbidding
  - Luis: bid vuelta
  - refuse: {Marta: bid vuelta}
    because: outbidding
  - Marta: pass
  - Luis: exchange 12-espadas 11-espadas 10-espadas 5-copas 6-copas 7-copas 5-bastos 6-bastos 7-bastos
  - refuse: {Marta: exchange 2-copas 3-copas 4-copas 5-espadas 6-espadas}
    because: enough_stock
  - Marta: exchange 2-copas 3-copas 4-copas 5-espadas
  - expect: {to_act: Ana, stock: 0, discard: 13}
  - refuse: {Ana: exchange 2-espadas}
    because: enough_stock
  - Ana: pass
  - expect: {to_act: Ana}
---
title: In a vuelta the 1 of bastos names its printed suit
game: tresillo
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 11-copas, 10-copas, 2-espadas, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]
  Luis.hand: [12-espadas, 11-espadas, 10-espadas, 5-copas, 6-copas, 7-copas, 5-bastos, 6-bastos, 7-bastos]
  Marta.hand: [12-bastos, 11-bastos, 10-bastos, 2-copas, 3-copas, 4-copas, 5-espadas, 6-espadas, 7-espadas]
  stock: [1-bastos]
moves:
  - Ana: bid vuelta
  - Luis: pass
  - Marta: pass
  - expect: {trumps: bastos}
  - Ana: exchange 2-espadas
  - expect: {Ana.hand: [12-copas, 11-copas, 10-copas, 1-bastos, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]}
---
title: The 1 of espadas is a trump and no espada, and a plain red 1 beats the 2 and the 7
game: tresillo
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-espadas, 7-copas, 12-oros, 2-bastos, 3-bastos, 4-bastos, 5-bastos, 6-bastos, 7-bastos]
  Luis.hand: [1-espadas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 10-copas, 11-copas, 12-copas]
  Marta.hand: [2-espadas, 3-espadas, 4-espadas, 5-espadas, 6-espadas, 7-espadas, 10-espadas, 11-espadas, 1-copas]
moves:
  - Ana: bid solo
  - Luis: pass
  - Marta: pass
  - Ana: trump oros
  - Luis: pass
  - Marta: pass
  - Ana: play 12-espadas
  - Luis: play 3-copas
  - Marta: play 2-espadas
  - Ana: play 7-copas
  - refuse: {Luis: play 1-espadas}
    because: follow_suit
  - Luis: play 2-copas
  - Marta: play 1-copas
  - expect: {to_act: Marta}
  - Marta: play 11-espadas
  - Ana: play 12-oros
  - Luis: play 1-espadas
  - expect: {to_act: Luis}
