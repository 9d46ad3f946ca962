title: Any card goes until the face-up card is drawn, and then one must follow and beat
game: brisca
with: [arrastro]
players: [Ana, Luis]
deal:
  Ana.hand: [1-oros, 3-oros, 12-oros]
  Luis.hand: [2-oros, 4-oros, 6-oros]
  trump: [5-oros]
  stock: [11-oros, 7-oros, 10-oros, 2-copas, 1-copas, 2-espadas, 11-copas, 5-copas, 10-copas, 6-copas, 7-copas,
          4-espadas, 1-espadas, 6-espadas, 3-espadas, 7-espadas, 12-espadas, 10-espadas, 11-espadas, 2-bastos, 1-bastos,
          4-bastos, 3-bastos, 5-bastos, 12-bastos, 7-bastos, 11-bastos, 10-bastos, 12-copas, 3-copas, 5-espadas,
          4-copas, 6-bastos]
moves:
  - Ana: play 1-oros
  - Luis: play 2-oros
  - Ana: play 3-oros
  - Luis: play 4-oros
  - Ana: play 12-oros
  - Luis: play 6-oros
  - Ana: play 11-oros
  - Luis: play 7-oros
  - Ana: play 10-oros
  - Luis: play 2-copas
  # Luis holds copas, and need not play them.
  - Ana: play 1-copas
  - Luis: play 2-espadas
  - Ana: play 11-copas
  - Luis: play 5-copas
  - Ana: play 10-copas
  - Luis: play 6-copas
  - Ana: play 7-copas
  - Luis: play 4-espadas
  - Ana: play 1-espadas
  - Luis: play 6-espadas
  - Ana: play 3-espadas
  - Luis: play 7-espadas
  - Ana: play 12-espadas
  - Luis: play 10-espadas
  - Ana: play 11-espadas
  - Luis: play 2-bastos
  - Ana: play 1-bastos
  - Luis: play 4-bastos
  - Ana: play 3-bastos
  - Luis: play 5-bastos
  - Ana: play 12-bastos
  - Luis: play 7-bastos
  - Ana: play 11-bastos
  - Luis: play 10-bastos
  - expect: {stock: 0, trump: 0, Luis.hand: [3-copas, 4-copas, 5-oros]}
  - Ana: play 12-copas
  - refuse: {Luis: play 5-oros}
    because: follow_suit
  - refuse: {Luis: play 4-copas}
    because: must_beat
  - Luis: play 3-copas
  - Luis: play 4-copas
  - Ana: play 5-espadas
  - Luis: play 5-oros
  - Ana: play 6-bastos
  - expect: {over: true}
