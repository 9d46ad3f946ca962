title: The match goes on while nobody has 100
game: crazy-eights
with: [to-100]
players: [Ana, Luis]
start: {Ana.hand: [2-clubs], Luis.hand: [8-hearts], discard: [3-clubs], wanted: clubs, Luis.score: 49}
moves:
  - Ana: play 2-clubs
  - expect: {Luis.score: 99, over: false}
---
title: It ends when somebody has
game: crazy-eights
with: [to-100]
players: [Ana, Luis]
start: {Ana.hand: [2-clubs], Luis.hand: [8-hearts], discard: [3-clubs], wanted: clubs, Luis.score: 50}
moves:
  - Ana: play 2-clubs
  - expect: {over: true, winners: [Ana]}
