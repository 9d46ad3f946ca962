# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 3
release: 1.2.0
game: hijoputa
with: [stack-twos, gift]
options: {rounds: 4}
players: [Ana, Luis, Eva]
seed: 3
rules:
  game: |
    game hijoputa
      "Be first to get rid of your cards."
      players 2..10, usually 3                               # † From 2 to 10 can play.
      use spanish, turns, draw_pile
      deck spanish40 * decks
      lowest score wins

    replace option rounds = 5 in 1..1000                     "Rounds in a match.†"
    option decks = (2 if count(players) >= 5 else 1) in 1..4 "Decks shuffled together.†"
    option hand_size = 5 in 1..12                            "Cards dealt to each player."
    option max_draws = 2 in 1..unlimited                     "Cards you may draw in one turn."
    option play_last_draw = no                               "If the last draw allowed fits, you play it."
    option penalty_ends_turn = no                            "Taking the cards for a dos costs you your turn.†"
    require hand_size * count(players) < count(deck) "There are too few cards to deal."

    zone hand: private, per player
    var wanted: Suit, shown "Suit to follow"
    var owed = 0, shown "Cards owed"
    var answered = no                                        # the dos has had its answer
    var called = no, per player, shown "{ultima}!"
    var draws = 0, resets each turn
    var after_rey = no, resets each turn
    var _sota_now = no, resets each turn
    var _sota_before = no
    var _sizes: list of Number
    var _idle = 0
    let cards_dealt = hand_size, per player
    let fits(card) = card.rank == top(discard).rank or card.suit == (top(discard).suit if wanted == none else wanted)
    let plays_again(card) = card.rank == rey
    let has_power(card) = card.rank in [as, 2, 7, sota, caballo, rey, joker]  # for house rules to read, and to extend
    let dos_cards = 2                                        # that each dos adds to what is owed
    let catch_cards = 2
    let points(card) = 1 "Each card left in your hand is a point."
    let earned = sum(points(c) for c in hand)                # this round's score

    to deal "Deal {cards_dealt} cards each and turn one up. That card has no power.†":
      deal_out(from_leader.hand, from_leader.cards_dealt)
      turn_up()
    to turn_up: move(top(stock), discard)
    to turn "In your turn, play or draw.": ask me to play or draw
    to second_sota:
      say("A second sota in a row!")
      choose_suit()
    to choose_suit: ask me to suit
    to pay_dos(who: Player):                                 # takes all that is owed
      take(who, owed)
      owed = 0
      answered = no
    to power(card) "The last card's power acts once, however many cards were played with it."

    action play(cards: some of hand) "Put one or more cards on the pile, the last on top.", told "{me} plays {cards}.":
      move(cards, discard)
      wanted = none
      power(last(cards))                                     # † A power acts once a play, however many cards fell.
    action draw "Take a card, then play or draw again. Draws before your turn ends: {max_draws}.", told "{me} draws.":
      if not can_take: end turn
      take(me, 1)
      draws += 1
      if draws < max_draws: ask me to play or draw next
      else if play_last_draw: ask me to play next
    action name(target: rivals) "Choose another player, when a card lets you.", told "{me} names {target}."
    action suit(choice: suits) "Choose the suit for the next play.", told "{me} asks for {choice}.": wanted = choice
    action ultima "Say that you have one card left.", anytime, told "{me} calls {ultima}!": called = yes
    action catch(target: rivals) "Point out a missed call.", anytime, told "{me} catches {target}!": take(target, catch_cards)

    rule matching "Match the last card in number or suit.": forbid play unless fits(first(cards))
    rule one_number "Cards played together are of one number.†":
      forbid play unless all(c.rank == first(cards).rank for c in cards)
    rule must_play "Draw only when you cannot play.†": forbid draw if me can play

    rule as "After an as, name another player, who takes one card.":
      after power of as:
        ask me to name(victim)
        take(victim, 1)
    rule dos "After a dos you owe {dos_cards} cards: draw all that is owed, or answer with a dos, which adds as many.":
      after power of 2:
        owed += dos_cards
        say("{owed} cards are owed.")
      forbid play if owed > 0 and not all(c.rank == 2 for c in cards)
      allow play, draw despite matching, must_play if owed > 0
      instead of draw if owed > 0:
        pay_dos(me)
        if not penalty_ends_turn: ask me to play or draw next
    rule one_answer "A dos can be answered only once.":
      before play of 2 if owed > 0: answered = yes
      forbid play if answered
    rule siete "A siete changes the direction of play. That alone skips nobody, even with two players.†":
      after power of 7: reverse()
    rule sota "If the last turn also ended with a sota, your sota chooses the suit to follow.":
      after power of sota if _sota_before: second_sota()
      before play: _sota_now = last(cards).rank == sota
      after turn if turn_begun: _sota_before = _sota_now
    rule caballo "After a caballo, the next player misses their turn.": after power of caballo: skip()
    rule rey "After a rey, play again. If you cannot, draw one card and your turn ends.†":
      after power if plays_again(card):
        after_rey = yes
        say("{me} goes again.")
      after play if plays_again(last(cards)): ask me to play or draw next
      instead of draw if after_rey and owed == 0: take(me, 1)

    rule calling "With one card left, call {ultima}, once. The call lapses when your hand grows.†":
      forbid ultima if count(hand) != 1 or called
      after hand grows: called = no
      prefer ultima
    rule catching "A player with one card who has not called can be caught, and takes {catch_cards} cards.":
      forbid catch if count(target.hand) != 1 or target.called
      prefer catch if count(target.hand) == 1 and not target.called
    rule empty_catch "A catch needs a card to take.", seldom: forbid catch unless can_take

    rule going_out "The round ends when a turn ends with a hand empty. The last card's power acts first.†":
      after turn if any(count(p.hand) == 0 for p in players):
        take(next_player, owed)
        for p in players if count(p.hand) == 0: say("{p} is out of cards!")
        end round
    rule stalemate "The round also ends after 50 turns in a row that change no hand's size.†", seldom:
      after deal: _sizes = [count(p.hand) for p in players]
      after turn if turn_begun:
        let sizes = [count(p.hand) for p in players]
        _idle = _idle + 1 if sizes == _sizes else 0
        _sizes = sizes
        if _idle == 50:
          say("Nobody is getting anywhere, so the round ends.")
          end round
    rule scoring "When the round ends, you score the cards in your hand.":
      after round: for p in players: p.score += p.earned, for "cards left"

    advice tactics:
      let alike(card) = count(c for c in hand if c.rank == card.rank)
      let in_suit(suit) = count(c for c in hand if c.suit == suit)
      prefer play by 15 * (count(cards) + alike(first(cards))) + 2 * in_suit(last(cards).suit) if count(cards) > 0
      prefer play by 10 if has_power(last(cards))
      avoid play by 25 if plays_again(last(cards)) and in_suit(last(cards).suit) == 1 and count(hand) > count(cards)
      prefer suit by 10 * in_suit(choice)
      avoid name by 20 * count(target.hand)
  with:
  - |
    house stack-twos for hijoputa
      replace rule one_answer "Every dos can be answered, and adds two to what is owed."
  - |
    house gift for hijoputa
      action give(target: rivals, card: hand) "Hand a rival a card, face down.", told "{me} gives {target} {card}.":
        move(card, target.hand)
      rule gift "After a 3, give a rival one of your cards, unless you have only one left.":
        after power of 3 if count(hand) > 1: ask me to give
  libraries:
    core: |
      library core
        "What every game has: a stock, scores, and rounds with a deal that moves on."
        needs deck, round

      option rounds = 1 in 1..1000 "Rounds in a match."

      zone stock: hidden, stacked                  # holds the whole deck, shuffled, when a round begins

      var score = 0, per team, resets never        # each side's total so far
      var in_match = yes, per player, resets never # a player who is out is dealt nothing, makes no move and cannot win
      var round_number = 0, resets never           # from 1
      var dealer = last(players), resets never     # the last seat, in the first round
      var player = leader                          # who holds the turn
      var _redealt = no, resets never
      var _winners: list of Player, resets never

      let still_in = [p for p in players if p.in_match]  # those who are in the match
      let next_in(who: Player) =                   # the next in seat order who is in the match
        seat_after(who, 1) if seat_after(who, 1).in_match
        else first([p for p in seats_from(who) if p.in_match and p != who] + [who])
      let leader = next_in(dealer)                 # the player after the dealer
      let from_leader = [p for p in seats_from(leader) if p.in_match]  # everyone in the match, with the dealer last
      let ranks = distinct(c.rank for c in deck if c.suit != none sorted by c.rank)  # those in the deck, lowest number first
      let finished = round_number >= rounds "Rounds played: {rounds}."  # whether the match is over

      to game:                                     # the whole match
        while not finished:
          if round_number > 0 and not _redealt: pass_deal()
          _redealt = no
          _deal_played()

      to _deal_played: round()

      to next_round:                               # drops the round, with no `after round` and so unscored
        end _deal_played

      to redeal:                                   # the same, but the round does not count, and its dealer deals again
        say("The cards are dealt again.")
        round_number -= 1
        _redealt = yes
        next_round()

      to move_under(cards, zone):                  # as `move`, but to the bottom of a zone
        move(cards, zone)
        move(first(zone, count(zone) - count(cards)), zone)

      to pass_deal "The deal moves on one seat each round.":
        dealer = leader

      to win_match(who: list of Player):           # ends the match at once, whatever the scores, with these as its winners
        _winners = who
        end game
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
        arrow shows direction

      var direction = 1                            # 1 in seat order, -1 against it
      var _skips = 0                               # players still to be jumped
      var _given: Player

      let playing(who: Player) = yes               # replace this to leave some players out
      let _takes_turns(who: Player) = playing(who) and who.in_match
      let _onward(who: Player) = [seat_after(who, n * direction) for n in 1..count(players)]
      let player_after(who: Player) =              # the next who is playing, in the direction of play
        seat_after(who, direction) if _takes_turns(seat_after(who, direction))
        else first([p for p in _onward(who) if _takes_turns(p)] + [who])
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
          miss_turn(player)
          player = next_player
          _skips -= 1

      to reverse:                                  # changes the direction of play
        direction = -direction
        say("Play changes direction.")

      to skip:                                     # when this turn ends, the next player misses theirs
        _skips += 1

      to miss_turn(who: Player):                   # runs as a player is skipped
        say("{who} misses a turn.")

      to give_turn(who: Player):                   # this player goes next, whatever the direction and skips
        _given = who
    draw_pile: |
      library draw_pile
        "Taking cards from a stock that is rebuilt when it runs out."
        use discards
        needs hand

      let can_take = count(stock) > 0 or can_restock  # whether there is any card to take

      to take(who: Player, number)                 # takes that many cards, or all there are, restocking if need be
          "An empty stock is rebuilt by shuffling the discards under the top card.†":
        let short = number - count(stock)
        move(top(stock, number), who.hand)
        if short > 0:
          restock()
          move(top(stock, short), who.hand)
    discards: |
      library discards
        "A face-up pile that an empty stock can be rebuilt from."

      zone discard: open, stacked                  # face up

      let can_restock = count(discard) > 1         # whether there are discards under the top card

      to restock:                                  # shuffles them into the stock
        if can_restock:
          move(first(discard, count(discard) - 1), stock)
          shuffle(stock)
