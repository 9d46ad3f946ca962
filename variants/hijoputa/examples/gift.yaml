title: A 3 gives a card away, but never the last one
game: hijoputa
with: [gift]
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos, 5-bastos]
  Luis.hand: [3-copas, 3-espadas, 6-espadas]
  Marta.hand: [4-copas, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: give Marta 5-bastos
  - expect: {to_act: Luis, Ana.hand: [4-bastos], Marta.hand: [4-copas, 5-copas, 6-copas, 5-bastos]}
  - Luis: play 3-copas 3-espadas
  - expect: {to_act: Marta, Luis.hand: [6-espadas]}
