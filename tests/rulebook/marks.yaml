# House rules, each with the first words of every sentence of the sheet and line of the log that it must mark.
- game: hijoputa
  rule: |
    rule r "After a 3, every rival takes a card.": after power of 3: for p in rivals: take(p, 1)
  marks: []
- game: hijoputa
  rule: |
    rule r "A 4 reverses, a 5 skips, a 6 names the suit.":
      after power of 4: reverse()
      after power of 5: skip()
      after power of 6: choose_suit()
  marks: []
- game: hijoputa
  rule: |
    rule r "Going out scores -5.": after round: for p in players if count(p.hand) == 0: p.score -= 5
  marks: []
- game: crazy-eights
  rule: |
    rule r "A jack makes the next draw one; a king skips.":
      after play of jack: move(top(stock), next_player.hand)
      after play of king: skip()
  marks: []
- game: hijoputa
  rule: |
    rule r "Playing a 3 draws a card.": after play of 3: take(me, 1)
  marks: []
- game: culo
  rule: |
    rule r "A 7 clears.": after play of 7: clear()
  marks: []
- game: hijoputa
  rule: |
    rule quiet "No talking.", custom
    rule late "Playing out of turn costs two cards.": instead of refusing play out of turn: take(me, 2)
  marks: []
- game: hijoputa
  rule: |
    rule six "When you play a 6, you also discard all your other cards of that suit.":
      after power of 6: move_under([c for c in hand if c.suit == card.suit], discard)
  marks: []
- game: hijoputa
  rule: |
    "A dos makes the next player owe five cards."
    replace let dos_cards = 5
  marks: []
- game: hijoputa
  rule: |
    rule gold_king "The rey de oros makes the next player take five cards.":
      after power of 12-oros: take(next_player, 5)
  marks: []
- game: hijoputa
  rule: |
    rule illegal "An illegal play costs two cards.": instead of refusing play: take(me, 2)
  marks: []
- game: rumba
  rule: |
    rule seven "A 7 also lets you peek at one of your own cards.": after power of 7: ask me to peek(place: square) or pass
  marks: []
- game: rumba
  rule: |
    var turns = 0, per player
    rule wait "Nobody may call rumba until everyone has had three turns.":
      before turn: turns += 1
      forbid rumba if min(players.turns) < 3
  marks: []
- game: crazy-eights
  rule: |
    var called = no, per player
    action one "Say that you have one card.", anytime, told "{me} has one card!": called = yes
    action catch(target: rivals) "Catch a silent player.", anytime, told "{me} catches {target}.": move(top(stock, 2), target.hand)
    rule calling "You must call when you are down to one card, or take two if caught.":
      forbid one if called or count(hand) != 1
      forbid catch if target.called or count(target.hand) != 1 or count(stock) == 0
      after hand grows: called = no
  marks: []
- game: escoba
  rule: |
    rule gold "The rey de oros is worth a point to the side that captures it.":
      after round: for p in players if 12-oros in p.won: p.score += 1
  marks: []
- game: chinchon
  rule: |
    "You may close only if your loose card is 3 or less."
    replace let close_limit = 3
  marks: []
- game: cinquillo
  rule: |
    rule again "Whoever plays an as or a rey plays again.": after play of [as, rey]: give_turn(me)
  marks: []
- game: hijoputa
  rule: |
    replace let playing(who: Player) = count(who.hand) < 15 "Whoever holds 15 cards or more is out of the round."
  marks: []
- game: mentiroso
  rule: |
    rule opener "Whoever holds the as de oros opens the round.": after deal if 1-oros.owner != none: give_turn(1-oros.owner)
  marks: []
- game: hijoputa
  rule: |
    rule two_at_once "If you cannot play, you take two cards at once and your turn ends.":
      instead of draw if owed == 0 and not after_rey: take(me, 2)
  marks: ["Take a card"]
- game: hijoputa
  rule: |
    rule r "Penalties are one more.": instead of take if number > 1: take(who, number + 1)
  marks: ["Take a card", "An empty stock", "After an as"]
- game: siete-y-media
  rule: |
    rule push "A tie with the bank is a push: nobody pays.":
      instead of settle if who.total == bank.total: say("{who} ties with the bank.")
  marks: ["At the end the bank"]
- game: rumba
  rule: |
    replace to first_look(who: Player) "At the start you look at any two of your cards.":
      ask who to peek(place: square)
      ask who to peek(place: square)
  marks: ["Deal four each"]
- game: hijoputa
  rule: |
    highest score wins
    replace let earned = sum(points(c) for c in combined(rivals.hand)) if count(hand) == 0 else 0
      "The player who goes out scores all the cards left in the rivals' hands."
  marks: ["When the round ends", "Each card left"]
- game: rumba
  rule: |
    replace let points(card) = {[sota, caballo, rey]: 10, else: points(card)} "Sota, caballo and rey count 10."
  marks: ["A 5 is worth"]
- game: burro
  rule: |
    replace let receiver = last(rivals) "Cards are passed to the previous seat."
  marks: ["Again and again"]
- game: culo
  rule: |
    replace let due = 1 if count(players) == 3 else due "With three players the tribute is one card."
  marks: ["After each later deal", "The Presidente gives back"]
- game: culo
  rule: |
    deck += [joker] * 2
    replace let strength(card) = 11 if card == joker else strength(card) "Two jokers are added, and they beat every other card."
  marks: ["From low to high", "A play of the highest"]
