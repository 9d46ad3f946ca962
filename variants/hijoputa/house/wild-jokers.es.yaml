"There are two jokers a deck. One goes on anything, and chooses the suit.":
  "Hay dos comodines por baraja. El comodín se echa sobre cualquier carta y pide palo."
"wild jokers": "con comodines"
"Match the last card in number or suit, or play a joker.":
  "Echa una carta del mismo número o del mismo palo que la última, o un comodín."
