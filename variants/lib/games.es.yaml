"A match of several games, each of which starts from no points.":
  "Una partida de varios chicos, cada uno de los cuales empieza de cero."
"games": "chicos"
"Games that a side must win.": "Chicos que hay que ganar."
"{side} [wins|win] a game!": "¡{side} [gana|ganan] un chico!"
"new game": "nuevo chico"
"When a side wins a game and not yet the match, both scores go back to 0.":
  "Cuando un bando gana un chico y aún no la partida, los dos tanteos vuelven a 0."
"Games won": "Chicos"
"Game won by": "Chico para"
