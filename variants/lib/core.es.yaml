"What every game has: a stock, scores, and rounds with a deal that moves on.":
  "Lo que tiene todo juego: un mazo, puntos y rondas en las que el reparto va corriendo."
"Rounds in a match.": "Rondas por partida."
"stock": "mazo"
"the stock": "el mazo"
"A match is {rounds} [round|rounds].": "La partida es a {rounds} [ronda|rondas]."
"The deal moves on one seat each round.": "En cada ronda reparte el siguiente."
"The cards are dealt again.": "Se vuelve a repartir."
"rounds": "rondas"
