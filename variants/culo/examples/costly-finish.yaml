title: Going out on 2s costs two points, and other 2s are free
game: culo
with: [costly-finish]
players: [Ana, Luis, Marta, Pere, Rosa]
deal:
  Ana.hand: [3-oros, 3-copas, 3-espadas, 3-bastos, 2-oros, 2-copas, 2-espadas, 2-bastos]
moves:
  - Ana: play 2-oros
  - expect: {Ana.score: 0}
  - Ana: play 3-oros 3-copas 3-espadas 3-bastos
  - Luis: pass
  - Marta: pass
  - Pere: pass
  - Rosa: pass
  - Ana: play 2-copas 2-espadas 2-bastos
  - expect: {Ana.hand: 0, Ana.score: -2}
