"Hearts are broken from the start. The rules of the first trick still hold.":
  "Los corazones están rotos desde el principio. Las reglas de la primera baza siguen valiendo."
"free hearts": "corazones libres"
"A heart may be led to any trick but the first.": "Se puede salir de corazones en cualquier baza menos en la primera."
