title: Three cards may be put down, and four may not
game: mentiroso
with: [three-at-most]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 2-oros, 3-oros, 4-oros, 5-oros, 6-oros, 7-oros, 10-oros, 11-oros, 12-oros, 1-bastos, 2-bastos,
             3-bastos, 4-bastos]
  Luis.hand: [1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 10-copas, 11-copas, 12-copas, 6-bastos,
              7-bastos, 10-bastos, joker]
moves:
  - refuse: {Ana: claim 1 1-oros 2-oros 3-oros 4-oros}
    because: three_at_most
  - Ana: claim 1 1-oros 2-oros 3-oros
  - refuse: {Luis: add 1-copas 2-copas 3-copas 4-copas}
    because: three_at_most
  - Luis: add 1-copas
  - expect: {pile: 4}
