# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: mentiroso
with: [anyone-doubts]
options: {rounds: 4}
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
rules:
  game: |
    game mentiroso
      "Get rid of your cards by putting them down face down, and lying about them if you must."
      players 2..10, usually 3
      use spanish, turns
      deck spanish40 + [joker] * jokers                      # † The deck is that of 40 cards, with jokers.
      lowest score wins

    option jokers = (4 if count(players) == 2 else 2) in 0..4 "Jokers in the deck.†"
    require jokers > 0 or count(players) > 2 "Two players need at least one joker."

    zone hand: private, per player
    zone pile: hidden, stacked
    zone out: open
    var claimed: Rank, shown "Number claimed"
    var claimer: Player, shown "Last to play"
    var last_play: list of Card
    let honest(card) = card.rank == claimed or card.rank == joker
    let _exposed = me != claimer and count(last_play) > count(c for c in last_play + combined(rivals.hand) if honest(c))

    to deal "Deal all the cards, one at a time, so that hands may differ by one.†": deal_out(from_leader.hand)
    to turn "The opener claims a number. Each next player then adds cards or doubts the last play; nobody passes.†":
      if count(pile) == 0: ask me to claim
      else: ask me to add or doubt
    to put_down(cards):
      move(cards, pile)
      last_play = cards
      claimer = me

    action claim(number: ranks, cards: some of hand) "Put one or more cards face down; say how many, and of what number.",
        told "{me} puts down {cards}, and claims the number {number}.":
      claimed = number
      put_down(cards)
    action add(cards: some of hand) "Put one or more cards face down, as the number claimed.", told "{me} adds {cards}.":
      put_down(cards)
    action doubt "Show the last play. If each card is the number or a joker, you take the pile; if not, the liar does.",
        told "{me} doubts it!":
      show(last_play, players)
      if all(honest(c) for c in last_play): settle(claimer, me)
      else: settle(me, claimer)
    to settle(right: Player, wrong: Player) "Whoever was right about a doubt opens next.†":
      move(pile, wrong.hand)
      give_turn(right)
      claimed = none
      claimer = none

    rule lying "You may lie about the cards that you put down.":
      prefer claim if all(c.rank in [number, joker] for c in cards)
      prefer add if all(honest(c) for c in cards) and not _exposed
      prefer doubt if _exposed
    rule fours "Four cards of one number in a hand go out at once, face up, also after the deal. Jokers do not count.":
      after hand grows:
        for number in distinct(cards.rank) if number != joker:
          let alike = [c for c in hand if c.rank == number]
          if count(alike) == 4: move(alike, out)
    rule gone_numbers "A number that is out cannot be claimed, unless they all are.†":
      forbid claim if number in out.rank and count(out) < 4 * count(ranks)
    rule last_card "After a player puts down their last card, the next can only doubt.†":
      forbid add if count(claimer.hand) == 0
    rule going_out "The round ends as soon as a hand is empty and no play from it can still be doubted.":
      before turn if count(pile) == 0 and any(count(p.hand) == 0 for p in players): end round
    rule scoring "Each card left in your hand is a point.†":
      after round: for p in players: p.score += count(p.hand)
  with:
  - |
    house anyone-doubts for mentiroso
      rule anyone_doubts "Any rival may doubt the last play, until the next one.":
        offer doubt anytime if count(pile) > 0 and me != claimer, taking the turn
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
  - Ana: claim 2 5-oros 11-oros 5-copas 11-copas 6-oros 12-espadas 4-espadas 2-bastos 6-copas
  - Íñigo: add 4-oros 4-copas 3-oros
  - 'No': add 10-espadas 5-espadas 7-bastos 3-espadas 12-copas 7-copas 3-copas
  - Ana: add 7-espadas
  - Íñigo: add 10-copas 2-copas 1-bastos
  - 'No': doubt
  - 'No': claim 4 6-espadas 5-bastos 6-bastos 1-copas 3-bastos 1-oros
  - Ana: doubt
  - Ana: claim 2 10-bastos 2-oros
  - Íñigo: doubt
  - Íñigo: claim 10 5-espadas 1-bastos 11-oros 4-espadas 2-bastos 3-copas 2-copas 3-oros 6-copas 10-copas
  - 'No': add 1-oros 5-bastos 3-bastos 2-espadas 6-bastos 1-copas 6-espadas
  - Ana: doubt
  - Ana: claim 10 10-bastos 2-oros 4-bastos
  - Íñigo: add 5-oros 3-espadas 4-copas 10-espadas 11-copas joker 1-espadas 5-copas 11-bastos
  - 'No': doubt
  - 'No': claim 4 3-bastos 6-espadas 1-oros 6-bastos 6-copas 2-bastos 3-oros 4-espadas 2-espadas
  - Ana: add 11-espadas
  - Íñigo: doubt
  - Íñigo: claim 1 5-oros 5-copas 10-bastos 10-espadas 4-copas 6-oros 1-espadas 3-espadas 11-bastos 11-copas joker 2-oros 4-oros
  - 'No': add 10-copas 1-copas 3-copas
  - Ana: doubt
  - Ana: claim 6 1-oros 3-bastos 11-espadas 2-bastos
  - Íñigo: add 10-oros
  - 'No': add 10-copas
  - Ana: add 6-copas 6-espadas 3-oros
  - expect:
      to_act: Íñigo
      Ana.score: 0
      Íñigo.score: 0
      No.score: 0
      stock: []
      Ana.hand: [6-bastos, 4-espadas, 2-espadas]
      Íñigo.hand: [4-bastos, joker]
      No.hand: [1-bastos, 11-oros, 2-copas, 10-bastos, 10-espadas, 4-copas, 6-oros, 1-espadas, 3-espadas, 11-bastos, 11-copas, joker, 2-oros, 4-oros, 1-copas, 3-copas]
      pile: [1-oros, 3-bastos, 11-espadas, 2-bastos, 10-oros, 10-copas, 6-copas, 6-espadas, 3-oros]
      out: [12-oros, 12-bastos, 12-espadas, 12-copas, 7-oros, 7-bastos, 7-copas, 7-espadas, 5-espadas, 5-bastos, 5-oros, 5-copas]
# The saved game ends here.
