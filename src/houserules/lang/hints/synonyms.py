"""Words that people use for what every game has: numbers, the players, and the built-ins."""

from houserules.model.deck import NUMBER_WORDS
from houserules.model.words import fold

_SPANISH_NUMBERS = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce"
_OTHER_WORDS = {
    "yes": "true verdadero cierto si",
    "no": "false falso",
    "none": "null nobody nothing nadie nada ninguno",
    "me": "i myself self you yourself yo mi tu",
    "players": "everybody everyone all_players todos todas jugadores",
    "rivals": "others everybody_else everyone_else other_players rivales demas otros",
    "partner": "companero companera pareja",
    "count": "len length size counta contar contara largo",
    "sum": "suma sumar",
    "floor": "int round rounddown trunc entero redondear truncar",
    "mod": "residuo resto",
    "1": "una un",
}
_MEANT = {word: meant for meant, words in _OTHER_WORDS.items() for word in words.split()}
_MEANT |= {word: str(n) for words in (NUMBER_WORDS, _SPANISH_NUMBERS.split()) for n, word in enumerate(words)}


def synonym(word: str) -> str | None:
    """What the language has for a word of English, of Spanish, of a spreadsheet or of another language."""
    return _MEANT.get(fold(word))
