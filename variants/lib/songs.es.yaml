"Showing the rey and caballo of a suit for points. The game says when that is on offer.":
  "Enseñar el rey y el caballo de un palo para sumar tantos. Cada juego dice cuándo se puede."
"Songs": "Cantes"
"sing": "cantar"
"Show the rey and caballo of a suit: 40 in trumps, or else 20.":
  "Enseña el rey y el caballo de un palo: las cuarenta si son de triunfo, y si no, las veinte."
"Sing a suit whose rey and caballo you hold. Each suit is sung once.":
  "Se canta en un palo del que se tienen el rey y el caballo. Cada palo se canta una sola vez."
"You sing only once after each trick.": "Cada jugador canta una sola vez tras cada baza."
"That is {worth} [point|points].": "[Es|Son] {worth} [tanto|tantos]."
"singing": "los cantes"
"one song": "un solo cante"
"move: sing": "cantar"
"number: [your|{who}'s] songs": "[tus cantes|los cantes de {who}]"
"Song": "Cante"
"{me} sings in {suit}!": "¡{me} canta en {suit}!"
