"A round that is won on points scores 1 more with 101 or over.":
  "Una ronda ganada por tantos vale 1 más si se llega a 101."
"hundred and one": "ciento uno"
"A round scores 1, or 2 if it is won on points with 101 or over.":
  "Una ronda vale 1, o 2 si se gana por tantos con 101 o más."
