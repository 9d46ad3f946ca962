"""Turning the parser's complaint into the likely mistake."""

import re

from lark import UnexpectedInput, UnexpectedToken

from houserules.model.diagnostic import Diagnostic
from houserules.model.source import Span
from houserules.model.words import closest, listing

_DESCRIPTIONS = {
    "NAME": "a name",
    "SLUG": "a name",
    "NUMBER": "a number",
    "CARD": "a card",
    "STRING": "a sentence in double quotes",
    "_NL": "the end of the line",
    "_INDENT": "an indented line",
    "ADJUST": '"+="',
    "ONE_OF": '"one of"',
    "OF_REFUSING": '"of"',
    "OUT_OF_TURN": '"out of turn"',
}
_SIGNS = {"COLON": ":", "COMMA": ",", "EQUAL": "=", "DOTS": "..", "LPAR": "(", "RPAR": ")", "RSQB": "]", "RBRACE": "}"}
_OPERATORS = {
    "AND",
    "OR",
    "NOT",
    "IN",
    "CAN",
    "COMPARE",
    "PLUS",
    "MINUS",
    "TIMES",
    "OVER",
    "DOT",
    "DOTS",
    "LSQB",
    "LPAR",
}
_CLAUSES = ("before", "after", "instead", "forbid", "allow", "offer", "prefer", "reveal")

# Habits from other languages, by the start of the line or the word at fault.
_HABITS = {
    "elif": 'write "else if"',
    "then": 'write ":" in place of "then"',
    "is": 'compare with "==", as in card.rank == 7',
    "%": "write mod(a, b)",
    "&": 'write "and"',
    "|": 'write "or"',
    "!": 'write "not"',
    ";": "put each statement on a line of its own",
    "'": "sentences go in double quotes",
    "‘": "sentences go in double quotes",
    "return": 'a step has no result; "end NAME" leaves it early',
    "break": 'put the loop in a step of its own, and leave it with "end NAME"',
    "def": 'a step starts with "to", and a formula with "let"',
    "when": 'write "after EVENT:" for an event, or "if" for a condition',
}


def explain(error: UnexpectedInput, piece: Span) -> Diagnostic:
    source, text = piece.source, piece.source.text
    token = error.token if isinstance(error, UnexpectedToken) else None
    at_end = token is not None and token.type in ("_NL", "_INDENT", "_DEDENT", "$END")
    start = min(piece.start - 1 + (error.pos_in_stream or 0), piece.end - 1)
    found = "" if at_end else _word_at(text, start, len(token) if token else 1)
    span = Span(source, start, start + max(1, len(found)))
    line = source.line(span.line)
    before = line[: span.column - 1]
    accepted = _accepted(error)

    def problem(message: str, hint: str = "", fix: str | None = None) -> Diagnostic:
        return Diagnostic(span, "syntax", message, hint, fix=fix)

    if found in ('"', "“", "”"):
        return problem("this sentence has no closing quote on its line")
    if at_end and "_INDENT" in accepted:
        return problem('nothing is indented under this ":"')
    if at_end and re.fullmatch(r"\s*zone\s+\w+\s*", before.lower()):
        return problem("a zone says who sees it", 'add ": open", ": hidden" or ": private, per player"')
    runs_on = not before.strip() and start > piece.start + len(line)
    if "COLON" in accepted and (at_end or runs_on):
        previous = len(re.sub(r"(\s|#[^\n\"]*\n)+$", "", text[max(piece.start, start - 400) : start]))
        end = start if at_end else max(piece.start, start - 400) + previous
        return Diagnostic(Span(source, end, end + 1), "syntax", 'a ":" is missing at the end of this line')
    message = "the line ends too soon" if at_end else f"{_quoted(found)} cannot stand here"
    first_word = (line.split() or [""])[0].lower().rstrip(":")
    if habit := _HABITS.get(found.lower()) or _HABITS.get(first_word):
        return problem(message, habit)
    if hint := _likely_mistake(before.lower(), found.lower(), line[span.column - 1 :].lower(), accepted):
        return problem(message, hint)
    if found == "=" and "COMPARE" in accepted:
        return problem(message, 'to compare, write "=="', "==")
    if (found.lower(), first_word) in (("avoid", "avoid"), ("by", "prefer")) and "BY" not in accepted:
        return problem(message, "a weight for bots belongs inside advice: write  advice NAME:  above it")
    if "RULE" in accepted and found.lower() in _CLAUSES:
        return problem(message, 'a clause belongs inside a rule: write  rule NAME "A sentence.":  above it')
    keywords = [name.lower() for name in accepted if name.isalpha() and name not in {*_DESCRIPTIONS, *_SIGNS}]
    if found[:1].isalpha() and (meant := closest(found, keywords)) and meant != found.lower():
        return problem(message, f'did you mean "{meant}"?', meant)
    if runs_on and "_NL" in accepted:
        return problem(message, "this line is indented further than the one above, so it is read as part of that one")
    return problem(message, _expectation(accepted))


