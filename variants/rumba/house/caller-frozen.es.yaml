"Nobody may peek at, swap or match the caller's cards.":
  "Nadie puede espiar, cambiar ni emparejar las cartas de quien ha cantado."
"caller frozen": "quien canta es intocable"
"An 8 lets you peek at a card of your own, unless you are the caller.":
  "Con un 8 puedes espiar una carta tuya, salvo que hayas cantado."
"A 9 lets you peek at a card of a rival who has not called.":
  "Con un 9 puedes espiar una carta de un rival que no haya cantado."
"A 10 lets you swap a card of yours, unseen, with one of a rival who has not called.":
  "Con una sota puedes cambiar una carta tuya, sin verlas, por una de un rival que no haya cantado."
"An 11 lets you look at a card of yours, and one of a rival who has not called.":
  "Con un caballo puedes mirar una carta tuya y una de un rival que no haya cantado."
"Show the card of any player but the caller against the top discard. If it is another number, it stays, and you take that discard.":
  "Destapa una carta de cualquiera que no haya cantado y compárala con el último descarte. Si es de otro número, se queda donde estaba y tú te llevas ese descarte."
