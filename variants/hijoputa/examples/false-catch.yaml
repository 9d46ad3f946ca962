title: Catching a safe player costs two cards
game: hijoputa
with: [false-catch]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-oros, 6-espadas]
  Marta.hand: [5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Marta: catch Luis
  - expect: {to_act: Ana, Luis.hand: 2, Marta.hand: 4}
  - Ana: play 3-oros
  - Ana: ultima
  - Marta: catch Ana
  - expect: {Ana.hand: 1, Marta.hand: 6}
  - Luis: play 5-oros
  - Ana: catch Luis
  - expect: {Ana.hand: 1, Luis.hand: 3}
