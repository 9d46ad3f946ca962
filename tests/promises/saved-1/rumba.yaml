# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: rumba
with: [snap]
options: {rounds: 3}
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
rules:
  game: |
    game rumba
      "Remember your face-down cards, and end with the lowest total."
      players 2..8, usually 3                                # † From 2 to 8 can play.
      use spanish, turns, discards
      deck spanish48
      lowest score wins                                      # † Players who tie share the win.

    zone square: hidden, slots, per player "Slots keep their numbers. A card gained goes face down in the lowest free one."
    zone drawn: private, per player
    var caller: Player, shown "Called {rumba}"
    var restocks = 0
    var _looking = no, resets each turn
    var _looked: list of Place, resets each turn
    let points(card) = {5: -1, rey: 0, else: card.rank} "A 5 is worth -1, a 12 is worth 0, and the rest their number."
    let total = sum(points(c) for c in square)

    to deal "Deal four each, face down: 1 and 2 above, 3 and 4 below. See your 3 and 4 once. No card is turned up.†":
      deal_out(from_leader.square, 4)
      for p in players: show(last(p.square, 2), p)
    to turn "In your turn, draw a card that only you see, and discard it or keep it. Then say {done}, or call {rumba}.†":
      ask me to draw
      ask me to done or rumba
    to power(card) "A card discarded straight from the draw has a power, which you use or pass."
    to tally "Each player scores their cards. A player with no cards plays on, at 0.†": for p in players: p.score += p.total

    action draw "Take the top card of the stock.", told "{me} draws.":
      move(top(stock), drawn)
      ask me to discard or keep
    action discard "Put the drawn card on the discard pile, face up.", told "{me} discards.":
      move(drawn, discard)
      power(top(discard))
    action keep(place: square) "Put it in one of your slots, whose card is discarded.", told "{me} keeps it at {place}.":
      move(place, discard)
      move(top(drawn), place)
    action peek(place: players.square) "See one card.", told "{me} peeks at {place}.": show(place, me)
    action swap(own: square, theirs: rivals.square) "Trade cards.", told "{me} swaps {own} with {theirs}.": swap(own, theirs)
    action look(own: square, theirs: rivals.square) "See two cards.", told "{me} looks at {own} and {theirs}.":
      show([own, theirs], me)
      _looking = yes
      _looked = [own, theirs]
      ask me to swap or pass
    action pass "Leave a power unused.", told "{me} passes."
    action done "End your turn.", told "{me} is done."
    action rumba "End your turn, and start the last lap.", told "{me} calls {rumba}!": caller = me
    action match(place: players.square)
        "Show any player's card against the top discard. If it is another number, it stays, and you take that discard.†",
        anytime, told "{me} tries to match {place}.":
      show(place, players)
      if place.rank == top(discard).rank: matched(place)
      else: move(top(discard), square)                       # † A card gained goes in the lowest free slot.
    to matched(place) "Your own matched card is discarded. A rival's stays, and that rival also takes the top discard.":
      if place.owner == me: move(place, discard)
      else: move(top(discard), place.owner.square)

    rule ocho "An 8 lets you peek at a card of your own.": after power of 8: ask me to peek(place: square) or pass
    rule nueve "A 9 lets you peek at a rival's card.": after power of 9: ask me to peek(place: rivals.square) or pass
    rule sota "A 10 lets you swap a card of yours with a rival's, unseen.": after power of sota: ask me to swap or pass
    rule caballo "An 11 lets you look at a card of yours and a rival's.": after power of caballo: ask me to look or pass
    rule same_two "After a look you may swap those two cards only, and not once either has left its slot.†":
      forbid swap if _looking and [own, theirs] != _looked
      after square shrinks if _looking: _looked = [p for p in _looked if p.card != none]
    rule matching "A match needs a card on the discard pile.":
      forbid match if count(discard) == 0
      prefer match if place.rank == top(discard).rank and points(place) > 0
    rule last_turns "After {rumba}, every other player has one more turn.": after turn if next_player == caller: end round
    rule open_caller "The caller's cards can still be peeked at, swapped and matched.†"
    rule one_call "Only one player may call {rumba}.":
      forbid rumba if caller != none
      prefer rumba if total <= 6
    rule empty_stock "An empty stock is rebuilt from the discards under the top card."
        "With none there, or the third time, the round ends instead.†":
      before turn if count(stock) == 0:
        if restocks == 2 or not can_restock: end round
        restocks += 1
        restock()
    rule scoring "When the round ends, all cards are shown and counted.":
      after round: for p in players: show(p.square, players)
      after round: tally()
  with:
  - |
    house snap for rumba
      replace to matched(place) "Any matched card is discarded. If it was a rival's, give them one of yours for its slot.":
        move(place, discard)
        if place.owner != me:
          ask me to give(mine: square)
          move(mine, place)
  libraries:
    core: |
      library core
        "What every game has: a stock, scores, and rounds with a deal that moves on."
        needs deck, round

      option rounds = 1 in 1..1000 "Rounds in a match."

      zone stock: hidden, stacked                  # holds the whole deck, shuffled, when a round begins

      var score = 0, per player, resets never      # each player's total so far
      var round_number = 0, resets never           # from 1
      var dealer = last(players), resets never     # the last seat, in the first round
      var player = leader                          # who holds the turn

      let leader = seat_after(dealer, 1)           # the player after the dealer
      let from_leader = seats_from(leader)         # everyone, with the dealer last
      let ranks = distinct(c.rank for c in deck if c != joker sorted by c.rank)  # those in the deck, lowest number first
      let finished = round_number >= rounds "Rounds played: {rounds}."  # whether the match is over

      to game:                                     # the whole match
        while not finished:
          if round_number > 0: pass_deal()
          round()

      to pass_deal "The deal moves on one seat each round.":
        dealer = leader
    spanish: |
      library spanish
        "The Spanish deck."
        suits oros: yellow, copas: red, espadas: blue, bastos: green
        ranks 1 = as, 2..9, 10 = sota, 11 = caballo, 12 = rey

      let spanish48 = every_card                   # 1 (as) to 9, sota, caballo and rey, in oros, copas, espadas and bastos
      let spanish40 = [c for c in every_card if c.rank not in [8, 9]]  # no 8s or 9s
    turns: |
      library turns
        "A round is a deal, and then turns round the table until something ends it."
        needs deal, turn

      var direction = 1                            # 1 in seat order, -1 against it
      var _skips = 0                               # players still to be jumped
      var _given: Player

      let playing(who: Player) = yes               # replace this to leave some players out
      let _onward(who: Player) = [seat_after(who, n * direction) for n in 1..count(players)]
      let player_after(who: Player) =              # the next who is playing, in the direction of play
        seat_after(who, direction) if playing(seat_after(who, direction))
        else first([p for p in _onward(who) if playing(p)] + [who])
      let next_player = player_after(player)       # the player after the one who holds the turn

      to round "Turns go round the table. The player after the dealer starts, unless a rule says who does.":
        deal()
        if _given != none: pass_turn()
        while yes:
          turn()
          pass_turn()

      to pass_turn:                                # hands the turn on, after each turn
        if _given == none:
          player = next_player
        else:
          player = _given
          _given = none
          _skips = 0
        while _skips > 0:
          say("{player} misses a turn.")
          player = next_player
          _skips -= 1

      to reverse:                                  # changes the direction of play
        direction = -direction
        say("Play changes direction.")

      to skip:                                     # when this turn ends, the next player misses theirs
        _skips += 1

      to give_turn(who: Player):                   # this player goes next, whatever the direction and skips
        _given = who
    discards: |
      library discards
        "A face-up pile that an empty stock can be rebuilt from."

      zone discard: open, stacked                  # face up

      let can_restock = count(discard) > 1         # whether there are discards under the top card

      to restock:                                  # shuffles them into the stock
        if can_restock:
          move(first(discard, count(discard) - 1), stock)
          shuffle(stock)
