"Play a {base}, or any card beyond either end of its suit's row. Those that it skips are dead.":
  "Pon un {base}, o cualquier carta que quede más allá de un extremo de la fila de su palo. Las que se salta ya no se pueden poner."
"When nobody can play, the round ends, and whoever holds the fewest cards wins it.":
  "Cuando nadie puede poner, acaba la ronda, y la gana quien tiene menos cartas."
"cabron": "cabrón"
"building": "las escaleras"
"blocked": "juego cerrado"
"Whoever holds the fewest cards scores 5, and 1 for each card that the others hold. They lose 1 for each of their own.":
  "Quien tiene menos cartas se apunta 5, y 1 por cada carta que les queda a los demás. Ellos pierden 1 por cada una de las suyas."
"Cabrón": "Cabrón"
