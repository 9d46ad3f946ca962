"Culo": "Culo"
"Be first to get rid of your cards, by playing higher than the last player. The last one left is the Culo.":
  "Quédate sin cartas antes que nadie, superando la jugada anterior. El último que quede es el Culo."
"Rounds in a match.": "Rondas por partida."
"pile": "montón"
"the pile": "el montón"
"discard": "descarte"
"the discard": "el montón de descarte"
"To beat": "Hay que superar"
"passed": "ha pasado"
"Finished": "Han acabado"
"From low to high the cards rank 3, 4, 5, 6, 7, 10, 11, 12, 1, 2.":
  "De menor a mayor, las cartas van así: 3, 4, 5, 6, 7, sota, caballo, rey, as y 2."
"Deal all the cards. The holder of the 3 of oros opens the first round, with any cards.":
  "Se reparten todas las cartas. En la primera ronda sale quien tenga el 3 de oros, con las cartas que quiera."
"Later rounds are dealt from the last Culo, who opens.":
  "En las demás rondas se reparte empezando por el último Culo, que es quien sale."
"The opener plays one to four cards. Each next player with cards plays or passes.":
  "Quien sale echa de una a cuatro cartas. Después, cada uno de los que aún tienen cartas echa o pasa."
"When the pile is cleared, whoever played last opens; or the next player, if they have finished.":
  "Al retirar el montón, sale el último que echó; o el siguiente, si aquel ya ha acabado."
"play": "jugar"
"Put cards on the pile, face up.": "Echa cartas al montón, boca arriba."
"{me} plays {cards}.": "{me} echa {cards}."
"pass": "pasar"
"Play nothing this turn.": "No eches nada en este turno."
"{me} passes.": "{me} pasa."
"give": "dar"
"Hand cards back, face down.": "Devuelve cartas, boca abajo."
"{me} gives {cards}.": "{me} da {cards}."
"Cards played together are of one number.": "Las cartas que se echan juntas tienen que ser del mismo número."
"Play as many cards as the last play.": "Echa tantas cartas como en la jugada anterior."
"Whoever opens cannot pass.": "Quien sale no puede pasar."
"A player who has passed may still play later on the same pile.":
  "Quien ha pasado puede volver a echar en el mismo montón."
"A play of the highest number, normally 2s, clears the pile at once.":
  "Al echar el número más alto, normalmente el 2, el montón se retira en el acto."
"The pile is cleared when all the others who hold cards have passed in a row.":
  "El montón se retira cuando pasan seguidos todos los demás que tienen cartas."
"The first to finish is the Presidente. The round ends when only the Culo has cards.":
  "El primero en acabar es el Presidente. La ronda termina cuando solo le quedan cartas al Culo."
"After each later deal the Culo's two best cards go to the Presidente, and with four or more players the next-to-last's best goes to the second. Among equals oros go first, then copas, espadas and bastos.":
  "Desde la segunda ronda, tras repartir, el Culo da sus dos mejores cartas al Presidente y, con cuatro o más jugadores, el penúltimo da la mejor al segundo. A igual número van primero los oros, y luego copas, espadas y bastos."
"The Presidente gives back any two cards, and the second any one.":
  "El Presidente devuelve las dos cartas que quiera, y el segundo, una."
"You score one point for each player who finishes after you.":
  "Te apuntas un punto por cada jugador que acabe después que tú."
"Play a number that beats the last play.": "Juega un número que supere la última jugada."
"rounds": "rondas"
"The pile is cleared.": "Se retira el montón."
"{who} is out of cards, and is the Presidente!": "¡{who} se queda sin cartas, y es Presidente!"
"{who} is out of cards!": "¡{who} se queda sin cartas!"
"one number": "un solo número"
"as many": "tantas cartas"
"higher": "más alta"
"opening": "la apertura"
"passing": "pasar"
"highest": "la más alta"
"all pass": "todos pasan"
"finishing": "terminar"
"tribute": "el tributo"
"{payer} pays tribute to {payee}.": "{payer} paga el tributo a {payee}."
"giving": "dar cartas"
"scoring": "el tanteo"
"{loser} is the Culo.": "{loser} es el Culo."
"place": "puesto"
"{holder} has the 3 of oros.": "{holder} tiene el 3 de oros."
