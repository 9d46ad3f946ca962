"A refused raise scores 1 more, the deje.": "Un revoque no querido vale 1 más, el deje."
"deje": "deje"
"If a bet is refused, the bettor's side wins the contest whatever its cards. It scores at once what was at stake before the last raise and the deje, or 1 for a first bet.":
  "Si no se quiere un envite, la pareja que lo hizo gana el lance tenga lo que tenga. Cobra en el acto lo que había antes de la última subida y el deje, o 1 si era el primer envite."
