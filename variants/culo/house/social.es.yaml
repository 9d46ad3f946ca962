"You may also play the same number as the last play.": "También puedes echar el mismo número que la última jugada."
"Four cards of one number in a row clear the pile too.":
  "Cuatro cartas seguidas del mismo número también limpian la mesa."
"social": "social"
"matching number": "mismo número"
"Play a number that equals or beats the last play.": "Juega un número que iguale o supere la última jugada."
"Be first to get rid of your cards, by playing at least as high as the last player. The last one left is the Culo.":
  "Quédate sin cartas antes que nadie, igualando o superando la jugada anterior. El último que quede es el Culo."
