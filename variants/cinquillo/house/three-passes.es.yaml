"Free passes": "Pases libres"
"Three times a round you may pass though you can play, but not on the opening card.":
  "Tres veces por ronda puedes pasar aunque tengas jugada, salvo con la carta de salida."
"three passes": "tres pases"
"free passes": "pases libres"
"Pass only if you cannot play, or have a free pass left.":
  "Solo se pasa si no se puede poner, o si queda algún pase libre."
