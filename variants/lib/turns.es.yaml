"A round is a deal, and then turns round the table until something ends it.":
  "Una ronda es un reparto y, después, turnos hasta que algo la termina."
"Turns go round the table. The player after the dealer starts, unless a rule says who does.":
  "Se juega por turnos. Empieza el siguiente a quien reparte, salvo que una regla diga otra cosa."
"Play changes direction.": "Cambia el sentido del juego."
"{who} misses a turn.": "{who} pierde el turno."
"{who} sits out the rest of the round.": "{who} no juega más en esta ronda."
