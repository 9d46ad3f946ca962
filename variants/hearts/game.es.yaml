"Hearts": "Corazones"
"Take no hearts, nor the queen of spades; or else take them all. Aces are high, and there are no trumps.":
  "No te lleves ningún corazón ni la reina de picas; o llévatelos todos. El as es la carta más alta y no hay triunfo."
"left": "izquierda"
"right": "derecha"
"across": "enfrente"
"hold": "ninguno"
"pass": "pase"
"{owner}'s pass": "el pase de {owner}"
"Hearts broken": "Corazones rotos"
"Each heart taken scores 1, and the queen of spades 13.":
  "Cada corazón que te llevas cuenta 1, y la reina de picas, 13."
"Hearts are broken once a heart or the queen of spades has been played.":
  "Los corazones se rompen en cuanto se juega uno, o la reina de picas."
"Whoever takes all the hearts and that queen shoots the moon, and scores nothing. Each of the others scores 26.":
  "Quien se lleva todos los corazones y esa reina hace pleno, y no se apunta nada. Los demás se apuntan 26 cada uno."
"Deal 13 cards each.": "Se dan 13 cartas a cada uno."
"Whoever holds the 2 of clubs leads to the first trick, and its winner to the next.":
  "En la primera baza sale quien tiene el 2 de tréboles; en las demás, quien haya ganado la anterior."
"give": "dar"
"{me} gives {cards}.": "{me} da {cards}."
"The first card led is the 2 of clubs.": "La primera carta que se juega es el 2 de tréboles."
"No heart or queen of spades may be played to the first trick, except from a hand with nothing else.":
  "En la primera baza no se pueden echar corazones ni la reina de picas, salvo que no se tenga otra cosa."
"Until hearts are broken, a heart may be led only from a hand of hearts alone.":
  "Hasta que se rompan los corazones, solo puede salir de corazones quien no tenga otro palo."
"After the last trick, each player scores the cards that they took.":
  "Tras la última baza, cada uno se apunta las cartas que se ha llevado."
"Choose {cards_given} [card|cards] to pass on.": "Elige {cards_given} [carta|cartas] para pasar."
"Before play, everybody gives {cards_given} [card|cards] to another player, all at once.":
  "Antes de jugar, todos dan {cards_given} [carta|cartas] a otro jugador, a la vez."
"Give exactly {cards_given} [card|cards].": "Da exactamente {cards_given} [carta|cartas]."
"passing": "pasar"
"giving": "dar cartas"
"three cards": "tres cartas"
"opening": "la apertura"
"no blood": "sin sangre"
"breaking": "abrir corazones"
"Hearts are broken.": "Ya se puede salir de corazones."
"scoring": "el tanteo"
"{p} shoots the moon!": "¡{p} hace pleno!"
"cards taken": "cartas recogidas"
"move: pass on {cards}": "pasar {cards}"
"condition: hearts are broken": "ya se han abierto los corazones"
"condition: {who} [shoot|shoots] the moon": "[haces|{who} hace] pleno"
"number: the value of the cards that {who} [have|has] taken": "la suma de lo que [te has llevado|se ha llevado {who}]"
"value: the number of cards passed": "el número de cartas que se pasan"
"setting: cards are passed to the left": "las cartas se pasan a la izquierda"
"setting: cards are passed to the right": "las cartas se pasan a la derecha"
"setting: cards are passed across": "las cartas se pasan enfrente"
"setting: no cards are passed": "no se pasan cartas"
"rotating": "rotando"
"Where the cards go: left to the next seat, right to the one before, across, or nowhere. When it is rotating, the deals take those in turn.":
  "Adónde van las cartas: por la izquierda al siguiente, por la derecha al anterior, al de enfrente o a ninguno. Si es rotando, cada reparto sigue ese orden."
"target": "objetivo"
"Points that end the match.": "Puntos con los que acaba la partida."
"The match ends after a round that leaves somebody with {target} or more.":
  "La partida acaba tras una ronda que deja a alguien con {target} o más."
"Passes to": "Pasa a"
