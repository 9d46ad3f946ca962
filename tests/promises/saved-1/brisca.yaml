# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: brisca
players: [Ana, Íñigo, 'No', Marta]
bots: {Marta: random}
seed: 2026
rules:
  game: |
    game brisca
      "Win the tricks with the most points in them."
      "Four play in pairs, first and third seat against second and fourth."
      players 2..4, usually 2
      use as_and_tres, trump_card
      deck spanish36 if count(players) == 3 else spanish40  # † Three players leave out the 2s.
      highest score wins

    option exchanges = yes "A low trump may be exchanged for the face-up card."

    zone hand: private, per player
    var partner = seat_after(me, 2) if count(players) == 4 else none, per player, shown "Partner"
    let points(card) = {as: 11, 3: 10, rey: 4, caballo: 3, sota: 2, else: 0}
      "A 1 is worth 11 points, a 3 is worth 10, a 12 is worth 4, an 11 is worth 3 and a 10 is worth 2: 120 in all."
    let team = [me] if partner == none else [me, partner]
    let low_trumps = [c for c in hand if c.suit == trumps and c.rank == (7 if points(top(trump)) > 0 else 2)]

    to deal "Deal three cards each.":
      deal_out(from_leader.hand, 3)
      turn_up()

    action exchange "Give the 7 of trumps for a face-up 1, 3, 12, 11 or 10, or the 2 for a 7, 6, 5 or 4.",
        told "{me} exchanges the face-up trump.":
      move(first(low_trumps), trump)
      move(first(trump), hand)
      ask me to play next

    rule any_card "You need not follow suit."
    rule exchanging "Once you have won a trick yourself, you may exchange, even twice, in your turn and before you play.†":
      offer exchange with play if exchanges
      forbid exchange unless tricks_won > 0 and count(trump) > 0 and count(low_trumps) > 0
    rule drawing "After a trick its winner draws a card, then the others in order. The face-up card is drawn last.":
      after take_trick:
        for n in 0..trick_size - 1 if count(trump) > 0:
          move(top(stock if count(stock) > 0 else trump), seat_after(who, n).hand)
    rule scoring "When the cards run out, each player scores the points in their tricks. Partners each score the pair's.":
      after round: for p in players: p.score += sum(points(c) for c in combined(p.team.won))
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
        trumps = top(trump).suit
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
  - Ana: play 1-copas
  - Íñigo: play 7-bastos
  - 'No': play 1-bastos
  - Marta: play 4-bastos
  - Ana: play 11-oros
  - Íñigo: play 6-espadas
  - 'No': play 11-copas
  - Marta: play 7-oros
  - Ana: play 5-espadas
  - Íñigo: play 2-copas
  - 'No': play 3-copas
  - Marta: play 10-espadas
  - Marta: play 2-bastos
  - Ana: play 7-copas
  - Íñigo: play 6-oros
  - 'No': play 4-espadas
  - Íñigo: play 12-bastos
  - 'No': play 3-oros
  - Marta: play 4-copas
  - Ana: play 10-oros
  - 'No': play 6-copas
  - Marta: play 2-espadas
  - Ana: play 12-espadas
  - Íñigo: play 3-espadas
  - 'No': play 7-espadas
  - Marta: play 5-bastos
  - Ana: play 12-oros
  - Íñigo: play 1-espadas
  - Ana: play 4-oros
  - Íñigo: play 1-oros
  - expect:
      to_act: No
      Ana.score: 0
      Íñigo.score: 0
      No.score: 0
      Marta.score: 0
      stock: []
      trick: [4-oros, 1-oros]
      Ana.won: [1-copas, 7-bastos, 1-bastos, 4-bastos, 11-oros, 6-espadas, 11-copas, 7-oros, 7-espadas, 5-bastos, 12-oros, 1-espadas]
      Íñigo.won: [2-bastos, 7-copas, 6-oros, 4-espadas]
      No.won: [12-bastos, 3-oros, 4-copas, 10-oros, 6-copas, 2-espadas, 12-espadas, 3-espadas]
      Marta.won: [5-espadas, 2-copas, 3-copas, 10-espadas]
      trump: []
      Ana.hand: [10-copas, 11-espadas]
      Íñigo.hand: [12-copas, 10-bastos]
      No.hand: [3-bastos, 5-oros, 11-bastos]
      Marta.hand: [5-copas, 6-bastos, 2-oros]
# The saved game ends here.
