"""A spreadsheet's functions, by their English and Spanish names, as formulas of the language."""

import re
from collections.abc import Sequence

from houserules.lang import tree
from houserules.lang.hints.mend import Mend
from houserules.model.deck import Deck
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.words import fold

# The functions that take criteria: what each does with the items that meet them.
_FILTERED = {
    name: total
    for total, names in {
        "count": "countif contar.si countifs",
        "sum": "sumif sumar.si sumifs",
        "average": "averageif promedio.si averageifs",
        "max": "maxifs",
        "min": "minifs",
    }.items()
    for name in names.split()
}
_COLUMNS = ("rank", "suit", "score")


def mend_for_function(call: tree.Call | tree.Field, deck: Deck) -> Mend | None:
    """A name with a dot in it, as the Spanish ones have, has been read as a field."""
    name = Span(call.span.source, call.span.start, call.name.span.end).text
    if fix := _formula(fold(name), call.args or (), deck):
        return Mend(call.span, fix, Message('for a spreadsheet\'s {name}, write "{meant}"', name=name, meant=fix))
    if total := _FILTERED.get(fold(name)):
        example = _total(total, "c" if total == "count" else "c.rank", "for c in hand if c.rank > 7")
        hint = Message('for a spreadsheet\'s {name}, write a formula such as "{meant}"', name=name, meant=example)
        return Mend(call.span, None, hint)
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
        case "randbetween" | "aleatorio.entre" | "randint", [least, most]:
            return f"random({least}..{most})"
        case "average" | "promedio", [values]:
            return f"(sum({values}) / count({values}))"
    return _filtered(name, args, deck) if name in _FILTERED else None


def _filtered(name: str, args: Sequence[tree.Formula], deck: Deck) -> str | None:
    """What is added up comes last in SUMIF, and first in SUMIFS. Each criterion follows the range that it tests."""
    total, added = _FILTERED[name], None
    if total != "count" and name.endswith("ifs"):
        added, *args = args
    elif total != "count" and len(args) == 3:
        *args, added = args
    ranges, criteria = [_column(each) for each in args[::2]], args[1::2]
    if len(ranges) != len(criteria) or len({source for source, _ in ranges}) != 1:
        return None
    if any(isinstance(each, tree.Operation) and each.sign not in ("+", "-", "*", "/") for each in criteria):
        return None
    source, field = ranges[0]
    item = "p" if field == "score" else "c"
    value = item if total == "count" else f"{item}.{'score' if field == 'score' else 'rank'}"
    if isinstance(added, tree.Number):
        value = added.span.text
    elif added:
        other, field = _column(added)
        if other != source:
            return None
        value = f"{item}.{field or 'rank'}"
    tests = (_test(item, field, criterion, deck) for (_, field), criterion in zip(ranges, criteria, strict=True))
    return _total(total, value, f"for {item} in {source} if {' and '.join(tests)}")


def _total(total: str, value: str, loop: str) -> str:
    return f"(sum({value} {loop}) / count({value} {loop}))" if total == "average" else f"{total}({value} {loop})"


def _column(formula: tree.Formula) -> tuple[str, str | None]:
    """A range such as `hand.suit`, as its list and the field that is read of each item."""
    if isinstance(formula, tree.Field) and formula.name.word in _COLUMNS:
        return _operand(formula.of), formula.name.word
    return _operand(formula), None


def _operand(formula: tree.Formula) -> str:
    is_loose = isinstance(formula, tree.Operation) and formula.sign in ("if", "or")
    return f"({formula.span.text})" if is_loose else formula.span.text


def _test(item: str, field: str | None, criterion: tree.Formula, deck: Deck) -> str:
    """A criterion such as `7` or `">7"`, as a condition on an item, or on a field of it."""
    words = criterion.text if isinstance(criterion, tree.String) else criterion.span.text
    sign = re.match(r"\s*(<>|<=|>=|<|>|=|)\s*", words)
    assert sign
    value = words[sign.end() :]
    is_suit = fold(value) in (fold(suit.name) for suit in deck.suits) or value.endswith(".suit")
    comparison = {"": "==", "=": "==", "<>": "!="}.get(sign[1], sign[1])
    field = field or ("suit" if is_suit else None if re.search(r"\w-[^\W\d]", value) else "rank")
    return f"{item}{f'.{field}' if field else ''} {comparison} {value}"
