"As an exception, an as, dos or caballo acts once for each card of that number played.":
  "Como excepción, el as, el dos y el caballo hacen efecto una vez por cada carta de ese número que se eche."
"powers multiply": "poderes múltiples"
"The last card's power acts once, unless a rule says that it multiplies.":
  "El efecto de la última carta se aplica una sola vez, salvo que una regla diga que se multiplica."
