"""What a statement or an event may do, with all that it can set off before the game next waits for a move."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.builtins import verbs
from houserules.lang import typed as t
from houserules.lang.blocks import zones_of
from houserules.lang.rules import Rules
from houserules.lang.whole_game import reach


class Effects(NamedTuple):
    sets: frozenset[t.Value | t.Local] = frozenset()  # the vars that it assigns to, and the locals that it binds
    asks: frozenset[t.Event] = frozenset()  # the actions that it asks for
    ends: frozenset[t.Event] = frozenset()  # the steps round it that it ends, or that a move which it waits for does
    runs: frozenset[t.Event] = frozenset()
    moves_cards: bool = False  # or shuffles them
    is_logged: bool = False  # whether it says anything, or does anything with cards

    def joined(self, other: "Effects") -> "Effects":
        return Effects(*[mine | theirs for mine, theirs in zip(self, other, strict=True)])  # type: ignore[operator]


NOTHING = Effects()


class AllEffects:
    def __init__(self, rules: Rules) -> None:
        self._zone_events = rules.zone_events
        self._round, self._turn = rules.core_event("round"), rules.core_event("turn")
        self._vars = rules.vars
        offers = [clause for event in rules.events for clause in event.having("offer")]
        self._beside = [clause for clause in offers if clause.beside]
        self.anytime = [*dict.fromkeys(clause.event for clause in offers if not clause.beside)]
        self._unasked = [*self.anytime, *(refusal for event in rules.events for refusal in event.refusals)]
        self._of_event = dict.fromkeys(rules.events, NOTHING)
        self._of_line: dict[int, Effects] = {}
        before = None
        while before != self._of_event:
            before = dict(self._of_event)
            self._of_line.clear()
            for event in rules.events:
                self._of_event[event] = self._whole(event)
        #: The events that play can come to.
        self.possible = reach([*filter(None, [rules.core_event("game")]), *self._unasked], self._leads_to)

    def _leads_to(self, event: t.Event) -> frozenset[t.Event]:
        return self.of_event(event).runs | self.of_event(event).asks

    def of_event(self, event: t.Event) -> Effects:
        return self._of_event.get(event, NOTHING)  # One that has been removed does nothing.

    def of_line(self, line: t.Statement) -> Effects:
        if id(line) not in self._of_line:
            self._of_line[id(line)] = _all([self._own(line), *map(self.of_block, t.blocks(line))])
        return self._of_line[id(line)]

    def of_block(self, block: t.Block) -> Effects:
        return _all(map(self.of_line, block))

    def hooks(self, verb: t.Apply) -> list[t.Event]:
        """The zones' events that a verb can set off."""
        if verb.builtin.name not in verbs.MOVING:
            return []
        targets = zones_of(verb.args[1]) if verb.builtin.name == "move" else None
        pairs = self._zone_events.items()
        return [event for (zone, change), event in pairs if change == "shrinks" or zone in (targets or [zone])]

    def offered(self, ask: t.Ask) -> list[t.Event]:
        """The actions that can answer an ask."""
        asked = [choice.action for choice in ask.choices]
        return [*dict.fromkeys([*asked, *(clause.event for clause in self._beside if clause.beside in asked)])]

    def during(self, ask: t.Ask) -> list[t.Event]:
        """All the moves that can be made while an ask waits."""
        return [*self.offered(ask), *self._unasked]

    def _whole(self, event: t.Event) -> Effects:
        resets = "round" if event is self._round else "turn" if event is self._turn else None
        own = Effects(sets=frozenset([*event.params, *(var for var in self._vars if var.resets == resets)]))
        found = _all([own, *map(self.of_block, _blocks_of(event))])
        return found._replace(ends=found.ends - {event}, runs=found.runs | {event})

    def _own(self, line: t.Statement) -> Effects:
        match line:
            case t.Assign():
                return Effects(sets=frozenset([line.target.value]))
            case t.Bind() | t.For():
                return Effects(sets=frozenset([line.local]))
            case t.Run():
                return self.of_event(line.event)
            case t.Do():
                own = Effects(moves_cards=line.verb.builtin.name in (*verbs.MOVING, "shuffle"), is_logged=True)
                return _all([own, *map(self.of_event, self.hooks(line.verb))])
            case t.Say():
                return Effects(is_logged=True)
            case t.End():
                return Effects(ends=frozenset([line.event]))
            case t.Ask():
                ends = frozenset(step for move in self.during(line) for step in self.of_event(move).ends)
                named = frozenset(line.answer.locals if line.answer else ())
                return Effects(named, frozenset(self.offered(line)), ends, moves_cards=True)
        return NOTHING


def _blocks_of(event: t.Event) -> Iterator[t.Block]:
    yield event.body
    yield from (clause.body for clause in event.clauses)


def _all(effects: Iterable[Effects]) -> Effects:
    found = NOTHING
    for each in effects:
        found = each if found is NOTHING else found if each is NOTHING else found.joined(each)
    return found
