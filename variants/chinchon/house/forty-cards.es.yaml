"There are no 8s or 9s, so the sota follows the 7. It counts 8, a caballo 9 and a rey 10.":
  "No hay ochos ni nueves, así que la sota sigue al 7. Cuenta 8; el caballo, 9, y el rey, 10."
"forty cards": "cuarenta cartas"
"Outside a meld, a sota counts 8, a caballo 9, a rey 10, a joker 25, and the rest their number.":
  "Sin ligar, la sota cuenta 8; el caballo, 9; el rey, 10; un comodín, 25, y las demás, su número."
