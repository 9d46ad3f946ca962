"Three or more consecutive cards of a suit may be played together, lowest first. Only the last has its power.":
  "Se puede echar una escalera de tres o más cartas del mismo palo, de menor a mayor. Solo hace efecto la última."
"runs": "escaleras"
"Cards played together are of one number, or are a run.":
  "Las cartas que se echan juntas tienen que ser del mismo número, o formar escalera."
