title: Four of a number turn the order upside down, and then 3s clear the pile
game: culo
with: [revolution]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 6-oros, 6-copas, 6-espadas, 6-bastos, 2-oros]
  Luis.hand: [7-oros, 7-copas, 7-espadas, 7-bastos, 4-oros]
  Marta.hand: [3-copas, 10-oros]
moves:
  - Ana: play 6-oros 6-copas 6-espadas 6-bastos
  - refuse: {Luis: play 7-oros 7-copas 7-espadas 7-bastos}
    because: higher
  - Luis: pass
  - Marta: pass
  - Ana: play 2-oros
  - expect: {to_act: Luis}
  - Luis: play 4-oros
  - refuse: {Marta: play 10-oros}
    because: higher
  - Marta: play 3-copas
  - expect: {to_act: Marta, pile: 0}
---
title: The next four turns it back
game: culo
with: [revolution]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 6-oros, 6-copas, 6-espadas, 6-bastos]
  Luis.hand: [5-oros, 5-copas, 5-espadas, 5-bastos, 4-oros]
  Marta.hand: [3-copas, 10-oros]
moves:
  - Ana: play 6-oros 6-copas 6-espadas 6-bastos
  - Luis: play 5-oros 5-copas 5-espadas 5-bastos
  - Marta: pass
  - Ana: pass
  - Luis: play 4-oros
  - refuse: {Marta: play 3-copas}
    because: higher
  - Marta: play 10-oros
