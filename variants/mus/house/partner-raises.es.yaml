"partner raises": "sube el compañero"
"When the first to answer a bet accepts it, their partner may still raise.":
  "Cuando el primero en contestar a un envite lo quiere, su compañero aún puede subirlo."
"Take the bet, unless your partner then raises it.": "Acepta el envite, salvo que tu compañero lo suba después."
"Each who takes part may pass or bet, in order, until one bets.":
  "Los que entran pueden pasar o envidar, por orden, hasta que uno envida."
