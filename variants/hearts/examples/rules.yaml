title: The cards go left when the last has chosen, and the 2 of clubs leads from its new hand
game: hearts
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-clubs, 3-clubs, 4-clubs, 5-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs, 10-clubs, jack-clubs,
      queen-clubs, king-clubs, ace-clubs]
  Luis.hand: [2-diamonds, 3-diamonds, 4-diamonds, 5-diamonds, 6-diamonds, 7-diamonds, 8-diamonds, 9-diamonds,
      10-diamonds, jack-diamonds, queen-diamonds, king-diamonds, ace-diamonds]
  Marta.hand: [2-hearts, 3-hearts, 4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts, jack-hearts,
      queen-hearts, king-hearts, ace-hearts]
  Pere.hand: [2-spades, 3-spades, 4-spades, 5-spades, 6-spades, 7-spades, 8-spades, 9-spades, 10-spades, jack-spades,
      queen-spades, king-spades, ace-spades]
moves:
  - refuse: {Ana: give 2-clubs 3-clubs}
    because: three_cards
  - Marta: give 2-hearts 3-hearts 4-hearts
  - refuse: {Marta: give 5-hearts 6-hearts 7-hearts}
  - Ana: give 2-clubs 3-clubs 4-clubs
  - Pere: give queen-spades king-spades ace-spades
  - expect: {waiting: [Luis], Ana.hand: 13}
  - Luis: give 2-diamonds 3-diamonds 4-diamonds
  - expect: {to_act: Luis}
  - refuse: {Luis: play 3-clubs}
    because: opening
  - Luis: play 2-clubs
  - refuse: {Marta: play 5-hearts}
    because: no_blood
  - Marta: play 2-diamonds
  - Pere: play 2-spades
  - refuse: {Ana: play ace-spades}
    because: follow_suit
  - Ana: play 5-clubs
  - expect: {to_act: Ana, Ana.won: 4}
---
title: Right is to the seat before
game: hearts
options: {passing: right}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-clubs, 3-clubs, 4-clubs, 5-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs, 10-clubs, jack-clubs,
      queen-clubs, king-clubs, ace-clubs]
  Luis.hand: [2-diamonds, 3-diamonds, 4-diamonds, 5-diamonds, 6-diamonds, 7-diamonds, 8-diamonds, 9-diamonds,
      10-diamonds, jack-diamonds, queen-diamonds, king-diamonds, ace-diamonds]
  Marta.hand: [2-hearts, 3-hearts, 4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts, jack-hearts,
      queen-hearts, king-hearts, ace-hearts]
  Pere.hand: [2-spades, 3-spades, 4-spades, 5-spades, 6-spades, 7-spades, 8-spades, 9-spades, 10-spades, jack-spades,
      queen-spades, king-spades, ace-spades]
moves:
  - Ana: give 2-clubs 3-clubs 4-clubs
  - Luis: give 2-diamonds 3-diamonds 4-diamonds
  - Marta: give 2-hearts 3-hearts 4-hearts
  - Pere: give 2-spades 3-spades 4-spades
  - expect: {to_act: Pere}
---
title: Across is to the seat opposite
game: hearts
options: {passing: across}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-clubs, 3-clubs, 4-clubs, 5-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs, 10-clubs, jack-clubs,
      queen-clubs, king-clubs, ace-clubs]
  Luis.hand: [2-diamonds, 3-diamonds, 4-diamonds, 5-diamonds, 6-diamonds, 7-diamonds, 8-diamonds, 9-diamonds,
      10-diamonds, jack-diamonds, queen-diamonds, king-diamonds, ace-diamonds]
  Marta.hand: [2-hearts, 3-hearts, 4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts, jack-hearts,
      queen-hearts, king-hearts, ace-hearts]
  Pere.hand: [2-spades, 3-spades, 4-spades, 5-spades, 6-spades, 7-spades, 8-spades, 9-spades, 10-spades, jack-spades,
      queen-spades, king-spades, ace-spades]
moves:
  - Ana: give 2-clubs 3-clubs 4-clubs
  - Luis: give 2-diamonds 3-diamonds 4-diamonds
  - Marta: give 2-hearts 3-hearts 4-hearts
  - Pere: give 2-spades 3-spades 4-spades
  - expect: {to_act: Marta}
