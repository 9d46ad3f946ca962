# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 3
release: 1.2.0
game: pocha
with: [free-bids]
options: {hand_sizes: '1,2,3'}
players: [Ana, Luis, Eva]
bots: {Eva: random}
seed: 3
rules:
  game: |
    game pocha
      "Bid exactly the tricks that you will take."
      players 3..6, usually 4
      use as_and_tres, trump_card, bidding, beating
      deck spanish36 if count(players) == 3 else spanish40  # † Three players leave out the 2s.
      highest score wins

    let _most = floor(count(deck) / count(players))
    let _ones = [1] * count(players)
    option hand_sizes = _ones + (2.._most - 1) + [_most] * count(players) + reversed(2.._most - 1) + _ones in 1.._most
      "Cards dealt to each player, round by round.†"
    require count(hand_sizes) > 0 "There must be at least one round."
    replace let rounds = count(hand_sizes)

    zone hand: private, per player
    let hand_size = hand_sizes[round_number]
    let earned = 10 + 5 * bid if bid == tricks_won else -5 * abs(bid - tricks_won)

    to deal "Deal the round's hand size to each. With none left to turn up, the dealer shows their last card for trumps.":
      deal_out(from_leader.hand, hand_size)
      if count(stock) > 0: turn_up()
      else:
        show(last(dealer.hand), players)
        name_trumps(last(dealer.hand))

    rule scoring "An exact bid scores 10, plus 5 a trick. A miss scores -5 for each trick of difference.":
      after round: for p in players if p.bid != none: p.score += p.earned, for "the bid"
  with:
  - |
    house free-bids for bidding
      replace rule last_bid "The dealer may bid any number, even one that makes the bids add up to the number of tricks."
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
    as_and_tres: |
      library as_and_tres
        "The order of cards in which the as and the tres are highest."
        use spanish, tricks

      let spanish36 = [c for c in spanish40 if c.rank != 2] "For 36 cards, leave out the 2s."

      replace let strength(card) = position(card.rank, [2, 4, 5, 6, 7, sota, caballo, rey, 3, as])
        "From high to low the cards rank 1, 3, 12, 11, 10, 7, 6, 5, 4, 2."
    trump_card: |
      library trump_card
        "A card turned up to name the trump suit."
        use tricks

      zone trump: open                             # holds the card turned up

      to turn_up "The next card lies face up and names the trump suit.":
        move(top(stock), trump)
        name_trumps(top(trump))
    bidding: "library bidding\n  \"Each player says how many tricks they will take.\"\n  use tricks\n  needs hand, deck\n\nvar bid: Number, per player, shown \"Bid\"   \n\naction bid(number: 0..count(hand)) \"Name any number of tricks, from 0 to all.\", told \"{me} bids {number}.\": bid = number\n\nrule bidding \"Before the first trick, each player in turn bids how many tricks they will take.\":\n  before play_tricks:\n    for p in from_leader:\n      player = p\n      ask p to bid\n\nrule last_bid \"The dealer, who bids last, may not make the bids add up to the number of tricks.\":\n  forbid bid if me == dealer and number + sum(rivals.bid) == count(hand)\n\nto compare_bid(who: Player):                 # tells how a bid has come out\n  let bid = who.bid\n  let taken = who.tricks_won\n  if bid == taken: say(\"{who} bid {bid}, and made it.\")\n  else: say(\"{who} bid {bid}, but took {taken}.\")\n\nrule outcome: after round: for p in from_leader if p.bid != none: compare_bid(p)\n\nadvice bids:                                 # for bots: bid the high cards, and then win just so many tricks\n  let cards_above(card) = count(c for c in deck if suit_of(c) == suit_of(card) and strength(c) > strength(card))\n  let chance(card) = max(3, 10 - cards_above(card)) if suit_of(card) == trumps else max(0, 8 - 3 * cards_above(card))\n  let wanted = bid != tricks_won\n  let height(card) = 2 * strength(card) + (30 if suit_of(card) == trumps else 0)\n  avoid bid by 2 * abs(10 * number - sum(chance(c) for c in hand))\n  prefer play by (height(card) if wanted else -height(card)) if count(trick) == 0\n  prefer play by (200 if beats(card) else -height(card)) if count(trick) > 0 and wanted\n  prefer play by (strength(card) if count(trick) < trick_size - 1 and suit_of(card) == led else -height(card)) * 2\n    if count(trick) > 0 and wanted and beats(card)\n  prefer play by (-200 - height(card) if beats(card) else height(card)) if count(trick) > 0 and not wanted\n"
    beating: |
      library beating
        "The duties to follow suit and to win the trick so far."
        use following
        needs hand

      rule must_beat "When you follow suit, beat the trick so far if you can.":
        forbid play if bound and not beats(card) and any(suit_of(c) == led and beats(c) for c in hand)

      rule must_trump "If you cannot follow suit, play a trump that beats the trick so far; with none, play any card.":
        forbid play if bound and not beats(card) and not can_follow and any(beats(c) for c in hand)
    spanish: |
      library spanish
        "The Spanish deck."
        suits oros: yellow, copas: red, espadas: blue, bastos: green
        ranks 1 = as, 2..9, 10 = sota, 11 = caballo, 12 = rey

      let spanish48 = every_card                   # 1 (as) to 9, sota, caballo and rey, in oros, copas, espadas and bastos
      let spanish40 = [c for c in every_card if c.rank not in [8, 9]]  # no 8s or 9s
    tricks: |
      library tricks
        "A round is a deal, and then tricks until the hands are empty."
        needs hand, deal
        arrow shows 1
        hands sorted by suit_of(card), strength(card)

      zone trick: open                             # the cards on the table
      zone won: hidden, stacked, per player, told "{owner} takes the trick."  # the cards of the tricks taken

      var trumps: Suit, shown "Trumps"             # none, for a game without them
      var trumps_card: Card                        # the one that named them, if a card did
      var tricks_won = 0, per player, shown "Tricks"  # in this round
      var led: Suit                                # none until the trick has a card with a suit
      var winning: Card                            # the best card of the trick so far
      var winner: Player, shown "Winning the trick"  # who played that card

      let trick_size = count(players)              # cards in a whole trick
      let suit_of(card) = card.suit                # the suit that a card follows
      let strength(card) = card.rank               # higher beats lower, within a suit
      let beats(card) =                            # whether a card would win the trick so far
        strength(card) > strength(winning) if suit_of(card) == suit_of(winning) else trumps != none and suit_of(card) == trumps

      to round:                                    # a deal, then the tricks
        deal()
        play_tricks()

      to play_tricks:                              # until the hands are empty
        first_lead()
        while count(player.hand) > 0:
          turn()
          player = next_in(player)
          if count(trick) == trick_size - count(players) + count(still_in): take_trick(winner)

      to first_lead "The player after the dealer leads to the first trick, and its winner to the next.": player = leader

      to name_trumps(card):                        # makes its suit trumps
        trumps_card = card
        trumps = card.suit
        say("Trumps are {trumps}.")

      to turn: ask me to play                      # one card

      action play(card: hand) "Put one card on the trick, face up.", told "{me} plays {card}.":  # to the trick
        move(card, trick)
        if count(trick) == 1 or beats(card):
          winning = card
          winner = me
        if led == none: led = suit_of(card)

      to take_trick(who: Player) "The highest card of the suit led takes the trick.":
        move(trick, who.won)
        who.tricks_won += 1
        player = who
        led = none
        winner = none

      rule trumping "But a trump beats any other suit: if some are played, the highest takes the trick.":
        before take_trick if trumps != none and suit_of(winning) != led: say("{who} has trumped.")
    following: |
      library following
        "The duty to follow suit."
        use tricks
        needs hand

      let bound = led != none                      # whether the duties apply to this card; they never do to a lead
      let can_follow = any(suit_of(c) == led for c in hand)  # whether me holds the suit led

      rule follow_suit "Follow suit if you can.":
        forbid play if bound and suit_of(card) != led and can_follow