moves:
  - Ana: draw
  - Ana: keep Ana.3
  - Ana: rumba
  - Íñigo: draw
  - Íñigo: discard
  - Íñigo: done
  - 'No': draw
  - 'No': keep No.2
  - 'No': done
  - Íñigo: draw
  - Íñigo: discard
  - 'No': match No.1
  - Íñigo: swap Íñigo.2 No.5
  - Íñigo: done
  - 'No': draw
  - 'No': keep No.4
  - 'No': done
  - Ana: draw
  - Ana: discard
  - Ana: done
  - Íñigo: draw
  - Íñigo: keep Íñigo.2
  - Íñigo: rumba
  - 'No': draw
  - 'No': keep No.4
  - 'No': done
  - Ana: draw
  - Ana: discard
  - Ana: done
  - 'No': draw
  - 'No': keep No.2
  - 'No': done
  - Ana: draw
  - Ana: discard
  - Ana: swap Ana.3 Íñigo.4
  - Ana: rumba
  - Íñigo: draw
  - Íñigo: discard
  - Íñigo: done
  - 'No': draw
  - expect:
      to_act: No
      Ana.score: 40
      Íñigo.score: 31
      No.score: 37
      stock: [8-copas, 7-bastos, 2-copas, 3-copas, 6-oros, 2-bastos, 11-bastos, 6-bastos, 4-oros, 8-oros, 7-oros, 10-oros, 9-espadas, 12-oros, 12-espadas, 7-espadas, 3-oros, 8-bastos, 1-oros, 1-bastos, 9-bastos, 2-espadas, 2-oros, 4-espadas, 10-espadas, 11-oros, 6-copas, 7-copas, 5-copas, 10-bastos, 4-copas, 12-copas]
      discard: [1-copas, 10-copas, 6-espadas]
      Ana.square: [5-bastos, 5-espadas, 8-espadas, 9-copas]
      Íñigo.square: [12-bastos, 11-copas, 4-bastos, 3-bastos]
      No.square: [5-oros, 1-espadas, 11-espadas, 3-espadas]
      Ana.drawn: []
      Íñigo.drawn: []
      No.drawn: [9-oros]
# The saved game ends here.
