"""Actions that are never offered, and clauses that wait for what never happens."""

from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import KINDS, Named, Unit
from houserules.lang.rules import Rules
from houserules.lang.whole_game import parts, reach
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, all_of, any_of
from houserules.model.source import Span

_ABOUT_OFFERS = ("forbid", "allow", "prefer")

# The rules that have a clause of some kind on an event.
_Overridable = dict[tuple[t.Event, str], dict[Named, None]]


def idle_rules(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    written: dict[Span, list[t.Clause]] = {}  # a clause that names several actions is one for each
    for rule in rules.rules:
        for clause in rule.clauses if rule.named.unit is unit else ():
            written.setdefault(clause.span, []).append(clause)
    overridable: _Overridable = {}
    for rule in rules.rules:
        for clause in rule.clauses:
            overridable.setdefault((clause.event, clause.verb), {})[rule.named] = None
    for clauses in written.values():
        yield from _empty_exceptions(clauses, overridable)
        yield from _empty_places(clauses, overridable)
    if unit.role == "library":  # each game uses the part of a library that it needs
        return

    happen, offered = _reachable(rules)
    yield from _emptied(rules, unit)
    yield from _idle_replacements(rules, unit, happen) if unit.role == "house" and rules.houses[1:] else ()
    idle = [e for e in rules.events if e.kind == "action" and e.named and e.named.unit is unit and e not in offered]
    for action in idle:
        hint = Message(
            'name it in an "ask", declare it "anytime", or write in a rule: offer {name} with ACTION', name=action.name
        )
        yield Diagnostic(
            action.span,
            "never-offered",
            Message('"{name}" is never offered to anybody', name=action.name),
            hint,
            "warning",
        )
    for clauses in written.values():
        for clause in clauses:
            event = clause.event if clause.event.removed else clause.beside or clause.event
            needed = offered if clause.verb in _ABOUT_OFFERS or clause.beside else happen
            if event.removed and not all(each.event.removed for each in clauses):
                continue  # the line still serves the others that it names
            if event not in needed and event not in idle:
                yield _never_happens(clause, event)
            elif clause.verb == "after" and (ending := _always_ends(clause.event)):
                message = Message(
                    'this can never take effect: "{event}" ends "{name}", and is dropped with it',
                    event=event.name,
                    name=ending.event.name,
                )
                hint, also = (
                    Message('write "before {event}", or "after {step}"', event=event.name, step=ending.event.name),
                    (ending.span, Message("here")),
                )
                yield Diagnostic(clause.span, "never-fires", message, hint, "warning", (also,))


def _reachable(rules: Rules) -> tuple[set[t.Event], set[t.Event]]:
    """The events that can happen, and the actions that can be on offer."""
    offers = [clause for event in rules.events for clause in event.having("offer")]
    offered = {clause.event for clause in offers if not clause.beside}
    beside: dict[t.Event | None, list[t.Event]] = {}
    for clause in offers:
        beside.setdefault(clause.beside, []).append(clause.event)

    def onward(event: t.Event) -> Iterator[t.Event]:
        for statement in event.statements():
            if isinstance(statement, t.Run):
                yield statement.event
            elif isinstance(statement, t.Ask):
                asked = [choice.action for choice in statement.choices if not choice.action.removed]
                asked += [other for action in asked for other in beside.get(action, ())]
                offered.update(asked)
                yield from asked
        yield from event.refusals

    starts = [*filter(None, [rules.core_event("game")]), *rules.zone_events.values(), *offered]
    happen = reach((event for event in starts if not event.removed), onward)
    return set(happen), {action for action in offered if not action.removed}


def _always_ends(event: t.Event) -> t.End | None:
    """The line of its body that always ends some step around it."""
    endings = [line for line in t.statements(event.body) if isinstance(line, t.End)]
    is_sure = endings and endings[-1] is event.body[-1] and not event.having("instead")
    befores = (line for clause in event.having("before") for line in t.statements(clause.body))
    spared = any(isinstance(line, t.End) and line.event is event for line in (*endings, *befores))
    return endings[-1] if is_sure and not spared else None


def _emptied(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """A replacement with a new sentence and no body is more likely meant as a new sentence alone."""
    for named in (named for named in rules.named if named.unit is unit and named.previous):
        new, old = named.definition, getattr(named.previous, "definition", None)
        if isinstance(new, tree.Step | tree.Action) and new.sentence and not new.body and getattr(old, "body", None):
            word = KINDS[type(new)][1]
            hint = Message(
                'to change only its sentence, write: reword {name} {other} "..."', name=word, other=named.name
            )
            yield Diagnostic(
                named.span, "emptied", Message('this leaves "{name}" doing nothing', name=named.name), hint, "warning"
            )


def _idle_replacements(rules: Rules, unit: Unit, happen: set[t.Event]) -> Iterator[Diagnostic]:
    """A house rule's version of a let or a step, when all that used it has been replaced or removed."""
    used: set[Named | None] = {event.named for event in happen}
    unused = {value.body for value in rules.every_value if isinstance(value, t.Let) and not value.label}
    unused |= {each for event in {*rules.events} - happen for line in event.statements() for each in t.formulas(line)}
    in_play = (formula for formula in rules.formulas() if formula not in unused)
    used |= {part.value.named for formula in in_play for part in parts(formula) if isinstance(part, t.Read)}
    current = {value.named for value in rules.values if isinstance(value, t.Let) and not value.label}
    current |= {event.named for event in rules.events if event.named and event.kind == "step"}
    others = [house.name for house in rules.houses if house is not unit]
    for named in current - used:
        if named.unit is unit and named.previous and named.name != "deck":
            message = Message(
                'this can never take effect: with {names}, nothing uses "{name}"', names=all_of(others), name=named.name
            )
            yield Diagnostic(named.span, "never-fires", message, None, "warning")


def _never_happens(clause: t.Clause, event: t.Event) -> Diagnostic:
    message = Message('this can never take effect: nothing runs "{event}"', event=event.name)
    also = event.span, Message("defined here")
    if event.named and (remover := event.named.removed_by):
        message = Message('this can never take effect: "{event}" has been removed', event=event.name)
        also = remover.header.span, Message("by this file")
    elif event.kind == "action":
        message = Message('this can never take effect: "{event}" is never offered', event=event.name)
    return Diagnostic(clause.span, "never-fires", message, None, "warning", (also,))


def _empty_places(clauses: list[t.Clause], overridable: _Overridable) -> Iterator[Diagnostic]:
    """A clause that is to run before or after a rule which has none there, though no house rule has changed it."""
    first = clauses[0]
    standing = {named: None for clause in clauses for named in overridable[clause.event, clause.verb]}
    for named in (*first.before, *first.after):
        if named not in standing and not (named.previous or named.removed_by):
            message = Message(
                'the rule "{name}" has no "{verb} {event}" for this to run beside',
                name=named.name,
                verb=first.verb,
                event=first.event.name,
            )
            others = [each.name for each in standing if first.rule and each is not first.rule.named]
            hint = (
                Message("the rules that do: {names}", names=all_of(others)) if others else Message("no other rule does")
            )
            yield Diagnostic(first.span, "no-place", message, hint, "warning", ((named.span, Message("the rule")),))


def _empty_exceptions(clauses: list[t.Clause], overridable: _Overridable) -> Iterator[Diagnostic]:
    """A `despite` that has nothing to override. The clauses are one line's, one for each action that it names."""
    first = clauses[0]
    if not first.despite or any(named.removed_by for named in first.despite):
        return
    verb = "forbid" if first.verb == "allow" else "instead"
    standing = [overridable.get((clause.event, verb), {}) for clause in clauses]
    events = any_of(f'"{clause.event.name}"' for clause in clauses)
    empty = [named for named in first.despite if not any(named in each for each in standing)]
    for named in empty:
        others = {
            other.name: None for each in standing for other in each if first.rule and other is not first.rule.named
        }
        hint = Message("the rules that do: {names}", names=all_of(others)) if others else Message("no other rule does")
        message = Message(
            'there is nothing to override: the rule "{name}" does not forbid {events}', name=named.name, events=events
        )
        if verb == "instead":
            message = Message(
                'there is nothing to override: the rule "{name}" does not act instead of {events}',
                name=named.name,
                events=events,
            )
        yield Diagnostic(first.span, "never-fires", message, hint, "warning", ((named.span, Message("the rule")),))
    for clause, banning in zip(clauses, standing, strict=True):
        if not empty and not any(named in banning for named in first.despite):
            message = Message(
                'there is nothing to override: no rule named here forbids "{name}"', name=clause.event.name
            )
            yield Diagnostic(first.span, "never-fires", message, severity="warning")
