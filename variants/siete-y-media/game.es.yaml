"Siete y media": "Siete y media"
"Get nearer to seven and a half than the bank, without going over.":
  "Acércate a siete y media más que la banca, sin pasarte."
"Rounds in a match.": "Rondas por partida."
"The highest bet.": "Apuesta máxima."
"hole": "tapada"
"{owner}'s hole": "la carta tapada de {owner}"
"shown": "a la vista"
"{owner}'s shown": "las cartas vistas de {owner}"
"Bank": "Banca"
"Bet": "Apuesta"
"A 10, 11 or 12 counts a half, and the rest their number.": "Las figuras valen medio punto, y las demás, su número."
"From the seat after the bank, each player has one turn. The bank goes last, if anyone is still in.":
  "Cada jugador tiene un turno, empezando por el siguiente a la banca. La banca juega la última, si queda alguien en juego."
"The last seat starts as the bank. Deal one card each, seen only by its owner.":
  "Empieza de banca el último jugador. Se da una carta a cada uno, que solo ve su dueño."
"Bet, and then take cards until you stand. The bank turns up its card, and does not bet.":
  "Apuesta y pide cartas hasta que te plantes. La banca destapa la suya, y no apuesta."
"The first player who wins with seven and a half is the next bank. Otherwise the bank stays.":
  "El primero que gane con siete y media se queda la banca. Si no, la banca no cambia."
"bet": "apostar"
"Stake from 1 to {max_bet}.": "Juégate de 1 a {max_bet}."
"{me} bets {amount}.": "{me} apuesta {amount}."
"hit": "pedir"
"Take a card face up.": "Pide una carta boca arriba."
"{me} hits.": "{me} pide carta."
"cover": "tapar"
"Turn up your face-down card, and take a new one face down.": "Destapa tu carta y pide otra boca abajo."
"{me} covers.": "{me} pide carta tapada."
"stand": "plantarse"
"Take no more cards.": "No pidas más cartas."
"{me} stands.": "{me} se planta."
"The bank plays with its cards face up.": "La banca juega con las cartas boca arriba."
"The bank may hit or stand freely.": "La banca pide o se planta cuando quiere."
"At seven and a half or over, you show your cards and your turn ends.":
  "Si haces siete y media o te pasas, enseñas tus cartas y se acaba tu turno."
"A player who goes over pays the bank at once.": "Quien se pasa paga a la banca en el acto."
"At the end the bank pays those with more, or all still in if it went over, and collects from the rest, ties too. A player who wins with seven and a half is paid double.":
  "Al final, la banca paga a quienes la superan, o a todos los que sigan en juego si se ha pasado, y cobra a los demás, también si empatan. Quien gana con siete y media cobra el doble."
