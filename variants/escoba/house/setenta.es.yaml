"The prize for the 7s goes to the best setenta.": "El premio de los sietes es para la mejor setenta."
"setenta": "setenta"
"The prizes are for most cards, most oros, the 7 of oros and the best setenta: one card of each suit, where a 7 counts 21, a 6 counts 18, an as 16, a figure 10, and any other card 10 more than its number. A tie wins nothing.":
  "Hay premio por tener más cartas, más oros, el 7 de oros (el guindis) y la mejor setenta: una carta de cada palo, contando el 7 como 21, el 6 como 18, el as como 16, las figuras como 10 y las demás como su número más 10. Si hay empate, ese premio no es de nadie."
