"One side bets, and the other passes, accepts or raises.": "Un bando envida, y el otro pasa, quiere o sube."
"Stake": "Envite"
"Bet by": "Envida"
"Each who takes part may pass or bet, in order, until one bets.":
  "Los que entran pueden pasar o envidar, por orden, hasta que uno envida."
"The other side answers in seat order from the bettor, even those who passed before, until one accepts or raises. A raise is answered in the same way.":
  "Los contrarios contestan por orden a partir de quien envidó, aunque hubieran pasado antes, hasta que uno quiere o sube. A una subida se contesta igual."
"pass": "pasar"
"Make no bet, or refuse one.": "No envides, o no quieras el envite."
"{me} passes.": "{me} pasa."
"bet": "envidar"
"Bet, or raise by, {least_bet} to {most_bet} [stone|stones].":
  "Envida, o sube, de {least_bet} a {most_bet} [piedra|piedras]."
"{me} bets {stones}.": "{me} envida {stones}."
"accept": "querer"
"Take the bet.": "Acepta el envite."
"{me} accepts.": "{me} quiere."
