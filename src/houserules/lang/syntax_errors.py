"""Turning the parser's complaint into the likely mistake."""

import re

from lark import Token, UnexpectedInput, UnexpectedToken

from houserules.lang.hints.clauses import mend_for_clause
from houserules.lang.hints.habits import is_prose, mend_for_habit
from houserules.lang.hints.mend import Mend, small_rule
from houserules.lang.hints.saying import mend_for_sentence
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, any_of, lines, perhaps
from houserules.model.source import Span
from houserules.model.words import closest

_DESCRIPTIONS: dict[str, object] = {
    "NAME": Message("a name"),
    "SLUG": Message("a name"),
    "NUMBER": Message("a number"),
    "CARD": Message("a card"),
    "STRING": Message("a sentence in double quotes"),
    "_NL": Message("the end of the line"),
    "_INDENT": Message("an indented line"),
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
    "elif": Message('write "else if"'),
    "is": Message('compare with "==", as in card.rank == 7'),
    "%": Message("write mod(a, b)"),
    "&": Message('write "and"'),
    "|": Message('write "or"'),
    "!": Message('write "not"'),
    ";": Message("put each statement on a line of its own"),
    "'": Message("sentences go in double quotes"),
    "‘": Message("sentences go in double quotes"),
    "return": Message('a step has no result; "end NAME" leaves it early'),
    "break": Message('put the loop in a step of its own, and leave it with "end NAME"'),
    "def": Message('a step starts with "to", and a formula with "let"'),
    "when": Message('write "after EVENT:" for an event, or "if" for a condition'),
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

    def problem(message: Message, hint: Message | None = None, fix: str | None = None) -> Diagnostic:
        return Diagnostic(span, "syntax", message, hint, fix=fix)

    if found in ('"', "“", "”"):
        return problem(Message("this sentence has no closing quote on its line"))
    if at_end and "_INDENT" in accepted:
        return problem(
            Message('nothing is indented under this ":"'),
            Message('start the lines that belong to a ":" two spaces further in than its own line'),
        )
    if at_end and re.fullmatch(r"\s*zone\s+\w+\s*", before.lower()):
        return problem(
            Message("a zone says who sees it"), Message('add ": open", ": hidden" or ": private, per player"')
        )
    if name := _name_with_spaces(line, before, found):
        return problem(_misplaced(found), Message('a name has no spaces: write "{name}"', name=name))
    runs_on = not before.strip() and start > piece.start + len(line)
    if "COMMA" in accepted and (mend := _missing_comma(error, span)):
        return mend.error("syntax", _misplaced(found))
    if "COLON" in accepted and (at_end or runs_on):
        previous = len(re.sub(r"(\s|#[^\n\"]*\n)+$", "", text[max(piece.start, start - 400) : start]))
        end = start if at_end else max(piece.start, start - 400) + previous
        return Diagnostic(Span(source, end, end + 1), "syntax", Message('a ":" is missing at the end of this line'))
    message = Message("the line ends too soon") if at_end else _misplaced(found)
    if not at_end and (mend := mend_for_clause(span) or mend_for_sentence(span)):
        return mend.error("syntax", message)
    if not at_end and is_prose(span):
        return problem(
            message, lines(Message("a rule cannot be written in plain words, but for its sentence"), small_rule())
        )
    if not at_end and (mend := mend_for_habit(span, piece, ends_statement="ADJUST" in accepted)):
        return mend.error("syntax", message)
    if at_end and accepted == {"FOR"}:
        hint = Message(
            'say which game it is for: "{line} for GAME"; "houserules list" shows the games', line=before.strip()
        )
        return problem(message, hint)
    if re.search(r'\bshown\s+["“][^"”]*["”]\s*(in|while)?\s*$', before.lower()) and accepted & {
        "WHILE",
        "HANDS",
        "PICKING",
    }:
        return problem(message, Message('after its label can come "if" and a condition, "while picking" or "in hands"'))
    first_word = (line.split() or [""])[0].lower().rstrip(":")
    if habit := _HABITS.get(found.lower()) or _HABITS.get(first_word):
        return problem(message, habit)
    if likely := _likely_mistake(before.lower(), found.lower(), line[span.column - 1 :].lower(), accepted):
        return problem(message, likely)
    if found == "=" and "COMPARE" in accepted:
        return problem(message, Message('to compare, write "=="'), "==")
    if (found.lower(), first_word) in (("avoid", "avoid"), ("by", "prefer")) and "BY" not in accepted:
        return problem(message, Message("a weight for bots belongs inside advice: write  advice NAME:  above it"))
    if "RULE" in accepted and found.lower() in _CLAUSES:
        return problem(message, Message('a clause belongs inside a rule: write  rule NAME "A sentence.":  above it'))
    keywords = [name.lower() for name in accepted if name.isalpha() and name not in {*_DESCRIPTIONS, *_SIGNS}]
    if found[:1].isalpha() and (meant := closest(found, keywords)) and meant != found.lower():
        return problem(message, perhaps(meant), meant)
    if "FORBID" in accepted and not at_end:
        hint = Message('a rule first says when it acts, as in "after turn:"; "houserules show GAME" lists the events')
        return problem(message, hint, f"after turn {found}" if found.lower() in ("if", "unless") else None)
    if runs_on and "_NL" in accepted:
        return problem(
            message, Message("this line is indented further than the one above, so it is read as part of that one")
        )
    return problem(message, _expectation(accepted))


# For a line that goes wrong after text like this, the likely mistake.
_SHAPES = (
    (
        r"\s*(\w+)\s*=",
        r"\s*",
        Message('to change an option, write "set {one} = ..."; for a new one, "option {one} = ..."'),
    ),
    (
        r".*:\s*(if|while)\b",
        r".*:\s*(if|while)\s*",
        Message('put the "{one}" on a line of its own, or its condition before the first ":"'),
    ),
    (
        r".*:\s*(forbid|allow|offer|prefer|reveal)\b",
        r".*:\s*\w+\s*",
        Message('"{one}" is a clause of its own: put it directly in the rule'),
    ),
    (
        r".*?\b(?:rule|despite|var|let|to|action|option|zone)\s+(\w+)-(\w+)",
        r".*\w",
        Message("write {one}_{other}: only a file's name has hyphens"),
    ),
    (r"\s*remove\s+(\w+)\s*$", r"\s*remove\s*", Message('say what kind of thing it is, as in "remove rule {one}"')),
    (r"\s*(?:house|game|library)\b.*:", r".*", Message('this line has no ":"')),
    (
        r"\s*allow\b(?!.*despite)",
        r".*",
        Message('an "allow" names the rule that it overrides, as in "allow draw despite must_play"'),
    ),
    (
        r"\s*offer\b(?!.*(?:with|anytime))",
        r".*",
        Message('say when: "with" the move that it stands beside, or "anytime"'),
    ),
    (r"\s*players\s+(\d+)\s*(?:-|to)\s*(\d+)", r".*", Message('write "players {one}..{other}"')),
    (r".*\bsay\s+[\"“]", r".*say\s*", Message('write say("...")')),
    (r".*\.(\w+)\(\)", r".*\.\w+\(", Message("write {one}(...), with the player or zone as an argument")),
    (r".*//", r"[^/]*/?", Message('a comment starts with "#"')),
    (r".*(\+|-)\1", r".*\w\s*[-+]?", Message('write "{one}= 1"')),
    (r".*[<>]=?[^<>]*[<>]", r".*[<>]=?[^<>]*", Message('join two comparisons with "and", or write "in 3..6"')),
)


def _likely_mistake(before: str, found: str, rest: str, accepted: set[str]) -> Message | None:
    if len(before) + len(rest) > 300:
        return None
    for whole, so_far, hint in _SHAPES:
        if (match := re.match(whole, before + rest)) and re.fullmatch(so_far, before):
            return hint.filled(**dict(zip(("one", "other"), match.groups(), strict=False)))
    if "ADJUST" in accepted and before.rstrip().endswith(")") and found:
        return Message("put each statement on a line of its own")
    return None


def _name_with_spaces(line: str, before: str, found: str) -> str:
    """If a file's first line has stopped at the second word of its name, that name with hyphens."""
    start = re.fullmatch(r"(?:game|house|library)\s+([\w-]+)\s+", before, re.IGNORECASE)
    if not (start and found.isalnum()) or closest(found, ["for", "called", "para"]):
        return ""
    if before.lower().startswith("house") and " for " not in line.lower():
        return ""  # The second word is more likely to be its game.
    rest = re.split(r"\s(?:for|called)\b|[#\"“]", line[len(before) :])[0]
    return "-".join([start[1], *rest.split()]).lower()


def _missing_comma(error: UnexpectedInput, at: Span) -> Mend | None:
    """For a word of the language that could stand here after a comma, such as `custom` or `per player`."""
    interactive, word, text = getattr(error, "interactive_parser", None), at.text.lower(), at.source.text
    if not (interactive and word.isalpha()) or (word == "for" and not re.match(r' *["“”]', text[at.end : at.end + 9])):
        return None
    ahead = interactive.copy()
    ahead.feed_token(Token("COMMA", ","))
    if word.upper() not in (accepted := ahead.accepts()) or "NAME" in accepted:
        return None
    before = at.source.line(at.line)[: at.column - 1]
    gap = len(before) - len(before.rstrip()) if before.strip() else 0
    hint = Message('a comma goes before it: write ", {word}"', word=word)
    return Mend(at._replace(start=at.start - gap), f", {at.text}", hint)


def _misplaced(found: str) -> Message:
    return (
        Message("a sentence cannot stand here")
        if found[:1] in '"“”'
        else Message('"{found}" cannot stand here', found=found)
    )


def _word_at(text: str, start: int, length: int) -> str:
    word = re.match(r"\w{1,40}", text[start : start + 40])
    return word[0] if word else text[start : start + min(length, 40)]


def _accepted(error: UnexpectedInput) -> set[str]:
    interactive = getattr(error, "interactive_parser", None)
    return set(interactive.accepts() if interactive else getattr(error, "allowed", None) or ())


def _expectation(accepted: set[str]) -> Message | None:
    if "RULE" in accepted and "GAME" in accepted:
        return Message(
            'a declaration starts with a word such as "rule", "option", "var", "let", "to", "action" or "replace"'
        )
    if {"NAME", "NUMBER", "LSQB"} <= accepted:
        return Message("a statement is expected") if "ASK" in accepted else Message("a value is expected")
    if "PLUS" in accepted or "DOT" in accepted:
        accepted = accepted - _OPERATORS
    words = {_DESCRIPTIONS.get(name, f'"{_SIGNS.get(name, name.lower())}"') for name in accepted - {"$END", "_DEDENT"}}
    return Message("expected {words}", words=any_of(sorted(words, key=str))) if words else None