---
title: A hand of hearts alone may bleed on the first trick, and taking everything shoots the moon
game: hearts
options: {rounds: 1, passing: hold}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [2-clubs, 3-clubs, 4-clubs, 5-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs, 10-clubs, jack-clubs,
      queen-clubs, king-clubs, ace-clubs]
  Luis.hand: [2-diamonds, 3-diamonds, 4-diamonds, 5-diamonds, 6-diamonds, 7-diamonds, 8-diamonds, 9-diamonds,
      10-diamonds, jack-diamonds, queen-diamonds, king-diamonds, ace-diamonds]
  Marta.hand: [2-hearts, 3-hearts, 4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts, jack-hearts,
      queen-hearts, king-hearts, ace-hearts]
  Pere.hand: [2-spades, 3-spades, 4-spades, 5-spades, 6-spades, 7-spades, 8-spades, 9-spades, 10-spades, jack-spades,
      queen-spades, king-spades, ace-spades]
moves:
  - Ana: play 2-clubs
  - Luis: play 2-diamonds
  - Marta: play 2-hearts
  - Pere: play 2-spades
  - Ana: play 3-clubs
  - Luis: play 3-diamonds
  - Marta: play 3-hearts
  - Pere: play 3-spades
  - Ana: play 4-clubs
  - Luis: play 4-diamonds
  - Marta: play 4-hearts
  - Pere: play 4-spades
  - Ana: play 5-clubs
  - Luis: play 5-diamonds
  - Marta: play 5-hearts
  - Pere: play 5-spades
  - Ana: play 6-clubs
  - Luis: play 6-diamonds
  - Marta: play 6-hearts
  - Pere: play 6-spades
  - Ana: play 7-clubs
  - Luis: play 7-diamonds
  - Marta: play 7-hearts
  - Pere: play 7-spades
  - Ana: play 8-clubs
  - Luis: play 8-diamonds
  - Marta: play 8-hearts
  - Pere: play 8-spades
  - Ana: play 9-clubs
  - Luis: play 9-diamonds
  - Marta: play 9-hearts
  - Pere: play 9-spades
  - Ana: play 10-clubs
  - Luis: play 10-diamonds
  - Marta: play 10-hearts
  - Pere: play 10-spades
  - Ana: play jack-clubs
  - Luis: play jack-diamonds
  - Marta: play jack-hearts
  - Pere: play jack-spades
  - Ana: play queen-clubs
  - Luis: play queen-diamonds
  - Marta: play queen-hearts
  - Pere: play queen-spades
  - Ana: play king-clubs
  - Luis: play king-diamonds
  - Marta: play king-hearts
  - Pere: play king-spades
  - Ana: play ace-clubs
  - Luis: play ace-diamonds
  - Marta: play ace-hearts
  - Pere: play ace-spades
  - expect: {winners: [Ana], Ana.score: 0, Luis.score: 26, Marta.score: 26, Pere.score: 26}
---
title: The queen of spades breaks hearts
game: hearts
options: {passing: hold}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [ace-clubs, king-clubs, 4-clubs, 5-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs, 10-clubs, jack-clubs,
      2-hearts, 3-hearts, 2-diamonds]
  Luis.hand: [3-diamonds, 4-diamonds, 5-diamonds, 6-diamonds, 7-diamonds, 8-diamonds, 9-diamonds, 10-diamonds,
      jack-diamonds, queen-diamonds, king-diamonds, ace-diamonds, 3-clubs]
  Marta.hand: [4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts, jack-hearts, queen-hearts,
      king-hearts, ace-hearts, 2-clubs, queen-clubs]
  Pere.hand: [2-spades, 3-spades, 4-spades, 5-spades, 6-spades, 7-spades, 8-spades, 9-spades, 10-spades, jack-spades,
      queen-spades, king-spades, ace-spades]
moves:
  - Marta: play 2-clubs
  - Pere: play 2-spades
  - Ana: play ace-clubs
  - Luis: play 3-clubs
  - refuse: {Ana: play 2-hearts}
    because: breaking
  - Ana: play king-clubs
  - Luis: play 3-diamonds
  - Marta: play queen-clubs
  - Pere: play queen-spades
  - Ana: play 2-hearts
