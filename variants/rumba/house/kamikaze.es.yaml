"A square of just two 11s and two 10s scores 0, and every rival 50.":
  "Un cuadro con solo dos caballos y dos sotas cuenta 0, y cada rival se apunta 50."
"kamikaze": "kamikaze"
"Each player scores their cards, unless a rule gives another score. A player with no cards plays on, at 0.":
  "Cada uno se apunta lo que sumen sus cartas, salvo que una regla diga otra cosa. Quien se queda sin cartas sigue jugando, con 0."
"Except in a kamikaze, a 5 is worth -1, a 12 is worth 0, and the rest their number.":
  "Salvo en un kamikaze, el 5 vale -1; el rey, 0, y las demás, su número."
