"""What kind of thing a sentence claims, as far as a few English and Spanish words can tell.

Code shows which sentences a house rule touches. Where a touch is mostly harmless, these tests pick out the sentences
that it can make false: a new `forbid` belies "you may", and leaves "you must" as true as it was.
"""

import re

from houserules.model.deck import NUMBER_WORDS
from houserules.model.words import fold

_NUMBER = rf"(?:\d+|{'|'.join(NUMBER_WORDS)}|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez)"
_A_NUMBER = re.compile(rf"\b{_NUMBER}\b")
_SO_MANY_CARDS = re.compile(rf"(?:\b(?:{_NUMBER}|una)|\}})(?: \w+){{0,2}} \[?(?:cards?|cartas?)\b")
_NO_MOST = re.compile(r"\b(?:or more|at least|o mas|al menos)\b")
_PARTS = re.compile(r"[.;:!]")
_IF_ABLE = re.compile(r"\b(?:if you (?:can|cannot)|si (?:no )?puedes)\b")
_NO_NEED = re.compile(r"\b(?:need not|no hace falta|no hay obligacion)\b")
_LEAVE = re.compile(r"\b(?:may|can|any|even|freely|lets you|puede[sn]?|cualquiera?|incluso|aunque)\b")
_DENIAL = re.compile(r"\b(?:no|not|nobody|never|cannot|nadie|nunca|ningun[ao]?)\b")
_ONLY = re.compile(r"\b(?:only|solo)\b")
_ONCE = re.compile(r"\b(?:(?<!at )once|una (?:sola )?vez)\b")
_SECRET = re.compile(r"\b(?:sees?|seen|unseen|secret[oa]?|face.down|boca abajo|ve[sn]?)\b")
_IN_SIGHT = re.compile(r"\b(?:face.up|boca arriba)\b")
_ORDER = re.compile(r"\b(?:(?:high|low)(?:er|est)?|most|fewest|mas|menos|alt[oa]s?|baj[oa]s?)\b")
_ENDING = re.compile(r"(?<=\w\w)(?:ing|ed|es|s|e)$")
_DOUBLED = re.compile(r"(\w)\1$")
_LITTLE_WORDS = """
    a an the of to in on at by for from with and or but if as is are be it its that this their your you they who whoever
    when there has have had no not need must may can still even any each one same than more up down put card player play
    rule round turn another s el la los las un una de del en y o que se por con carta jugador
"""


def _stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def stems(text: str) -> set[str]:
    """Alike for "pass", "passes" and "passed"."""
    return {*map(_stem, _words(text))}


_LITTLE = stems(_LITTLE_WORDS)


def is_telling(name: str) -> bool:
    """Whether it is more than a word that most sentences have, such as `play`."""
    return not stems(name) <= _LITTLE


def mentions(sentence: str, name: str) -> bool:
    """Whether it has a telling word of a name such as `pay_tribute`; or if the name has none, all of its words."""
    wanted, said = stems(name), stems(sentence)
    return not said.isdisjoint(wanted - _LITTLE) if wanted - _LITTLE else wanted <= said


def announces(line: str, step: str) -> bool:
    """Whether it says that a step is being done, as "Ana takes two" does of `take`."""
    said = {*_words(line)}
    return any(word in said or f"{word}s" in said for word in _words(step) if _stem(word) not in _LITTLE)


def is_on_the_subject_of(sentence: str, other: str) -> bool:
    """Whether the other has two of its telling words, or the only one."""
    telling = stems(sentence) - _LITTLE
    return bool(telling) and len(telling & stems(other)) >= min(2, len(telling))


def numbers_in(sentence: str) -> set[str]:
    """In figures, if they are English words."""
    found = _A_NUMBER.findall(fold(sentence))
    return {str(NUMBER_WORDS.index(each)) if each in NUMBER_WORDS else each for each in found}


def spells(sentence: str, number: object) -> bool:
    return str(number) in numbers_in(sentence) or (
        number == 1 and not {"a", "an", "un", "una"}.isdisjoint(_words(sentence))
    )


def counts_cards(sentence: str) -> bool:
    return bool(_SO_MANY_CARDS.search(fold(sentence)))


def caps_cards(sentence: str) -> bool:
    """As "one to four cards" does, and "one or more cards" does not."""
    return counts_cards(sentence) and not _NO_MOST.search(fold(sentence))


def permissions(sentence: str) -> list[str]:
    """Its parts that say what a player is free to do."""
    parts = _PARTS.split(_NO_NEED.sub("may", _IF_ABLE.sub("", fold(sentence))))
    return [part for part in parts if _LEAVE.search(part) and not (_DENIAL.search(part) or _ONLY.search(part))]


def _denials(sentence: str) -> list[str]:
    return [*filter(_DENIAL.search, re.split(r"[.,;:!]| and ", _IF_ABLE.sub("", fold(sentence))))]


def denies(sentence: str, name: str) -> bool:
    """Whether it says that there is no such thing, or that it does not happen."""
    return any(mentions(part, name) for part in _denials(sentence))


def gainsays(sentence: str, other: str) -> bool:
    """Whether it denies something, in several telling words, that the other says outright."""
    denied = (stems(_DENIAL.sub("", part)) - _LITTLE for part in _denials(sentence))
    return not _denials(other) and any(len(each) > 1 and each <= stems(other) for each in denied)


def gives_a_choice(sentence: str) -> bool:
    return not {"or", "o"}.isdisjoint(_words(sentence)) and not _DENIAL.search(fold(sentence))


def says_once(sentence: str) -> bool:
    return bool(_ONCE.search(fold(sentence)))


def says_who_sees(sentence: str) -> bool:
    return bool(_SECRET.search(fold(sentence)))


def says_face_up(sentence: str) -> bool:
    return bool(_IN_SIGHT.search(fold(sentence)))


def says_which_is_best(sentence: str) -> bool:
    return bool(_ORDER.search(fold(sentence)))
