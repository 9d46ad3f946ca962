"aside": "aparte"
"the aside": "las cartas apartadas"
"A player with {letters} [letter|letters] is out, and the others go on without the highest number.":
  "Quien tiene {letters} [letra|letras] queda eliminado, y los demás siguen sin el número más alto."
"last one in": "hasta que quede uno"
"going out": "la salida"