- game: chinchon
  rule: |
    replace let shortest_meld = 2
  marks: ["A meld is three"]
- game: hijoputa
  rule: |
    replace let fits(card) = fits(card) or card.rank == 5 "A 5 goes on anything."
  marks: ["Match the last"]
- game: burro
  rule: |
    replace let penalty = 2
  marks: ["The loser of a round", "{who} gets a letter"]
- game: burro
  rule: |
    replace let has_four = any(count(d for d in hand if d.rank == c.rank) >= 3 for c in hand)
  marks: ["Whoever slaps first", "A false slap"]
- game: mentiroso
  rule: |
    replace let truthful = honest(last(last_play)) "Only the last card of the play decides."
  marks: ["Show the last play", "The truth!", "A lie!"]
- game: rumba
  rule: |
    remove rule last_turns
  marks: ["End your turn, and start", "Everybody else has"]
- game: hijoputa
  rule: |
    remove action draw
  marks: ["In your turn", "After a dos", "After a rey"]
- game: tresillo
  rule: |
    remove to exchanges, put_in_pot
  marks: ["Each player puts 1", "Puesta: with", "Each player puts {ante}", "Puesta! Nobody"]
- game: hijoputa
  rule: |
    rule single "Only one card may be played at a time.": forbid play if count(cards) > 1
  marks: ["Put one or more"]
- game: mentiroso
  rule: |
    rule as_many "You must put down at least as many cards as the last player did.":
      forbid add if count(cards) < count(last_play)
  marks: ["Put one or more cards face down, as"]
- game: culo
  rule: |
    rule worst "The Presidente gives back their two worst cards, with no choice.":
      forbid give if me == first(standings) and not all(c in last(best_cards, 2) for c in cards)
  marks: ["The Presidente gives back"]
- game: brisca
  rule: |
    rule late "The face-up trump may not be exchanged once only two cards are left to draw.":
      forbid exchange if count(stock) <= 1
  marks: ["Once you have won"]
- game: brisca
  rule: |
    rule r "Follow suit if you can.": forbid play if led != none and card.suit != led and led in hand.suit
  marks: ["You need not follow"]
- game: hijoputa
  rule: |
    action help "Ask for help.", told "{me} asks for help.":
      let helper = next_player
      ask helper to lend(gift: hand)
      move(gift, hand)
    rule helping "A player who cannot play may ask the next for a card, in place of drawing.":
      offer help with draw if owed == 0
  marks: ["In your turn"]
- game: hijoputa
  rule: |
    rule r "A dos adds three more.": after power of 2: owed += 3
  marks: ["After a dos", "{owed}"]
- game: hijoputa
  rule: |
    rule r "The first card acts.": after deal: power(top(discard))
  marks: ["Deal 5 cards"]
- game: rumba
  rule: |
    rule r "Calling ends the round at once.": after rumba: end round
  marks: ["End your turn, and start", "After rumba", "Everybody else has"]
- game: hijoputa
  rule: |
    rule r "A rey ends the turn.": after play of rey: end turn
  marks: ["After a rey", "{me} goes again"]
- game: oh-hell
  rule: |
    rule spades "Spades are always trumps.": after deal: trumps = spades
  marks: ["The next card lies", "Trumps are"]
- game: hearts
  rule: |
    set rounds = 8
    rule hundred "A player whose score is exactly 100 after a round drops to 50.":
      after round: for p in players if p.score == 100: p.score = 50
  marks: ["Scores add up"]
- game: rumba
  rule: |
    rule wrong "A caller who does not have the lowest total scores double, plus 5.":
      after tally if caller != none and caller.total > min(players.total): caller.score += caller.total + 5
  marks: ["Each player scores their cards"]
- game: hearts
  rule: |
    rule sun "A player who takes all thirteen tricks gives each of the others 52 instead of 26.":
      after round if any(p.tricks_won == 13 for p in players): for p in players if p.tricks_won == 0: p.score += 26
  marks: ["Whoever takes all"]
- game: escoba
  rule: |
    rule as_takes "An as played takes all the cards on the table, though that is no escoba.":
      after lay of as:
        move(table, won)
        last_taker = me
  marks: ["Leave a card"]
- game: mentiroso
  rule: |
    rule odd "Cards that do not divide evenly are put aside.":
      before deal: move(top(stock, count(deck) - floor(count(deck) / count(players)) * count(players)), pile)
  marks: ["Deal all the cards"]
- game: rumba
  rule: |
    rule see "After a swap you see the card that you got.": after swap: show(own, me)
  marks: ["A 10 lets you"]
- game: hearts
  rule: |
    deck -= [2-diamonds, 3-diamonds, 4-diamonds, 5-diamonds]
  marks: ["Deal 13 cards", "Whoever takes all"]
- game: siete-y-media
  rule: |
    rule r "All cards are open.": reveal hole
  marks: ["The last seat starts", "Turn up your face-down"]
- game: hearts
  rule: |
    rule r "Spades are trumps.": after deal: trumps = spades
  marks: ["Take no hearts"]
- game: tute
  rule: |
    teams 4
    replace let round_winner = first(p for p in players sorted by -p.tally) "Everyone plays alone, and the most points win."
  marks: ["Take tricks with your partner", "You must beat", "After any trick"]
- game: tresillo
  rule: |
    replace let ante = round_number
  marks: ["Each player puts 1"]
