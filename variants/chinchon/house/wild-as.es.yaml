"The as of oros is a joker, in every way.": "El as de oros es un comodín, a todos los efectos."
"wild as": "as comodín"
"The as of oros is a joker: it stands for any card, but a meld holds at most one joker.":
  "El as de oros es un comodín: vale por cualquier carta, pero en cada jugada va como mucho un comodín."
