"One player gives another a card from their hand.": "Un jugador le da a otro una carta de su mano."
"Give a card away, face down, when a rule tells you to.": "Da una carta, boca abajo, cuando lo mande una regla."
"{me} hands over {card}.": "{me} entrega {card}."
"hand over": "entregar"
