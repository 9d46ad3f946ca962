# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: tresillo
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
rules:
  game: |
    game tresillo
      "The old game of Ombre: one player, the hombre, plays for tricks against the other two."
      players 3
      use spanish, following, payments
      deck spanish40
      highest score wins

    replace option rounds = 12 in 1..50 "Rounds in a match.†"
    option juego_stake = 2 in 0..1000   "The stake of a juego.†"
    option vuelta_stake = 4 in 0..1000  "The stake of a vuelta.†"
    option solo_stake = 6 in 0..1000    "The stake of a solo.†"

    enum Contract: juego, vuelta, solo
    zone hand: private, per player
    zone discard: hidden, stacked
    var pot = 0, resets never, shown "Pot"
    var hombre: Player, shown "Hombre"                       # during the auction, the standing bidder
    var contract: Contract, shown "Bid"
    var passed = no, per player
    var _played: list of Card                                # by the hombre

    let manilla(suit) = {oros: 7-oros, copas: 7-copas, espadas: 2-espadas, bastos: 2-bastos}
    let matadors(suit) = [1-espadas, manilla(suit), 1-bastos]
      "The top trumps are the three matadors: the 1 of espadas; then the 7 of trumps in oros or copas, or the 2 in espadas"
      "or bastos; then the 1 of bastos."
    let _order(card, trump: Suit) =
      [12, 11, 10, 7, 6, 5, 4, 3, 2] if card.suit in [espadas, bastos]
      else [1, 12, 11, 10, 2, 3, 4, 5, 6] if card.suit == trump
      else [12, 11, 10, 1, 2, 3, 4, 5, 6, 7]
    let from_top(card, trump: Suit) =
      position(card, matadors(trump)) if card in matadors(trump) else 3 + position(card.rank, _order(card, trump))
      "From high to low, the other espadas and bastos rank 12, 11, 10, 7, 6, 5, 4, 3, 2. Oros and copas rank 12, 11, 10,"
      "1, 2, 3, 4, 5, 6, 7; but as trumps, 1, 12, 11, 10, 2, 3, 4, 5, 6."
    replace let strength(card) = -from_top(card, trumps)
    replace let suit_of(card) = trumps if card in [1-espadas, 1-bastos] else card.suit
      "The 1 of espadas and the 1 of bastos are always trumps, and belong to no other suit."
    let _worth(suit) = sum(2 if c in matadors(suit) else 1 if c.suit == suit else 0 for c in hand)
    let stake(contract) = {juego: juego_stake, vuelta: vuelta_stake, solo: solo_stake}
    let _missing = [from_top(c, trumps) for c in deck if suit_of(c) == trumps and c not in hombre.hand + _played]
    let estuches = min(_missing) - 1 if trumps != none and min(_missing) > 3 else 0
    let value = stake(contract) + estuches "A round's value is the bid's stake, plus any estuches."

    replace to round:
      deal()
      auction()
      if hombre != none:
        make_trumps()
        exchanges()
        play_tricks()
    to deal "Each player puts 1 in the pot and gets nine cards. The other 13 stay in the stock.":
      for p in players: p.score -= 1
      pot += count(players)
      deal_out(from_leader.hand, 9)
    to auction "From the player after the dealer, the mano, each passes for good or bids: juego, then vuelta, then solo."
        "The last bidder left is the hombre. If all pass, the round ends and the pot stays.":
      while any(not p.passed and p != hombre for p in players):
        if not player.passed and player != hombre: ask player to bid or pass
        player = seat_after(player, 1)
    to make_trumps "The hombre names trumps. In a vuelta the stock's top card is shown, and its printed suit is trumps.":
      if contract == vuelta:
        show(top(stock), players)
        trumps = top(stock).suit
      else: ask hombre to trump
    to exchanges "The hombre, unless in a solo, and then the others in order, may each exchange cards with the stock.†":
      for p in seats_from(hombre) if p != hombre or contract != solo:
        player = p
        ask p to exchange or pass

    action bid(call: Contract) "Offer to be the hombre.", told "{me} bids {call}.":
      hombre = me
      contract = call
    action pass "Leave the auction, or exchange nothing.", told "{me} passes.": passed = yes
    action trump(choice: suits) "Name the trump suit.", told "{me} makes {choice} trumps.": trumps = choice
    action exchange(cards: some of hand) "Discard cards face down, and draw as many.", told "{me} discards {cards}.":
      move(cards, discard)
      move(top(stock, count(cards)), hand)

    rule outbidding "Bid higher than the standing bid, or the same if you sit nearer the mano than its bidder.":
      forbid bid if hombre != none
        and (call < contract or call == contract and position(me, from_leader) > position(hombre, from_leader))
      prefer bid if max(_worth(s) for s in suits) >= (6 if call == juego else 8)
      prefer trump if _worth(choice) == max(_worth(s) for s in suits)
    rule vuelta "The hombre of a vuelta must exchange, and so draws the card that was shown.":
      forbid pass if me == hombre and contract == vuelta
    rule enough_stock "Exchange no more cards than the stock holds.":
      forbid exchange if count(cards) > count(stock)
      prefer exchange if all(suit_of(c) != trumps and c.rank != rey for c in cards)
    rule matador "A matador higher than the trump led need not be played: with no other trump, play any card.":
      allow play despite follow_suit if led == trumps
        and all(c in matadors(trumps) and strength(c) > strength(first(trick)) for c in hand if suit_of(c) == trumps)
    rule estuches "A hombre who starts the play with all three matadors has one estuche for each trump held"
        "in unbroken order from the top.":
      after play if me == hombre: _played += [card]

    let defenders = [p for p in players if p != hombre sorted by p.tricks_won]
    let result = none if hombre == none else hombre.tricks_won - last(defenders).tricks_won
    let codillo = result != none and result < 0 and first(defenders).tricks_won < last(defenders).tricks_won

    rule sacada "Sacada: with more tricks than each rival, the hombre takes the pot, and the round's value from each.":
      after round if result != none and result > 0:
        hombre.score += pot
        pot = 0
        for p in defenders: pay(p, hombre, value)
    rule puesta "Puesta: with a tie for the most tricks, the hombre doubles the pot, and pays the value to each rival.":
      after round if result != none and result <= 0 and not codillo:
        hombre.score -= pot
        pot *= 2
        for p in defenders: pay(hombre, p, value)
    rule codillo "Codillo: if one rival alone has the most, the hombre pays them as much as the pot, which stays,"
        "and the value to each rival.":
      after round if codillo:
        pay(hombre, last(defenders), pot)
        for p in defenders: pay(hombre, p, value)
    rule last_pot "What is left in the pot at the end of the match goes to nobody.†"
  with: []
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
    following: |
      library following
        "The duty to follow suit."
        use tricks
        needs hand

      let bound = led != none                      # whether the duties apply to this card
      let can_follow = any(suit_of(c) == led for c in hand)  # whether me holds the suit led

      rule follow_suit "Follow suit if you can.":
        forbid play if bound and suit_of(card) != led and can_follow
    payments: |
      library payments
        "Scores that pass from one player to another."

      to pay(payer: Player, payee: Player, amount: Number):  # moves points from one score to another
        payer.score -= amount
        payee.score += amount
    tricks: |
      library tricks
        "A round is a deal, and then tricks until the hands are empty."
        needs hand, deal

      zone trick: open                             # the cards on the table
      zone won: hidden, stacked, per player        # the cards of the tricks taken

      var trumps: Suit, shown "Trumps"             # none, for a game without them
      var tricks_won = 0, per player, shown "Tricks"  # in this round
      var led: Suit                                # none until the trick's first card
      var winning: Card                            # the best card of the trick so far
      var winner: Player, shown "Winning the trick"  # who played that card

      let trick_size = count(players)              # cards in a whole trick
      let suit_of(card) = card.suit                # the suit that a card follows
      let strength(card) = card.rank               # higher beats lower, within a suit
      let beats(card) =                            # whether a card would win the trick so far
        strength(card) > strength(winning) if suit_of(card) == suit_of(winning) else suit_of(card) == trumps

      to round:                                    # a deal, then the tricks
        deal()
        play_tricks()

      to play_tricks "The player after the dealer leads to the first trick, and its winner to the next.":
        player = leader
        while count(player.hand) > 0:
          turn()
          player = seat_after(player, 1)
          if count(trick) == trick_size: take_trick(winner)

      to turn: ask me to play                      # one card

      action play(card: hand) "Put one card on the trick, face up.", told "{me} plays {card}.":  # to the trick
        move(card, trick)
        if led == none or beats(card):
          winning = card
          winner = me
        if led == none: led = suit_of(card)

      to take_trick(who: Player) "The highest trump takes the trick, or else the highest card of the suit led.":
        move(trick, who.won)
        who.tricks_won += 1
        player = who
        led = none
        winner = none
