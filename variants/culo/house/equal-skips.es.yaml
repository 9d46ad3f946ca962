"You may play the same number, and the next player then misses their turn.":
  "Puedes echar el mismo número, y entonces el siguiente pierde el turno."
"equal skips": "igualar salta"
"Play a number that equals or beats the last play.": "Juega un número que iguale o supere la última jugada."
"Be first to get rid of your cards, by playing at least as high as the last player. The last one left is the Culo.":
  "Quédate sin cartas antes que nadie, igualando o superando la jugada anterior. El último que quede es el Culo."
