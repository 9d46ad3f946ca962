title: The bank hits on four and a half, and stands on five
game: siete-y-media
with: [bank-to-five]
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [6-oros]
  Luis.hole: [4-espadas]
  stock: [10-copas, 11-copas]
moves:
  - Ana: bet 1
  - Ana: stand
  - Luis: hit
  - refuse: {Luis: stand}
    because: bank_to_five
  - Luis: hit
  - refuse: {Luis: hit}
    because: bank_to_five
  - Luis: stand
  - expect: {over: true, Ana.score: 1}
