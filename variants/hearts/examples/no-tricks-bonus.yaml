title: Taking no trick beats taking only clean ones
game: hearts
with: [no-tricks-bonus]
options: {rounds: 1, passing: hold}
players: [Ana, Luis, Marta, Pere]
seed: 258
moves:
  - Marta: play 2-clubs
  - Pere: play 8-clubs
  - Ana: play queen-clubs
  - Luis: play 7-clubs
  - Ana: play ace-clubs
  - Luis: play 5-clubs
  - Marta: play jack-clubs
  - Pere: play 4-clubs
  - Ana: play king-clubs
  - Luis: play 9-clubs
  - Marta: play jack-diamonds
  - Pere: play 6-diamonds
  - Ana: play king-diamonds
  - Luis: play ace-diamonds
  - Marta: play 8-diamonds
  - Pere: play queen-diamonds
  - Luis: play 5-spades
  - Marta: play ace-spades
  - Pere: play 4-spades
  - Ana: play 8-spades
  - Marta: play 2-spades
  - Pere: play 10-spades
  - Ana: play 5-hearts
  - Luis: play jack-spades
  - Luis: play jack-hearts
  - Marta: play 8-hearts
  - Pere: play 2-hearts
  - Ana: play 9-hearts
  - Luis: play king-spades
  - Marta: play 3-spades
  - Pere: play 7-spades
  - Ana: play ace-hearts
  - Luis: play 6-hearts
  - Marta: play 7-hearts
  - Pere: play 4-hearts
  - Ana: play king-hearts
  - Ana: play 10-diamonds
  - Luis: play 3-clubs
  - Marta: play 9-diamonds
  - Pere: play 3-diamonds
  - Ana: play 3-hearts
  - Luis: play 10-hearts
  - Marta: play 6-spades
  - Pere: play 5-diamonds
  - Luis: play queen-spades
  - Marta: play 7-diamonds
  - Pere: play 9-spades
  - Ana: play 10-clubs
  - Luis: play queen-hearts
  - Marta: play 2-diamonds
  - Pere: play 4-diamonds
  - Ana: play 6-clubs
  - expect: {Pere.won: 0, Marta.won: 4, winners: [Pere]}
  - expect: {Ana.score: 4, Luis.score: 22, Marta.score: 0, Pere.score: -5}
