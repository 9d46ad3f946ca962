"A caller whose total is the lowest, even if tied, scores 0.":
  "Quien canta con la suma más baja, aunque empate, se apunta 0."
"caller zero": "cero para quien canta"
"Each player scores their cards, unless a rule gives another score. A player with no cards plays on, at 0.":
  "Cada uno se apunta lo que sumen sus cartas, salvo que una regla diga otra cosa. Quien se queda sin cartas sigue jugando, con 0."
