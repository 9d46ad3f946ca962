"Sung": "Cantado"
"sing": "cantar"
"Show the caballo and rey of a suit: 20 points, or 40 in trumps.":
  "Enseña el caballo y el rey de un palo: las veinte, o las cuarenta si son de triunfo."
"When you have won a trick and are to lead, you may sing. Each suit is sung once.":
  "Puedes cantar cuando has ganado una baza y te toca salir. Cada palo se canta una sola vez."
"singing": "los cantes"
"{me} sings in {suit}!": "¡{me} canta en {suit}!"
