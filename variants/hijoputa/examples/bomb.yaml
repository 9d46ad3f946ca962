title: Three of a number make every rival take one, and two do not
game: hijoputa
with: [bomb]
options: {hand_size: 4}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 3-copas, 3-espadas, 4-bastos]
  Luis.hand: [5-espadas, 5-copas, 6-bastos, 6-copas]
  Marta.hand: [4-copas, 4-espadas, 5-bastos, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros 3-copas 3-espadas
  - expect: {to_act: Luis, Ana.hand: 1, Luis.hand: 5, Marta.hand: 5}
  - Luis: play 5-espadas 5-copas
  - expect: {Ana.hand: 1, Marta.hand: 5}
