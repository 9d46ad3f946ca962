title: The deck has 48 cards, and an 8 is a plain card
game: hijoputa
with: [eights-and-nines]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [8-oros, 9-bastos]
  Luis.hand: [8-copas, 6-espadas]
  discard: [4-oros]
moves:
  - expect: {stock: 43}
  - Ana: play 8-oros
  - Luis: play 8-copas
  - expect: {to_act: Ana}