earlier_rules:
  - last_round: 1
    with: [bomb]
    options: {rounds: 4}
    rules:
      game: |
        game hijoputa
          "Be first to get rid of your cards."
          players 2..10, usually 3                               # † From 2 to 10 can play.
          use spanish, turns, draw_pile
          deck spanish40 * decks
          lowest score wins
    
        replace option rounds = 5 in 1..1000                     "Rounds in a match.†"
        option decks = (2 if count(players) >= 5 else 1) in 1..4 "Decks shuffled together.†"
        option hand_size = 5 in 1..12                            "Cards dealt to each player."
        option max_draws = 2 in 1..unlimited                     "Cards you may draw in one turn."
        option play_last_draw = no                               "If the last draw allowed fits, you play it."
        option penalty_ends_turn = no                            "Taking the cards for a dos costs you your turn.†"
        require hand_size * count(players) < count(deck) "There are too few cards to deal."
    
        zone hand: private, per player
        var wanted: Suit, shown "Suit to follow"
        var owed = 0, shown "Cards owed"
        var answered = no                                        # the dos has had its answer
        var called = no, per player, shown "{ultima}!"
        var draws = 0, resets each turn
        var after_rey = no, resets each turn
        var _sota_now = no, resets each turn
        var _sota_before = no
        var _sizes: list of Number
        var _idle = 0
        let cards_dealt = hand_size, per player
        let fits(card) = card.rank == top(discard).rank or card.suit == (top(discard).suit if wanted == none else wanted)
        let plays_again(card) = card.rank == rey
        let has_power(card) = card.rank in [as, 2, 7, sota, caballo, rey, joker]  # for house rules to read, and to extend
        let dos_cards = 2                                        # that each dos adds to what is owed
        let catch_cards = 2
        let points(card) = 1 "Each card left in your hand is a point."
        let earned = sum(points(c) for c in hand)                # this round's score
    
        to deal "Deal {cards_dealt} cards each and turn one up. That card has no power.†":
          deal_out(from_leader.hand, from_leader.cards_dealt)
          turn_up()
        to turn_up: move(top(stock), discard)
        to turn "In your turn, play or draw.": ask me to play or draw
        to second_sota:
          say("A second sota in a row!")
          choose_suit()
        to choose_suit: ask me to suit
        to pay_dos(who: Player):                                 # takes all that is owed
          take(who, owed)
          owed = 0
          answered = no
        to power(card) "The last card's power acts once, however many cards were played with it."
    
        action play(cards: some of hand) "Put one or more cards on the pile, the last on top.", told "{me} plays {cards}.":
          move(cards, discard)
          wanted = none
          power(last(cards))                                     # † A power acts once a play, however many cards fell.
        action draw "Take a card, then play or draw again. Draws before your turn ends: {max_draws}.", told "{me} draws.":
          if not can_take: end turn
          take(me, 1)
          draws += 1
          if draws < max_draws: ask me to play or draw next
          else if play_last_draw: ask me to play next
        action name(target: rivals) "Choose another player, when a card lets you.", told "{me} names {target}."
        action suit(choice: suits) "Choose the suit for the next play.", told "{me} asks for {choice}.": wanted = choice
        action ultima "Say that you have one card left.", anytime, told "{me} calls {ultima}!": called = yes
        action catch(target: rivals) "Point out a missed call.", anytime, told "{me} catches {target}!": take(target, catch_cards)
    
        rule matching "Match the last card in number or suit.": forbid play unless fits(first(cards))
        rule one_number "Cards played together are of one number.†":
          forbid play unless all(c.rank == first(cards).rank for c in cards)
        rule must_play "Draw only when you cannot play.†": forbid draw if me can play
    
        rule as "After an as, name another player, who takes one card.":
          after power of as:
            ask me to name(victim)
            take(victim, 1)
        rule dos "After a dos you owe {dos_cards} cards: draw all that is owed, or answer with a dos, which adds as many.":
          after power of 2:
            owed += dos_cards
            say("{owed} cards are owed.")
          forbid play if owed > 0 and not all(c.rank == 2 for c in cards)
          allow play, draw despite matching, must_play if owed > 0
          instead of draw if owed > 0:
            pay_dos(me)
            if not penalty_ends_turn: ask me to play or draw next
        rule one_answer "A dos can be answered only once.":
          before play of 2 if owed > 0: answered = yes
          forbid play if answered
        rule siete "A siete changes the direction of play. That alone skips nobody, even with two players.†":
          after power of 7: reverse()
        rule sota "If the last turn also ended with a sota, your sota chooses the suit to follow.":
          after power of sota if _sota_before: second_sota()
          before play: _sota_now = last(cards).rank == sota
          after turn if turn_begun: _sota_before = _sota_now
        rule caballo "After a caballo, the next player misses their turn.": after power of caballo: skip()
        rule rey "After a rey, play again. If you cannot, draw one card and your turn ends.†":
          after power if plays_again(card):
            after_rey = yes
            say("{me} goes again.")
          after play if plays_again(last(cards)): ask me to play or draw next
          instead of draw if after_rey and owed == 0: take(me, 1)
    
        rule calling "With one card left, call {ultima}, once. The call lapses when your hand grows.†":
          forbid ultima if count(hand) != 1 or called
          after hand grows: called = no
          prefer ultima
        rule catching "A player with one card who has not called can be caught, and takes {catch_cards} cards.":
          forbid catch if count(target.hand) != 1 or target.called
          prefer catch if count(target.hand) == 1 and not target.called
        rule empty_catch "A catch needs a card to take.", seldom: forbid catch unless can_take
    
        rule going_out "The round ends when a turn ends with a hand empty. The last card's power acts first.†":
          after turn if any(count(p.hand) == 0 for p in players):
            take(next_player, owed)
            for p in players if count(p.hand) == 0: say("{p} is out of cards!")
            end round
        rule stalemate "The round also ends after 50 turns in a row that change no hand's size.†", seldom:
          after deal: _sizes = [count(p.hand) for p in players]
          after turn if turn_begun:
            let sizes = [count(p.hand) for p in players]
            _idle = _idle + 1 if sizes == _sizes else 0
            _sizes = sizes
            if _idle == 50:
              say("Nobody is getting anywhere, so the round ends.")
              end round
        rule scoring "When the round ends, you score the cards in your hand.":
          after round: for p in players: p.score += p.earned, for "cards left"
    
        advice tactics:
          let alike(card) = count(c for c in hand if c.rank == card.rank)
          let in_suit(suit) = count(c for c in hand if c.suit == suit)
          prefer play by 15 * (count(cards) + alike(first(cards))) + 2 * in_suit(last(cards).suit) if count(cards) > 0
          prefer play by 10 if has_power(last(cards))
          avoid play by 25 if plays_again(last(cards)) and in_suit(last(cards).suit) == 1 and count(hand) > count(cards)
          prefer suit by 10 * in_suit(choice)
          avoid name by 20 * count(target.hand)
      with:
      - |
        house bomb for hijoputa
          rule bomb "After three or more cards of one number, every rival takes one.":
            after play if count(cards) >= 3 and all(c.rank == first(cards).rank for c in cards):
              for p in rivals: take(p, 1)
      libraries:
        core: |
          library core
            "What every game has: a stock, scores, and rounds with a deal that moves on."
            needs deck, round
    
          option rounds = 1 in 1..1000 "Rounds in a match."
    
          zone stock: hidden, stacked                  # holds the whole deck, shuffled, when a round begins
    
          var score = 0, per team, resets never        # each side's total so far
          var in_match = yes, per player, resets never # a player who is out is dealt nothing, makes no move and cannot win
          var round_number = 0, resets never           # from 1
          var dealer = last(players), resets never     # the last seat, in the first round
          var player = leader                          # who holds the turn
          var _redealt = no, resets never
          var _winners: list of Player, resets never
    
          let still_in = [p for p in players if p.in_match]  # those who are in the match
          let next_in(who: Player) =                   # the next in seat order who is in the match
            seat_after(who, 1) if seat_after(who, 1).in_match
            else first([p for p in seats_from(who) if p.in_match and p != who] + [who])
          let leader = next_in(dealer)                 # the player after the dealer
          let from_leader = [p for p in seats_from(leader) if p.in_match]  # everyone in the match, with the dealer last
          let ranks = distinct(c.rank for c in deck if c.suit != none sorted by c.rank)  # those in the deck, lowest number first
          let finished = round_number >= rounds "Rounds played: {rounds}."  # whether the match is over
    
          to game:                                     # the whole match
            while not finished:
              if round_number > 0 and not _redealt: pass_deal()
              _redealt = no
              _deal_played()
    
          to _deal_played: round()
    
          to next_round:                               # drops the round, with no `after round` and so unscored
            end _deal_played
    
          to redeal:                                   # the same, but the round does not count, and its dealer deals again
            say("The cards are dealt again.")
            round_number -= 1
            _redealt = yes
            next_round()
    
          to move_under(cards, zone):                  # as `move`, but to the bottom of a zone
            move(cards, zone)
            move(first(zone, count(zone) - count(cards)), zone)
    
          to pass_deal "The deal moves on one seat each round.":
            dealer = leader
    
          to win_match(who: list of Player):           # ends the match at once, whatever the scores, with these as its winners
            _winners = who
            end game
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
            arrow shows direction
    
          var direction = 1                            # 1 in seat order, -1 against it
          var _skips = 0                               # players still to be jumped
          var _given: Player
    
          let playing(who: Player) = yes               # replace this to leave some players out
          let _takes_turns(who: Player) = playing(who) and who.in_match
          let _onward(who: Player) = [seat_after(who, n * direction) for n in 1..count(players)]
          let player_after(who: Player) =              # the next who is playing, in the direction of play
            seat_after(who, direction) if _takes_turns(seat_after(who, direction))
            else first([p for p in _onward(who) if _takes_turns(p)] + [who])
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
              miss_turn(player)
              player = next_player
              _skips -= 1
    
          to reverse:                                  # changes the direction of play
            direction = -direction
            say("Play changes direction.")
    
          to skip:                                     # when this turn ends, the next player misses theirs
            _skips += 1
    
          to miss_turn(who: Player):                   # runs as a player is skipped
            say("{who} misses a turn.")
    
          to give_turn(who: Player):                   # this player goes next, whatever the direction and skips
            _given = who
        draw_pile: |
          library draw_pile
            "Taking cards from a stock that is rebuilt when it runs out."
            use discards
            needs hand
    
          let can_take = count(stock) > 0 or can_restock  # whether there is any card to take
    
          to take(who: Player, number)                 # takes that many cards, or all there are, restocking if need be
              "An empty stock is rebuilt by shuffling the discards under the top card.†":
            let short = number - count(stock)
            move(top(stock, number), who.hand)
            if short > 0:
              restock()
              move(top(stock, short), who.hand)
        discards: |
          library discards
            "A face-up pile that an empty stock can be rebuilt from."
    
          zone discard: open, stacked                  # face up
    
          let can_restock = count(discard) > 1         # whether there are discards under the top card
    
          to restock:                                  # shuffles them into the stock
            if can_restock:
              move(first(discard, count(discard) - 1), stock)
              shuffle(stock)
  - last_round: 2
    with: [bomb, stack-twos]
    options: {rounds: 4}
    rules:
      game: |
        game hijoputa
          "Be first to get rid of your cards."
          players 2..10, usually 3                               # † From 2 to 10 can play.
          use spanish, turns, draw_pile
          deck spanish40 * decks
          lowest score wins
    
        replace option rounds = 5 in 1..1000                     "Rounds in a match.†"
        option decks = (2 if count(players) >= 5 else 1) in 1..4 "Decks shuffled together.†"
        option hand_size = 5 in 1..12                            "Cards dealt to each player."
        option max_draws = 2 in 1..unlimited                     "Cards you may draw in one turn."
        option play_last_draw = no                               "If the last draw allowed fits, you play it."
        option penalty_ends_turn = no                            "Taking the cards for a dos costs you your turn.†"
        require hand_size * count(players) < count(deck) "There are too few cards to deal."
    
        zone hand: private, per player
        var wanted: Suit, shown "Suit to follow"
        var owed = 0, shown "Cards owed"
        var answered = no                                        # the dos has had its answer
        var called = no, per player, shown "{ultima}!"
        var draws = 0, resets each turn
        var after_rey = no, resets each turn
        var _sota_now = no, resets each turn
        var _sota_before = no
        var _sizes: list of Number
        var _idle = 0
        let cards_dealt = hand_size, per player
        let fits(card) = card.rank == top(discard).rank or card.suit == (top(discard).suit if wanted == none else wanted)
        let plays_again(card) = card.rank == rey
        let has_power(card) = card.rank in [as, 2, 7, sota, caballo, rey, joker]  # for house rules to read, and to extend
        let dos_cards = 2                                        # that each dos adds to what is owed
        let catch_cards = 2
        let points(card) = 1 "Each card left in your hand is a point."
        let earned = sum(points(c) for c in hand)                # this round's score
    
        to deal "Deal {cards_dealt} cards each and turn one up. That card has no power.†":
          deal_out(from_leader.hand, from_leader.cards_dealt)
          turn_up()
        to turn_up: move(top(stock), discard)
        to turn "In your turn, play or draw.": ask me to play or draw
        to second_sota:
          say("A second sota in a row!")
          choose_suit()
        to choose_suit: ask me to suit
        to pay_dos(who: Player):                                 # takes all that is owed
          take(who, owed)
          owed = 0
          answered = no
        to power(card) "The last card's power acts once, however many cards were played with it."
    
        action play(cards: some of hand) "Put one or more cards on the pile, the last on top.", told "{me} plays {cards}.":
          move(cards, discard)
          wanted = none
          power(last(cards))                                     # † A power acts once a play, however many cards fell.
        action draw "Take a card, then play or draw again. Draws before your turn ends: {max_draws}.", told "{me} draws.":
          if not can_take: end turn
          take(me, 1)
          draws += 1
          if draws < max_draws: ask me to play or draw next
          else if play_last_draw: ask me to play next
        action name(target: rivals) "Choose another player, when a card lets you.", told "{me} names {target}."
        action suit(choice: suits) "Choose the suit for the next play.", told "{me} asks for {choice}.": wanted = choice
        action ultima "Say that you have one card left.", anytime, told "{me} calls {ultima}!": called = yes
        action catch(target: rivals) "Point out a missed call.", anytime, told "{me} catches {target}!": take(target, catch_cards)
    
        rule matching "Match the last card in number or suit.": forbid play unless fits(first(cards))
        rule one_number "Cards played together are of one number.†":
          forbid play unless all(c.rank == first(cards).rank for c in cards)
        rule must_play "Draw only when you cannot play.†": forbid draw if me can play
    
        rule as "After an as, name another player, who takes one card.":
          after power of as:
            ask me to name(victim)
            take(victim, 1)
        rule dos "After a dos you owe {dos_cards} cards: draw all that is owed, or answer with a dos, which adds as many.":
          after power of 2:
            owed += dos_cards
            say("{owed} cards are owed.")
          forbid play if owed > 0 and not all(c.rank == 2 for c in cards)
          allow play, draw despite matching, must_play if owed > 0
          instead of draw if owed > 0:
            pay_dos(me)
            if not penalty_ends_turn: ask me to play or draw next
        rule one_answer "A dos can be answered only once.":
          before play of 2 if owed > 0: answered = yes
          forbid play if answered
        rule siete "A siete changes the direction of play. That alone skips nobody, even with two players.†":
          after power of 7: reverse()
        rule sota "If the last turn also ended with a sota, your sota chooses the suit to follow.":
          after power of sota if _sota_before: second_sota()
          before play: _sota_now = last(cards).rank == sota
          after turn if turn_begun: _sota_before = _sota_now
        rule caballo "After a caballo, the next player misses their turn.": after power of caballo: skip()
        rule rey "After a rey, play again. If you cannot, draw one card and your turn ends.†":
          after power if plays_again(card):
            after_rey = yes
            say("{me} goes again.")
          after play if plays_again(last(cards)): ask me to play or draw next
          instead of draw if after_rey and owed == 0: take(me, 1)
    
        rule calling "With one card left, call {ultima}, once. The call lapses when your hand grows.†":
          forbid ultima if count(hand) != 1 or called
          after hand grows: called = no
          prefer ultima
        rule catching "A player with one card who has not called can be caught, and takes {catch_cards} cards.":
          forbid catch if count(target.hand) != 1 or target.called
          prefer catch if count(target.hand) == 1 and not target.called
        rule empty_catch "A catch needs a card to take.", seldom: forbid catch unless can_take
    
        rule going_out "The round ends when a turn ends with a hand empty. The last card's power acts first.†":
          after turn if any(count(p.hand) == 0 for p in players):
            take(next_player, owed)
            for p in players if count(p.hand) == 0: say("{p} is out of cards!")
            end round
        rule stalemate "The round also ends after 50 turns in a row that change no hand's size.†", seldom:
          after deal: _sizes = [count(p.hand) for p in players]
          after turn if turn_begun:
            let sizes = [count(p.hand) for p in players]
            _idle = _idle + 1 if sizes == _sizes else 0
            _sizes = sizes
            if _idle == 50:
              say("Nobody is getting anywhere, so the round ends.")
              end round
        rule scoring "When the round ends, you score the cards in your hand.":
          after round: for p in players: p.score += p.earned, for "cards left"
    
        advice tactics:
          let alike(card) = count(c for c in hand if c.rank == card.rank)
          let in_suit(suit) = count(c for c in hand if c.suit == suit)
          prefer play by 15 * (count(cards) + alike(first(cards))) + 2 * in_suit(last(cards).suit) if count(cards) > 0
          prefer play by 10 if has_power(last(cards))
          avoid play by 25 if plays_again(last(cards)) and in_suit(last(cards).suit) == 1 and count(hand) > count(cards)
          prefer suit by 10 * in_suit(choice)
          avoid name by 20 * count(target.hand)
      with:
      - |
        house bomb for hijoputa
          rule bomb "After three or more cards of one number, every rival takes one.":
            after play if count(cards) >= 3 and all(c.rank == first(cards).rank for c in cards):
              for p in rivals: take(p, 1)
      - |
        house stack-twos for hijoputa
          replace rule one_answer "Every dos can be answered, and adds two to what is owed."
      libraries:
        core: |
          library core
            "What every game has: a stock, scores, and rounds with a deal that moves on."
            needs deck, round
    
          option rounds = 1 in 1..1000 "Rounds in a match."
    
          zone stock: hidden, stacked                  # holds the whole deck, shuffled, when a round begins
    
          var score = 0, per team, resets never        # each side's total so far
          var in_match = yes, per player, resets never # a player who is out is dealt nothing, makes no move and cannot win
          var round_number = 0, resets never           # from 1
          var dealer = last(players), resets never     # the last seat, in the first round
          var player = leader                          # who holds the turn
          var _redealt = no, resets never
          var _winners: list of Player, resets never
    
          let still_in = [p for p in players if p.in_match]  # those who are in the match
          let next_in(who: Player) =                   # the next in seat order who is in the match
            seat_after(who, 1) if seat_after(who, 1).in_match
            else first([p for p in seats_from(who) if p.in_match and p != who] + [who])
          let leader = next_in(dealer)                 # the player after the dealer
          let from_leader = [p for p in seats_from(leader) if p.in_match]  # everyone in the match, with the dealer last
          let ranks = distinct(c.rank for c in deck if c.suit != none sorted by c.rank)  # those in the deck, lowest number first
          let finished = round_number >= rounds "Rounds played: {rounds}."  # whether the match is over
    
          to game:                                     # the whole match
            while not finished:
              if round_number > 0 and not _redealt: pass_deal()
              _redealt = no
              _deal_played()
    
          to _deal_played: round()
    
          to next_round:                               # drops the round, with no `after round` and so unscored
            end _deal_played
    
          to redeal:                                   # the same, but the round does not count, and its dealer deals again
            say("The cards are dealt again.")
            round_number -= 1
            _redealt = yes
            next_round()
    
          to move_under(cards, zone):                  # as `move`, but to the bottom of a zone
            move(cards, zone)
            move(first(zone, count(zone) - count(cards)), zone)
    
          to pass_deal "The deal moves on one seat each round.":
            dealer = leader
    
          to win_match(who: list of Player):           # ends the match at once, whatever the scores, with these as its winners
            _winners = who
            end game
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
            arrow shows direction
    
          var direction = 1                            # 1 in seat order, -1 against it
          var _skips = 0                               # players still to be jumped
          var _given: Player
    
          let playing(who: Player) = yes               # replace this to leave some players out
          let _takes_turns(who: Player) = playing(who) and who.in_match
          let _onward(who: Player) = [seat_after(who, n * direction) for n in 1..count(players)]
          let player_after(who: Player) =              # the next who is playing, in the direction of play
            seat_after(who, direction) if _takes_turns(seat_after(who, direction))
            else first([p for p in _onward(who) if _takes_turns(p)] + [who])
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
              miss_turn(player)
              player = next_player
              _skips -= 1
    
          to reverse:                                  # changes the direction of play
            direction = -direction
            say("Play changes direction.")
    
          to skip:                                     # when this turn ends, the next player misses theirs
            _skips += 1
    
          to miss_turn(who: Player):                   # runs as a player is skipped
            say("{who} misses a turn.")
    
          to give_turn(who: Player):                   # this player goes next, whatever the direction and skips
            _given = who
        draw_pile: |
          library draw_pile
            "Taking cards from a stock that is rebuilt when it runs out."
            use discards
            needs hand
    
          let can_take = count(stock) > 0 or can_restock  # whether there is any card to take
    
          to take(who: Player, number)                 # takes that many cards, or all there are, restocking if need be
              "An empty stock is rebuilt by shuffling the discards under the top card.†":
            let short = number - count(stock)
            move(top(stock, number), who.hand)
            if short > 0:
              restock()
              move(top(stock, short), who.hand)
        discards: |
          library discards
            "A face-up pile that an empty stock can be rebuilt from."
    
          zone discard: open, stacked                  # face up
    
          let can_restock = count(discard) > 1         # whether there are discards under the top card
    
          to restock:                                  # shuffles them into the stock
            if can_restock:
              move(first(discard, count(discard) - 1), stock)
              shuffle(stock)
  - last_round: 3
    with: [stack-twos]
    options: {rounds: 4}
    rules:
      game: |
        game hijoputa
          "Be first to get rid of your cards."
          players 2..10, usually 3                               # † From 2 to 10 can play.
          use spanish, turns, draw_pile
          deck spanish40 * decks
          lowest score wins
    
        replace option rounds = 5 in 1..1000                     "Rounds in a match.†"
        option decks = (2 if count(players) >= 5 else 1) in 1..4 "Decks shuffled together.†"
        option hand_size = 5 in 1..12                            "Cards dealt to each player."
        option max_draws = 2 in 1..unlimited                     "Cards you may draw in one turn."
        option play_last_draw = no                               "If the last draw allowed fits, you play it."
        option penalty_ends_turn = no                            "Taking the cards for a dos costs you your turn.†"
        require hand_size * count(players) < count(deck) "There are too few cards to deal."
    
        zone hand: private, per player
        var wanted: Suit, shown "Suit to follow"
        var owed = 0, shown "Cards owed"
        var answered = no                                        # the dos has had its answer
        var called = no, per player, shown "{ultima}!"
        var draws = 0, resets each turn
        var after_rey = no, resets each turn
        var _sota_now = no, resets each turn
        var _sota_before = no
        var _sizes: list of Number
        var _idle = 0
        let cards_dealt = hand_size, per player
        let fits(card) = card.rank == top(discard).rank or card.suit == (top(discard).suit if wanted == none else wanted)
        let plays_again(card) = card.rank == rey
        let has_power(card) = card.rank in [as, 2, 7, sota, caballo, rey, joker]  # for house rules to read, and to extend
        let dos_cards = 2                                        # that each dos adds to what is owed
        let catch_cards = 2
        let points(card) = 1 "Each card left in your hand is a point."
        let earned = sum(points(c) for c in hand)                # this round's score
    
        to deal "Deal {cards_dealt} cards each and turn one up. That card has no power.†":
          deal_out(from_leader.hand, from_leader.cards_dealt)
          turn_up()
        to turn_up: move(top(stock), discard)
        to turn "In your turn, play or draw.": ask me to play or draw
        to second_sota:
          say("A second sota in a row!")
          choose_suit()
        to choose_suit: ask me to suit
        to pay_dos(who: Player):                                 # takes all that is owed
          take(who, owed)
          owed = 0
          answered = no
        to power(card) "The last card's power acts once, however many cards were played with it."
    
        action play(cards: some of hand) "Put one or more cards on the pile, the last on top.", told "{me} plays {cards}.":
          move(cards, discard)
          wanted = none
          power(last(cards))                                     # † A power acts once a play, however many cards fell.
        action draw "Take a card, then play or draw again. Draws before your turn ends: {max_draws}.", told "{me} draws.":
          if not can_take: end turn
          take(me, 1)
          draws += 1
          if draws < max_draws: ask me to play or draw next
          else if play_last_draw: ask me to play next
        action name(target: rivals) "Choose another player, when a card lets you.", told "{me} names {target}."
        action suit(choice: suits) "Choose the suit for the next play.", told "{me} asks for {choice}.": wanted = choice
        action ultima "Say that you have one card left.", anytime, told "{me} calls {ultima}!": called = yes
        action catch(target: rivals) "Point out a missed call.", anytime, told "{me} catches {target}!": take(target, catch_cards)
    
        rule matching "Match the last card in number or suit.": forbid play unless fits(first(cards))
        rule one_number "Cards played together are of one number.†":
          forbid play unless all(c.rank == first(cards).rank for c in cards)
        rule must_play "Draw only when you cannot play.†": forbid draw if me can play
    
        rule as "After an as, name another player, who takes one card.":
          after power of as:
            ask me to name(victim)
            take(victim, 1)
        rule dos "After a dos you owe {dos_cards} cards: draw all that is owed, or answer with a dos, which adds as many.":
          after power of 2:
            owed += dos_cards
            say("{owed} cards are owed.")
          forbid play if owed > 0 and not all(c.rank == 2 for c in cards)
          allow play, draw despite matching, must_play if owed > 0
          instead of draw if owed > 0:
            pay_dos(me)
            if not penalty_ends_turn: ask me to play or draw next
        rule one_answer "A dos can be answered only once.":
          before play of 2 if owed > 0: answered = yes
          forbid play if answered
        rule siete "A siete changes the direction of play. That alone skips nobody, even with two players.†":
          after power of 7: reverse()
        rule sota "If the last turn also ended with a sota, your sota chooses the suit to follow.":
          after power of sota if _sota_before: second_sota()
          before play: _sota_now = last(cards).rank == sota
          after turn if turn_begun: _sota_before = _sota_now
        rule caballo "After a caballo, the next player misses their turn.": after power of caballo: skip()
        rule rey "After a rey, play again. If you cannot, draw one card and your turn ends.†":
          after power if plays_again(card):
            after_rey = yes
            say("{me} goes again.")
          after play if plays_again(last(cards)): ask me to play or draw next
          instead of draw if after_rey and owed == 0: take(me, 1)
    
        rule calling "With one card left, call {ultima}, once. The call lapses when your hand grows.†":
          forbid ultima if count(hand) != 1 or called
          after hand grows: called = no
          prefer ultima
        rule catching "A player with one card who has not called can be caught, and takes {catch_cards} cards.":
          forbid catch if count(target.hand) != 1 or target.called
          prefer catch if count(target.hand) == 1 and not target.called
        rule empty_catch "A catch needs a card to take.", seldom: forbid catch unless can_take
    
        rule going_out "The round ends when a turn ends with a hand empty. The last card's power acts first.†":
          after turn if any(count(p.hand) == 0 for p in players):
            take(next_player, owed)
            for p in players if count(p.hand) == 0: say("{p} is out of cards!")
            end round
        rule stalemate "The round also ends after 50 turns in a row that change no hand's size.†", seldom:
          after deal: _sizes = [count(p.hand) for p in players]
          after turn if turn_begun:
            let sizes = [count(p.hand) for p in players]
            _idle = _idle + 1 if sizes == _sizes else 0
            _sizes = sizes
            if _idle == 50:
              say("Nobody is getting anywhere, so the round ends.")
              end round
        rule scoring "When the round ends, you score the cards in your hand.":
          after round: for p in players: p.score += p.earned, for "cards left"
    
        advice tactics:
          let alike(card) = count(c for c in hand if c.rank == card.rank)
          let in_suit(suit) = count(c for c in hand if c.suit == suit)
          prefer play by 15 * (count(cards) + alike(first(cards))) + 2 * in_suit(last(cards).suit) if count(cards) > 0
          prefer play by 10 if has_power(last(cards))
          avoid play by 25 if plays_again(last(cards)) and in_suit(last(cards).suit) == 1 and count(hand) > count(cards)
          prefer suit by 10 * in_suit(choice)
          avoid name by 20 * count(target.hand)
      with:
      - |
        house stack-twos for hijoputa
          replace rule one_answer "Every dos can be answered, and adds two to what is owed."
      libraries:
        core: |
          library core
            "What every game has: a stock, scores, and rounds with a deal that moves on."
            needs deck, round
    
          option rounds = 1 in 1..1000 "Rounds in a match."
    
          zone stock: hidden, stacked                  # holds the whole deck, shuffled, when a round begins
    
          var score = 0, per team, resets never        # each side's total so far
          var in_match = yes, per player, resets never # a player who is out is dealt nothing, makes no move and cannot win
          var round_number = 0, resets never           # from 1
          var dealer = last(players), resets never     # the last seat, in the first round
          var player = leader                          # who holds the turn
          var _redealt = no, resets never
          var _winners: list of Player, resets never
    
          let still_in = [p for p in players if p.in_match]  # those who are in the match
          let next_in(who: Player) =                   # the next in seat order who is in the match
            seat_after(who, 1) if seat_after(who, 1).in_match
            else first([p for p in seats_from(who) if p.in_match and p != who] + [who])
          let leader = next_in(dealer)                 # the player after the dealer
          let from_leader = [p for p in seats_from(leader) if p.in_match]  # everyone in the match, with the dealer last
          let ranks = distinct(c.rank for c in deck if c.suit != none sorted by c.rank)  # those in the deck, lowest number first
          let finished = round_number >= rounds "Rounds played: {rounds}."  # whether the match is over
    
          to game:                                     # the whole match
            while not finished:
              if round_number > 0 and not _redealt: pass_deal()
              _redealt = no
              _deal_played()
    
          to _deal_played: round()
    
          to next_round:                               # drops the round, with no `after round` and so unscored
            end _deal_played
    
          to redeal:                                   # the same, but the round does not count, and its dealer deals again
            say("The cards are dealt again.")
            round_number -= 1
            _redealt = yes
            next_round()
    
          to move_under(cards, zone):                  # as `move`, but to the bottom of a zone
            move(cards, zone)
            move(first(zone, count(zone) - count(cards)), zone)
    
          to pass_deal "The deal moves on one seat each round.":
            dealer = leader
    
          to win_match(who: list of Player):           # ends the match at once, whatever the scores, with these as its winners
            _winners = who
            end game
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
            arrow shows direction
    
          var direction = 1                            # 1 in seat order, -1 against it
          var _skips = 0                               # players still to be jumped
          var _given: Player
    
          let playing(who: Player) = yes               # replace this to leave some players out
          let _takes_turns(who: Player) = playing(who) and who.in_match
          let _onward(who: Player) = [seat_after(who, n * direction) for n in 1..count(players)]
          let player_after(who: Player) =              # the next who is playing, in the direction of play
            seat_after(who, direction) if _takes_turns(seat_after(who, direction))
            else first([p for p in _onward(who) if _takes_turns(p)] + [who])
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
              miss_turn(player)
              player = next_player
              _skips -= 1
    
          to reverse:                                  # changes the direction of play
            direction = -direction
            say("Play changes direction.")
    
          to skip:                                     # when this turn ends, the next player misses theirs
            _skips += 1
    
          to miss_turn(who: Player):                   # runs as a player is skipped
            say("{who} misses a turn.")
    
          to give_turn(who: Player):                   # this player goes next, whatever the direction and skips
            _given = who
        draw_pile: |
          library draw_pile
            "Taking cards from a stock that is rebuilt when it runs out."
            use discards
            needs hand
    
          let can_take = count(stock) > 0 or can_restock  # whether there is any card to take
    
          to take(who: Player, number)                 # takes that many cards, or all there are, restocking if need be
              "An empty stock is rebuilt by shuffling the discards under the top card.†":
            let short = number - count(stock)
            move(top(stock, number), who.hand)
            if short > 0:
              restock()
              move(top(stock, short), who.hand)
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
  - Ana: play 4-oros 4-bastos
  - Luis: play 1-bastos
  - Luis: name Eva
  - Eva: play 12-bastos 12-copas
  - Eva: play 3-copas 3-oros
  - Ana: play 2-oros 2-bastos
  - event: {what: hint, player: Ana}
  - event: {what: lent, player: Luis, by: Ana}
  - Eva: catch Ana
  - Luis: draw
  - Luis: play 10-bastos
  - Eva: play 5-bastos
  - Eva: ultima
  - Ana: draw
  - Ana: draw
  - Luis: play 5-copas 5-espadas
  - event: {what: returned, player: Luis}
  - event: {what: rules, detail: 'bomb, stack-twos'}
  - Eva: play 5-oros
  - Luis: play 12-oros
  - Luis: play 1-oros
  - Luis: name Eva
  - Eva: play 4-oros
  - Ana: play 5-oros
  - Luis: draw
  - event: {what: taken, player: Eva, by: Pau}
  - event: {what: freed, player: Eva}
  - event: {what: moved, player: Eva}
  - event: {what: rules, detail: stack-twos}
  - Luis: play 5-copas
  - Eva: play 5-espadas
  - Ana: play 12-espadas
  - Ana: draw
  - Luis: draw
  - Luis: draw
  - Eva: play 11-espadas
  - Luis: play 11-bastos
  - Ana: play 6-bastos
  - Luis: play 10-bastos
  - Eva: play 1-bastos
  - Eva: name Ana
  - Ana: play 4-bastos
  - Luis: play 4-copas
  - Eva: play 2-copas
  - Ana: play 2-oros
  - Luis: draw
  - Luis: draw
  - Luis: play 3-oros
  - Eva: draw
  - Eva: draw
  - Ana: play 7-oros
  - Eva: play 7-bastos
  - Ana: draw
  - Ana: play 2-bastos
  - Luis: draw
  - Luis: play 3-bastos 3-espadas
  - Eva: play 1-espadas
  - Eva: name Luis
  - Ana: draw
  - Ana: play 1-copas
  - Ana: name Luis
  - Luis: play 6-copas
  - Eva: draw
  - Eva: play 11-copas
  - Luis: play 7-copas 7-espadas
  - Ana: draw
  - Ana: draw
  - Eva: play 2-espadas
  - Eva: play 6-espadas 6-oros
  - Ana: play 10-oros 10-copas
  - Luis: play 5-copas
  - Eva: play 3-copas
  - Ana: play 12-copas
  - event: {what: rules, detail: 'stack-twos, gift'}
  - expect:
      to_act: Ana
      discard: 8
      discard.top: 12-copas
      Ana.hand: [6-copas, 2-bastos]
      Luis.hand: [3-espadas, 7-bastos, 3-oros, 5-espadas]
      Eva.hand: [2-espadas, 1-bastos]
      Ana.score: 8
      Luis.score: 10
      Eva.score: 0
      direction: 1
      wanted: null
      owed: 0
      answered: false
      Ana.called: false
      Luis.called: false
      Eva.called: false
      draws: 0
      after_rey: true
# The saved game ends here.
