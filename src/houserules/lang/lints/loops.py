"""Loops over players that do everything to the player who moved."""

from collections.abc import Iterator

from houserules.lang import typed as t
from houserules.lang.hints.mend import edited, shown, trimmed
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, lines
from houserules.model.source import Span
from houserules.model.types import PLAYER


def unused_players(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    for event in rules.events:
        for loop in event.statements():
            if isinstance(loop, t.For) and loop.span.source is unit.file.source and _ignores_its_player(loop):
                yield from _warning(loop)


def _ignores_its_player(loop: t.For) -> bool:
    is_read = any(loop.local in formula.free for formula in _formulas(loop.body))
    return loop.local.type == PLAYER and not is_read and not loop.local.name.startswith("_")


def _warning(loop: t.For) -> Iterator[Diagnostic]:
    """None if nothing in it is about `me` either: then it only counts the players, as to turn up a card for each."""
    name, span = loop.local.name, trimmed(loop.span)
    uses = (part for formula in _formulas(loop.body) for part in formula.walk() if _is_me(part))
    edits = [(use.span, _for_player(use.span, name)) for use in uses if span.holds(use.span)]
    calls = [each for each in t.statements(loop.body) if isinstance(each, t.Run) and _acts_on_me(each)]
    instead = {call.span: _with_player(call, name) for call in calls if span.holds(call.span)}
    if not (edits or instead):
        return
    problem = Message('"{name}" is never used, so each time round this loop acts on the player who moved', name=name)
    as_meant = Message('if that is what you mean, call it "_{name}"', name=name)
    if not all(instead.values()):
        hint = lines(Message('to act on each player, run a step that is given "{name}"', name=name), as_meant)
        yield Diagnostic(span, "unused-name", problem, hint, "warning")
        return
    fix = edited(span, [*edits, *((trimmed(at), call) for at, call in instead.items())])
    hint = lines(Message("to act on each player, write:"), shown(span, fix), as_meant)
    yield Diagnostic(span, "unused-name", problem, hint, "warning", fix=fix)


def _formulas(block: t.Block) -> Iterator[t.Expr]:
    return (formula for statement in t.statements(block) for formula in t.formulas(statement))


def _is_me(expr: t.Expr) -> bool:
    return isinstance(expr, t.Use) and expr.local is t.ME


def _for_player(use: Span, name: str) -> str:
    """`me` itself, or a name that is `me`'s because it has no owner before it."""
    return name if use.text.lower() == "me" else f"{name}.{use.text}"


def _acts_on_me(call: t.Run) -> bool:
    is_given_a_player = any(param.type == PLAYER for param in call.event.params)
    return not is_given_a_player and any(t.ME in formula.free for formula in _formulas(call.event.body))


def _with_player(call: t.Run, name: str) -> str:
    """The call by which an event does its work on `me`, for another player; or "" if there is not just one."""
    inner = [
        each
        for each in call.event.body
        if isinstance(each, t.Run) and any(map(_is_me, each.args)) and all(_is_me(a) or a.constant for a in each.args)
    ]
    if len(inner) != 1 or inner[0].event.name.startswith("_"):
        return ""
    return f"{inner[0].event.name}({', '.join(name if _is_me(arg) else arg.span.text for arg in inner[0].args)})"
