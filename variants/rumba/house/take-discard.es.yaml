"take": "coger"
"{me} takes the top discard.": "{me} coge el último descarte."
"A turn may start with taking the top discard, which must be kept.":
  "Puedes empezar el turno cogiendo el último descarte, y entonces tienes que quedártelo."
"take discard": "coger el descarte"
"In your turn, take the top discard and keep it, or draw a card that only you see, and discard it or keep it. Then say {done}, or call {rumba}.":
  "En tu turno, coge el último descarte y quédatelo, o roba una carta, que solo ves tú, y descártala o quédatela. Luego di «{done}» o canta «{rumba}»."
