"With two players, each plays two cards to a trick, by turns. They draw back to three alternately.":
  "Entre dos, cada uno echa dos cartas por baza, alternándose. Luego roban por turnos hasta volver a tener tres."
"two cards": "dos cartas"
"After a trick, draw by turns from its winner, a card for each that you played. The face-up card is drawn last.":
  "Tras cada baza se roba por turnos, desde quien la ha ganado, una carta por cada una que se echó. La que pinta se roba la última."
