"Re-entered": "Reenganche"
"The first time that you go over {limit}, you come back with the highest score of those who have not.":
  "La primera vez que pasas de {limit}, te reenganchas con los puntos del que más tenga sin haberse pasado."
"{who} re-enters.": "{who} se reengancha."
"re entry": "reenganche"
"A player with more than {limit} [point|points] after a round is out for good, unless they re-enter.":
  "Quien pasa de {limit} [punto|puntos] al acabar una ronda queda eliminado, salvo que se reenganche."
