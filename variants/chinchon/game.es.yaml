"Chinchon": "Chinchón"
"Make sets and runs, close, and be the last one in.": "Liga grupos y escaleras, cierra y sé el último que queda."
"Jokers in the deck.": "Comodines en la baraja."
"Most points that a player can have and stay in.": "Máximo de puntos con el que se sigue en la partida."
"A meld is three or four cards of a number, or three or more in a row of one suit. No card is in two melds, and no run goes on from the 12 to the 1.":
  "Se ligan tres o cuatro cartas del mismo número, o tres o más seguidas del mismo palo. Ninguna carta va en dos jugadas, y ninguna escalera sigue del 12 al 1."
"A joker stands for any card, but a meld holds at most one.":
  "Un comodín vale por cualquier carta, pero en cada jugada va como mucho uno."
"Outside a meld, a card counts its number and a joker 25.": "Sin ligar, cada carta cuenta su número, y un comodín, 25."
"Your deadwood is the least that your cards outside melds can add up to.":
  "Tus puntos sin ligar son lo menos que pueden sumar las cartas que te quedan sueltas."
"Deadwood": "Sin ligar"
"In your turn, draw or take. Then discard or close, even in your first turn.":
  "En tu turno, roba del mazo o coge el descarte. Después descártate o cierra, aunque sea tu primer turno."
"draw": "robar"
"Take the top card of the stock.": "Roba la primera carta del mazo."
"{me} draws.": "{me} roba."
"take": "coger"
"Take the top discard.": "Coge el último descarte."
"{me} takes the discard.": "{me} coge el descarte."
"discard": "descarte"
"Put a card on the pile.": "Echa una carta al montón."
"{me} discards {card}.": "{me} tira {card}."
"close": "cerrar"
"Discard a card and end the round.": "Tira una carta y acaba la ronda."
"{me} closes with {card}.": "{me} cierra con {card}."
"To close, meld all seven cards that you keep, or all but one that counts {close_limit} or less.":
  "Para cerrar hay que ligar las siete cartas que te quedas, o todas menos una que cuente {close_limit} o menos."
"Closing with a run of seven and no joker is a chinchón, which wins the match, whatever the scores.":
  "Cerrar con una escalera de siete sin comodín es chinchón, y gana la partida vayan como vayan los puntos."
"{me} has a chinchón!": "¡{me} hace chinchón!"
"When a turn begins with an empty stock, the discards but the top one are shuffled into it. The third time, the round is scored as it stands instead.":
  "Si al empezar un turno no queda mazo, se rehace barajando los descartes, menos el último. La tercera vez, en cambio, la ronda se cuenta tal como está."
"A player with more than {limit} [point|points] after a round is out for good.":
  "Quien pasa de {limit} [punto|puntos] al acabar una ronda queda eliminado."
"All show their hands and score their deadwood, and a closer with none scores -10.":
  "Todos enseñan sus cartas y se apuntan los puntos sin ligar; quien cierra sin ninguno se apunta -10."
"Nobody adds cards to another's melds.": "No se colocan cartas en las jugadas de otro."
"Deal {cards_dealt} [card|cards] each, and turn one up.":
  "Se [da|dan] {cards_dealt} [carta|cartas] a cada uno y se descubre otra."
"jokers": "comodines"
"limit": "límite"
"closing": "el cierre"
"chinchon": "chinchón"
"restocking": "rehacer el mazo"
"The stock has run out, so the round ends.": "Se ha acabado el mazo, y con él la ronda."
"scoring": "el tanteo"
"{p} has melded every card!": "¡{p} ha ligado todas sus cartas!"
"cards outside melds": "cartas sin ligar"
"no laying off": "sin colocar"
"going out": "la salida"
"to discard": "descartar | descarte | tirar"
