"A card turned up to name the trump suit.": "Una carta descubierta que marca el palo de triunfo."
"trump": "pinta"
"the trump": "la pinta"
"The next card lies face up and names the trump suit.":
  "La siguiente carta se deja boca arriba y pinta: su palo es el triunfo."
