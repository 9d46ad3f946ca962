title: A score of exactly 100 drops to 50, and the match ends when someone passes 100
game: rumba
with: [to-100]
players: [Ana, Luis]
deal:
  - Ana.square: [11-oros, 11-copas, 11-espadas, 7-oros]
    Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
    stock: [6-espadas, 6-bastos]
  - Ana.square: [11-oros, 11-copas, 11-espadas, 7-oros]
    Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
    stock: [6-espadas, 6-bastos]
  - Ana.square: [7-oros, 7-copas, 4-oros, 2-oros]
    Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
    stock: [6-espadas, 6-bastos]
  - Ana.square: [11-oros, 11-copas, 11-espadas, 7-oros]
    Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
    stock: [6-espadas, 6-bastos]
  - Ana.square: [1-oros, 2-oros, 4-oros, 4-espadas]
    Luis.square: [1-copas, 2-copas, 3-copas, 4-copas]
    stock: [6-espadas, 6-bastos]
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - Luis: draw
  - Luis: discard
  - Luis: rumba
  - Ana: draw
  - Ana: discard
  - Ana: done
  - expect: {Ana.score: 80}
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {Ana.score: 50, Luis.score: 30}
  - Luis: draw
  - Luis: discard
  - Luis: rumba
  - Ana: draw
  - Ana: discard
  - Ana: done
  - expect: {Ana.score: 90, over: false}
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {Ana.score: 101, over: true, winners: [Luis]}
