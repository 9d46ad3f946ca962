"Put down at most three cards at a time.": "Se echan como mucho tres cartas de una vez."
"three at most": "tres como mucho"
"Put one to three cards face down; say how many, and of what number.":
  "Echa de una a tres cartas boca abajo, y di cuántas son y de qué número."
"Put one to three cards face down, as the number claimed.":
  "Echa de una a tres cartas boca abajo, como si fueran del número cantado."
