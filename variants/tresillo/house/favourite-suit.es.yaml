"A round's value doubles when oros are trumps.": "El valor de la ronda se dobla si el triunfo es oros."
"favourite suit": "palo de favor"
"A round's value is the bid's stake plus any estuches, and twice that when oros are trumps.":
  "El valor de la ronda es el del contrato más los estuches que haya, y el doble si el triunfo es oros."
