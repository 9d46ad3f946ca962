# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: pocha
with: [india]
options: {hand_sizes: [1, 12, 2]}
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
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
        trumps = last(dealer.hand).suit

    rule scoring "An exact bid scores 10, plus 5 a trick. A miss scores -5 for each trick of difference.":
      after round: for p in players if p.bid != none: p.score += p.earned
  with:
  - |
    house india for pocha
      let blind = hand_size == 1 and dealer.bid == none
      replace zone hand: per player, seen if me != owner if blind else me == owner
        "In rounds of one card, until the bidding ends, you see everybody's card but your own."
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
    bidding: "library bidding\n  \"Each player says how many tricks they will take.\"\n  use tricks\n  needs hand\n\nvar bid: Number, per player, shown \"Bid\"   \n\naction bid(number: 0..count(hand)) \"Name any number of tricks, from 0 to all.\", told \"{me} bids {number}.\": bid = number\n\nrule bidding \"Before the first trick, each player in turn bids how many tricks they will take.\":\n  before play_tricks:\n    for p in from_leader:\n      player = p\n      ask p to bid\n\nrule last_bid \"The dealer, who bids last, may not make the bids add up to the number of tricks.\":\n  forbid bid if me == dealer and number + sum(rivals.bid) == count(hand)\n"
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
    following: |
      library following
        "The duty to follow suit."
        use tricks
        needs hand

      let bound = led != none                      # whether the duties apply to this card
      let can_follow = any(suit_of(c) == led for c in hand)  # whether me holds the suit led

      rule follow_suit "Follow suit if you can.":
        forbid play if bound and suit_of(card) != led and can_follow
moves:
  - Ana: bid 0
  - Íñigo: bid 1
  - 'No': bid 1
  - Ana: play 3-copas
  - Íñigo: play 4-copas
  - 'No': play 1-espadas
  - Íñigo: bid 12
  - 'No': bid 11
  - Ana: bid 11
  - Íñigo: play 1-oros
  - 'No': play 10-oros
  - Ana: play 7-oros
  - Íñigo: play 3-copas
  - 'No': play 11-copas
  - Ana: play 1-copas
  - Ana: play 11-bastos
  - Íñigo: play 1-bastos
  - 'No': play 5-espadas
  - Íñigo: play 6-copas
  - 'No': play 3-espadas
  - Ana: play 12-copas
  - Ana: play 10-copas
  - Íñigo: play 7-copas
  - 'No': play 10-espadas
  - Ana: play 7-bastos
  - Íñigo: play 12-bastos
  - 'No': play 4-espadas
  - Íñigo: play 6-bastos
  - 'No': play 4-oros
  - Ana: play 10-bastos
  - Ana: play 3-bastos
  - Íñigo: play 5-copas
  - 'No': play 6-oros
  - Íñigo: play 12-espadas
  - 'No': play 11-espadas
  - Ana: play 7-espadas
  - Íñigo: play 6-espadas
  - 'No': play 11-oros
  - Ana: play 4-copas
  - Ana: play 5-bastos
  - Íñigo: play 1-espadas
  - 'No': play 3-oros
  - Ana: play 4-bastos
  - Íñigo: play 12-oros
  - 'No': play 5-oros
  - 'No': bid 2
  - Ana: bid 0
  - expect:
      to_act: Íñigo
      Ana.score: -25
      Íñigo.score: -40
      No.score: -60
      stock: [3-espadas, 6-copas, 7-copas, 7-oros, 5-oros, 11-oros, 10-oros, 1-copas, 7-bastos, 4-copas, 12-bastos, 5-bastos, 4-oros, 1-oros, 11-espadas, 3-oros, 1-bastos, 10-bastos, 3-copas, 12-copas, 1-espadas, 11-copas, 10-copas, 7-espadas, 12-oros, 4-bastos, 5-espadas, 10-espadas, 6-bastos]
      trick: []
      Ana.won: []
      Íñigo.won: []
      No.won: []
      trump: [4-espadas]
      Ana.hand: [5-copas, 11-bastos]
      Íñigo.hand: [3-bastos, 12-espadas]
      No.hand: [6-oros, 6-espadas]
# The saved game ends here.
