title: Options, vars, a narrowed ask, a removal and a renaming
game: hijoputa
with: [abuela.rules]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 3-copas, 5-bastos]
  Luis.hand: [12-oros, 4-bastos, 4-espadas]
  discard: [4-copas]
moves:
  - Ana: play 3-copas 3-oros
  - Ana: una
  - Ana: name Marta
  - expect: {Marta.hand: 5, Ana.treses: 1, Ana.called: true, to_act: Luis}
  - refuse: {Luis: play 12-oros}
    because: no_reyes
  - Luis: draw
---
title: A replaced rule, and a step that calls what it replaces
game: hijoputa
with: [seven-swap.rules]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [7-oros, 3-copas]
  Luis.hand: [2-bastos, 2-oros]
  discard: [4-oros]
  stock: [5-copas, 6-copas, 5-espadas]
moves:
  - Ana: play 7-oros
  - Ana: name Luis
  - expect: {Ana.hand: [2-bastos, 2-oros], Luis.hand: [3-copas]}
  - Ana: catch Luis
  - expect: {Luis.hand: [3-copas, 5-copas]}
---
title: A house rule for a library, with a fraction
game: pocha
with: [last-trick.rules]
options: {hand_sizes: [1]}
players: 3
deal: {P1.hand: [1-oros], P2.hand: [4-oros], P3.hand: [5-oros], trump: [5-copas]}
moves:
  - P1: bid 1
  - P2: bid 0
  - P3: bid 1
  - P1: play 1-oros
  - P2: play 4-oros
  - P3: play 5-oros
  - expect: {over: true, P1.score: 16.5, P2.score: 10, P3.score: -5}
---
title: A whole game of a user's own, on a deck of its own
game: quince.rules
players: [Ana, Luis]
deal:
  Ana.hand: [5-lunas, 1-lunas]
  Luis.hand: [reina-soles, 2-lunas]
  Luis.spare: [9-lunas]
  table: [7-soles, 2-soles, 1-soles]
moves:
  - Ana: brag proud
  - Ana: play 5-lunas
  - refuse: {Ana: gather 7-soles}
    because: fifteen
  - Ana: gather 7-soles 2-soles 1-soles
  - expect: {Ana.score: 2, Luis.score: -2, Ana.taken.seen_by: [Ana]}
  - Luis: fetch 1
  - Luis: play reina de soles
  - expect: {table: [reina-soles], Luis.1: null, Luis.hand: [2-lunas, 9-lunas]}
  - Ana: play 1-lunas
  - Luis: play 2-lunas
  - expect: {over: true, Ana.score: 7, winners: [Ana]}
