"A siete cannot send a debt back if it no longer changes direction.":
  "Un siete no puede devolver un castigo si ya no cambia el sentido."
"If you owe cards for a dos, you may answer with any siete: direction changes, and the debt goes back.":
  "Si debes cartas por un dos, puedes responder con cualquier siete: cambia el sentido y el castigo rebota."
"deflect": "rebote"
"After a dos you owe {dos_cards} [card|cards]: draw all that is owed, or answer with a siete, or with a dos, which adds as many.":
  "Tras un dos debes {dos_cards} [carta|cartas]: roba todo lo que se debe, o responde con un siete, o con un dos, que añade [otra|otras tantas]."
"A dos can be answered with a dos only once.": "A un dos solo se puede responder una vez con otro dos."
