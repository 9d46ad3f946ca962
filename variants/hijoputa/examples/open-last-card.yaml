title: A last card is seen by all, until the hand grows
game: hijoputa
with: [open-last-card]
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [5-copas, 6-copas]
  discard: [4-oros]
moves:
  - expect: {Ana.hand.seen_by: [Ana]}
  - Ana: play 3-oros
  - expect: {Ana.hand.seen_by: [Ana, Luis, Marta], Luis.hand.seen_by: [Luis]}
  - Luis: catch Ana
  - expect: {Ana.hand.seen_by: [Ana]}
