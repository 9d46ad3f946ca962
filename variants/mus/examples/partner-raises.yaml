title: After the first rival accepts, their partner raises, and the bettor's side must answer
game: mus
with: [partner-raises]
players: [Ana, Luis, Marta, Pere]
moves:
  - Ana: cut
  - Ana: bet 2
  - Luis: accept
  - Pere: bet 3
  - expect: {stake: 5, bettor: Pere, to_act: Ana}
---
title: If the partner accepts too, the bet stands and play goes on
game: mus
with: [partner-raises]
players: [Ana, Luis, Marta, Pere]
moves:
  - Ana: cut
  - Ana: bet 2
  - Luis: accept
  - refuse: {Pere: pass}
  - Pere: accept
  - expect: {contest: chica, Ana.score: 0, to_act: Ana}
