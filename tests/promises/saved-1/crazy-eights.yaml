# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: crazy-eights
with: [special-cards]
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
rules:
  game: |
    game crazy-eights
      "Be first to get rid of your cards."
      players 2..5, usually 3
      use french, turns
      deck french52
      lowest score wins

    option max_draws = 5 in 1..unlimited "Cards you may draw in one turn."

    zone hand: private, per player
    zone discard: open, stacked
    var wanted: Suit, shown "Suit to follow"
    var draws = 0, resets each turn
    var passes = 0                               # in a row
    let hand_size = 7 if count(players) == 2 else 5
    let points(card) = {8: 50, [jack, queen, king, ace]: 10, else: card.rank}

    to deal "Deal {hand_size} cards each and turn one up. An 8 is shuffled back, and another turned up.":
      deal_out(from_leader.hand, hand_size)
      while top(stock).rank == 8: shuffle(stock)
      move(top(stock), discard)
      wanted = top(discard).suit
    to turn: ask me to play or draw or pass

    action play(card: hand) "Put one card on the pile.", told "{me} plays {card}.":
      move(card, discard)
      wanted = card.suit
      passes = 0
      if count(hand) == 0: end round
    action suit(choice: suits) "Name a suit.", told "{me} asks for {choice}.": wanted = choice
    action draw "Take one card from the stock.", told "{me} draws.":
      move(top(stock), hand)
      draws += 1
      passes = 0
      ask me to play or draw or pass next
    action pass "End your turn.", told "{me} passes.": passes += 1

    rule matching "Play a card that matches in rank or suit, or an 8.":
      forbid play unless card.suit == wanted or card.rank == top(discard).rank or card.rank == 8
      prefer play
    rule eight "After an 8, name the suit to follow.":
      after play of 8: ask me to suit
      prefer suit if choice in hand.suit
    rule draw_limit "You may draw even with a card to play, up to {max_draws} a turn. The stock is not rebuilt.":
      forbid draw if draws == max_draws or count(stock) == 0
    rule passing "Pass only when you cannot draw.": forbid pass if draws < max_draws and count(stock) > 0
    rule stalemate "The game ends with an empty hand, or after one more pass in a row than there are players.":
      after pass if passes > count(players): end round
    rule scoring "Cards left score 50 for an 8, 10 for a jack, queen, king or ace, and otherwise their number.":
      after round: for p in players: p.score += sum(points(c) for c in p.hand)
  with:
  - |
    house special-cards for crazy-eights
      var owed = 0, shown "Cards owed"
      to power(card)
      rule powers "A queen, an ace or a 2 that is turned up acts as if the dealer had played it.":
        after play: power(card)
        after deal:
          player = dealer
          power(top(discard))
          pass_turn()
      rule queen "A queen skips the next player.": after power of queen: skip()
      rule ace "An ace changes the direction of play.": after power of ace: reverse()
      rule two "After a 2, play a 2, which adds two, or draw what is owed and end your turn."
          "Once the stock is empty, a 2 is a plain card.":
        after power of 2 if count(stock) > 0: owed += 2
        forbid play if owed > 0 and card.rank != 2
        instead of draw if owed > 0:
          move(top(stock, owed), hand)
          owed = 0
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
    french: |
      library french
        "The French deck, aces high."
        suits clubs: green, diamonds: orange, hearts: red, spades: black
        ranks 2..10, jack = 11, queen = 12, king = 13, ace = 14

      let french52 = every_card                    # 2 to 10, jack, queen, king and ace, in clubs, diamonds, hearts and spades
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
  - Íñigo: play king-clubs
  - Ana: play 8-spades
  - Ana: suit spades
  - 'No': play 3-spades
  - Íñigo: play jack-spades
  - Ana: draw
  - Ana: play 9-spades
  - 'No': draw
  - 'No': play 9-hearts
  - Íñigo: draw
  - Íñigo: draw
  - Íñigo: play 5-hearts
  - Ana: play 8-clubs
  - Ana: suit spades
  - 'No': play queen-spades
  - Ana: draw
  - Ana: play 2-spades
  - 'No': draw
  - Íñigo: play king-spades
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - Ana: draw
  - expect:
      to_act: Ana
      Ana.score: 0
      Íñigo.score: 0
      No.score: 0
      stock: [ace-hearts, 10-spades, 2-clubs, 4-hearts, king-hearts, jack-clubs, jack-hearts, 2-hearts, jack-diamonds, 5-clubs, 10-diamonds, 7-spades, 6-spades, 6-clubs, 9-clubs, 5-spades, 10-hearts, 8-hearts, 9-diamonds, queen-diamonds, ace-spades, 8-diamonds, 5-diamonds, 3-diamonds]
      Ana.hand: [queen-clubs, 6-hearts, ace-diamonds, 6-diamonds, 7-clubs, 4-clubs, 7-hearts, 4-spades]
      Íñigo.hand: [10-clubs, 2-diamonds, 3-clubs]
      No.hand: [7-diamonds, queen-hearts, king-diamonds, 4-diamonds, 3-hearts]
      discard: [ace-clubs, king-clubs, 8-spades, 3-spades, jack-spades, 9-spades, 9-hearts, 5-hearts, 8-clubs, queen-spades, 2-spades, king-spades]
# The saved game ends here.
