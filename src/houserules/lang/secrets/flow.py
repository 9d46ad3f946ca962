"""Following secrets through the statements of every event, again and again until no more turn up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple, TypeVar

from houserules.builtins import lists, verbs
from houserules.lang import typed as t
from houserules.lang.rules import Rules
from houserules.lang.secrets.announcing import Announcements, named_in
from houserules.lang.secrets.effects import AllEffects, Effects
from houserules.lang.secrets.facts import KNOWN, OWN, PUBLIC, SECRET, Fact, equations, is_hand, is_pile, is_same, joined
from houserules.lang.secrets.formulas import Reader, Setting
from houserules.lang.secrets.moves import MoveSecrets, is_everyone, shows_to_all
from houserules.lang.whole_game import parts
from houserules.model.types import CARD

Key = TypeVar("Key")
Part = t.Statement | t.Clause
_HOOKS = ("before", "instead", "after")
_UNKNOWN = Fact(SECRET)


class Point(NamedTuple):
    """What holds at one point of an event."""

    setting: Setting
    entered: Fact = KNOWN  # that the event is running at all
    reached: Fact = KNOWN  # that play has come to this point of it
    skipped_by: frozenset[t.Event] = frozenset()  # the steps that may have been ended by now, for a secret reason
    waited: frozenset[t.Local] = frozenset()  # the locals that held secrets when the game last waited for a move
    loops: tuple[t.Local | None, ...] = ()  # those round it: the name of a `for`, or None for a `while`
    is_announced: bool = (
        False  # whether it is in a secret branch that everybody is told is taken, though not quite when
    )

    @property
    def locally(self) -> Fact:
        """That play has come here, given that the event is running."""
        return self.reached.joined(_UNKNOWN) if self.skipped_by else self.reached

    @property
    def happening(self) -> Fact:
        return self.entered.joined(self.locally)


class Branch(NamedTuple):
    condition: t.Expr | None  # None for the one that is taken if no other is
    body: t.Block


@dataclass
class Findings:
    """What one pass over the rules has found. A statement is given by its `id`."""

    settings: dict[t.Clause, Setting] = field(default_factory=dict)  # in which each condition is worked out
    reads: dict[int, Fact] = field(default_factory=dict)  # of what each statement or clause reads for itself
    unseen: set[int] = field(
        default_factory=set
    )  # those of which it is a secret whether they are reached, or on what they act
    uncertain: set[int] = field(default_factory=set)  # those, and any in an event of which it is a secret that it runs
    blurring: set[int] = field(default_factory=set)  # the verbs that take cards from a pile, nobody knows from where
    kept_locals: set[t.Local] = field(
        default_factory=set
    )  # they hold a secret while the game waits, and are read later
    briefly_secret: set[t.Value] = field(default_factory=set)  # the vars that hold a secret until it is said
    has_twin_asks: bool = False  # whether a secret picks between branches that ask for the same move


class Flow:
    """A var is as secret as anything that goes into it, or that decides whether it does, unless it is said at once."""

    def __init__(self, rules: Rules, effects: AllEffects, moves: MoveSecrets, evident: set[t.Value]) -> None:
        self._rules, self._effects, self._moves, self._evident = rules, effects, moves, evident
        self._announcements = Announcements(rules, effects)
        self._round, self._turn, self._game = map(rules.core_event, ("round", "turn", "game"))
        self.vars: dict[t.Value, Fact] = {}
        self.locals: dict[t.Local, Fact] = {}  # each as it is when it is bound
        self._entered: dict[t.Event, Fact] = {}
        self._escapes: dict[object, frozenset[t.Event]] = {}  # what each event or loop may end for a secret reason
        self.legality = _legality(rules)
        self.reader = Reader(self.of_var, self.of_local, self.legality)
        self.found = Findings()
        self._has_grown = True
        while self._has_grown:
            self._has_grown, self.found = False, Findings()
            self.reader.forget()
            self._follow_all()

    def of_var(self, var: t.Value) -> Fact:
        return self.vars.get(var, KNOWN)

    def of_local(self, local: t.Local) -> Fact:
        return self.locals.get(local, KNOWN)

    def _grow(self, table: dict[Key, Fact], key: Key, fact: Fact) -> None:
        grown = table[key].joined(fact) if key in table else fact
        self._has_grown |= grown != table.get(key, KNOWN)
        table[key] = grown

    def _keep(self, var: t.Value, fact: Fact) -> None:
        fact = fact.for_another()
        self._grow(self.vars, var, Fact(zones=fact.zones) if var in self._evident else fact)

    def _follow_all(self) -> None:
        for var in self._rules.vars:
            start = self.reader.fact(var.start, Setting())
            reset_by = self._turn if var.resets == "turn" else None
            self._keep(var, start.hanging_on(self._entered.get(reset_by, KNOWN) if reset_by else KNOWN))
        for (zone, change), event in self._rules.zone_events.items():
            faces = PUBLIC if zone.sight == "open" else OWN if zone.sight == "private" else SECRET
            self._grow(self.locals, event.params[0], Fact(faces, PUBLIC, SECRET, change == "shrinks" or is_pile(zone)))
        for event in self._rules.events:
            if event.kind == "action":
                self._open_action(event)
            if event in self._effects.possible:
                self._follow_event(event)

    def _open_action(self, action: t.Event) -> None:
        self._grow(self._entered, action, Fact(OWN) if self._moves.is_disguised(action) else KNOWN)
        choices = [self.reader.fact(each, Setting()) for each in self.legality.get(action, ())]
        where = Fact(in_a_pile=any(each.in_a_pile for each in choices), zones=joined(choices).zones)
        for at, param in enumerate(action.params):
            if param.type.innermost == CARD:
                unseen = where._replace(value=OWN, shape=OWN if param in self._moves.untold else PUBLIC, position=OWN)
                made = unseen.shown() if self._moves.is_laid_open(action, param) else unseen
            else:
                made = unseen = Fact(OWN if self._moves.is_hidden(param) else PUBLIC, zones=where.zones)
            self._grow(self.locals, param, made)
            for refusal in action.refusals:
                self._grow(self.locals, refusal.params[at], unseen)

    # ---- Events

    def _follow_event(self, event: t.Event) -> None:
        params = {param: self.of_local(param) for param in event.params}
        point = start = Point(Setting(params), self._entered.get(event, KNOWN))
        self.found.settings.update((each, start.setting) for each in event.clauses if each.verb not in _HOOKS)
        for clause in event.having("before"):
            point = self._clauses([clause], (), point)
        point = self._clauses(event.having("instead"), event.body, point)
        for clause in event.having("after"):
            point = self._clauses([clause], (), self._after_any_end(event, point, start))
        self._settle(point)
        self._note_escapes(event, point.skipped_by - {event})

    def _after_any_end(self, event: t.Event, point: Point, start: Point) -> Point:
        """A step that is ended goes on with its next `after` clause, whatever it had come to."""
        blocks = (event.body, *(clause.body for clause in event.clauses))
        if not any(event in self._effects.of_block(block).ends for block in blocks):
            return point
        waited = self._disturbed(start, self._effects.of_event(event))
        return self._settle(point)._replace(
            setting=waited.setting, skipped_by=point.skipped_by - {event}, waited=point.waited | waited.waited
        )

    def _clauses(self, clauses: Sequence[t.Clause], otherwise: t.Block, point: Point) -> Point:
        """A clause that may run, or those that may run in place of a body."""
        for clause in clauses:
            self.found.settings[clause] = point.setting
            self._note(clause, [clause.condition], point)
        branches = [*(Branch(clause.condition, clause.body) for clause in clauses), Branch(None, otherwise)]
        return self._branches(branches, point, in_order=False)

    def _note_escapes(self, key: object, ended: frozenset[t.Event]) -> None:
        if not ended <= (known := self._escapes.get(key, frozenset())):
            self._escapes[key], self._has_grown = known | ended, True

    # ---- Statements

    def _block(self, block: t.Block, point: Point) -> Point:
        for line in block:
            point = self._statement(line, point)
        return point

    def _note(self, part: Part, formulas: Sequence[t.Expr], point: Point) -> list[Fact]:
        facts = [self.reader.fact(expr, point.setting) for expr in formulas]
        self.found.reads[id(part)] = joined([*facts, self.found.reads.get(id(part), KNOWN)])
        self.found.kept_locals.update(*(point.waited & expr.free for expr in formulas))
        self._note_if_unseen(part, point.locally.value or point.is_announced)
        if point.happening.value:
            self.found.uncertain.add(id(part))
        return facts

    def _note_if_unseen(self, part: Part, is_secret: object) -> None:
        if is_secret:
            self.found.unseen.add(id(part))

    def _statement(self, line: t.Statement, point: Point) -> Point:
        match line:
            case t.Assign():
                *owner, value = self._note(line, [*line.target.args, line.value], point)
                self._note_if_unseen(line, joined(owner).value)
                return self._assign(line, value.hanging_on(joined(owner)), point)
            case t.Bind():
                return self._bind(line.local, self._note(line, [line.value], point)[0], point)
            case t.Run():
                return self._run(line, self._note(line, line.args, point), point)
            case t.Do():
                return self._verb(line, self._note(line, line.verb.args, point), point)
            case t.Say():
                facts = self._note(line, t.formulas(line), point)
                self._note_if_unseen(line, line.readers and facts[-1].value)
                said = [blank for blank in line.phrase.printed.values() if blank.type.innermost != CARD]
                return _showing(said, point) if is_everyone(line.readers) else point
            case t.End():
                self._note(line, (), point)
                return self._ending({line.event} if point.locally.value else set(), self._settle(point))
            case t.If():
                self._note(line, t.formulas(line), point)
                return self._branches([*(Branch(*each) for each in line.branches), Branch(None, line.otherwise)], point)
            case t.For() | t.While():
                return self._loop(line, point)
            case t.Ask():
                return self._ask(line, point)
        return point

    def _bind(self, local: t.Local, fact: Fact, point: Point) -> Point:
        self._grow(self.locals, local, fact)
        return point._replace(setting=point.setting.with_locals({local: fact}), waited=point.waited - {local})

    def _assign(self, line: t.Assign, value: Fact, point: Point) -> Point:
        target, var, setting = line.target, line.target.value, point.setting
        value = value.hanging_on(point.happening)
        if any(_reads(part, var) for each, _ in setting.untold for part in each.args):
            setting = self._settle(point).setting
        untold = [(each, fact) for each, fact in setting.untold if not is_same(each, target) or point.happening.value]
        is_plain = isinstance(var, t.Var) and not var.secret_among and var.type.innermost != CARD
        can_be_said = is_plain and not any(self.reader.fact(each, setting).value for each in target.args)
        if value.value and can_be_said and not point.happening.value and var not in self._evident:
            untold.append((target, value.for_another()))
            self.found.unseen.add(id(line))  # The var may be given another value before it is said.
            self.found.briefly_secret.add(var)
            value = Fact(zones=value.zones)
        self._keep(var, value)
        shown = tuple([each for each in setting.shown if not _reads(each, var)])
        point = point._replace(setting=setting._replace(shown=shown, untold=tuple(untold)))
        is_seen = var in self._evident and not point.happening.value and not _reads(line.value, var)
        return _showing([line.value], point) if is_seen else point

    def _settle(self, point: Point) -> Point:
        """The vars that hold secrets which have not been said by now are secret."""
        if not point.setting.untold:
            return point
        for target, fact in point.setting.untold:
            self._keep(target.value, fact)
        return point._replace(setting=point.setting._replace(untold=()))

    def _disturbed(self, point: Point, effects: Effects) -> Point:
        """What still holds once other parts of the rules have had these effects."""
        setting, waited = self._settle(point).setting, point.waited
        if effects.asks:
            waited |= {local for local, fact in setting.locals.items() if fact.value}
        if effects.moves_cards:
            lost = {each: fact for each, fact in setting.locals.items() if each.type.innermost == CARD}
            setting = setting.with_locals({each: fact._replace(position=SECRET) for each, fact in lost.items()})
        is_changed = effects.moves_cards or any(isinstance(each, t.Var) for each in effects.sets)
        return point._replace(setting=setting._replace(shown=()) if is_changed else setting, waited=waited)

    def _ending(self, steps: Iterable[t.Event], point: Point) -> Point:
        """After a line that may have ended some steps for a secret reason. Everybody sees a round end."""
        unseen = {
            step for step in steps if step is not self._game and self._round not in self._effects.of_event(step).runs
        }
        return point._replace(skipped_by=point.skipped_by | unseen) if unseen else point

    def _after_calls(self, line: t.Statement, events: Iterable[t.Event], point: Point) -> Point:
        for event in events:
            is_unseen = point.locally.value or (isinstance(line, t.Ask) and self._moves.is_disguised(event))
            point = self._ending(
                self._effects.of_event(event).ends if is_unseen else self._escapes.get(event, ()), point
            )
        return point

    def _run(self, run: t.Run, args: Sequence[Fact], point: Point) -> Point:
        event, happening = run.event, point.happening
        if event is not self._round:
            self._grow(self._entered, event, happening.for_another() if event is self._turn else happening)
        for param, fact in zip(event.params, args, strict=True):
            self._grow(self.locals, param, fact.hanging_on(happening))
        return self._after_calls(run, [event], self._disturbed(point, self._effects.of_event(event)))

    def _verb(self, line: t.Do, args: Sequence[Fact], point: Point) -> Point:
        verb, name, cards = line.verb, line.verb.builtin.name, line.verb.args[0]
        if name in ("move", "show") and args[0].in_a_pile and args[0].hanging_on(point.happening).position:
            self.found.blurring.add(id(line))
        self._note_if_unseen(line, args[0].shape)
        if shows_to_all(verb):
            point = _showing([cards], point)
        hooks, effects = self._effects.hooks(verb), self._effects.of_line(line)
        if not effects.moves_cards:
            return point
        before = point
        point = self._after_calls(line, hooks, self._disturbed(point, effects))
        if effects.asks:  # The hooks wait their turn, each with its cards.
            self.found.kept_locals.update(hook.params[0] for hook in hooks)
        elif name == "move" and isinstance(cards, t.Use) and not hooks and not point.happening.value:
            zones = args[1].zones  # Everybody sees how many cards go where.
            position = SECRET if any(map(is_hand, zones)) else PUBLIC
            laid = self.reader.fact(cards, before.setting)._replace(
                position=position, in_a_pile=any(map(is_pile, zones))
            )
            laid = laid._replace(shape=PUBLIC) if verb.builtin in (verbs.MOVE, verbs.MOVE_ONE) else laid
            point = point._replace(setting=point.setting.with_locals({cards.local: laid}))
        return point

    def _branches(self, branches: Sequence[Branch], point: Point, in_order: bool = True) -> Point:
        """One of them is taken. `in_order` says that a condition counts only if those before it do not hold."""
        tests = [self.reader.fact(each.condition, point.setting) for each in branches if each.condition]
        is_sure = [_is_always(each.condition) for each in branches]
        branches = branches[: is_sure.index(True) + 1] if in_order and True in is_sure else branches
        lines = [self._announcements.of(each.body, point.loops) for each in branches]
        ends = []
        for at, (branch, line) in enumerate(zip(branches, lines, strict=True)):
            cause = joined(tests[: at + 1] if in_order else tests)
            inner = point._replace(reached=point.reached.joined(cause.side(cause.value)))
            if line and inner.happening.value:
                inner = self._announced(line, branch.condition, point)
            elif lines.count(None) == 1 and not point.happening.value:  # It is the only one that says nothing.
                inner = self._knowing(
                    branch.condition, point._replace(is_announced=point.is_announced or bool(cause.value))
                )
            ends.append(self._block(branch.body, inner))
        quiet = [self._effects.of_block(each.body).asks for each, line in zip(branches, lines, strict=True) if not line]
        if joined(tests).value and any(one & other for one, other in combinations(quiet, 2)):
            self.found.has_twin_asks = True
        return self._merged(ends, point)

    def _announced(self, line: t.Say, condition: t.Expr | None, point: Point) -> Point:
        """Everybody learns that the branch is taken, but not what the line leaves unsaid of which call it is in."""
        unnamed = {each: fact for each, fact in point.setting.locals.items() if each not in named_in(line)}
        setting = point.setting.with_locals({each: fact.hanging_on(_UNKNOWN) for each, fact in unnamed.items()})
        return self._knowing(condition, Point(setting, waited=point.waited, loops=point.loops, is_announced=True))

    def _knowing(self, condition: t.Expr | None, point: Point) -> Point:
        pairs = equations(condition) if condition else ()
        known = [one for one, other in pairs if other is None or not self.reader.fact(other, point.setting).value]
        return _showing(known, point)

    def _merged(self, ends: Sequence[Point], start: Point) -> Point:
        """What holds whichever of some ways play has come by."""
        settings = [end.setting for end in ends]
        locals_ = {}
        for local, was in start.setting.locals.items():
            now = joined(each.locals[local] for each in settings)
            locals_[local] = now._replace(value=min(now.value, was.value), shape=min(now.shape, was.shape))
        shown = [one for one in settings[0].shown if all(any(is_same(one, e) for e in each.shown) for each in settings)]
        untold = dict.fromkeys(pair for each in settings for pair in each.untold)
        return start._replace(
            setting=Setting(locals_, tuple(shown), tuple(untold)),
            skipped_by=start.skipped_by.union(*(end.skipped_by for end in ends)),
            waited=start.waited.union(*(end.waited for end in ends)),
        )

    def _loop(self, loop: t.For | t.While, point: Point) -> Point:
        """The body is followed once, from what holds after any number of passes."""
        effects = self._effects.of_block(loop.body)
        again = self._ending(self._escapes.get(id(loop), ()), self._disturbed(point, effects))
        if isinstance(loop, t.For):
            [source] = self._note(loop, [loop.source], point)
            if source.value and effects.asks:  # The items that are still to come wait too.
                self.found.kept_locals.add(loop.local)
            item = source._replace(position=SECRET) if effects.moves_cards else source
            inner, cause = self._bind(loop.local, item, again), source.side(source.shape)
            self.found.reads[id(loop)] = cause
        else:
            inner, [cause] = again, self._note(loop, [loop.condition], again)
        loops = (*point.loops, loop.local if isinstance(loop, t.For) else None)
        end = self._settle(self._block(loop.body, inner._replace(reached=inner.reached.joined(cause), loops=loops)))
        self._note_escapes(id(loop), end.skipped_by)
        return self._merged([again, end], again)

    def _ask(self, ask: t.Ask, point: Point) -> Point:
        """Everybody sees who is asked, and whether they have a move."""
        self._note(ask, [ask.who], point)
        point = self._disturbed(_showing([ask.who][: not ask.at_once], point), self._effects.of_line(ask))
        self.found.kept_locals.update(*(point.waited & domain.free for domain in t.formulas(ask)[1:]))
        point = self._after_calls(ask, self._effects.during(ask), point)
        answered = point
        if ask.answer:
            action = ask.answer.action
            is_mine = self.reader.fact(ask.who, point.setting).is_viewers
            for local, param in zip(ask.answer.locals, action.params, strict=True):
                fact = self.of_local(param)._replace(position=SECRET)
                answered = self._bind(local, fact if is_mine else fact.for_another(), answered)
                if fact.value and self._effects.of_event(action).asks:
                    self.found.kept_locals.add(param)
            if self._moves.is_disguised(action):
                answered = answered._replace(reached=answered.reached.joined(_UNKNOWN))
                self.found.reads[id(ask)] = _UNKNOWN
        return self._merged([point, self._block(ask.then, answered), self._block(ask.otherwise, point)], point)


def _showing(exprs: Iterable[t.Expr], point: Point) -> Point:
    """After everybody has been shown or told the values of some formulas."""
    setting = point.setting
    for expr in exprs:
        if isinstance(expr, t.Use) and expr.local in setting.locals:
            setting = setting.with_locals({expr.local: setting.locals[expr.local].shown()})
        elif expr.live and not any(getattr(part, "builtin", None) is lists.RANDOM for part in expr.walk()):
            untold = tuple([pair for pair in setting.untold if not is_same(pair[0], expr)])
            setting = setting._replace(shown=(*setting.shown, expr), untold=untold)
    return point._replace(setting=setting)


def _reads(expr: t.Expr, var: t.Value) -> bool:
    return any(isinstance(part, t.Can) or (isinstance(part, t.Read) and part.value is var) for part in parts(expr))


def _is_always(condition: t.Expr | None) -> bool:
    return isinstance(condition, t.Const) and condition.value is True


def _legality(rules: Rules) -> dict[t.Event, list[t.Expr]]:
    """For each action, the formulas that say which of its moves are open."""
    found = {
        event: [*event.domains, *(clause.condition for clause in event.having("forbid", "allow", "offer"))]
        for event in rules.events
    }
    for ask in (line for event in rules.events for line in event.statements() if isinstance(line, t.Ask)):
        for choice in ask.choices:
            found.setdefault(choice.action, []).extend(filter(None, choice.domains))
    return found
