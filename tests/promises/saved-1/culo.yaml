# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: culo
with: [revolution]
players: [Ana, Íñigo, 'No', Marta]
bots: {Marta: random}
seed: 2026
rules:
  game: |
    game culo
      "Be first to get rid of your cards, by playing higher than the last player. The last one left is the Culo."
      players 3..6, usually 4
      use spanish, turns
      deck spanish40
      highest score wins

    replace option rounds = 5 in 1..1000 "Rounds in a match.†"

    zone hand: private, per player
    zone pile: open, stacked
    zone discard: open, stacked
    var to_beat: list of Card, shown "To beat"
    var last_player: Player
    var passed = no, per player, shown "passed"
    var finishers: list of Player, shown "Finished"
    var standings: list of Player, resets never              # of the last round, Presidente first
    let strength(card) = position(card.rank, [3, 4, 5, 6, 7, sota, caballo, rey, as, 2])
      "From low to high the cards rank 3, 4, 5, 6, 7, 10, 11, 12, 1, 2."
    let best_cards = [c for c in hand sorted by position(c.suit, suits) - 10 * strength(c)]
    let opposite = standings[count(players) + 1 - position(me, standings)]
    let due = 2 if me == first(standings) else 1
    replace let playing(who: Player) = count(who.hand) > 0

    to deal "Deal all the cards. The holder of the 3 of oros opens the first round, with any cards.†":
      deal_out(from_leader.hand)
      if round_number == 1: give_turn(3-oros.owner)
    replace to pass_deal "Later rounds are dealt from the last Culo, who opens.": dealer = seat_after(last(standings), -1)
    to turn "The opener plays one to four cards. Each next player with cards plays or passes.": ask me to play or pass
    to clear "When the pile is cleared, whoever played last opens; or the next player, if they have finished.":
      move(pile, discard)
      to_beat = []
      for p in players: p.passed = no
      give_turn(last_player if playing(last_player) else player_after(last_player))

    action play(cards: some of hand) "Put cards on the pile, face up.", told "{me} plays {cards}.":
      move(cards, pile)
      to_beat = cards
      last_player = me
      for p in players: p.passed = no
      if count(hand) == 0: finishers += [me]
    action pass "Play nothing this turn.", told "{me} passes.": passed = yes
    action give(cards: some of hand) "Hand cards back, face down.", told "{me} gives {cards}.": move(cards, opposite.hand)

    rule one_number "Cards played together are of one number.":
      forbid play unless all(c.rank == first(cards).rank for c in cards)
    rule as_many "Play as many cards as the last play.":
      forbid play if count(to_beat) > 0 and count(cards) != count(to_beat)
    rule higher "Play a higher number than the last play.":
      forbid play if count(to_beat) > 0 and strength(first(cards)) <= strength(first(to_beat))
    rule opening "Whoever opens cannot pass.": forbid pass if count(to_beat) == 0
    rule passing "A player who has passed may still play later on the same pile.†"
    rule highest "A play of the highest number, normally 2s, clears the pile at once.†":
      after play if strength(first(cards)) == 10: clear()
    rule all_pass "The pile is cleared when all the others who hold cards have passed in a row.":
      after turn if count(to_beat) > 0 and all(p.passed or p == last_player or not playing(p) for p in players): clear()
    rule finishing "The first to finish is the Presidente. The round ends when only the Culo has cards.":
      after turn if count(finishers) == count(players) - 1: end round
    rule tribute "After each later deal the Culo's two best cards go to the Presidente, and with four or more players"
        "the next-to-last's best goes to the second. Among equals oros go first, then copas, espadas and bastos.":
      after deal:
        let winners = first(standings, 2 if count(players) >= 4 else 1)
        for p in winners: move(first(p.opposite.best_cards, p.due), p.hand)
        for p in winners: ask p to give
    rule giving "The Presidente gives back any two cards, and the second any one.": forbid give unless count(cards) == due
    rule scoring "You score one point for each player who finishes after you.†":
      after round:
        standings = finishers + [p for p in players if p not in finishers sorted by count(p.hand)]
        for p in players: p.score += count(players) - position(p, standings)
  with:
  - |
    house revolution for culo
      var upside_down = no, shown "Revolution"
      replace let strength(card) = 11 - strength(card) if upside_down else strength(card)
      rule revolution "Four of a number turn the order upside down, 3s highest, until the next four or the round's end.":
        after play if count(cards) == 4: upside_down = not upside_down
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
moves:
  - Marta: play 4-copas 4-bastos
  - Ana: play 10-oros 10-bastos
  - Íñigo: pass
  - 'No': play 1-bastos 1-oros
  - Marta: pass
  - Ana: play 2-bastos 2-oros
  - Ana: play 1-copas
  - Íñigo: play 2-copas
  - Íñigo: play 5-oros
  - 'No': play 6-bastos
  - Marta: play 11-bastos
  - Ana: pass
  - Íñigo: pass
  - 'No': play 2-espadas
  - 'No': play 11-copas
  - Marta: pass
  - Ana: pass
  - Íñigo: pass
  - 'No': play 3-copas 3-bastos
  - Marta: pass
  - Ana: pass
  - Íñigo: pass
  - 'No': play 6-oros
  - Marta: pass
  - Ana: pass
  - Íñigo: pass
  - 'No': play 7-copas
  - Marta: play 12-copas
  - Ana: pass
  - Íñigo: play 1-espadas
  - 'No': pass
  - Marta: pass
  - Ana: pass
  - Íñigo: play 5-copas
  - 'No': pass
  - Marta: play 6-copas
  - Ana: play 11-oros
  - Íñigo: play 12-espadas
  - 'No': pass
  - Marta: pass
  - Ana: pass
  - Íñigo: play 11-espadas
  - 'No': play 12-bastos
  - Marta: pass
  - Ana: pass
  - Íñigo: pass
  - Marta: play 5-bastos
  - Ana: play 10-espadas
  - Íñigo: pass
  - Marta: pass
  - Ana: play 5-espadas
  - Íñigo: pass
  - Marta: play 12-oros
  - Ana: pass
  - Íñigo: pass
  - Marta: play 7-oros
  - Ana: pass
  - Íñigo: play 10-copas
  - Marta: pass
  - Ana: pass
  - Íñigo: play 7-espadas
  - Marta: pass
  - Ana: pass
  - Íñigo: play 7-bastos
  - Marta: pass
  - Ana: pass
  - Íñigo: play 6-espadas
  - Marta: pass
  - Ana: pass
  - Marta: play 4-oros
  - Ana: pass
  - Marta: play 3-oros
  - 'No': give 10-copas 6-copas
  - Íñigo: give 3-oros
  - Ana: play 6-espadas 6-copas 6-oros 6-bastos
  - Íñigo: pass
  - 'No': pass
  - Marta: pass
  - Ana: play 4-bastos 4-copas 4-oros
  - Íñigo: pass
  - 'No': pass
  - Marta: pass
  - Ana: play 3-espadas
  - Ana: play 10-copas
  - Íñigo: play 7-oros
  - 'No': pass
  - Marta: pass
  - Ana: pass
  - Íñigo: play 3-bastos
  - Íñigo: play 5-copas
  - 'No': pass
  - Marta: pass
  - Ana: pass
  - Íñigo: play 3-copas
  - Íñigo: play 2-copas 2-espadas
  - 'No': play 5-bastos 5-oros
  - Marta: pass
  - Ana: pass
  - Íñigo: pass
  - 'No': play 12-bastos
  - Marta: play 7-espadas
  - Ana: pass
  - Íñigo: pass
  - 'No': pass
  - Marta: play 2-bastos
  - Ana: pass
  - Íñigo: play 10-oros
  - expect:
      to_act: No
      Ana.score: 0
      Íñigo.score: 2
      No.score: 3
      Marta.score: 1
      stock: []
      Ana.hand: [11-copas]
      Íñigo.hand: [2-oros, 11-espadas, 11-oros]
      No.hand: [1-bastos, 10-espadas, 1-espadas, 1-oros, 7-copas, 12-copas, 12-espadas]
      Marta.hand: [7-bastos, 4-espadas, 1-copas, 10-bastos, 5-espadas, 11-bastos, 12-oros, 3-oros]
      pile: [2-bastos, 10-oros]
      discard: [6-espadas, 6-copas, 6-oros, 6-bastos, 4-bastos, 4-copas, 4-oros, 3-espadas, 10-copas, 7-oros, 3-bastos, 5-copas, 3-copas, 2-copas, 2-espadas, 5-bastos, 5-oros, 12-bastos, 7-espadas]
# The saved game ends here.
