title: Whoever passes is left out until the pile is cleared
game: culo
with: [pass-locks]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 6-oros]
  Luis.hand: [10-oros]
  Marta.hand: [4-oros, 7-oros, 5-oros]
moves:
  - Ana: play 3-oros
  - Luis: pass
  - Marta: play 4-oros
  - Ana: play 6-oros
  - expect: {to_act: Marta}
  - Marta: play 7-oros
  - Ana: pass
  - expect: {to_act: Marta, pile: 0}
  - Marta: play 5-oros
  - Ana: pass
  - Luis: play 10-oros
  - expect: {to_act: Marta}
