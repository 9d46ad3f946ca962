title: When every card is dealt, the dealer's last card names trumps and stays in their hand
game: pocha
options: {hand_sizes: [10]}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros, 12-oros]
  Luis.hand: [1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas, 11-copas, 12-copas]
  Marta.hand: [1-espadas, 2-espadas, 3-espadas, 4-espadas, 5-espadas, 6-espadas, 7-espadas, 10-espadas, 11-espadas,
               1-bastos]
  Pere.hand: [2-bastos, 3-bastos, 4-bastos, 5-bastos, 6-bastos, 7-bastos, 10-bastos, 11-bastos, 12-bastos, 12-espadas]
moves:
  - expect: {trumps: espadas, trump: 0, stock: 0, Pere.hand: 10}
  - refuse: {Ana: bid 11}
  - Ana: bid 0
  - Luis: bid 0
  - Marta: bid 9
  - refuse: {Pere: bid 1}
    because: last_bid
  - Pere: bid 0
  - Ana: play 1-oros
  - Luis: play 1-copas
  - refuse: {Marta: play 1-bastos}
    because: must_trump
  - Marta: play 2-espadas
  - refuse: {Pere: play 2-bastos}
    because: must_trump
  - Pere: play 12-espadas
  - expect: {to_act: Pere}
---
title: Once the trick is trumped, any card of the suit led will do
game: pocha
options: {hand_sizes: [2]}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 5-espadas]
  Luis.hand: [4-oros, 6-bastos]
  Marta.hand: [1-copas, 4-copas]
  trump: [5-oros]
moves:
  - Ana: bid 2
  - Luis: bid 2
  - Marta: bid 2
  - Ana: play 12-copas
  - Luis: play 4-oros
  - Marta: play 4-copas
  - Luis: play 6-bastos
  - Marta: play 1-copas
  - Ana: play 5-espadas
  - expect: {over: true, Ana.score: -10, Luis.score: 20, Marta.score: -10}
---
title: A player who can follow suit may not trump
game: pocha
options: {hand_sizes: [2]}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 5-espadas]
  Luis.hand: [4-oros, 4-copas]
  Marta.hand: [1-copas, 5-copas]
  trump: [5-oros]
moves:
  - Ana: bid 0
  - Luis: bid 0
  - Marta: bid 0
  - Ana: play 12-copas
  - refuse: {Luis: play 4-oros}
    because: follow_suit
  - Luis: play 4-copas
  - refuse: {Marta: play 5-copas}
    because: must_beat
