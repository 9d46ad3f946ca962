title: The player who misses a turn is the next one still in, and is not locked out
game: culo
with: [equal-skips, pass-locks]
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [3-oros, 5-oros]
  Luis.hand: [4-oros]
  Marta.hand: [4-espadas, 10-oros]
  Pere.hand: [5-copas, 7-oros]
moves:
  - Ana: play 3-oros
  - Luis: pass
  - Marta: play 4-espadas
  - Pere: play 5-copas
  - Ana: play 5-oros
  - expect: {to_act: Pere}
  - Pere: play 7-oros
  - Ana: pass
  - Marta: play 10-oros
  - expect: {to_act: Pere}
---
title: Upside down, the same number still skips, and a higher one is refused
game: culo
with: [equal-skips, revolution]
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [3-oros, 6-oros, 6-copas, 6-espadas, 6-bastos, 10-oros]
  Luis.hand: [10-copas, 11-oros]
  Marta.hand: [4-oros]
moves:
  - Ana: play 6-oros 6-copas 6-espadas 6-bastos
  - Luis: pass
  - Marta: pass
  - Ana: play 10-oros
  - refuse: {Luis: play 11-oros}
    because: higher
  - Luis: play 10-copas
  - expect: {to_act: Ana}
