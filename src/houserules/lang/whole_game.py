"""The errors that show only when all the rules are seen together."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from houserules.lang import typed as t
from houserules.lang.findings import Findings
from houserules.model.message import Message, all_of

Node = TypeVar("Node", bound=Hashable)


def check_whole_game(events: Sequence[t.Event], findings: Findings) -> None:
    _check_cans(events, findings)
    for event in events:
        always = [clause for clause in event.having("instead") if not clause.condition.args]
        for first, second in zip(always, always[1:], strict=False):  # noqa: RUF007
            if not (overrides(first, second) or overrides(second, first)):
                message = Message('two rules always act instead of "{event}"', event=event.name)
                hint = Message('give one a condition, or name the rule that it overrides with "despite"')
                findings.add(second.span, "conflict", message, hint, (first.span, Message("the other one")))


def overrides(clause: t.Clause, other: t.Clause) -> bool:
    return other.rule is not None and other.rule.named in clause.despite


def parts(*formulas: t.Expr) -> Iterator[t.Expr]:
    """Every part of some formulas, and of each let or option that they read, once."""
    waiting, seen = [*formulas], set()
    while waiting:
        for part in waiting.pop().walk():
            yield part
            if isinstance(part, t.Read) and isinstance(part.value, t.Let | t.Option) and part.value not in seen:
                seen.add(part.value)
                waiting.append(part.value.body)


def reach(starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]]) -> dict[Node, None]:
    """The starts, and all that can be reached from them."""
    found = dict.fromkeys(starts)
    waiting = list(found)
    while waiting:
        for node in onward(waiting.pop()):
            if node not in found:
                found[node] = None
                waiting.append(node)
    return found


def _check_cans(events: Sequence[t.Event], findings: Findings) -> None:
    """Whether an action is legal must not hang on whether it is."""
    legality = {
        event: [*event.domains, *(c.condition for c in event.having("forbid", "allow", "offer"))] for event in events
    }
    for event in events:
        for ask in event.statements():
            for choice in ask.choices if isinstance(ask, t.Ask) else ():
                legality.setdefault(choice.action, []).extend(filter(None, choice.domains))
    cans = {
        event: {part.action: part for expr in exprs for part in parts(expr) if isinstance(part, t.Can)}
        for event, exprs in legality.items()
    }
    try:
        TopologicalSorter(cans).prepare()
    except CycleError as error:
        ring: list[t.Event] = error.args[1][::-1]
        places = [cans[a][b].span for a, b in zip(ring, ring[1:], strict=False)]  # noqa: RUF007
        names = all_of(f'"{event.name}"' for event in ring[:-1])
        message = Message('with this "can", whether {names} is legal depends on itself', names=names)
        also = (places[1], Message("and on this")) if places[1:] else None
        findings.add(places[0], "cycle", message, Message("write out the condition in its place"), also)
