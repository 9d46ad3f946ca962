title: A joker is worth -2, and matches a joker
game: rumba
with: [jokers]
players: [Ana, Luis]
deal:
  Ana.square: [joker, 1-oros, 5-oros, 12-oros]
  Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
  stock: [joker, 7-espadas]
moves:
  - expect: {stock: 42}
  - Ana: draw
  - Ana: discard
  - Luis: match Ana.1
  - expect: {Ana.5: joker}
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {over: true, Ana.score: -4, Luis.score: 10}
