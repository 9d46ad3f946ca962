# House rules that people play. Each has the sentences that say it, and an example that was written from the rule
# itself, and not from what the sentences come to. The example must pass with them, and fail without.
title: Whenever you play an espada you must announce it, or take a card if someone points it out.
say: After an espada is played, you must announce it, or take 1 card if caught.
game: hijoputa
start: {Ana.hand: [4-espadas, 5-oros, 6-oros], Luis.hand: [5-espadas, 3-oros, 4-oros], discard: [6-espadas]}
moves:
  - Ana: play 4-espadas
  - Marta: point_out Ana
  - Luis: play 5-espadas
  - Luis: announce
  - refuse: {Marta: point_out Luis}
  - expect: {Ana.hand: 3, Luis.hand: 2}
---
title: When you play a 6, you also discard all your other cards of that suit.
say: After a 6 is played, you discard all your cards of that suit.
game: hijoputa
start: {Ana.hand: [6-oros, 2-oros, 12-oros, 4-copas], discard: [5-oros]}
moves:
  - Ana: play 6-oros
  - expect: {Ana.hand: [4-copas], discard.top: 6-oros, owed: 0, to_act: Luis}
---
title: If you cannot play, you take two cards at once and your turn ends.
say: When you draw, you take 2 cards instead.
game: hijoputa
start: {Ana.hand: [4-copas], discard: [5-oros], stock: [3-oros, 4-oros]}
moves:
  - Ana: draw
  - expect: {Ana.hand: 3, to_act: Luis}
---
title: Whoever holds 15 cards or more is out of the round.
say: After you get a card, if you hold 15 cards or more, you are out of the round.
game: hijoputa
start:
  Ana.hand: [1-oros, 4-oros]
  Luis.hand: [1-copas, 2-copas, 3-copas, 4-copas, 5-copas, 6-copas, 7-copas, 1-bastos, 2-bastos, 3-bastos, 4-bastos, 5-bastos, 6-bastos, 7-bastos]
  discard: [5-oros]
moves:
  - Ana: play 1-oros
  - Ana: name Luis
  - expect: {Luis.hand: 15, to_act: Marta}
---
title: A dos makes the next player owe five cards instead of two.
say: A dos makes the next player owe five cards.
game: hijoputa
start: {Ana.hand: [2-oros, 4-oros], Luis.hand: [4-copas], discard: [5-oros]}
moves:
  - Ana: play 2-oros
  - Luis: draw
  - expect: {Luis.hand: 6}
---
title: The rey de oros makes the next player take five cards.
say: After the rey of oros is played, the next player takes five cards.
game: hijoputa
start: {Ana.hand: [12-copas, 12-oros, 4-oros], discard: [5-copas]}
moves:
  - Ana: play 12-copas
  - expect: {Luis.hand: 5}
  - Ana: play 12-oros
  - expect: {Luis.hand: 10, Marta.hand: 5}
---
title: Only one card may be played at a time.
say: You may not play more than 1 card at once.
game: hijoputa
start: {Ana.hand: [4-oros, 4-copas, 6-bastos], discard: [5-oros]}
moves:
  - refuse: {Ana: play 4-oros 4-copas}
  - Ana: play 4-oros
---
title: The player who goes out scores all the cards left in the rivals' hands, and the highest score wins.
say: Your score for a round is 0. Your score for a round is the value of your rivals' hands if you hold no cards. The highest score wins.
game: hijoputa
options: {rounds: 1}
start: {Ana.hand: [4-oros], discard: [5-oros]}
moves:
  - Ana: play 4-oros
  - expect: {Ana.score: 10, Luis.score: 0, Marta.score: 0, winners: [Ana]}
---
title: A power card turned up at the start is covered, again and again, until a plain one shows.
say: After a card is turned up, if the top discard is a power card, another card is turned up.
game: hijoputa
deal: {discard: [2-oros, 12-copas, 4-bastos]}
moves:
  - expect: {discard: 3, discard.top: 4-bastos}
---
title: A 7 must be covered with another card of its suit, or you take one.
say: After a 7 is played, you must play a card of that suit at once, or take 1 card.
game: hijoputa
start: {Ana.hand: [7-oros, 4-oros, 7-copas, 5-copas], Marta.hand: [7-bastos, 4-bastos, 3-espadas], discard: [5-oros]}
moves:
  - Ana: play 7-oros
  - refuse: {Ana: play 7-copas}
  - Ana: play 4-oros
  - expect: {Ana.hand: 2, to_act: Marta}
