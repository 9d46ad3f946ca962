title: With one card each, everyone else sees it until the bidding ends; with two, nobody does
game: pocha
with: [india]
options: {hand_sizes: [1, 2]}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros]
  Luis.hand: [3-oros]
  Marta.hand: [4-oros]
moves:
  - Ana: bid 0
  - Luis: bid 0
  - expect: {Ana.hand.seen_by: [Luis, Marta], Marta.hand.seen_by: [Ana, Luis]}
  - Marta: bid 0
  - expect: {Ana.hand.seen_by: [Ana], Marta.hand.seen_by: [Marta]}
  - Ana: play 1-oros
  - Luis: play 3-oros
  - Marta: play 4-oros
  - expect: {Ana.hand: 2, Ana.hand.seen_by: [Ana]}
