title: Every dos can be answered, and the debt grows by two
game: hijoputa
with: [stack-twos]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 3-bastos, 4-bastos]
  Luis.hand: [2-copas, 5-espadas, 6-espadas]
  Marta.hand: [2-espadas, 5-bastos, 6-bastos]
  discard: [4-oros]
  stock: [3-espadas, 4-espadas, 7-espadas, 10-espadas, 11-espadas, 12-espadas]
moves:
  - Ana: play 2-oros
  - Luis: play 2-copas
  - Marta: play 2-espadas
  - expect: {to_act: Ana, owed: 6}
  - Ana: draw
  - expect: {to_act: Ana, Ana.hand: 8, owed: 0}
  - Ana: play 3-espadas
