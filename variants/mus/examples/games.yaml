title: An accepted órdago wins one game of 40, and the match is of several
game: mus
options: {games: 2}
players: [Ana, Luis, Marta, Pere]
deal: {Ana.hand: [12-oros, 12-copas, 12-espadas, 12-bastos]}
moves:
  - Ana: cut
  - Ana: ordago
  - Luis: accept
  - expect: {over: false}
---
title: A game that is won in the count stops the count, and the next starts from nothing
game: mus
options: {games: 2}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [12-oros, 12-copas, 12-espadas, 4-bastos]
  Luis.hand: [1-oros, 1-copas, 4-oros, 5-oros]
  Marta.hand: [4-copas, 5-copas, 6-copas, 7-copas]
  Pere.hand: [4-espadas, 5-espadas, 6-espadas, 7-espadas]
start: {Ana.score: 39, Luis.score: 39}
moves:
  - Ana: cut
  - Ana: pass
  - Luis: pass
  - Marta: pass
  - Pere: pass
  - Ana: pass
  - Luis: pass
  - Marta: pass
  - Pere: pass
  - Ana: pass
  - Luis: pass
  - expect: {over: false, round_number: 2, Ana.games_won: 1, Luis.games_won: null, Ana.score: 0, Luis.score: 0, said: Ana and Marta win a game}
