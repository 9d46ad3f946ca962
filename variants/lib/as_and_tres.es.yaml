"The order of cards in which the as and the tres are highest.": "El orden de cartas en el que mandan el as y el tres."
"For 36 cards, leave out the 2s.": "Para jugar con 36 cartas se quitan los doses."
"From high to low the cards rank 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.":
  "De mayor a menor, las cartas van así: as, 3, rey, caballo, sota, 7, 6, 5, 4 y 2."
