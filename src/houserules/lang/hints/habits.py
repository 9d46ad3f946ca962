"""Lines that cannot be parsed since they are written as in a spreadsheet, in Spanish, or as people speak."""

import re
from collections.abc import Callable

from houserules.lang.hints.mend import LONGEST_LINE, Mend, edited, masked, write
from houserules.lang.names import RESERVED
from houserules.model.message import Message, all_of
from houserules.model.source import Span
from houserules.model.words import fold

_LONGEST_DECLARATION = 5_000

# A phrase stands before any that it begins with.
_SPANISH = {
    "regla de la casa": "house",
    "casa": "house",
    "regla": "rule",
    "despues de": "after",
    "despues": "after",
    "tras": "after",
    "antes de": "before",
    "antes": "before",
    "en lugar de": "instead of",
    "en vez de": "instead of",
    "prohibir": "forbid",
    "prohibido": "forbid",
    "permitir": "allow",
    "a pesar de": "despite",
    "a menos que": "unless",
    "salvo si": "unless",
    "si no": "else",
    "sino": "else",
    "si": "if",
    "mientras": "while",
    "para cada": "for",
    "por cada": "for",
    "para": "for",
    "en": "in",
    "de": "of",
    "y": "and",
    "o": "or",
    "opcion": "option",
    "quitar": "remove",
    "sustituir": "replace",
}
_ACCENTED = str.maketrans({"e": "[eé]", "o": "[oó]", " ": " +"})
_SPANISH_PHRASES = "|".join(words.translate(_ACCENTED) for words in _SPANISH)
_SPANISH_WORD = re.compile(rf"(?<![\w.-])({_SPANISH_PHRASES})(?![\w.(-])", re.IGNORECASE)
_SIGNS = {"<>": "!=", "≠": "!=", "=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=", "×": "*", "÷": "/"}
_JOINER = r"\s*(?:,|\b(?:and|or|y|o)\b)\s*"
_FILLERS = ("card", "cards", "carta", "cartas")


def mend_for_habit(at: Span, declaration: Span, ends_statement: bool) -> Mend | None:
    """`at` is where parsing stopped, and `ends_statement` whether what is before it could be a whole statement."""
    line, start = masked(at.source.line(at.line)), at.start - at.column + 1
    if len(line) > LONGEST_LINE:
        return None
    for pattern, mend in _HABITS:
        for match in re.finditer(pattern, line, re.IGNORECASE):
            span = Span(at.source, start + match.start(), start + match.end())
            if span.holds(at) and (found := mend(span, match)):
                return found
    return _in_english(at, declaration) or (_with_brackets(at, line) if ends_statement else None)


def is_prose(at: Span) -> bool:
    """Whether parsing has stopped in a line of plain words, which does not even start as a line of rules does."""
    line = masked(at.source.line(at.line)).strip().rstrip(".:")
    words, read = line.split(), at.source.line(at.line)[: at.column - 1].split()
    if not re.fullmatch(r"[\w\s,'’¿?¡!]+", line):
        return False
    return len(words) >= 5 if len(read) < 2 else len(words) >= 7 and words[0].lower() in ("after", "if")


def _comma(span: Span, match: re.Match[str]) -> Mend | None:
    before = match.string[: match.start()]
    is_inside = sum(map(before.count, "([")) > sum(map(before.count, ")]"))
    return Mend(span, ",", Message('between brackets, separate things with ","')) if is_inside else None


def _needless_equals(span: Span, match: re.Match[str]) -> Mend | None:
    """Not the one of an assignment, which follows a name."""
    if re.search(r"(?:^|[(,:]|\bif) *$", match.string[: match.start()], re.IGNORECASE):
        return Mend(span, "", Message('a formula does not start with "=": take it out'))
    return None


def _one_word(span: Span, match: re.Match[str]) -> Mend | None:
    if {match[1].lower(), match[2].lower()} & RESERVED:
        return None
    if match[1].lower() == "the":
        return write(span, match[2])
    name = f"{match[1]}_{match[2]}"
    return Mend(
        span, name, Message('a name is one word, as in "{name}"; two values need a comma between them', name=name)
    )


