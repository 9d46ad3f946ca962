"A hand of only hearts and the queen of spades may lead any card.":
  "Quien solo tiene corazones y la reina de picas puede salir con cualquier carta."
"hearts before queen": "corazones antes que la reina"
"Until hearts are broken, a heart may be led only from a hand with nothing but hearts and the queen of spades.":
  "Hasta que se rompan los corazones, solo puede salir de corazones quien no tenga más que corazones y la reina de picas."
