"""Names that nothing uses."""

import re
from collections import Counter
from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import VALUES, Named, Unit
from houserules.lang.parser import plain
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.source import Span

_ENGINE_STEPS = ("game", "round", "deal", "turn")
_ENGINE_VALUES = ("deck", "_winners")
_NEVER_USED = {
    "option": Message('the option "{name}" is never used'),
    "let": Message('the let "{name}" is never used'),
    "var": Message('the var "{name}" is never used'),
    "zone": Message('the zone "{name}" is never used'),
    "enum": Message('the enum "{name}" is never used'),
    "step": Message('the step "{name}" is never used'),
}


def unused_names(rules: Rules, unit: Unit, companions: str) -> Iterator[Diagnostic]:
    statements = [statement for event in rules.events for statement in event.statements()]
    # The name is the end of a target such as `rival.score`.
    writes = {(each.span.source, each.target.span.end) for each in statements if isinstance(each, t.Assign)}
    read: set[Span | None] = set()  # each thing by the place that brought in its name
    written: set[Span | None] = set()
    for span, target in rules.references.items():
        if isinstance(target, Named) and not target.definition.span.holds(span):
            (written if (span.source, span.end) in writes else read).add(target.original.span)
            if target.kind == "enum" and (namesake := unit.find(VALUES, target.name)):
                read.add(namesake.original.span)  # the word is in use, if not for both
        elif isinstance(target, t.Local) and span != target.span:
            read.add(target.span)

    elsewhere = set(re.findall(r"\w+", plain(companions)))
    words = Counter(re.findall(r"\w+", plain(unit.file.source.text)))
    for named in rules.named:
        if named.home is not unit or named.unit is not unit or named.removed_by or named.span in read:
            continue
        if not named.private and (unit.role == "library" or named.name in elsewhere):
            continue
        shadows = any(
            unit.inherited(space, named.name) for space, own in unit.own.items() if own.get(named.name) is named
        )
        if _needs_a_use(named, read, words) and not shadows:  # that has a warning of its own
            yield _unused(named, named.span in written)
    for each in statements:
        if isinstance(each, t.Bind) and each.local.span not in read and each.span.source is unit.file.source:
            message = Message('"{name}" is never used', name=each.local.name)
            yield Diagnostic(
                each.local.span or each.span, "unused-name", message, Message("use it, or delete it"), "warning"
            )


def _needs_a_use(named: Named, read: set[Span | None], words: Counter[str]) -> bool:
    match definition := named.definition:
        case tree.Var() | tree.Let():  # with a sentence, it is there for people to read
            return (
                definition.sentence is None
                and not getattr(definition, "display", None)
                and named.name not in _ENGINE_VALUES
            )
        case tree.Step():
            return named.name not in _ENGINE_STEPS
        case tree.Enum():
            as_type = words[named.name] > 1  # the name of a type is not among the references
            members = [named.unit.own[VALUES][member.word] for member in definition.members]
            return not as_type and not any(member.span in read for member in members)
    return isinstance(definition, tree.Option | tree.Zone)


def _unused(named: Named, written: bool) -> Diagnostic:
    message, hint = _NEVER_USED[named.kind].filled(name=named.name), Message("use it, or delete it")
    if written:
        message = Message('the var "{name}" is given a value, but nothing reads it', name=named.name)
        hint = Message('read it in a rule, or put it on the table with: shown "A label"')
    elif named.kind == "step":
        hint = Message(
            "a step runs only where a line says {name}(...); to act on an event, write a rule", name=named.name
        )
    return Diagnostic(named.span, "unused-name", message, hint, "warning")