# For a line that goes wrong after text like this, the likely mistake.
_SHAPES = (
    (r"\s*(\w+)\s*=", r"\s*", 'to change an option, write "set {0} = ..."; for a new one, "option {0} = ..."'),
    (
        r".*:\s*(if|while)\b",
        r".*:\s*(if|while)\s*",
        'put the "{0}" on a line of its own, or its condition before the first ":"',
    ),
    (
        r".*:\s*(forbid|allow|offer|prefer|reveal)\b",
        r".*:\s*\w+\s*",
        '"{0}" is a clause of its own: put it directly in the rule',
    ),
    (
        r".*?\b(?:rule|despite|var|let|to|action|option|zone)\s+(\w+)-(\w+)",
        r".*\w",
        "write {0}_{1}: only a file's name has hyphens",
    ),
    (r"\s*remove\s+(\w+)\s*$", r"\s*remove\s*", 'say what kind of thing it is, as in "remove rule {0}"'),
    (r"\s*(?:house|game|library)\b.*:", r".*", 'this line has no ":"'),
    (
        r"\s*allow\b(?!.*despite)",
        r".*",
        'an "allow" names the rule that it overrides, as in "allow draw despite must_play"',
    ),
    (r"\s*offer\b(?!.*(?:with|anytime))", r".*", 'say when: "with" the move that it stands beside, or "anytime"'),
    (r"\s*players\s+(\d+)\s*(?:-|to)\s*(\d+)", r".*", 'write "players {0}..{1}"'),
    (r".*\bof\s+(\w+)\s*(?:,|\bor\b)\s*(\w+)", r".*\bof\s+\w+\s*", 'for one of several, write "of [{0}, {1}]"'),
    (r".*\bsay\s+[\"“]", r".*say\s*", 'write say("...")'),
    (r".*\.(\w+)\(\)", r".*\.\w+\(", "write {0}(...), with the player or zone as an argument"),
    (r".*//", r"[^/]*/?", 'a comment starts with "#"'),
    (r".*(\+|-)\1", r".*\w\s*[-+]?", 'write "{0}= 1"'),
    (r".*[<>]=?[^<>]*[<>]", r".*[<>]=?[^<>]*", 'join two comparisons with "and", or write "in 3..6"'),
)


def _likely_mistake(before: str, found: str, rest: str, accepted: set[str]) -> str:
    if len(before) + len(rest) > 300:
        return ""
    for whole, so_far, hint in _SHAPES:
        if (match := re.match(whole, before + rest)) and re.fullmatch(so_far, before):
            return hint.format(*match.groups())
    if "ADJUST" in accepted and before.rstrip().endswith(")") and found:
        return "put each statement on a line of its own"
    return ""


def _quoted(found: str) -> str:
    return "a sentence" if found[:1] in '"“”' else f'"{found}"'


def _word_at(text: str, start: int, length: int) -> str:
    word = re.match(r"\w{1,40}", text[start : start + 40])
    return word[0] if word else text[start : start + min(length, 40)]


def _accepted(error: UnexpectedInput) -> set[str]:
    interactive = getattr(error, "interactive_parser", None)
    return set(interactive.accepts() if interactive else getattr(error, "allowed", None) or ())


def _expectation(accepted: set[str]) -> str:
    if "RULE" in accepted and "GAME" in accepted:
        return 'a declaration starts with a word such as "rule", "option", "var", "let", "to", "action" or "replace"'
    if {"NAME", "NUMBER", "LSQB"} <= accepted:
        return "a statement is expected" if "ASK" in accepted else "a value is expected"
    if "PLUS" in accepted or "DOT" in accepted:
        accepted = accepted - _OPERATORS
    words = {_DESCRIPTIONS.get(name, f'"{_SIGNS.get(name, name.lower())}"') for name in accepted - {"$END", "_DEDENT"}}
    return f"expected {listing(sorted(words), 'or')}" if words else ""
