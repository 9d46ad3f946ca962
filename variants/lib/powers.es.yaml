"The moment at which cards are played face up, for rules that give them powers.":
  "El momento en que se juegan cartas boca arriba, para las reglas que les dan poderes."
