"Scores double when oros are trumps.": "Si pintan oros, los puntos valen doble."
"oros double": "oros dobles"
"Before any doubling, an exact bid scores 10, plus 5 a trick, and a miss -5 for each trick of difference.":
  "Antes de doblar, acertar vale 10 puntos, más 5 por baza, y fallar resta 5 por cada baza de diferencia."
