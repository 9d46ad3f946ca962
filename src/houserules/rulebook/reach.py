"""What play can come to, once the seats, the options and the house rules are settled."""

from collections.abc import Container

from houserules.compile.setup import Setup
from houserules.lang import typed as t
from houserules.lang.names import CORE, Named
from houserules.rulebook.changes import versions


class Reach:
    """The steps, actions, rules and values that have a part in play. A sheet is silent on the rest."""

    def __init__(self, setup: Setup, set_in_play: Container[t.Value] | None = None) -> None:
        """`set_in_play` has every var that can change. Without it, a first pass finds them."""
        self._setup = setup
        self._set_in_play = Reach(setup, setup.rules.vars).assigned if set_in_play is None else set_in_play
        self.assigned: set[t.Value] = set()
        self.named: dict[Named, None] = {}  # in the order that play first meets them
        self.events: set[t.Event] = set()  # also the moves that an ask makes up, which have no name of their own
        self.asked: dict[t.Event, set[str]] = {}  # for each action: "together", "first", or "" for an ask of one
        self._is_cut_short = False  # whether something ends the match and names no winners
        rules = setup.rules
        self._naming = rules.core_event("win_match")
        self._offers: dict[t.Event | None, list[t.Clause]] = {}  # by the action that they go beside
        self._overriding: dict[tuple[t.Event, Named], list[t.Clause]] = {}  # by the rule that they are despite
        for clause in (clause for event in rules.events for clause in event.clauses):
            if clause.verb == "offer":
                self._offers.setdefault(clause.beside, []).append(clause)
            for overridden in clause.despite:
                self._overriding.setdefault((clause.event, overridden), []).append(clause)
        self._read(rules.core_value("deck"))
        self._read_all(*filter(None, [rules.teams]))
        for start in [rules.core_event("game"), *self._offered_with(None), *rules.zone_events.values()]:
            self._follow(start)
        for let in rules.values:
            if isinstance(let, t.Let) and let.label and not (let.shown_if and self.holds(let.shown_if) is False):
                self._read(let)
        self.named.update({rule.named: None for rule in rules.rules if _needs_no_play(rule)})

    def holds(self, condition: t.Expr) -> bool | None:
        """Whether a condition is always or never met. None if that depends on play."""
        simple = self._setup.simplify(self._settled(condition))
        simple = simple.args[-1] if isinstance(simple, t.And | t.Or) else simple  # a constant can only be the last
        return bool(simple.value) if isinstance(simple, t.Const) else None

    def _settled(self, expr: t.Expr) -> t.Expr:
        """With its first value in place of each var that nothing changes."""
        var = expr.value if isinstance(expr, t.Read) else None
        if (
            isinstance(var, t.Var)
            and var.named.home.name != CORE
            and var.start.constant
            and var not in self._set_in_play
        ):
            return var.start
        return expr.with_args([*map(self._settled, expr.args)]) if expr.args and not expr.constant else expr

    def is_supplanted(self, event: t.Event) -> bool:
        """Whether an `instead of` always takes the place of its body."""
        always = (clause for clause in event.having("instead") if self.holds(clause.condition))
        return any(not _calls_body_of(event.named, clause.body) for clause in always)

    def is_won_on_points(self) -> bool:
        """Whether a match can end in any way but by a rule that names its winners."""
        rules = self._setup.rules
        game, finished = rules.core_event("game"), rules.core_value("finished")
        if self._is_cut_short or not (game and game.named and isinstance(finished, t.Let)):
            return True
        return bool(game.named.previous or game.having("instead")) or self.holds(finished.body) is not False

    def _follow(self, start: t.Event | None) -> None:
        waiting = [start] if start else []  # not recursion: a file may chain thousands of steps
        while waiting:
            if (event := waiting.pop()) not in self.events and not event.removed:
                self.events.add(event)
                waiting += reversed(self._enter(event))

    def _enter(self, event: t.Event) -> list[t.Event]:
        """Take in an event, and give those that it leads to."""
        for clause in event.having("before", "instead", "after", "forbid", "allow"):
            self._read_all(clause.condition)
        if self._is_banned(event):
            return []
        self._read_all(*event.domains)
        for version in versions(event.named):
            if version is event.named or _calls_body_of(version, event.body):
                self.named[version] = None
        onward = self._apply(event, "offer", "forbid", "allow", "before")
        onward += self._apply(event, "instead")
        onward += [] if self.is_supplanted(event) else self._run(event.body)
        onward += self._apply(event, "after")
        return onward + self._offered_with(event) + event.refusals

    def _offered_with(self, action: t.Event | None) -> list[t.Event]:
        """The moves that rules offer beside this one, or with None, at any time."""
        offers = self._offers.get(action, [])
        self._read_all(*(offer.condition for offer in offers))
        return [offer.event for offer in offers if self._applies(offer)]

    def _is_banned(self, action: t.Event) -> bool:
        return any(self.holds(ban.condition) and not self._exceptions(ban) for ban in action.having("forbid"))

    def _exceptions(self, clause: t.Clause) -> list[bool | None]:
        """For each clause that can override this one, whether it always does."""
        others = self._overriding.get((clause.event, clause.rule.named), []) if clause.rule else []
        return [holds for other in others if (holds := self.holds(other.condition)) is not False]

    def _applies(self, clause: t.Clause) -> bool:
        return self.holds(clause.condition) is not False and not any(self._exceptions(clause))

    def _apply(self, event: t.Event, *verbs: str) -> list[t.Event]:
        onward = []
        for clause in filter(self._applies, event.having(*verbs)):
            if clause.rule:
                self.named[clause.rule.named] = None
            onward += self._run(clause.body)
        return onward

    def _run(self, block: t.Block) -> list[t.Event]:
        onward = []
        for statement in block:
            self._read_all(*t.formulas(statement))
            match statement:
                case t.Assign():
                    self.assigned.add(statement.target.value)
                case t.Run():
                    onward.append(statement.event)
                case t.End(event=event) if event is self._setup.rules.core_event("game"):
                    self._is_cut_short |= not (self._naming and statement in self._naming.body)
                case t.Ask():
                    for choice in statement.choices:
                        self.asked.setdefault(choice.action, set()).add(statement.at_once)
                    onward += [choice.action for choice in statement.choices]
                    onward += self._run(statement.then) + self._run(statement.otherwise)
                case t.For():
                    onward += self._run(statement.body)
                case t.While() if self.holds(statement.condition) is not False:
                    onward += self._run(statement.body)
                case t.If():
                    onward += self._branch(statement)
        return onward

    def _branch(self, statement: t.If) -> list[t.Event]:
        onward = []
        for condition, body in statement.branches:
            holds = self.holds(condition)
            onward += [] if holds is False else self._run(body)
            if holds:
                return onward
        return onward + self._run(statement.otherwise)

    def _read_all(self, *formulas: t.Expr) -> None:
        waiting = list(formulas)
        while waiting:
            part = waiting.pop()
            if isinstance(part, t.Read):
                self._read(part.value)
            waiting += self._possible(part.args) if isinstance(part, t.Choose) else part.args

    def _possible(self, cases: tuple[t.Expr, ...]) -> list[t.Expr]:
        """The parts of an `a if b else c` that can be worked out."""
        parts = []
        for condition, value in zip(cases[0::2], cases[1::2], strict=False):
            holds = self.holds(condition)
            parts += [condition] if holds is False else [condition, value]
            if holds:
                return parts
        return [*parts, cases[-1]]

    def _read(self, value: t.Value | None) -> None:
        if value is None or value.named in self.named:
            return
        self.named[value.named] = None
        match value:
            case t.Let() | t.Option():
                self._read_all(value.body)
            case t.Var():
                self._read_all(value.start)
            case t.Zone(seen_if=t.Expr() as condition):
                self._read_all(condition)


def _needs_no_play(rule: t.Rule) -> bool:
    """Whether it is only a sentence, or one that people keep by themselves."""
    return not rule.clauses or bool(getattr(rule.named.definition, "custom", False))


def _calls_body_of(step: Named | None, block: t.Block) -> bool:
    """The checker writes a displaced body out where it is called, so its statements turn up in the block."""
    return step is not None and any(step.definition.span.holds(each.span) for each in t.statements(block))
