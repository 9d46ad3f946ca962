"Scores that pass from one player to another.": "Puntos que pasan de un jugador a otro."
