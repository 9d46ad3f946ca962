title: An empty stock is rebuilt from under the top card, in the middle of a penalty
game: hijoputa
options: {hand_size: 12}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-espadas, 2-espadas, 3-espadas, 5-espadas, 6-espadas, 7-espadas, 1-bastos, 2-bastos, 3-bastos, 5-bastos,
             6-bastos, 7-bastos]
  Luis.hand: [3-oros]
  Marta.hand: [2-oros]
  discard: [4-oros]
  stock: [3-copas, 5-copas, 6-copas]
moves:
  - Ana: draw
  - Ana: draw
  - Luis: play 3-oros
  - Marta: play 2-oros
  - expect: {stock: 1, discard: 3}
  - Ana: draw
  - expect: {to_act: Ana, Ana.hand: 16, stock: 1, discard: [2-oros]}
---
title: With nothing to take, a draw ends the turn
game: hijoputa
options: {hand_size: 12, max_draws: 5}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-espadas, 2-espadas, 3-espadas, 5-espadas, 6-espadas, 7-espadas, 1-bastos, 2-bastos, 3-bastos, 5-bastos,
             6-bastos, 7-bastos]
  discard: [4-oros]
  stock: [3-copas, 5-copas, 6-copas]
moves:
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - expect: {to_act: Ana, stock: 0}
  - Ana: draw
  - expect: {to_act: Luis, Ana.hand: 15, discard: [4-oros]}
---
title: A debt takes what cards there are, and the turn goes on
game: hijoputa
options: {hand_size: 12, max_draws: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-espadas, 2-espadas, 3-espadas, 5-espadas, 6-espadas, 7-espadas, 1-bastos, 2-bastos, 3-bastos, 5-bastos,
             6-bastos, 7-bastos]
  Luis.hand: [2-oros]
  Marta.hand: [5-oros]
  discard: [4-oros]
  stock: [3-copas, 5-copas, 6-copas]
moves:
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - Luis: play 2-oros
  - Marta: draw
  - expect: {to_act: Marta, Marta.hand: 13, owed: 0, stock: 0, discard: [2-oros]}
  - Marta: play 5-oros
---
title: With play_last_draw, a last draw that fits must be played
game: hijoputa
options: {hand_size: 2, play_last_draw: yes}
players: [Ana, Luis]
deal:
  Ana.hand: [3-bastos, 5-bastos]
  Luis.hand: [4-espadas, 5-espadas]
  discard: [4-oros]
  stock: [5-copas, 6-oros, 3-copas, 7-copas]
moves:
  - Ana: draw
  - Ana: draw
  - expect: {to_act: Ana}
  - refuse: {Ana: draw}
  - Ana: play 6-oros
  - Luis: draw
  - Luis: draw
  - expect: {to_act: Ana, Luis.hand: 4}
---
title: The draw after a rey ends the turn, even with play_last_draw
game: hijoputa
options: {hand_size: 2, play_last_draw: yes, max_draws: 1}
players: [Ana, Luis]
deal:
  Ana.hand: [12-oros, 5-bastos]
  Luis.hand: [4-espadas, 5-espadas]
  discard: [4-oros]
  stock: [6-oros]
moves:
  - Ana: play 12-oros
  - Ana: draw
  - expect: {to_act: Luis, Ana.hand: [5-bastos, 6-oros]}
