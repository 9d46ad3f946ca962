"Before each pass, the dealer says which way the cards go.":
  "Antes de cada pase, quien reparte dice hacia dónde van las cartas."
"onward": "adelante"
"Passing": "Se pasa"
"call": "mandar"
"Say which way the cards go.": "Di hacia dónde van las cartas."
"{me} calls {chosen}.": "{me} manda: {chosen}."
"Before each pass, the dealer calls it: onward to the next seat, or back to the one before.":
  "Antes de cada pase, quien reparte manda: adelante, al siguiente, o atrás, al anterior."
"dealer calls": "manda quien da"
"calling": "el aviso"
"Again and again, everybody gives a card the way that the dealer calls, all at once.":
  "Una y otra vez, todos a la vez pasan una carta hacia donde diga quien reparte."
