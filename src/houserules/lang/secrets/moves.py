"""What the other players are not told of a move: some of its arguments, or even which move it was."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations

from houserules.builtins import seats
from houserules.lang import typed as t
from houserules.lang.blocks import zones_of
from houserules.lang.rules import Rules
from houserules.lang.secrets.effects import AllEffects
from houserules.lang.whole_game import parts, reach
from houserules.model.types import CARD

Holder = t.Local | t.Value


class MoveSecrets:
    def __init__(self, rules: Rules, effects: AllEffects, evident: Container[t.Value]) -> None:
        """`evident` is the vars that everybody sees."""
        self._effects = effects
        actions = [event for event in rules.events if event.kind == "action"]
        routes = _Routes(rules, evident)
        #: For each argument that ends in private vars, those vars.
        self.kept_in = {param: kept for action in actions for param in action.params if (kept := routes.ends(param))}
        #: The arguments that their action's `told` leaves out.
        self.untold = {each for action in actions for each in action.params if _is_untold(each, action)}
        #: For each action that the log does not tell apart from others that could have been made: all of those.
        self.alike = _alike(rules, effects)

    def is_disguised(self, action: t.Event) -> bool:
        """Whether the others cannot be sure that it was this move, or that there was one at all."""
        return action in self.alike or (is_silent(action) and action in self._effects.anytime)

    def is_hidden(self, param: t.Local) -> bool:
        """For an argument that is no card."""
        return param in self.kept_in or param in self.untold

    def is_laid_open(self, event: t.Event, param: t.Local, callers: Sequence[t.Event] = ()) -> bool:
        """Whether everybody is sure to see an argument's cards before anybody else can move."""
        if event in callers or any(self._may_stop(clause.body) for clause in event.having("before")):
            return False
        bodies = [event.body, *(clause.body for clause in event.having("instead"))]
        return all(self._lays_open(body, {param}, [*callers, event]) for body in bodies)

    def _lays_open(self, block: t.Block, names: set[t.Local], callers: Sequence[t.Event]) -> bool:
        def is_it(expr: t.Expr) -> bool:
            return isinstance(expr, t.Use) and expr.local in names

        for line in block:
            match line:
                case t.Bind() if is_it(line.value):
                    names = names | {line.local}
                case t.Do() if is_it(line.verb.args[0]) and shows_to_all(line.verb):
                    return True
                case t.Run():
                    passed = (param for param, arg in zip(line.event.params, line.args, strict=True) if is_it(arg))
                    if any(self.is_laid_open(line.event, param, callers) for param in passed):
                        return True
                case t.If():
                    is_sure = isinstance(line.branches[-1][0], t.Const) and line.branches[-1][0].value
                    if all(self._lays_open(each, names, callers) for each in t.blocks(line)[: -1 if is_sure else None]):
                        return True
            if self._may_stop((line,)):
                return False
        return False

    def _may_stop(self, block: t.Block) -> bool:
        effects = self._effects.of_block(block)
        return bool(effects.asks or effects.ends)


def shows_to_all(verb: t.Apply) -> bool:
    """Whether everybody sees the cards that are its first argument."""
    name, to = verb.builtin.name, verb.args[-1]
    if name == "move":
        return all(zone.sight == "open" for zone in zones) if (zones := zones_of(to)) else False
    return name == "turn_face_up" or (name == "show" and is_everyone(to))


def is_everyone(players: t.Expr | None) -> bool:
    return players is None or getattr(players, "builtin", None) is seats.EVERYONE


def is_silent(action: t.Event) -> bool:
    return action.told is not None and not action.told.template


def _is_untold(param: t.Local, action: t.Event) -> bool:
    return action.told is not None and param.name not in action.told.printed


def _alike(rules: Rules, effects: AllEffects) -> dict[t.Event, list[t.Event]]:
    asks = [line for event in rules.events for line in event.statements() if isinstance(line, t.Ask)]
    found: dict[t.Event, list[t.Event]] = {}
    for offered in {(*effects.offered(ask), *effects.anytime): None for ask in asks}:
        told = [action for action in dict.fromkeys(offered) if action.told and not action.removed]
        for pair in combinations(told, 2):
            if len({action.told.template for action in pair if action.told}) == 1:
                for action in pair:
                    found[action] = [*dict.fromkeys([*found.get(action, ()), *pair])]
    return found


class _Routes:
    """How values are handed on, from one thing that holds them to the next."""

    def __init__(self, rules: Rules, evident: Container[t.Value]) -> None:
        self._private = [var for var in rules.vars if var.secret_among]
        self._onward: dict[Holder, list[Holder]] = {}
        self._decides: dict[Holder, list[t.Var]] = {}  # the private vars that a local picks a fixed value for
        self._evident = evident
        self._callers: dict[t.Event, list[tuple[t.Event, Sequence[t.Expr]]]] = {}
        self._fixed: list[tuple[t.Var, t.Event, Sequence[t.Expr]]] = []
        for event in rules.events if self._private else ():
            self._follow(event.body, event, [clause.condition for clause in event.having("instead")])
            for clause in event.clauses:
                self._follow(clause.body, event, [clause.condition])
        for var, event, conditions in self._fixed:
            for local in {local for each in (*conditions, *self._guards(event)) for local in each.free}:
                self._decides.setdefault(local, []).append(var)

    def ends(self, param: t.Local) -> list[t.Var]:
        """The private vars that an argument ends in, or whose value it decides."""
        start: list[Holder] = [param]
        holders = reach(start, self._next)
        nearby = reach(start, lambda each: (one for one in self._next(each) if isinstance(one, t.Local)))
        decided = [var for holder in nearby for var in self._decides.get(holder, ())]
        return [var for var in self._private if var in holders or var in decided]

    def _next(self, holder: Holder) -> Sequence[Holder]:
        return () if holder in self._evident else self._onward.get(holder, ())

    def _guards(self, event: t.Event) -> Iterator[t.Expr]:
        """The conditions under which a step is called, as far back as the move that set it off."""
        for each in reach([event], lambda step: (caller for caller, _ in self._callers.get(step, ()))):
            yield from (guard for _, guards in self._callers.get(each, ()) for guard in guards)

    def _follow(self, block: t.Block, event: t.Event, conditions: Sequence[t.Expr]) -> None:
        for line in block:
            match line:
                case t.Assign(target=t.Read(value=t.Var() as var)):
                    self._hand_on(line.value, var)
                    is_fixed = not line.value.free - {t.ME} and getattr(line.value, "value", True) is not None
                    self._fixed += [(var, event, conditions)] if var.secret_among and is_fixed else []
                case t.Bind():
                    self._hand_on(line.value, line.local)
                case t.For():
                    self._hand_on(line.source, line.local)
                case t.Run():
                    self._callers.setdefault(line.event, []).append((event, conditions))
                    for arg, param in zip(line.args, line.event.params, strict=True):
                        self._hand_on(arg, param)
                case t.Ask(answer=t.Asked() as answer):
                    for param, local in zip(answer.action.params, answer.locals, strict=True):
                        self._onward.setdefault(param, []).append(local)
            within = [*conditions, *t.formulas(line)] if isinstance(line, t.If | t.For | t.While) else conditions
            for inner in t.blocks(line):
                self._follow(inner, event, within)

    def _hand_on(self, value: t.Expr, to: Holder) -> None:
        read = [part.value for part in parts(value) if isinstance(part, t.Read) and isinstance(part.value, t.Var)]
        holders: list[Holder] = [*value.free, *(var for var in read if var.type.innermost != CARD)]
        for holder in holders:
            self._onward.setdefault(holder, []).append(to)
