"Three 7s and a sota are the royal 31, which beats any other juego, even the leader's 31.":
  "Tres sietes y una sota son la 31 real, que gana a cualquier otro juego, incluso a la 31 de la mano."
"royal 31": "31 real"
"Grande goes to the highest card, then the next, and so on; chica to the lowest, then the next. Pares goes to two pairs (four alike are two), over three alike, over one pair; then to the higher numbers. Juego goes by the total, figures counting 10: the royal 31 (three 7s and a sota), 31, 32, 40, 37, 36, 35, 34, 33. Punto goes to the highest total.":
  "La grande es de la carta más alta, luego de la siguiente, y así; la chica, de la más baja, luego de la siguiente. En pares, los duples (dos pares, o cuatro iguales) ganan a las medias (tres iguales), y estas a un par; después, los números más altos. El juego va por la suma, con las figuras a 10: la 31 real (tres sietes y una sota), 31, 32, 40, 37, 36, 35, 34, 33. El punto es de la suma más alta."
