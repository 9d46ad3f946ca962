title: Finishing, the scores, and the next round's tribute
game: culo
options: {rounds: 2}
players: [Ana, Luis, Marta, Pere, Rosa]
deal:
  - Ana.hand: [2-oros, 2-copas, 2-espadas, 2-bastos, 3-oros, 3-copas, 3-espadas, 3-bastos]
    Luis.hand: [1-oros, 1-copas, 1-espadas, 1-bastos, 4-oros, 4-copas, 4-espadas, 4-bastos]
    Marta.hand: [12-oros, 12-copas, 12-espadas, 12-bastos, 5-oros, 5-copas, 5-espadas, 5-bastos]
    Pere.hand: [11-oros, 11-copas, 11-espadas, 11-bastos, 6-oros, 6-copas, 6-espadas, 6-bastos]
    Rosa.hand: [10-oros, 10-copas, 10-espadas, 10-bastos, 7-oros, 7-copas, 7-espadas, 7-bastos]
  - Ana.hand: [3-oros, 3-copas, 3-espadas, 3-bastos, 4-oros, 4-copas, 4-espadas, 4-bastos]
    Luis.hand: [2-bastos, 1-copas, 1-espadas, 5-oros, 5-copas, 5-espadas, 5-bastos, 6-oros]
    Marta.hand: [1-oros, 1-bastos, 12-oros, 6-copas, 6-espadas, 6-bastos, 7-oros, 7-copas]
    Pere.hand: [2-oros, 2-copas, 12-copas, 12-espadas, 12-bastos, 11-oros, 11-copas, 11-espadas]
    Rosa.hand: [2-espadas, 11-bastos, 10-oros, 10-copas, 10-espadas, 10-bastos, 7-espadas, 7-bastos]
moves:
  - Ana: play 2-oros 2-copas 2-espadas 2-bastos
  - Ana: play 3-oros 3-copas 3-espadas 3-bastos
  - Luis: pass
  - Marta: pass
  - Pere: pass
  - expect: {to_act: Rosa}
  - Rosa: pass
  # Ana has finished, so the next player opens.
  - expect: {to_act: Luis, pile: 0}
  - Luis: play 4-oros 4-copas 4-espadas 4-bastos
  - Marta: play 5-oros 5-copas 5-espadas 5-bastos
  - Pere: play 6-oros 6-copas 6-espadas 6-bastos
  - Rosa: play 7-oros 7-copas 7-espadas 7-bastos
  # Ana is skipped.
  - Luis: pass
  - Marta: pass
  - Pere: play 11-oros 11-copas 11-espadas 11-bastos
  - Rosa: pass
  - Luis: pass
  - Marta: pass
  - Rosa: play 10-oros 10-copas 10-espadas 10-bastos
  - Luis: pass
  - Marta: play 12-oros 12-copas 12-espadas 12-bastos
  - expect: {Ana.score: 4, Pere.score: 3, Rosa.score: 2, Marta.score: 1, Luis.score: 0}
  # Luis is the Culo. Of two 1s, copas goes before espadas; of Marta's, oros before bastos.
  - expect: {to_act: Ana, Luis.hand: [1-espadas, 5-oros, 5-copas, 5-espadas, 5-bastos, 6-oros], Marta.hand: [1-bastos, 12-oros, 6-copas, 6-espadas, 6-bastos, 7-oros, 7-copas], Rosa.hand: 8}
  - refuse: {Ana: give 3-oros}
    because: giving
  - Ana: give 3-oros 4-copas
  - refuse: {Pere: give 11-oros 11-copas}
    because: giving
  - Pere: give 1-oros
  - expect: {to_act: Luis, Luis.hand: [1-espadas, 5-oros, 5-copas, 5-espadas, 5-bastos, 6-oros, 3-oros, 4-copas], Ana.hand: [2-bastos, 1-copas, 3-copas, 3-espadas, 3-bastos, 4-oros, 4-espadas, 4-bastos], Marta.hand: 8}
  - refuse: {Luis: pass}
    because: opening
---
title: Cards played together are of one number, and as many as the last play
game: culo
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-oros, 4-copas]
  Luis.hand: [5-oros, 5-copas, 5-espadas]
  Marta.hand: [1-oros, 1-copas]
moves:
  - refuse: {Ana: play 3-oros 4-oros}
    because: one_number
  - Ana: play 4-oros 4-copas
  - refuse: {Luis: play 5-oros 5-copas 5-espadas}
    because: as_many
  - Luis: pass
  - Marta: play 1-oros 1-copas
  - expect: {to_act: Ana, pile: 4}