earlier_rules:
  - last_round: 1
    options: {hand_sizes: '1,2,3'}
    rules:
      game: |
        game pocha
          "Bid exactly the tricks that you will take."
          players 3..6, usually 4
          use as_and_tres, trump_card, bidding, beating
          deck spanish36 if count(players) == 3 else spanish40  # † Three players leave out the 2s.
          highest score wins
    
        let _most = floor(count(deck) / count(players))
        let _ones = [1] * count(players)
        option hand_sizes = _ones + (2.._most - 1) + [_most] * count(players) + reversed(2.._most - 1) + _ones in 1.._most
          "Cards dealt to each player, round by round.†"
        require count(hand_sizes) > 0 "There must be at least one round."
        replace let rounds = count(hand_sizes)
    
        zone hand: private, per player
        let hand_size = hand_sizes[round_number]
        let earned = 10 + 5 * bid if bid == tricks_won else -5 * abs(bid - tricks_won)
    
        to deal "Deal the round's hand size to each. With none left to turn up, the dealer shows their last card for trumps.":
          deal_out(from_leader.hand, hand_size)
          if count(stock) > 0: turn_up()
          else:
            show(last(dealer.hand), players)
            name_trumps(last(dealer.hand))
    
        rule scoring "An exact bid scores 10, plus 5 a trick. A miss scores -5 for each trick of difference.":
          after round: for p in players if p.bid != none: p.score += p.earned, for "the bid"
      with: []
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
        as_and_tres: |
          library as_and_tres
            "The order of cards in which the as and the tres are highest."
            use spanish, tricks
    
          let spanish36 = [c for c in spanish40 if c.rank != 2] "For 36 cards, leave out the 2s."
    
          replace let strength(card) = position(card.rank, [2, 4, 5, 6, 7, sota, caballo, rey, 3, as])
            "From high to low the cards rank 1, 3, 12, 11, 10, 7, 6, 5, 4, 2."
        trump_card: |
          library trump_card
            "A card turned up to name the trump suit."
            use tricks
    
          zone trump: open                             # holds the card turned up
    
          to turn_up "The next card lies face up and names the trump suit.":
            move(top(stock), trump)
            name_trumps(top(trump))
        bidding: "library bidding\n  \"Each player says how many tricks they will take.\"\n  use tricks\n  needs hand, deck\n\nvar bid: Number, per player, shown \"Bid\"   \n\naction bid(number: 0..count(hand)) \"Name any number of tricks, from 0 to all.\", told \"{me} bids {number}.\": bid = number\n\nrule bidding \"Before the first trick, each player in turn bids how many tricks they will take.\":\n  before play_tricks:\n    for p in from_leader:\n      player = p\n      ask p to bid\n\nrule last_bid \"The dealer, who bids last, may not make the bids add up to the number of tricks.\":\n  forbid bid if me == dealer and number + sum(rivals.bid) == count(hand)\n\nto compare_bid(who: Player):                 # tells how a bid has come out\n  let bid = who.bid\n  let taken = who.tricks_won\n  if bid == taken: say(\"{who} bid {bid}, and made it.\")\n  else: say(\"{who} bid {bid}, but took {taken}.\")\n\nrule outcome: after round: for p in from_leader if p.bid != none: compare_bid(p)\n\nadvice bids:                                 # for bots: bid the high cards, and then win just so many tricks\n  let cards_above(card) = count(c for c in deck if suit_of(c) == suit_of(card) and strength(c) > strength(card))\n  let chance(card) = max(3, 10 - cards_above(card)) if suit_of(card) == trumps else max(0, 8 - 3 * cards_above(card))\n  let wanted = bid != tricks_won\n  let height(card) = 2 * strength(card) + (30 if suit_of(card) == trumps else 0)\n  avoid bid by 2 * abs(10 * number - sum(chance(c) for c in hand))\n  prefer play by (height(card) if wanted else -height(card)) if count(trick) == 0\n  prefer play by (200 if beats(card) else -height(card)) if count(trick) > 0 and wanted\n  prefer play by (strength(card) if count(trick) < trick_size - 1 and suit_of(card) == led else -height(card)) * 2\n    if count(trick) > 0 and wanted and beats(card)\n  prefer play by (-200 - height(card) if beats(card) else height(card)) if count(trick) > 0 and not wanted\n"
        beating: |
          library beating
            "The duties to follow suit and to win the trick so far."
            use following
            needs hand
    
          rule must_beat "When you follow suit, beat the trick so far if you can.":
            forbid play if bound and not beats(card) and any(suit_of(c) == led and beats(c) for c in hand)
    
          rule must_trump "If you cannot follow suit, play a trump that beats the trick so far; with none, play any card.":
            forbid play if bound and not beats(card) and not can_follow and any(beats(c) for c in hand)
        spanish: |
          library spanish
            "The Spanish deck."
            suits oros: yellow, copas: red, espadas: blue, bastos: green
            ranks 1 = as, 2..9, 10 = sota, 11 = caballo, 12 = rey
    
          let spanish48 = every_card                   # 1 (as) to 9, sota, caballo and rey, in oros, copas, espadas and bastos
          let spanish40 = [c for c in every_card if c.rank not in [8, 9]]  # no 8s or 9s
        tricks: |
          library tricks
            "A round is a deal, and then tricks until the hands are empty."
            needs hand, deal
            arrow shows 1
            hands sorted by suit_of(card), strength(card)
    
          zone trick: open                             # the cards on the table
          zone won: hidden, stacked, per player, told "{owner} takes the trick."  # the cards of the tricks taken
    
          var trumps: Suit, shown "Trumps"             # none, for a game without them
          var trumps_card: Card                        # the one that named them, if a card did
          var tricks_won = 0, per player, shown "Tricks"  # in this round
          var led: Suit                                # none until the trick has a card with a suit
          var winning: Card                            # the best card of the trick so far
          var winner: Player, shown "Winning the trick"  # who played that card
    
          let trick_size = count(players)              # cards in a whole trick
          let suit_of(card) = card.suit                # the suit that a card follows
          let strength(card) = card.rank               # higher beats lower, within a suit
          let beats(card) =                            # whether a card would win the trick so far
            strength(card) > strength(winning) if suit_of(card) == suit_of(winning) else trumps != none and suit_of(card) == trumps
    
          to round:                                    # a deal, then the tricks
            deal()
            play_tricks()
    
          to play_tricks:                              # until the hands are empty
            first_lead()
            while count(player.hand) > 0:
              turn()
              player = next_in(player)
              if count(trick) == trick_size - count(players) + count(still_in): take_trick(winner)
    
          to first_lead "The player after the dealer leads to the first trick, and its winner to the next.": player = leader
    
          to name_trumps(card):                        # makes its suit trumps
            trumps_card = card
            trumps = card.suit
            say("Trumps are {trumps}.")
    
          to turn: ask me to play                      # one card
    
          action play(card: hand) "Put one card on the trick, face up.", told "{me} plays {card}.":  # to the trick
            move(card, trick)
            if count(trick) == 1 or beats(card):
              winning = card
              winner = me
            if led == none: led = suit_of(card)
    
          to take_trick(who: Player) "The highest card of the suit led takes the trick.":
            move(trick, who.won)
            who.tricks_won += 1
            player = who
            led = none
            winner = none
    
          rule trumping "But a trump beats any other suit: if some are played, the highest takes the trick.":
            before take_trick if trumps != none and suit_of(winning) != led: say("{who} has trumped.")
        following: |
          library following
            "The duty to follow suit."
            use tricks
            needs hand
    
          let bound = led != none                      # whether the duties apply to this card; they never do to a lead
          let can_follow = any(suit_of(c) == led for c in hand)  # whether me holds the suit led
    
          rule follow_suit "Follow suit if you can.":
            forbid play if bound and suit_of(card) != led and can_follow
moves:
  - event: {what: undo, player: Ana, detail: bid}
  - Ana: bid 0
  - Luis: bid 0
  - Eva: bid 0
  - event: {what: rules, detail: free-bids}
  - Ana: play 6-bastos
  - Luis: play 1-espadas
  - Eva: play 6-oros
  - Luis: bid 1
  - Eva: bid 0
  - Ana: bid 0
  - Luis: play 1-oros
  - expect:
      to_act: Eva
      trick: [1-oros]
      trump: [10-espadas]
      Ana.hand: [10-oros, 5-copas]
      Luis.hand: [10-copas]
      Eva.hand: [4-copas, 3-bastos]
      Ana.score: -5
      Luis.score: 10
      Eva.score: 10
      trumps: espadas
      trumps_card: 10-espadas
      Ana.tricks_won: 0
      Luis.tricks_won: 0
      Eva.tricks_won: 0
      led: oros
      winning: 1-oros
      winner: Luis
      Ana.bid: 0
      Luis.bid: 1
      Eva.bid: 0
# The saved game ends here.
