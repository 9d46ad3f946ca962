"With two players, a siete works like a caballo.": "Entre dos, el siete hace lo mismo que el caballo."
"two player skip": "salto entre dos"
"A siete changes the direction of play.": "El siete cambia el sentido del juego."
