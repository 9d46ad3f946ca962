title: With oros as trumps a juego is worth 4, but the pot is not doubled for it
game: tresillo
with: [favourite-suit]
options: {rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [12-copas, 11-copas, 10-copas, 2-espadas, 3-espadas, 4-espadas, 2-bastos, 3-bastos, 4-bastos]
  Luis.hand: [12-espadas, 11-espadas, 10-espadas, 5-copas, 6-copas, 7-copas, 5-bastos, 6-bastos, 12-bastos]
  Marta.hand: [7-bastos, 11-bastos, 10-bastos, 2-copas, 3-copas, 4-copas, 5-espadas, 6-espadas, 7-espadas]
moves:
  - Ana: pass
  - Luis: bid juego
  - Marta: pass
  - Luis: trump oros
  - Luis: pass
  - Marta: pass
  - Ana: pass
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
  - expect: {over: true, Luis.score: 10, Ana.score: -5, Marta.score: -5, pot: 0}
