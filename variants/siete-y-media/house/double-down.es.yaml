"double": "doblar"
"Double your bet, take one card face up, and stand.": "Dobla tu apuesta, recibe una carta boca arriba y plántate."
"{me} doubles the bet.": "{me} dobla la apuesta."
"A player who has bet, and has only their first card, may double.":
  "Puede doblar quien ya ha apostado y solo tiene su primera carta."
"double down": "doblar"
"Bet, and then double, or take cards until you stand. The bank turns up its card, and does not bet.":
  "Apuesta, y luego dobla o pide cartas hasta que te plantes. La banca destapa la suya, y no apuesta."
