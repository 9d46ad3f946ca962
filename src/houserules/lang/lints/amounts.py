"""Numbers of cards that are not what they seem to be."""

from collections.abc import Iterator

from houserules.builtins import cards, lists
from houserules.lang import typed as t
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, lines
from houserules.model.types import ZONE, list_of


def negative_amounts(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """By one of these somebody has meant cards to go the other way."""
    calls = (line for event in rules.events for line in event.statements() if isinstance(line, t.Run))
    for call in (each for each in calls if each.span.source is unit.file.source):
        for param, arg in zip(call.event.params, call.args, strict=True):
            if _is_below_zero(arg) and _counts_cards(param, call.event):
                problem = Message("this can never take effect: a number below zero moves no cards")
                hint = Message('to get rid of a card, move it, as in "move(first(hand, 1), stock)"')
                yield Diagnostic(arg.span, "never-fires", problem, hint, "warning")


def counted_zones(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """`count(rivals.hand)` is as many as there are rivals."""
    own = (formula for formula in rules.formulas() if formula.span.source is unit.file.source)
    for count in (part for formula in own for part in formula.walk() if isinstance(part, t.Apply)):
        zones = count.args[0] if count.builtin is lists.COUNT else None
        if isinstance(zones, t.Each) and zones.type == list_of(ZONE) and zones.local.span is None:
            whose, name = zones.args[0].span.text, zones.span.text.rpartition(".")[2]
            hint = lines(
                Message('for all their cards together, write "{meant}"', meant=f"count(combined({zones.span.text}))"),
                Message(
                    'to ask about each by itself, write as in "{meant}"',
                    meant=f"any(count(p.{name}) == 1 for p in {whose})",
                ),
            )
            yield Diagnostic(
                count.span, "counts-zones", Message("this counts the zones, not the cards in them"), hint, "warning"
            )


def _is_below_zero(expr: t.Expr) -> bool:
    is_negation = isinstance(expr, t.Apply) and expr.builtin.name == "-" and len(expr.args) == 1
    return is_negation and isinstance(number := expr.args[0], t.Const) and bool(number.value)


def _counts_cards(param: t.Local, event: t.Event) -> bool:
    """Whether the step's own body takes that many cards off a zone, whatever the number is."""
    parts = (part for line in event.body if isinstance(line, t.Do) for part in line.verb.walk())
    taken = (part.args[1] for part in parts if isinstance(part, t.Apply) and part.builtin is cards.TOP_FEW)
    return any(isinstance(number, t.Use) and number.local is param for number in taken)
