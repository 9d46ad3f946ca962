title: The bank moves one seat, even past a winner with seven and a half
game: siete-y-media
with: [rotating-bank]
players: [Ana, Luis, Marta]
deal:
  Ana.hole: [4-oros]
  Luis.hole: [7-copas]
  Marta.hole: [5-espadas]
  stock: [10-copas]
moves:
  - Ana: bet 1
  - Ana: stand
  - Luis: bet 1
  - Luis: hit
  - Marta: stand
  - expect: {to_act: Luis, bank: Ana, Luis.score: 2}