---
title: With penalty_ends_turn, taking the cards is the whole turn
game: hijoputa
options: {hand_size: 2, penalty_ends_turn: yes}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 5-bastos]
  Luis.hand: [3-oros, 5-espadas]
  Marta.hand: [5-oros, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: draw
  - expect: {to_act: Marta, Luis.hand: 4, owed: 0}
  - Marta: play 5-oros
---
title: Without it, the cards taken do not count as draws
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [2-oros, 5-bastos]
  Luis.hand: [3-espadas, 5-espadas]
  discard: [4-oros]
  stock: [3-copas, 4-copas, 5-copas, 6-copas]
moves:
  - Ana: play 2-oros
  - Luis: draw
  - Luis: draw
  - expect: {to_act: Luis}
  - Luis: draw
  - expect: {to_act: Ana, Luis.hand: 6}
---
title: A player who holds a dos may take the cards, and then play it
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [2-oros, 5-bastos]
  Luis.hand: [2-copas, 5-espadas]
  Marta.hand: [2-espadas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 2-oros
  - Luis: draw
  - Luis: play 2-copas
  - expect: {to_act: Marta, owed: 2}
  - Marta: play 2-espadas
  - expect: {to_act: Ana, owed: 4}
---
title: A chosen suit lasts through draws, and ends with the next play
game: hijoputa
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [10-oros, 3-bastos, 5-copas]
  Luis.hand: [10-copas, 5-espadas, 6-espadas]
  Marta.hand: [5-bastos, 6-copas, 4-copas]
  discard: [4-oros]
  stock: [3-copas, 4-espadas]
moves:
  - Ana: play 10-oros
  - Luis: play 10-copas
  - Luis: suit oros
  - refuse: {Marta: play 6-copas}
    because: matching
  - Marta: draw
  - Marta: draw
  - expect: {to_act: Ana, wanted: oros}
  - refuse: {Ana: play 5-copas}
    because: matching
---
title: Another sota still matches, and the suit that it chooses goes with the next card
game: hijoputa
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [10-oros, 3-bastos, 5-copas]
  Luis.hand: [10-copas, 3-espadas, 6-oros]
  Marta.hand: [10-espadas, 6-copas, 4-copas]
  discard: [4-oros]
moves:
  - Ana: play 10-oros
  - Luis: play 10-copas
  - Luis: suit oros
  - Marta: play 10-espadas
  - Marta: suit bastos
  - Ana: play 3-bastos
  - expect: {wanted: null}
  - refuse: {Luis: play 6-oros}
    because: matching
  - Luis: play 3-espadas
---
title: A chosen suit does not last into the next round
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  - Ana.hand: [10-oros, 3-bastos]
    Luis.hand: [10-copas, 10-espadas]
    discard: [4-oros]
  - Ana.hand: [5-espadas, 6-espadas]
    Luis.hand: [10-oros, 3-bastos]
    discard: [4-oros]
moves:
  - Ana: play 10-oros
  - Luis: play 10-copas 10-espadas
  - Luis: suit bastos
  - expect: {to_act: Luis, round_number: 2, wanted: null}
  - refuse: {Luis: play 3-bastos}
    because: matching
  - Luis: play 10-oros
  - expect: {to_act: Ana}
---
title: A turn of drawing comes between two sotas
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [10-oros, 3-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [10-copas, 6-copas]
  discard: [4-oros]
  stock: [3-copas, 4-copas]
moves:
  - Ana: play 10-oros
  - Luis: draw
  - Luis: draw
  - Marta: play 10-copas
  - expect: {to_act: Ana, wanted: null}
---
title: After a siete, a dos falls on the player the other way round
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [7-oros, 3-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [2-oros, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - Marta: play 2-oros
  - expect: {to_act: Luis}
  - Luis: draw
  - expect: {Ana.hand: 1, Luis.hand: 4}
---
title: So does a last dos, and an answer makes it four
game: hijoputa
options: {hand_size: 2, rounds: 1}
players: [Ana, Luis, Marta, Pere]
deal:
  Ana.hand: [7-oros, 3-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  Marta.hand: [2-copas, 2-espadas]
  Pere.hand: [2-oros, 6-bastos]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - Pere: play 2-oros
  - Marta: play 2-copas 2-espadas
  - expect: {over: true, Ana.score: 1, Luis.score: 6, Marta.score: 0, Pere.score: 1}
---
title: A last as still makes a player take a card
game: hijoputa
options: {hand_size: 1, rounds: 1}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros]
  Luis.hand: [5-espadas]
  Marta.hand: [6-copas]
  discard: [4-oros]
moves:
  - Ana: play 1-oros
  - expect: {over: false}
  - refuse: {Ana: name Ana}
  - Ana: name Marta
  - expect: {over: true, Luis.score: 1, Marta.score: 2}
---
title: A power acts once, however many cards fell
game: hijoputa
options: {hand_size: 3}
players: [Ana, Luis, Marta]
deal:
  Ana.hand: [1-oros, 1-copas, 3-bastos]
  Luis.hand: [2-copas, 2-espadas, 6-espadas]
  Marta.hand: [3-copas, 5-copas, 6-copas]
  discard: [4-oros]
moves:
  - Ana: play 1-oros 1-copas
  - Ana: name Marta
  - expect: {to_act: Luis, Marta.hand: 4}
  - Luis: play 2-copas 2-espadas
  - expect: {owed: 2}
---
title: With two players, the other goes next after a siete, but not after a caballo
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [7-oros, 3-bastos]
  Luis.hand: [11-oros, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 7-oros
  - Luis: play 11-oros
  - expect: {to_act: Luis}
---
title: A call is made once, and lapses when the hand grows
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 5-oros]
  Luis.hand: [1-oros, 6-oros]
  discard: [4-oros]
  stock: [4-bastos]
moves:
  - refuse: {Ana: ultima}
    because: calling
  - Ana: play 3-oros
  - Ana: ultima
  - refuse: {Ana: ultima}
    because: calling
  - Luis: play 1-oros
  - Luis: name Ana
  - Ana: play 5-oros
  - Luis: catch Ana
  - expect: {Ana.hand: 3}
---
title: Five players use two decks
game: hijoputa
options: {hand_size: 5}
players: [Ana, Luis, Marta, Pere, Rosa]
moves:
  - expect: {stock: 54}
