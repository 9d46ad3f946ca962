title: After two passes the dealer must bid
game: tresillo
with: [dealer-bids]
players: [Ana, Luis, Marta]
moves:
  - Ana: pass
  - Luis: pass
  - refuse: {Marta: pass}
    because: dealer_bids
  - Marta: bid juego
  - expect: {hombre: Marta}
---
title: After a bid the dealer may pass
game: tresillo
with: [dealer-bids]
players: [Ana, Luis, Marta]
moves:
  - Ana: bid juego
  - Luis: pass
  - Marta: pass
  - expect: {hombre: Ana}
