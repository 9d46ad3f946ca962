title: Partners look
game: brisca
with: [last-look]
players: [A, B, C, D]
start: {A.hand: [1-oros, 1-copas], B.hand: [2-oros, 2-copas], C.hand: [4-oros, 4-copas], D.hand: [5-oros, 5-copas], stock: [3-bastos, 4-bastos, 5-bastos], trump: [6-bastos], trumps: bastos, A.won: rest}
moves:
  - A: play 1-oros
  - B: play 2-oros
  - C: play 4-oros
  - D: play 5-oros
  - expect: {said: [C sees], A.hand.seen_by: [A]}
