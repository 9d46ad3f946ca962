"There is no limit on draws, while there are cards to draw.": "Se roba sin límite, mientras queden cartas."
"draw until playable": "robar hasta poder"
"Take a card, then play or draw again.": "Coge una carta; luego echa o vuelve a robar."
