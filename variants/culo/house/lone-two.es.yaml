"A single card of the highest number, normally a 2, beats a play of any size.":
  "Una sola carta del número más alto, normalmente un 2, supera una jugada de cualquier tamaño."
"lone two": "dos solitario"
"Play as many cards as the last play, or a single card of the highest number.":
  "Echa tantas cartas como en la jugada anterior, o una sola del número más alto."
