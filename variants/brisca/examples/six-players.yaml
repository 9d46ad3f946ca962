title: Six play in two sides of three, without the 2s, and each scores all that their side has won
game: brisca
players: [A, B, C, D, E, F]
start:
  {A.hand: [1-oros], B.hand: [4-oros], C.hand: [5-oros], D.hand: [6-oros], E.hand: [7-oros], F.hand: [3-oros],
   C.won: [1-copas], E.won: [12-copas], trump: [], trumps: bastos, B.won: rest}
moves:
  - A: play 1-oros
  - B: play 4-oros
  - C: play 5-oros
  - D: play 6-oros
  - E: play 7-oros
  - F: play 3-oros
  - expect: {A.score: 36, C.score: 36, E.score: 36, F.score: 84, winners: [B, D, F]}
