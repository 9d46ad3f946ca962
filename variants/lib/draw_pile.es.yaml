"Taking cards from a stock that is rebuilt when it runs out.": "Robar de un mazo que se rehace cuando se acaba."
"An empty stock is rebuilt by shuffling the discards under the top card.":
  "Si se acaba el mazo, se rehace barajando el montón, menos la carta de encima."
