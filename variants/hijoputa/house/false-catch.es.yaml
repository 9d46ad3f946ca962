"Anyone may be caught. Catching someone who is safe costs you two cards.":
  "Se puede intentar pillar a cualquiera. Si estaba a salvo, robas tú dos cartas."
"false catch": "pillada falsa"
"A player who is caught with one card, and has not called, takes {catch_cards} [card|cards].":
  "Quien es pillado con una carta y sin haber avisado roba {catch_cards} [carta|cartas]."
"Say that a player has missed a call.": "Acusa a alguien de no haber cantado."
"{me} says that {target} has missed a call!": "¡{me} acusa a {target} de no haber cantado!"
"{me} catches {target}!": "¡{me} pilla a {target}!"
