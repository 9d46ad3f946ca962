"Going out on an 8 doubles everybody's points for the round.": "Acabar con un 8 dobla los puntos de todos en esa ronda."
"wild finish": "acabar con comodín"
"Cards left score 50 for an 8, 10 for a jack, queen, king or ace, and otherwise their number, before any doubling.":
  "De las cartas que te quedan, el 8 cuenta 50; la jota, la reina, el rey y el as, 10, y las demás, su número, antes de doblar."
