"""How events lead to each other: which can pause, which can recur, and what each costs."""

from collections.abc import Iterator

from houserules.builtins import cards, verbs
from houserules.compile.formulas import NODES_A_STEP
from houserules.compile.logic import is_, size
from houserules.lang import typed as t
from houserules.lang.blocks import zones_of
from houserules.lang.rules import Rules
from houserules.lang.whole_game import reach
from houserules.model import limits
from houserules.model.errors import refuse
from houserules.model.message import Message

_HEAVY = 5 * NODES_A_STEP


class Flow:
    def __init__(self, rules: Rules) -> None:
        self._zone_events = rules.zone_events
        events = rules.events
        self.calls = {event: list(dict.fromkeys(self._callees(event.statements()))) for event in events}
        self.takes_turn = any(clause.takes_turn for event in events for clause in event.clauses)
        self.ended = {each.event for event in events for each in event.statements() if isinstance(each, t.End)}
        self.ended |= set(
            filter(None, [rules.core_event("round"), rules.core_event("turn") if self.takes_turn else None])
        )
        self.recursive: set[t.Event] = set()
        self.tolls: dict[t.Event, int] = {}  # steps to count on entry, where the callers cannot count them
        self._weights: dict[t.Event, int] = {}
        self._weigh()

        callers: dict[t.Event, list[t.Event]] = {}
        for event, callees in self.calls.items():
            for callee in callees:
                callers.setdefault(callee, []).append(event)
        waits = [
            e
            for e in events
            if e.kind in ("action", "refusal") or any(isinstance(each, t.Ask | t.End) for each in e.statements())
        ]
        always = [*waits, *self.ended, *self.recursive, *filter(None, [rules.core_event("game")])]
        # These are written as frames that can be left and resumed. The rest are plain functions.
        self.framed = reach(always, lambda event: callers.get(event, ()))

    def zone_events(self, verb: t.Apply) -> list[t.Event]:
        """The hooked events that a verb can set off."""
        if verb.builtin.name not in verbs.MOVING:
            return []
        ends = (
            {"shrinks": _sources(verb.args[0]), "grows": zones_of(verb.args[1])} if verb.builtin.name == "move" else {}
        )
        return [event for (zone, change), event in self._zone_events.items() if zone in (ends.get(change) or [zone])]

    def steps(self, block: t.Block) -> int:
        """What one pass of a loop costs."""
        return 1 + self._weight(list(t.statements(block))) // NODES_A_STEP

    def _callees(self, statements: Iterator[t.Statement]) -> Iterator[t.Event]:
        for statement in statements:
            if isinstance(statement, t.Run):
                yield statement.event
            elif isinstance(statement, t.Do):
                yield from self.zone_events(statement.verb)

    def _weight(self, statements: list[t.Statement]) -> int:
        own = sum(1 + sum(map(size, t.formulas(statement))) for statement in statements)
        return own + sum(self._weights.get(callee, 0) for callee in self._callees(iter(statements)))

    def _weigh(self) -> None:
        """One search, depth first. An event met again on the way down is on a ring, and every ring has one."""
        depths: dict[t.Event, int] = {}
        for start in self.calls:
            path = {} if start in depths else {start: iter(self.calls[start])}
            while path:
                event = next(reversed(path))
                callee = next(path[event], None)
                if callee in path:
                    self.recursive.add(callee)
                elif callee and callee not in depths:
                    path[callee] = iter(self.calls[callee])
                elif callee is None:
                    del path[event]
                    depths[event] = 1 + max((depths.get(each, 0) for each in self.calls[event]), default=0)
                    if depths[event] > limits.EVENT_DEPTH + limits.OWN_STEPS:
                        message = Message(
                            "from here, events nest deeper than the limit of {limit}", limit=limits.EVENT_DEPTH
                        )
                        raise refuse(event.span, "limit", message)
                    weight = self._weight(list(event.statements())) + sum(size(c.condition) for c in event.clauses)
                    if weight > _HEAVY or event in self.recursive:
                        self.tolls[event], weight = 1 + weight // NODES_A_STEP, 0
                    self._weights[event] = weight


def _sources(moved: t.Expr) -> list[t.Zone] | None:
    """The declared zones that the cards of a `move` can come from. None if it could be any."""
    if is_(moved, cards.TOP, cards.TOP_FEW):
        moved = moved.args[0]
    return zones_of(moved.args[0]) if is_(moved, cards.CONTENTS) else None
