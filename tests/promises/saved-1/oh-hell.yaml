# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: oh-hell
players: [Ana, Íñigo, 'No', Marta]
bots: {Marta: random}
seed: 2026
rules:
  game: |
    game oh-hell
      "Take tricks, and exactly as many as you bid. Aces are high."
      players 3..7, usually 3
      use french, trump_card, bidding, following
      deck french52
      highest score wins

    option tricks = 7 in 1..17 "Cards dealt to each player."
    require tricks * count(players) < count(deck) "There are too few cards to deal."

    zone hand: private, per player

    to deal "Deal {tricks} cards each.":
      deal_out(from_leader.hand, tricks)
      turn_up()

    rule scoring "Each trick scores 1, and an exact bid 10 more.":
      after round: for p in players: p.score += p.tricks_won + (10 if p.bid == p.tricks_won else 0)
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
    french: |
      library french
        "The French deck, aces high."
        suits clubs: green, diamonds: orange, hearts: red, spades: black
        ranks 2..10, jack = 11, queen = 12, king = 13, ace = 14

      let french52 = every_card                    # 2 to 10, jack, queen, king and ace, in clubs, diamonds, hearts and spades
    trump_card: |
      library trump_card
        "A card turned up to name the trump suit."
        use tricks

      zone trump: open                             # holds the card turned up

      to turn_up "The next card lies face up and names the trump suit.":
        move(top(stock), trump)
        trumps = top(trump).suit
    bidding: "library bidding\n  \"Each player says how many tricks they will take.\"\n  use tricks\n  needs hand\n\nvar bid: Number, per player, shown \"Bid\"   \n\naction bid(number: 0..count(hand)) \"Name any number of tricks, from 0 to all.\", told \"{me} bids {number}.\": bid = number\n\nrule bidding \"Before the first trick, each player in turn bids how many tricks they will take.\":\n  before play_tricks:\n    for p in from_leader:\n      player = p\n      ask p to bid\n\nrule last_bid \"The dealer, who bids last, may not make the bids add up to the number of tricks.\":\n  forbid bid if me == dealer and number + sum(rivals.bid) == count(hand)\n"
    following: |
      library following
        "The duty to follow suit."
        use tricks
        needs hand

      let bound = led != none                      # whether the duties apply to this card
      let can_follow = any(suit_of(c) == led for c in hand)  # whether me holds the suit led

      rule follow_suit "Follow suit if you can.":
        forbid play if bound and suit_of(card) != led and can_follow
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
  - Ana: bid 1
  - Íñigo: bid 7
  - 'No': bid 7
  - Marta: bid 3
  - Ana: play queen-clubs
  - Íñigo: play 4-clubs
  - 'No': play 3-clubs
  - Marta: play ace-clubs
  - Marta: play 10-clubs
  - Ana: play 8-clubs
  - Íñigo: play king-clubs
  - 'No': play 3-spades
  - Íñigo: play queen-spades
  - 'No': play 8-spades
  - Marta: play 4-spades
  - Ana: play 2-spades
  - Íñigo: play 6-hearts
  - expect:
      to_act: No
      Ana.score: 0
      Íñigo.score: 0
      No.score: 0
      Marta.score: 0
      stock: [ace-hearts, 10-spades, 2-clubs, 4-hearts, king-hearts, jack-clubs, jack-hearts, 2-hearts, jack-diamonds, 5-clubs, 10-diamonds, 7-spades, 6-spades, 6-clubs, 9-clubs, 5-spades, 10-hearts, 8-hearts, 9-diamonds, queen-diamonds, ace-spades, 8-diamonds, 5-diamonds]
      trick: [6-hearts]
      Ana.won: []
      Íñigo.won: [10-clubs, 8-clubs, king-clubs, 3-spades, queen-spades, 8-spades, 4-spades, 2-spades]
      No.won: []
      Marta.won: [queen-clubs, 4-clubs, 3-clubs, ace-clubs]
      trump: [3-diamonds]
      Ana.hand: [jack-spades, queen-hearts, ace-diamonds, 7-clubs]
      Íñigo.hand: [9-hearts, king-spades, 4-diamonds]
      No.hand: [7-diamonds, 2-diamonds, 3-hearts, 7-hearts]
      Marta.hand: [9-spades, king-diamonds, 5-hearts, 6-diamonds]
# The saved game ends here.
