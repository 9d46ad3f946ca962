# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.
format: 1
game: siete-y-media
with: [matta]
players: [Ana, Íñigo, 'No']
bots: {'No': random}
seed: 2026
rules:
  game: |
    game siete-y-media
      "Get nearer to seven and a half than the bank, without going over."
      players 2..8, usually 3
      use spanish, payments
      deck spanish40
      highest score wins

    replace option rounds = 10 in 1..1000 "Rounds in a match.†"
    option max_bet = 5 in 1..1000         "The highest bet.†"

    zone hole: private, per player
    zone shown: open, per player
    var bank = dealer, shown "Bank"
    var stake: Number, per player, shown "Bet"               # none for the bank, and for a player who is out
    var showing: Number, per player, shown "Face up"
    let points(card) = {[sota, caballo, rey]: 0.5, else: card.rank}
      "A 10, 11 or 12 counts a half, and the rest their number."
    let total = sum(points(c) for c in hole + shown)
    let wins = stake != none and (bank.total > 7.5 or total > bank.total)

    to round "From the seat after the bank, each player has one turn. The bank goes last, if anyone is still in.":
      deal()
      for p in from_leader if p != bank or any(q.stake != none for q in players):
        player = p
        turn()
    to deal "The last seat starts as the bank. Deal one card each, seen only by its owner.": deal_out(from_leader.hole, 1)
    to turn "Bet, and then take cards until you stand. The bank turns up its card, and does not bet.":
      if me == bank: move(hole, shown)
      else: ask me to bet
      while total < 7.5: ask me to hit or cover or stand
    replace to pass_deal "The first player who wins with seven and a half is the next bank. Otherwise the bank stays.†":
      dealer = first([p for p in from_leader if p.wins and p.total == 7.5] + [bank])

    action bet(amount: 1..max_bet) "Stake from 1 to {max_bet}.", told "{me} bets {amount}.": stake = amount
    action hit "Take a card face up.", told "{me} hits.": move(top(stock), shown)
    action cover "Turn up your face-down card, and take a new one face down.", told "{me} covers.":
      move(hole, shown)
      move(top(stock), hole)
    action stand "Take no more cards.", told "{me} stands.": end turn

    rule counting "Anyone may add up the cards that are face up.":
      after shown grows: showing = total if count(hole) == 0 else sum(points(c) for c in shown)
    rule open_bank "The bank plays with its cards face up.": forbid cover if me == bank
    rule free_bank "The bank may hit or stand freely.†"
    rule stopping "At seven and a half or over, you show your cards and your turn ends.":
      after turn if total >= 7.5: move(hole, shown)
      prefer hit, cover if total < 5
    rule going_over "A player who goes over pays the bank at once.":
      after turn if total > 7.5 and me != bank:
        pay(me, bank, stake)
        stake = none
    rule settling "At the end the bank pays those with more, or all still in if it went over, and collects"
        "from the rest, ties too. A player who wins with seven and a half is paid double.†":
      after round:
        for p in from_leader: move(p.hole, p.shown)
        for p in from_leader if p.stake != none:
          if p.wins: pay(bank, p, p.stake * (2 if p.total == 7.5 else 1))
          else: pay(p, bank, p.stake)
  with:
  - |
    house matta for siete-y-media
      replace let total = total if 12-oros not in hole + shown
        else max([total] + [total - 0.5 + n for n in 1..7 if total - 0.5 + n <= 7.5])
        "The 12 of oros counts whatever suits its holder best: a half, or 1 to 7."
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
    payments: |
      library payments
        "Scores that pass from one player to another."

      to pay(payer: Player, payee: Player, amount: Number):  # moves points from one score to another
        payer.score -= amount
        payee.score += amount
moves:
  - Ana: bet 1
  - Ana: cover
  - Ana: cover
  - Ana: hit
  - Íñigo: bet 1
  - Íñigo: cover
  - Íñigo: hit
  - Íñigo: cover
  - Ana: bet 2
  - Ana: hit
  - Íñigo: bet 1
  - Íñigo: stand
  - 'No': hit
  - 'No': hit
  - 'No': stand
  - Ana: bet 5
  - Ana: hit
  - Íñigo: bet 4
  - Íñigo: hit
  - Ana: bet 5
  - Ana: hit
  - Íñigo: bet 3
  - Íñigo: cover
  - Ana: bet 5
  - Ana: cover
  - Ana: stand
  - Íñigo: bet 3
  - expect:
      to_act: Íñigo
      Ana.score: -13
      Íñigo.score: -9
      No.score: 22
      stock: [10-espadas, 5-bastos, 6-copas, 4-copas, 11-oros, 10-bastos, 10-oros, 7-espadas, 3-espadas, 7-copas, 11-copas, 4-bastos, 4-oros, 6-bastos, 12-espadas, 1-copas, 6-espadas, 1-bastos, 4-espadas, 2-oros, 2-espadas, 5-copas, 1-espadas, 12-oros, 5-oros, 3-copas, 12-copas, 3-bastos, 2-copas, 6-oros, 11-espadas, 10-copas, 1-oros, 12-bastos, 7-oros, 11-bastos]
      Ana.hole: [3-oros]
      Íñigo.hole: [7-bastos]
      No.hole: [5-espadas]
      Ana.shown: [2-bastos]
      Íñigo.shown: []
      No.shown: []
# The saved game ends here.
