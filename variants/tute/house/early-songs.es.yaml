"A side may sing or call tute only after the first trick that it takes.":
  "Una pareja solo puede cantar, también tute, tras la primera baza que hace."
"early songs": "cantes tempranos"
"After the first trick that their side takes, and until the next lead, either partner may sing or call tute.":
  "Tras la primera baza de su pareja, y hasta que se sale a la siguiente, los dos compañeros pueden cantar, también tute."
