"""A spreadsheet's functions, by their English and Spanish names, as formulas of the language."""

import re
from collections.abc import Sequence

from houserules.lang import tree
from houserules.lang.hints.mend import Mend
from houserules.model.deck import Deck
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.words import fold


def mend_for_function(call: tree.Call | tree.Field, deck: Deck) -> Mend | None:
    """A name with a dot in it, as the Spanish ones have, has been read as a field."""
    name = Span(call.span.source, call.span.start, call.name.span.end).text
    if fix := _formula(fold(name), call.args or (), deck):
        return Mend(call.span, fix, Message('for a spreadsheet\'s {name}, write "{meant}"', name=name, meant=fix))
    return None


def _formula(name: str, args: Sequence[tree.Formula], deck: Deck) -> str | None:
    match name, [_operand(arg) for arg in args]:
        case "if" | "si", [condition, then, otherwise]:
            return f"({then} if {condition} else {otherwise})"
        case "and" | "y", [_, _, *_] as conditions:
            return f"({' and '.join(conditions)})"
        case "or" | "o", [_, _, *_] as conditions:
            return f"({' or '.join(conditions)})"
        case "no", [condition]:
            return f"(not {condition})"
        case "countif" | "contar.si", [cards, _]:
            return f"count(c for c in {cards} if {_test(args[1], deck)})"
        case "sumif" | "sumar.si", [cards, _]:
            return f"sum(c.rank for c in {cards} if {_test(args[1], deck)})"
        case "average" | "promedio", [values]:
            return f"(sum({values}) / count({values}))"
    return None


def _operand(formula: tree.Formula) -> str:
    is_loose = isinstance(formula, tree.Operation) and formula.sign in ("if", "or")
    return f"({formula.span.text})" if is_loose else formula.span.text


def _test(criterion: tree.Formula, deck: Deck) -> str:
    """A criterion such as `7` or `">7"`, as a condition on the card `c`."""
    words = criterion.text if isinstance(criterion, tree.String) else criterion.span.text
    sign = re.match(r"\s*(<>|<=|>=|<|>|=|)\s*", words)
    assert sign
    value = words[sign.end() :]
    is_suit = fold(value) in (fold(suit.name) for suit in deck.suits) or value.endswith(".suit")
    comparison = {"": "==", "=": "==", "<>": "!="}.get(sign[1], sign[1])
    return f"{'c.suit' if is_suit else 'c' if '-' in value else 'c.rank'} {comparison} {value}"