def _card(span: Span, match: re.Match[str]) -> Mend:
    card = f"{match['rank']}-{match['suit']}"
    return Mend(span, card, Message('a card is one word, with a hyphen: write "{card}"', card=card))


def _several(span: Span, match: re.Match[str]) -> Mend:
    items = f"[{', '.join(filter(None, re.split(_JOINER, match[0], flags=re.IGNORECASE)))}]"
    return Mend(span, items, Message('for one of several, write "of {items}"', items=items))


def _loop(span: Span, match: re.Match[str]) -> Mend:
    name = match["name"]
    if match["rest"]:
        return write(span, f"for {name}{match['rest']}")
    return write(span, f"for p in {name}" if name.lower().endswith("s") else f"for {name} in {name}s")


_HABITS: tuple[tuple[str, Callable[[Span, re.Match[str]], Mend | None]], ...] = (
    ("|".join(_SIGNS), lambda span, match: write(span, _SIGNS[match[0]])),
    (";", _comma),
    ("(?<![=!<>])=(?!=)", _needless_equals),
    (r"([0-9.]+) *%(?! *(?!if|and|or|else|unless)[\w(])", lambda span, match: write(span, f"{match[1]} / 100")),
    (
        r"\b(then|entonces)\b:?",
        lambda span, match: Mend(span, ":", Message('write ":" in place of "{word}"', word=match[1])),
    ),
    (r"(?:(?<=\bof )|(?<=[=!]= ))(?:(?:the|el|la) +)?(?P<rank>\w+) +(?:of|de) +(?P<suit>[^\W\d]\w*)", _card),
    (rf"(?<=\bof )[\w-]+(?:(?:{_JOINER})+[\w-]+)+", _several),
    (r"(?<=\bof )(?:the|an?|any|el|la|una?) +(?!if\b|unless\b)([\w-]+)", lambda span, match: write(span, match[1])),
    (r"\bfor +(?:each|every|all) +(?!in\b)(?P<name>\w+)(?:(?P<rest> +in)\b|(?= *:| +if\b))", _loop),
    (r"(?:(?<=\()|(?<=, ))(?:the +)?([^\W\d]\w*) +([^\W\d]\w*)(?= *[,).])", _one_word),
)


def _in_english(at: Span, declaration: Span) -> Mend | None:
    """The whole declaration, if parsing has stopped at one of the language's words in Spanish, or just after it."""
    if len(declaration.text) > _LONGEST_DECLARATION:
        return None
    edits, meanings = [], {}
    for match in _SPANISH_WORD.finditer(text := masked(declaration.text)):
        words = " ".join(fold(match[0]).split())
        if words not in _SPANISH:  # A pattern that ignores case takes a few other letters for these.
            continue
        is_if_not = words == "si no" and not text[match.end() :].lstrip(" ").startswith(":")
        meanings[match[0]] = "if not" if is_if_not else _SPANISH[words]
        span = Span(at.source, declaration.start + match.start(), declaration.start + match.end())
        edits.append((span, meanings[match[0]]))
    if not any(span.holds(at) or at.source.text[span.end : at.start].isspace() for span, _ in edits):
        return None
    whole = Span(at.source, edits[0][0].start, edits[-1][0].end)
    pairs = all_of(Message('"{english}" for "{spanish}"', english=new, spanish=old) for old, new in meanings.items())
    return Mend(whole, edited(whole, edits), Message("the language's words are English: write {pairs}", pairs=pairs))


def _with_brackets(at: Span, line: str) -> Mend | None:
    """A step's name, and then a few plain values."""
    before, rest = line[: at.column - 1], line[at.column - 1 :].rstrip()
    name = re.search(r"(?:^|:)\s*(\w+) +$", before)
    values = [word for word in rest.replace(",", " ").split() if fold(word) not in _FILLERS]
    if not (name and re.fullmatch(r"[\w\s,.-]+", rest)) or len(values) > 2:
        return None
    span = Span(at.source, at.start - len(before) + name.start(1), at.start + len(rest))
    call = f"{name[1]}({', '.join(values)})"
    return Mend(span, call, Message('what a step is given goes in brackets: write "{call}"', call=call))
