"Escoba": "Escoba"
"Points to win.": "Puntos para ganar."
"The match ends after a round that leaves one side alone in front, with {target} [point|points] or more.":
  "La partida acaba tras una ronda que deja a un bando solo en cabeza, con {target} [punto|puntos] o más."
"Escobas": "Escobas"
"A sota counts 8, a caballo 9, a rey 10, and the rest their number.":
  "La sota vale 8; el caballo, 9; el rey, 10, y las demás, su número."
"most cards": "cartas"
"most oros": "oros"
"sevens": "sietes"
"seven of oros": "guindis"
"The prizes are for most cards, most oros, most 7s and the 7 of oros. A tie for most wins nothing.":
  "Hay premio por tener más cartas, más oros, más sietes y el 7 de oros (el guindis). Si hay empate, ese premio no es de nadie."
"An escoba for {who}!": "¡Escoba de {who}!"
"{who} wins a prize: {prize}.": "{who} gana un premio: {prize}."
"A card that could capture cannot be laid.": "No se puede dejar en la mesa una carta con la que se podría hacer baza."
"A capture that empties the table is an escoba. Taking what is left at the end is not.":
  "Dejar la mesa vacía al hacer baza es una escoba. Llevarse lo que sobra al final no lo es."
"Capture table cards that make {capture_total} with one of yours.":
  "Llévate cartas de la mesa que sumen {capture_total} con una tuya."
"Deal {hand_size} [card|cards] each, and four face up on the table.":
  "Se [da|dan] {hand_size} [carta|cartas] a cada uno y se ponen cuatro boca arriba en la mesa."
"If those four add up to {capture_total} or twice that, the dealer takes them, for one or two escobas.":
  "Si esas cuatro suman {capture_total} o el doble, se las lleva quien reparte, con una o dos escobas."
"The cards captured and yours add up to {capture_total}.": "Las cartas que te llevas y la tuya suman {capture_total}."
"When all hands are empty, deal {hand_size} more each.":
  "Cuando nadie tiene cartas, se [reparte|reparten] {hand_size} más a cada uno."
"A side scores {escoba_points} for each escoba, and 1 for each prize.":
  "Cada bando se anota {escoba_points} por escoba y 1 por premio."
"target": "meta"
"{prize}": "{prize}"
"dealt fifteen": "quince de mano"
"fifteen": "quince"
"must capture": "obligación de coger"
"sweeping": "la escoba"
"redeal": "nuevo reparto"
"scoring": "el tanteo"
"{p} has {made} [escoba|escobas].": "{p} tiene {made} [escoba|escobas]."
"escobas": "escobas"
"moment: you make an escoba": "hacer una escoba"
"number: the number of escobas that {who} [have|has] made": "el número de escobas que [has hecho|ha hecho {who}]"
"value: what an escoba is worth": "lo que vale una escoba"
"value: the total to capture": "la suma para capturar"
"setting: {cards} counts {number} | {cards} count {number} | {cards} [is|are] worth {number}":
  "{cards} vale {number} | {cards} valen {number} | {cards} cuenta {number}"
"setting: the match is played to {n}": "la partida es a {n}"
"Sum": "Suma"
