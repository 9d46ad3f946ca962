title: The dealer may make the bids add up
game: pocha
with: [free-bids]
options: {hand_sizes: [1]}
players: [Ana, Luis, Marta]
moves:
  - Ana: bid 1
  - Luis: bid 0
  - Marta: bid 0
  - expect: {to_act: Ana}