moves:
  - Ana: bid juego
  - Íñigo: bid solo
  - 'No': pass
  - Ana: bid solo
  - Íñigo: pass
  - Ana: trump bastos
  - Íñigo: exchange 2-copas 7-copas 12-espadas 3-oros 11-oros 1-espadas
  - 'No': exchange 11-copas
  - Ana: play 1-copas
  - Íñigo: play 3-copas
  - 'No': play 12-copas
  - 'No': play 12-bastos
  - Ana: play 1-bastos
  - Íñigo: play 5-bastos
  - Ana: play 6-espadas
  - Íñigo: play 2-espadas
  - 'No': play 7-espadas
  - 'No': play 2-bastos
  - Ana: play 4-bastos
  - Íñigo: play 3-espadas
  - 'No': play 7-bastos
  - Ana: play 4-espadas
  - Íñigo: play 5-oros
  - 'No': play 7-oros
  - Ana: play 6-oros
  - Íñigo: play 4-oros
  - Íñigo: play 4-copas
  - 'No': play 10-copas
  - Ana: play 6-copas
  - 'No': play 3-bastos
  - Ana: play 2-oros
  - Íñigo: play 10-oros
  - 'No': play 5-espadas
  - Ana: play 5-copas
  - Íñigo: play 10-espadas
  - Íñigo: bid vuelta
  - 'No': bid solo
  - Ana: pass
  - Íñigo: pass
  - 'No': trump espadas
  - Ana: exchange 1-espadas 5-bastos
  - Íñigo: exchange 3-espadas 7-bastos 11-espadas 12-espadas
  - Íñigo: play 3-bastos
  - 'No': play 12-bastos
  - Ana: play 2-bastos
  - 'No': play 4-copas
  - Ana: play 10-copas
  - Íñigo: play 2-copas
  - Ana: play 2-oros
  - Íñigo: play 1-oros
  - 'No': play 3-oros
  - Íñigo: play 5-espadas
  - 'No': play 10-espadas
  - Ana: play 6-espadas
  - 'No': play 11-copas
  - Ana: play 12-copas
  - Íñigo: play 6-copas
  - Ana: play 7-oros
  - Íñigo: play 6-oros
  - 'No': play 10-oros
  - 'No': play 7-espadas
  - Ana: play 10-bastos
  - Íñigo: play 4-espadas
  - 'No': play 1-copas
  - Ana: play 2-espadas
  - Íñigo: play 1-bastos
  - Ana: play 4-oros
  - Íñigo: play 6-bastos
  - 'No': play 3-copas
  - 'No': pass
  - Ana: bid juego
  - Íñigo: bid solo
  - Ana: bid solo
  - Íñigo: pass
  - Ana: trump copas
  - expect:
      to_act: Íñigo
      Ana.score: -12
      Íñigo.score: 9
      No.score: -12
      stock: [12-copas, 4-copas, 5-copas, 6-oros, 10-bastos, 4-oros, 10-oros, 7-oros, 12-oros, 3-bastos, 2-copas, 6-bastos, 1-bastos]
      trick: []
      Ana.won: []
      Íñigo.won: []
      No.won: []
      Ana.hand: [3-copas, 5-bastos, 7-espadas, 5-espadas, 11-oros, 7-copas, 1-copas, 2-oros, 1-oros]
      Íñigo.hand: [11-espadas, 11-bastos, 1-espadas, 2-espadas, 4-espadas, 11-copas, 4-bastos, 6-espadas, 3-oros]
      No.hand: [5-oros, 3-espadas, 12-bastos, 2-bastos, 12-espadas, 6-copas, 10-copas, 10-espadas, 7-bastos]
      discard: []
# The saved game ends here.
