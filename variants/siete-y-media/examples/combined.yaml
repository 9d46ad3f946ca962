title: The bank's matta is worth seven, so it must stand
game: siete-y-media
with: [matta, bank-to-five]
options: {rounds: 1}
players: [Ana, Luis]
deal:
  Ana.hole: [6-oros]
  Luis.hole: [12-oros]
moves:
  - Ana: bet 1
  - Ana: stand
  - refuse: {Luis: hit}
    because: bank_to_five
  - Luis: stand
  - expect: {Ana.score: -1}
