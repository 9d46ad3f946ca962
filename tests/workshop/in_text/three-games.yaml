title: "The match is played to 30 stones, and the first side to win three such games wins."
game: mus
with: [three-games.rules]
players: [Ana, Luis, Marta, Pepe]
start: {Ana.score: 29, Luis.score: 12, Ana.wins: 1}
deal: [{}, {Ana.hand: [12-oros, 12-copas, 12-bastos, 12-espadas], Luis.hand: [4-oros], Pepe.hand: [4-copas]}]
moves:
  - Ana: cut
  - Ana: bet 2
  - Luis: pass
  - Pepe: pass
  - expect: {Ana.wins: 2, Ana.score: 0, Luis.score: 0, over: false}
  - Luis: cut
  - Luis: ordago
  - Marta: accept
  - expect: {over: true, winners: [Ana, Marta]}