---
title: A 7 that cannot be covered costs a card.
same_rule: true
say: After a 7 is played, you must play a card of that suit at once, or take 1 card.
game: hijoputa
start: {Ana.hand: [7-oros, 5-copas], discard: [5-oros]}
moves:
  - Ana: play 7-oros
  - expect: {Ana.hand: 2, to_act: Marta}
---
title: An illegal play costs two cards.
say: If you try to play against the rules, you take two cards.
game: hijoputa
start: {Ana.hand: [4-copas, 4-oros], discard: [5-oros]}
moves:
  - Ana: play 4-copas
  - expect: {Ana.hand: 4, discard.top: 5-oros, to_act: Ana}
---
title: At the start you look at any two of your cards, of your own choice.
say: When you get your first look, you peek at 2 of your cards instead.
game: rumba
players: [Ana, Luis]
moves:
  - refuse: {Ana: peek Luis.1}
  - Ana: peek Ana.1
  - Ana: peek Ana.4
  - Luis: peek Luis.2
  - Luis: peek Luis.3
  - Ana: draw
---
title: You call rumba instead of taking your turn, not after it.
say: You may call rumba rather than draw. You may not call rumba if you have already moved in this turn. After you call rumba, your turn ends.
game: rumba
start: {stock: [3-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - refuse: {Ana: rumba}
  - Ana: done
  - Luis: rumba
  - expect: {caller: Luis, to_act: Marta}
---
title: A player who gets rid of all their cards ends the round at once.
say: After you run out of cards, the round ends.
game: rumba
start: {Ana.square: [4-oros], stock: [4-copas]}
moves:
  - Ana: draw
  - Ana: keep Ana.1
  - expect: {over: false}
  - Ana: match Ana.1
  - expect: {over: true, Ana.score: 0}
---
title: A caller who does not have the lowest total scores double, plus 5.
say: Your score for a round is doubled if you are the caller and a rival's total is lower than your total. Your score for a round is 5 more if you are the caller and a rival's total is lower than your total.
game: rumba
players: [Ana, Luis]
start: {Ana.square: [4-oros, 3-oros], Luis.square: [2-copas], stock: [6-oros, 7-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - Ana: rumba
  - Luis: draw
  - Luis: discard
  - Luis: done
  - expect: {Ana.score: 19, Luis.score: 2}
---
title: A 7 also lets you peek at one of your own cards.
say: After a 7 is played, it also acts as the 8.
game: rumba
start: {stock: [7-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - refuse: {Ana: peek Luis.1}
  - Ana: peek Ana.1
---
title: Nobody may call rumba until everyone has had three turns.
say: You may call rumba only if everybody has had at least 3 turns.
game: rumba
players: [Ana, Luis]
start: {Ana.turns_had: 3, Luis.turns_had: 2, stock: [2-oros, 3-oros, 4-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - refuse: {Ana: rumba}
  - Ana: done
  - Luis: draw
  - Luis: discard
  - Luis: done
  - Ana: draw
  - Ana: discard
  - Ana: rumba
---
title: You may call only with a total of 3 or less.
say: You may call rumba only if your total is 3 or less.
game: rumba
start: {Ana.square: [4-oros], Luis.square: [3-copas], stock: [6-oros, 7-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - refuse: {Ana: rumba}
  - Ana: done
  - Luis: draw
  - Luis: discard
  - Luis: rumba
---
title: Losing all your cards calls rumba for you.
say: After you run out of cards, you call rumba.
game: rumba
start: {Luis.square: [4-oros], stock: [4-copas]}
moves:
  - Ana: draw
  - Ana: discard
  - Luis: match Luis.1
  - expect: {caller: Luis}
---
title: After a swap you see the card that you got.
say: After you swap, you see the card that you got.
game: rumba
start: {Ana.square: [4-oros], Luis.square: [3-copas], stock: [10-oros]}
moves:
  - Ana: draw
  - Ana: discard
  - Ana: swap Ana.1 Luis.1
  - expect: {said: "Ana sees their card 1 (the 3 of copas)"}
---
title: Sota, caballo and rey count 10.
say: A sota, caballo or rey counts 10.
game: rumba
start: {Ana.square: [10-oros, 11-oros, 12-oros, 5-oros]}
moves:
  - expect: {Ana.total: 29}
---
title: Two jokers are added, worth 0.
say: Add two jokers. A joker counts 0.
game: rumba
start: {Ana.square: [joker, joker, 3-oros]}
moves:
  - expect: {Ana.total: 3, stock: 39}
---
title: You must put down at least as many cards as the last player did.
say: You may not add fewer cards than the last play.
game: mentiroso
start: {Ana.hand: [1-oros, 2-oros, 3-oros], Luis.hand: [4-oros, 5-oros, 6-oros], Marta.hand: rest}
moves:
  - Ana: claim 7 1-oros 2-oros
  - refuse: {Luis: add 4-oros}
  - Luis: add 4-oros 5-oros
---
title: Four cards of one number stay in your hand instead of going out.
say: The rule fours is off.
game: mentiroso
deal: {Ana.hand: [7-oros, 7-copas, 7-espadas, 7-bastos]}
moves:
  - expect: {Ana.hand: 14, out: 0}
---
title: Whoever holds the as de oros opens the round.
say: After the deal, whoever holds the as of oros opens.
game: mentiroso
deal: {Marta.hand: [1-oros], Ana.hand: [1-copas]}
moves:
  - expect: {to_act: Marta}
---
title: A claim of sotas puts the pile aside.
say: After you put down a card, if the number claimed is sota, the pile is put aside.
game: mentiroso
start: {Ana.hand: [1-oros, 2-oros, 3-oros], Luis.hand: [4-oros, 5-oros, 6-oros], Marta.hand: rest}
moves:
  - Ana: claim sota 1-oros 2-oros
  - expect: {pile: 0, Ana.hand: 1, Luis.hand: 3}
  - Ana: claim 7 3-oros
  - expect: {pile: 1}
---
title: The match goes on until someone has 100 points.
say: The match ends when somebody has 100 points.
game: crazy-eights
players: [Ana, Luis]
start: {Ana.hand: [4-clubs], Luis.hand: [9-hearts], discard: [5-clubs], wanted: clubs, Luis.score: 90}
moves:
  - Ana: play 4-clubs
  - expect: {Luis.score: 99, over: false}
---
title: The queen of spades makes the next player take five cards, even as a last card.
say: After the queen of spades is played, the next player takes five cards.
game: crazy-eights
start: {Ana.hand: [queen-spades], Luis.hand: [2-hearts], discard: [queen-clubs], stock: [2-clubs, 2-spades, 3-clubs, 3-spades, 3-hearts]}
moves:
  - Ana: play queen-spades
  - expect: {Luis.score: 15}
---
title: You must call when you are down to one card, or take two if caught.
say: After a card is played, if you hold 1 card, you must announce it, or take two cards if caught.
game: crazy-eights
start: {Ana.hand: [4-clubs, 9-hearts], discard: [4-spades]}
moves:
  - refuse: {Luis: point_out Ana}
  - Ana: play 4-clubs
  - Luis: point_out Ana
  - expect: {Ana.hand: 3}
---
title: Two jokers are added, and they beat every other card.
say: Add 2 jokers. A joker beats every other card.
game: culo
deal: {Ana.hand: [3-oros, 1-oros], Luis.hand: [joker], Marta.hand: [2-oros]}
moves:
  - Ana: play 1-oros
  - Luis: play joker
  - refuse: {Marta: play 2-oros}
---
title: The Presidente gives back their two worst cards, with no choice.
say: You may not give back a card outside your 2 lowest if you are the Presidente.
game: culo
start: {standings: [Ana, Luis, Marta]}
deal: {Ana.hand: [3-oros, 3-copas, 4-oros, 12-oros], Luis.hand: [3-espadas, 3-bastos]}
moves:
  - refuse: {Ana: give 3-oros 4-oros}
  - Ana: give 3-oros 3-copas
---
title: The 3 of espadas beats a lone joker.
say: Add 2 jokers. A joker beats every other card. You may play the 3 of espadas despite higher if the card to beat is a joker and the number of cards to beat is 1.
game: culo
deal: {Ana.hand: [3-oros, joker], Luis.hand: [3-espadas, 3-copas]}
moves:
  - Ana: play joker
  - refuse: {Luis: play 3-copas}
  - Luis: play 3-espadas
---
title: With three players the tribute is one card.
say: The tribute is 1 if there are 3 players.
game: culo
start: {standings: [Ana, Luis, Marta]}
deal: {Ana.hand: [3-oros, 3-copas]}
moves:
  - expect: {Ana.hand: 15}
  - refuse: {Ana: give 3-oros 3-copas}
  - Ana: give 3-oros
---
title: The last Culo deals.
say: When the deal moves on, the last Culo deals instead.
game: culo
start: {Ana.hand: [3-oros], Luis.hand: [4-oros, 4-copas], Marta.hand: [5-oros]}
deal: {Ana.hand: [3-oros]}
moves:
  - Ana: play 3-oros
  - Luis: pass
  - Marta: play 5-oros
  - expect: {dealer: Luis}
---
title: The face-up trump may not be exchanged once only two cards are left to draw.
say: You may not exchange the face-up trump if the number of cards left to draw is 2 or less.
game: brisca
players: [Ana, Luis]
start: {Ana.hand: [7-oros], Luis.hand: [2-copas], trump: [1-oros], trumps: oros, stock: [4-copas], Luis.won: rest, Ana.tricks_won: 1}
moves:
  - refuse: {Ana: exchange}
---
title: A round counts as one game to the side with more points, and the first to three games wins.
say: Your score for a round is 0. Your score for a round is 1 if your points is higher than a rival's points. The match ends when somebody has 3 points.
game: brisca
players: [Ana, Luis]
start: {Ana.hand: [1-oros], Luis.hand: [2-oros], trump: [], Luis.won: rest, trumps: oros, Ana.score: 2, Luis.score: 2}
moves:
  - Ana: play 1-oros
  - Luis: play 2-oros
  - expect: {Ana.score: 2, Luis.score: 3, winners: [Luis]}
---
title: Four caballos are not a tute; only four reyes are.
say: You may call tute only if you hold 4 reyes.
game: tute
players: [Ana, Luis, Marta, Pablo]
start: {Ana.hand: [11-oros, 11-copas, 11-espadas, 11-bastos], Marta.hand: [12-oros, 12-copas, 12-espadas, 12-bastos], Ana.tricks_won: 1}
moves:
  - refuse: {Ana: tute}
  - Marta: tute
---
title: Spades are always trumps.
say: When trumps are named, spades are trumps instead.
game: oh-hell
deal: {trump: [4-hearts]}
moves:
  - expect: {trumps: spades}
---
title: A player who misses their bid scores nothing.
say: Your score for a round is 0 if you have missed your bid.
game: oh-hell
options: {tricks: 1}
deal: {Ana.hand: [ace-clubs], Luis.hand: [2-clubs], Marta.hand: [3-clubs], trump: [4-hearts]}
moves:
  - Ana: bid 0
  - Luis: bid 0
  - Marta: bid 0
  - Ana: play ace-clubs
  - Luis: play 2-clubs
  - Marta: play 3-clubs
  - expect: {Ana.score: 0, Luis.score: 10}
---
title: You must follow suit, but need not beat the trick or play a trump.
say: The rule must beat is off. The rule must trump is off.
game: pocha
options: {hand_sizes: [2]}
deal: {Ana.hand: [7-copas, 4-bastos], Luis.hand: [1-copas, 4-copas], Marta.hand: [5-oros, 5-bastos], trump: [4-oros]}
moves:
  - Ana: bid 0
  - Luis: bid 0
  - Marta: bid 0
  - Ana: play 7-copas
  - Luis: play 4-copas
  - Marta: play 5-bastos
---
title: Trumps may not be led until someone has trumped, unless you hold nothing else.
say: You may not lead a trump unless somebody has trumped or you hold only trumps.
game: pocha
options: {hand_sizes: [3]}
deal: {Ana.hand: [7-copas, 6-oros, 4-bastos], Luis.hand: [5-oros, 7-oros, 5-bastos], Marta.hand: [4-copas, 5-copas, 6-copas], trump: [4-oros]}
moves:
  - Ana: bid 0
  - Luis: bid 0
  - Marta: bid 0
  - refuse: {Ana: play 6-oros}
  - Ana: play 7-copas
  - Luis: play 5-oros
  - Marta: play 4-copas
  - Luis: play 7-oros
---
title: A player who takes all thirteen tricks gives each of the others 52 instead of 26.
say: Your score for a round is 52 if a rival has won every trick.
game: hearts
players: [Ana, Luis, Marta, Pablo]
options: {passing: hold}
deal: {Ana.hand: [2-clubs]}
start: {Ana.hand: [ace-clubs], Luis.hand: [3-clubs], Marta.hand: [4-clubs], Pablo.hand: [5-clubs], Ana.won: rest, Ana.tricks_won: 12}
moves:
  - Ana: play ace-clubs
  - Luis: play 3-clubs
  - Marta: play 4-clubs
  - Pablo: play 5-clubs
  - expect: {Ana.score: 0, Luis.score: 52, Marta.score: 52, Pablo.score: 52}
---
title: A player whose score is exactly 100 after a round drops to 50.
say: After a round, if you have exactly 100 points, your score drops to 50.
game: hearts
players: [Ana, Luis, Marta, Pablo]
options: {passing: hold}
deal: {Ana.hand: [2-clubs]}
start: {Ana.hand: [ace-clubs], Luis.hand: [3-clubs], Marta.hand: [4-clubs], Pablo.hand: [5-clubs], Ana.won: rest, Ana.tricks_won: 12, Luis.score: 74, Marta.score: 75}
moves:
  - Ana: play ace-clubs
  - Luis: play 3-clubs
  - Marta: play 4-clubs
  - Pablo: play 5-clubs
  - expect: {Luis.score: 50, Marta.score: 101}
---
title: Cards are passed left, then across, then right, then not at all, round by round.
say: Cards are passed across if it is round 2 of every 4. Cards are passed to the right if it is round 3 of every 4. No cards are passed if it is round 4 of every 4. A match is 8 rounds.
game: hearts
players: [Ana, Luis, Marta, Pablo]
start: {round_number: 6}
moves:
  - expect: {Ana.receiver: Marta}
---
title: The rey de oros is worth a point to the side that captures it.
say: After you capture the rey of oros, your side scores 1.
game: escoba
players: [Ana, Luis, Marta, Pablo]
deal: {Ana.hand: [5-copas], table: [12-oros, 1-copas, 1-bastos, 2-bastos]}
moves:
  - Ana: capture 5-copas 12-oros
  - expect: {Ana.score: 1, Marta.score: 1, Luis.score: 0}
---
title: A sweep with the very last card of the round is not an escoba.
say: When you make an escoba, if it was the last card of the round, nothing happens instead.
game: escoba
players: [Ana, Luis]
start: {Ana.hand: [5-copas], Luis.hand: [], table: [12-copas], Luis.won: rest}
moves:
  - Ana: capture 5-copas 12-copas
  - expect: {Ana.score: 0}
---
title: An as played takes all the cards on the table, though that is no escoba.
say: You may lay an as despite must capture. You may not capture with an as. After you lay an as, you take all the cards on the table.
game: escoba
players: [Ana, Luis]
deal: {Ana.hand: [1-oros], table: [12-copas, 4-copas, 2-bastos, 3-bastos]}
moves:
  - Ana: lay 1-oros
  - expect: {table: 0, Ana.won: 5, Ana.escobas: 0}
---
title: You may close only if your loose card is 3 or less.
say: You may close with a loose card of at most 3.
game: chinchon
players: [Ana, Luis]
start: {Ana.hand: [7-oros, 7-copas, 7-bastos, 9-oros, 9-copas, 9-bastos, 4-espadas], stock: [3-oros]}
moves:
  - Ana: draw
  - refuse: {Ana: close 3-oros}
  - Ana: close 4-espadas
---
title: Whoever plays an as or a rey plays again.
say: Whoever plays an as or a rey plays again.
game: cinquillo
deal: {Ana.hand: [5-oros]}
start: {Ana.hand: [1-oros, 6-oros, 3-copas], oros.row: [2-oros, 3-oros, 4-oros, 5-oros]}
moves:
  - Ana: play 1-oros
  - Ana: play 6-oros
  - expect: {to_act: Luis}
---
title: A tie with the bank is a push, and nobody pays.
say: When you settle with the bank, if your total is the bank's total, nothing happens instead.
game: siete-y-media
options: {rounds: 1}
deal: {Ana.hole: [6-oros], Luis.hole: [5-oros], Marta.hole: [6-copas]}
moves:
  - Ana: bet 2
  - Ana: stand
  - Luis: bet 3
  - Luis: stand
  - Marta: stand
  - expect: {Ana.score: 0, Luis.score: -3, Marta.score: 3}
---
title: Cards are passed to the previous seat instead of the next.
say: You pass cards to the previous player.
game: burro
deal: {Ana.hand: [1-oros, 1-copas, 2-oros, 2-copas], Luis.hand: [1-bastos, 3-copas, 3-oros, 2-bastos], Marta.hand: [1-espadas, 3-bastos, 3-espadas, 2-espadas]}
moves:
  - Ana: give 2-oros
  - Luis: give 1-bastos
  - Marta: give 1-espadas
  - expect: {Ana.hand: [1-oros, 1-copas, 1-bastos, 2-copas]}
