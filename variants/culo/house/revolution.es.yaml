"Revolution": "Revolución"
"Four of a number turn the order upside down, 3s highest, until the next four or the round's end.":
  "Cuatro cartas iguales invierten el orden, y manda el 3, hasta que caigan otras cuatro o acabe la ronda."
"revolution": "revolución"
"Revolution! The order turns over.": "¡Revolución! El orden se invierte."
"From low to high the cards rank 3, 4, 5, 6, 7, 10, 11, 12, 1, 2; in a revolution, the other way round.":
  "De menor a mayor, las cartas van así: 3, 4, 5, 6, 7, sota, caballo, rey, as y 2; en una revolución, al revés."
