"Rumba": "Rumba"
"Remember your face-down cards, and end with the lowest total.":
  "Recuerda tus cartas tapadas y acaba con la suma más baja."
"square": "cuadro"
"{owner}'s square": "el cuadro de {owner}"
"Slots keep their numbers. A card gained goes face down in the lowest free one.":
  "Cada hueco conserva su número. La carta que te llevas va boca abajo al hueco libre más bajo."
"drawn": "robada"
"{owner}'s drawn": "la mano de {owner}"
"Called {rumba}": "Ha cantado {rumba}"
"A 5 is worth -1, a 12 is worth 0, and the rest their number.": "El 5 vale -1; el rey, 0, y las demás, su número."
"Deal four each, face down: 1 and 2 above, 3 and 4 below. See your 3 and 4 once. No card is turned up.":
  "Se dan cuatro cartas a cada uno, boca abajo: la 1 y la 2 arriba, la 3 y la 4 abajo. Mira tu 3 y tu 4 una sola vez. No se descubre ninguna carta."
"In your turn, draw a card that only you see, and discard it or keep it. Then say {done}, or call {rumba}.":
  "En tu turno, roba una carta, que solo ves tú, y descártala o quédatela. Luego di «{done}» o canta «{rumba}»."
"A card discarded straight from the draw has a power, which you use or pass.":
  "La carta que se descarta nada más robarla tiene un efecto; puedes usarlo o pasar."
"Each player scores their cards. A player with no cards plays on, at 0.":
  "Cada uno se apunta lo que sumen sus cartas. Quien se queda sin cartas sigue jugando, con 0."
"draw": "robar"
"Take the top card of the stock.": "Coge la carta de encima del mazo."
"{me} draws.": "{me} roba."
"discard": "descarte"
"Put the drawn card on the discard pile, face up.": "Deja la carta robada en el montón de descarte, boca arriba."
"{me} discards.": "{me} descarta."
"keep": "quedársela"
"Put it in one of your slots, whose card is discarded.": "Ponla en el sitio de una de tus cartas, y descarta esa."
"{me} keeps it at {place}.": "{me} se la queda en {place}."
"peek": "espiar"
"See one card.": "Mira una carta."
"{me} peeks at {place}.": "{me} espía {place}."
"swap": "cambiar"
"Trade cards.": "Intercambia dos cartas."
"{me} swaps {own} with {theirs}.": "{me} cambia {own} por {theirs}."
"look": "mirar"
"See two cards.": "Mira dos cartas."
"{me} looks at {own} and {theirs}.": "{me} mira {own} y {theirs}."
"pass": "pasar"
"Leave a power unused.": "Renuncia a un efecto."
"{me} passes.": "{me} pasa."
"done": "listo"
"End your turn.": "Termina tu turno."
"{me} is done.": "{me} termina su turno."
"rumba": "rumba"
"End your turn, and start the last lap.": "Termina tu turno y da paso a la última vuelta."
"{me} calls {rumba}!": "{me} canta: ¡{rumba}!"
"match": "emparejar"
"Show any player's card against the top discard. If it is another number, it stays, and you take that discard.":
  "Destapa una carta de cualquiera y compárala con el último descarte. Si es de otro número, se queda donde estaba y tú te llevas ese descarte."
"{me} tries to match {place}.": "{me} intenta emparejar {place}."
"Your own matched card is discarded. A rival's stays, and that rival also takes the top discard.":
  "Si emparejas una carta tuya, la descartas. Si es de un rival, se queda donde estaba y él se lleva además el último descarte."
"An 8 lets you peek at a card of your own.": "Con un 8 puedes espiar una carta tuya."
"A 9 lets you peek at a rival's card.": "Con un 9 puedes espiar una carta de un rival."
"A 10 lets you swap a card of yours with a rival's, unseen.":
  "Con una sota puedes cambiar una carta tuya por una de un rival, sin verlas."
"An 11 lets you look at a card of yours and a rival's.": "Con un caballo puedes mirar una carta tuya y una de un rival."
"After a look you may swap those two cards only, and not once either has left its slot.":
  "Después de mirar solo puedes cambiar esas dos cartas, y únicamente si las dos siguen en su sitio."
"A match needs a card on the discard pile.": "Para emparejar tiene que haber alguna carta en el montón de descarte."
"After {rumba}, every other player has one more turn.":
  "Cuando alguien canta «{rumba}», a los demás les queda un turno a cada uno."
"The caller's cards can still be peeked at, swapped and matched.":
  "Las cartas de quien ha cantado se pueden seguir espiando, cambiando y emparejando."
"Only one player may call {rumba}.": "Solo un jugador puede cantar «{rumba}»."
"An empty stock is rebuilt from the discards under the top card. With none there, or the third time, the round ends instead.":
  "Si se acaba el mazo, se rehace con los descartes, menos el de encima. Si no los hay, o a la tercera vez, termina la ronda."
"When the round ends, all cards are shown and counted.":
  "Al terminar la ronda se destapan y se cuentan todas las cartas."
