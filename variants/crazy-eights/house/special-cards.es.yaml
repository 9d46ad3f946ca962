"Cards owed": "Cartas por robar"
"A queen, an ace or a 2 that is turned up acts as if the dealer had played it.":
  "Si la carta descubierta es una reina, un as o un 2, hace efecto como si la hubiera echado quien reparte."
"A queen skips the next player.": "La reina salta al siguiente."
"An ace changes the direction of play.": "El as cambia el sentido del juego."
"After a 2, play a 2, which adds two, or draw what is owed and end your turn. Once the stock is empty, a 2 is a plain card.":
  "Tras un 2, echa otro 2, que suma dos cartas, o roba las que se deben y acaba tu turno. Si ya no queda mazo, el 2 es una carta normal."
"special cards": "cartas especiales"
"powers": "poderes"
"queen": "reina"
"ace": "as"
"two": "dos"
"Take one card from the stock, or all that is owed for a 2.":
  "Roba una carta del mazo, o todas las que se deben por un 2."
