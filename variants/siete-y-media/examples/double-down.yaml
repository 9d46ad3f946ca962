title: A double takes one card and ends the turn, and is open only on the first card
game: siete-y-media
with: [double-down]
options: {rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hole: [2-oros]
  Luis.hole: [1-copas]
  Marta.hole: [5-espadas]
  stock: [4-copas, 2-copas]
moves:
  - refuse: {Ana: double}
  - Ana: bet 5
  - Ana: double
  - expect: {to_act: Luis, Ana.shown: [4-copas]}
  - Luis: bet 1
  - Luis: hit
  - refuse: {Luis: double}
  - Luis: stand
  - refuse: {Marta: double}
  - Marta: stand
  - expect: {over: true, Ana.score: 10, Luis.score: -1, Marta.score: -9}
