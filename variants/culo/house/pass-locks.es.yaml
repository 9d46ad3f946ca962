"Whoever passes stays out until the pile is cleared.": "Quien pasa ya no juega hasta que se retire el montón."
"pass locks": "quien pasa no vuelve"
"The pile is cleared when all the others who hold cards have passed.":
  "El montón se retira cuando han pasado todos los demás que tienen cartas."
"When the pile is cleared, all who passed are in again. Whoever played last opens; or the next player, if they have finished.":
  "Al retirar el montón, vuelven a entrar los que pasaron. Sale el último que echó; o el siguiente, si aquel ya ha acabado."
