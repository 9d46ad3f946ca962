"Anyone may be caught. Catching someone who is safe costs you two cards.":
  "Se puede intentar pillar a cualquiera. Si estaba a salvo, robas tú dos cartas."
"false catch": "pillada falsa"
"Say that a player with one card has not called. If that is so, they take {catch_cards} [card|cards].":
  "Acusa a alguien de tener una carta y no haber cantado. Si es así, roba {catch_cards} [carta|cartas]."
"{me} says that {target} has missed a call!": "¡{me} acusa a {target} de no haber cantado!"
"{me} catches {target}!": "¡{me} pilla a {target}!"
