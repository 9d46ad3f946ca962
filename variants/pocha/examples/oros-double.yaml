title: Wins and losses double when oros are trumps, and only then
game: pocha
with: [oros-double]
options: {hand_sizes: [1, 1]}
players: [Ana, Luis, Marta]
deal:
  - Ana.hand: [1-copas]
    Luis.hand: [4-copas]
    Marta.hand: [5-copas]
    trump: [4-oros]
  - Ana.hand: [4-copas]
    Luis.hand: [1-copas]
    Marta.hand: [5-copas]
    trump: [4-espadas]
moves:
  - Ana: bid 1
  - Luis: bid 0
  - Marta: bid 1
  - Ana: play 1-copas
  - Luis: play 4-copas
  - Marta: play 5-copas
  - expect: {Ana.score: 30, Luis.score: 20, Marta.score: -10}
  - Luis: bid 1
  - Marta: bid 0
  - Ana: bid 1
  - Luis: play 1-copas
  - Marta: play 5-copas
  - Ana: play 4-copas
  - expect: {over: true, Ana.score: 25, Luis.score: 35, Marta.score: 0}
