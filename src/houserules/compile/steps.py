"""One event as one Python function, with the clauses that hook it written in."""

import ast
from collections.abc import Callable, Sequence
from itertools import islice

from houserules.builtins import numbers
from houserules.compile import core_steps, secret_notes
from houserules.compile import python as py
from houserules.compile.context import Context
from houserules.compile.explaining import Explainer
from houserules.compile.formulas import is_short
from houserules.compile.logic import python
from houserules.compile.moving import verb_code
from houserules.compile.offers import Offers
from houserules.compile.resumable import Piece, branches, loop, sequence
from houserules.compile.traits import has_tails, is_settled_zone, only_keeps_notes
from houserules.compile.writer import Writer
from houserules.lang import typed as t
from houserules.lang.whole_game import overrides
from houserules.model.source import Span
from houserules.model.types import CARDS, FLAG, NUMBER, Type, list_of
from houserules.runtime import record
from houserules.runtime.asks import WANTS_ANSWER
from houserules.runtime.frames import TAILS, Shape

_SMALL_STEP = 24
_INLINED_NESTING = 8
_AROUND_A_CLAUSE = (record.FIRED, record.FINISHED)


class StepWriter(Writer):
    def __init__(self, context: Context, offers: Offers, event: t.Event, explainer: Explainer | None) -> None:
        super().__init__(context)
        self.offers = offers
        self.event = event
        self.explainer = explainer
        self.function = context.function(event)
        self.locals: list[tuple[str, Type]] = []  # those in reach, which a pause must save
        self._derived: set[str] = set()  # the names of those that hold secrets
        self.pc = 0
        self.saved: dict[int, tuple[Type, ...]] = {}
        self.derived_saved: dict[int, dict[int, str]] = {}
        self.sites: dict[int, Span] = {}
        self.labels: list[int] = []
        self._depth = 0
        self._has_tails = False
        # In a traced game, the rule whose clause is running: one that is written here, or else the caller's.
        self._cause: ast.expr = py.name("cause")

    def define(self) -> Shape | None:
        """Write the event's function. Gives its shape, if it is framed."""
        event = self.event
        params = [self.names[param] for param in (t.ME, *event.params)]
        start = py.statements("cause = s.cause" if self.context.traced else "")
        if event not in self.flow.framed:
            self.module.define(self.function, ["s", *params], start + self._whole(event, last=False).code)
            return None
        self.locals += [("cause", NUMBER)] if self.context.traced else []
        last = event not in self.flow.ended and not self._closes(event)
        self._has_tails = has_tails(event, but_last=last)
        self.locals += [("tails", TAILS)] if self._has_tails else []
        body = self._whole(event, last and not self._has_tails).code
        start += [py.unpack(params, "args"), *py.statements("tails = ()" if self._has_tails else "")]
        end = py.statements("return ask_next(tails, k) if tails else k" if self._has_tails else "return k")
        self.module.define(self.function, py.FRAMED_PARAMS, [*start, *body, *end], (0, None))
        kinds = tuple(param.type for param in (t.ME, *event.params))
        derived = {at: param.name for at, param in enumerate(event.params, 1) if param in self.context.secrets.derived}
        return Shape(event.name, kinds, self.saved, self.sites, tuple(self.labels), None, derived, self.derived_saved)

    def _whole(self, event: t.Event, last: bool) -> Piece:
        """An event from start to end. `last` is as for `block`."""
        afters = event.having("after")
        opened, closed = self.explainer.around_event(self, event) if self.explainer else ([], [])
        pieces = [Piece(self._opening(event) + opened), *map(self._clause, event.having("before"))]
        pieces.append(self._body(event, last and not afters))
        for clause in afters:
            pieces += [*self._label(event), self._clause(clause, last=last and clause is afters[-1])]
        return sequence([*pieces, *self._label(event), Piece(core_steps.closing(self, event) + closed)])

    def _closes(self, event: t.Event) -> bool:
        return bool(self.explainer) or core_steps.closes(self.context, event)

    def _opening(self, event: t.Event) -> list[ast.stmt]:
        code = secret_notes.on_entry(self.context, event)
        code += py.statements("check_depth(k)") if event in self.flow.recursive else []
        code += self._spend(self.flow.tolls[event]) if event in self.flow.tolls else []
        return self._marked([*code, *core_steps.opening(self.context, event)], event.span)

    def _label(self, event: t.Event) -> list[Piece]:
        """A place for `end` to go on from, if there has been any way to end since the last one."""
        if event not in self.flow.ended or (self.labels and self.labels[-1] == self.pc):
            return []
        self.pc += 1
        self.labels.append(self.pc)
        return [Piece([], self.pc, [])]

    def _clause(self, clause: t.Clause, condition: t.Expr | None = None, last: bool = False) -> Piece:
        test, tested = self.test(condition or clause.condition), Piece([] if condition else self._testing(clause))
        if isinstance(test, ast.Constant) and not test.value:
            return tested
        opened, closed = self.explainer.around_clause(clause) if self.explainer else ([], [])
        number, is_counted = self.context.clause_number(clause), self.context.traced and not only_keeps_notes(clause)
        fired, finished = (Piece(self.context.trace(kind, number) if is_counted else []) for kind in _AROUND_A_CLAUSE)
        has_asks = any(isinstance(line, t.Ask) for line in t.statements(clause.body))
        outer, self._cause = self._cause, self.context.rule_number(clause)
        body = self.block(clause.body, last and (has_asks or not is_counted))  # a last call would not come back
        self._cause = outer
        acting = sequence([fired, Piece(opened), body, Piece(closed), finished])
        return sequence([tested, branches([(test, acting)], Piece([]))])

    def _testing(self, clause: t.Clause) -> list[ast.stmt]:
        return secret_notes.before(self.context, clause) + (
            self.explainer.testing(self, clause) if self.explainer else []
        )

    def _body(self, event: t.Event, last: bool) -> Piece:
        """The event's own body, or whatever takes its place."""
        if event is self.context.turn and self.flow.takes_turn:
            forced = sequence([self._pause(event.span, py.expression("make_forced(s, here)"))])
            return branches([(py.expression("s.forced and still_forced(s)"), forced)], self._insteads(event, last))
        return self._insteads(event, last)

    def _insteads(self, event: t.Event, last: bool) -> Piece:
        clauses, span = event.having("instead"), event.span
        if not clauses:
            return self.block(event.body, last)
        ranking = [
            (
                clause.span,
                clause.rule and clause.rule.name,
                frozenset(i for i, c in enumerate(clauses if clause.despite else ()) if overrides(clause, c)),
            )
            for clause in clauses
        ]
        conditions = [clause.condition for clause in clauses]
        chosen: t.Expr = t.Const(NUMBER, span, 1)
        if len(clauses) > 1:
            code = f"which_instead({self.module.store('insteads', ranking)}, _0)"
            chosen = python(code, NUMBER, span, t.Items(list_of(FLAG), span, conditions))
        which = t.Local("which", NUMBER)
        outer = len(self.locals)
        value = t.Choose(NUMBER, span, [t.Or(FLAG, span, conditions), chosen, t.Const(NUMBER, span, 0)])
        pieces = [*map(Piece, map(self._testing, clauses)), self._statement(t.Bind(span, which, value), False)]

        def is_number(number: int) -> t.Expr:
            return t.Apply(FLAG, span, numbers.COMPARISONS["=="], [t.Use(span, which), t.Const(NUMBER, span, number)])

        pieces += [self._clause(clause, is_number(index + 1), last) for index, clause in enumerate(clauses)]
        pieces.append(branches([(self.test(is_number(0)), self.block(event.body, last))], Piece([])))
        del self.locals[outer:]
        return sequence(pieces)

    # ---- Statements

    def block(self, block: t.Block, last: bool = False) -> Piece:
        """`last` says that nothing in the function comes after it, so that its last call need not come back."""
        outer = len(self.locals)
        pieces = []
        self._depth += 1
        for index, statement in enumerate(block):
            pieces.append(self._statement(statement, last and index == len(block) - 1))
        self._depth -= 1
        del self.locals[outer:]
        return sequence(pieces)

    def _statement(self, statement: t.Statement, last: bool) -> Piece:
        piece = self._unmarked(statement, last)
        if notes := secret_notes.before(self.context, statement):
            piece = sequence([Piece(notes), piece])
        if self.explainer and any(around := self.explainer.around_statement(statement)):
            piece = sequence([Piece(around[0]), piece, Piece(around[1])])
        if self.context.traced and isinstance(statement, t.Assign | t.Run | t.Do | t.Say):
            piece = sequence([Piece(py.statements("s.cause = _0", self._cause)), piece])
        if isinstance(statement, t.End) or (isinstance(statement, t.Ask) and statement.tail):
            piece = sequence([Piece(self.context.trace(record.EFFECT)), piece])
        for part in (piece, *(piece.parts or ())):
            self._marked(part.code, statement.span)
        return piece

    def _marked(self, code: list[ast.stmt], span: Span) -> list[ast.stmt]:
        for node in code:
            self.module.mark(node, span)
        return code

    def _unmarked(self, statement: t.Statement, last: bool) -> Piece:
        match statement:
            case t.Assign():
                return Piece(self.assign(statement.target, statement.value))
            case t.Bind():
                return self._bind(statement, self.value)
            case t.Run():
                return self._run(statement, last)
            case t.Do():
                return self._do(statement)
            case t.Say():
                return Piece(self.say(statement))
            case t.Reason():
                return Piece(self.reason(statement.phrase))
            case t.End():
                self.pc += 1
                if statement.event.removed:
                    return Piece([])
                frame = py.tuple_of([self.function, "k", "args", ast.Constant(self.pc), ast.Constant(None)])
                noted = core_steps.ending(self, statement.event, frame, self._cause)
                ended = self.context.function(statement.event)
                return Piece(noted + py.statements("return end_step(_0, _1)", frame, ended))
            case t.If():
                tests = [(self.test(test), self.block(body, last)) for test, body in statement.branches]
                return branches(tests, self.block(statement.otherwise, last))
            case t.While():
                toll = Piece(self._marked(self._spend(self.flow.steps(statement.body)), statement.span))
                again = Piece(secret_notes.before(self.context, statement))
                return loop(self.test(statement.condition), sequence([toll, self.block(statement.body), again]))
            case t.For():
                return self._for(statement)
            case t.Ask():
                return self._ask(statement, last)

    def _bind(self, bind: t.Bind, write: Callable[[t.Expr], ast.expr], stands_for: t.Local | None = None) -> Piece:
        # The checked rules are shared between compilations, so what is learned here goes on a local of our own.
        value = self.simple(bind.value)
        local = self.setup.safety.stand_in(bind.local.name, value.with_type(bind.local.type))
        local.short = is_short(value)
        code = py.statements("_0 = _1", self.names[local], write(bind.value))
        self.given[bind.local] = t.Use(bind.span, local)
        self._keep(local, stands_for or bind.local)
        return Piece(self._marked(code, bind.span))

    def _keep(self, local: t.Local, stands_for: t.Local | None = None) -> None:
        self.locals.append((self.names[local], local.type))
        if (stands_for or local) in self.context.secrets.derived:
            self._derived.add(self.names[local])

    def _spend(self, steps: int) -> list[ast.stmt]:
        return py.statements("s.fuel -= _0\nif s.fuel < 0: spend(s, 0)", ast.Constant(steps))

    def _for(self, statement: t.For) -> Piece:
        outer, source = len(self.locals), self.value(statement.source)
        item, items, index = self.names[statement.local], self.names.fresh("items"), self.names.fresh("index")
        self.locals += [(items, statement.source.type), (index, NUMBER)]
        self._keep(statement.local)
        self._derived.update([items] if item in self._derived else [])
        steps = self.flow.steps(statement.body)
        toll = Piece(self._marked(self._spend(steps), statement.span))
        body = self.block(statement.body)
        del self.locals[outer:]
        if not body.code and isinstance(statement.source, t.Use):  # as when it only runs a step that no rule hooks
            return Piece([])
        if not body.last_pc and isinstance(known := self.simple(statement.source), t.Const):
            return Piece([*self._spend(steps * len(known.value)), py.for_(item, source, body.code)])
        if not body.last_pc:
            return Piece([py.for_(item, source, [*toll.code, *body.code])])
        start = Piece(py.statements("_0 = _1; _2 = 0", items, source, index))
        advance = Piece(secret_notes.before(self.context, statement))
        advance.code.extend(py.statements("_0 = _1[_2]; _2 += 1", item, items, index))
        return sequence([start, loop(py.expression("_0 < len(_1)", index, items), sequence([toll, advance, body]))])

    # ---- Calls, which may pause

    def _pause(self, span: Span, call: ast.expr, before: Sequence[ast.stmt] = ()) -> Piece:
        """A call that is given `here` as its caller, and may not come straight back."""
        self.pc += 1
        self.sites[self.pc] = span
        self.saved[self.pc] = tuple(kind for _, kind in self.locals)
        kept = [name for name, _ in self.locals]
        self.derived_saved[self.pc] = {at: name for at, name in enumerate(kept) if name in self._derived}
        saved = py.tuple_of(kept) if kept else ast.Constant(None)
        template = "here = (_0, k, args, _1, _2)\nthen = _3\nif then is not here: return then"
        code = [*before, *py.statements(template, self.function, ast.Constant(self.pc), saved, call)]
        return Piece(self._marked(code, span), self.pc, [py.unpack(kept, "saved")] if kept else [])

    def _call(self, span: Span, event: t.Event, args: Sequence[t.Expr], last: bool = False) -> Piece:
        """`args` starts with who `me` is."""
        if self._is_small(event):
            return self._in_place(span, event, args, last)
        function, values = self.context.function(event), [*map(self.bounded, args)]
        if event not in self.flow.framed:
            return Piece([ast.Expr(py.call(function, "s", *values))])
        if last and not self.flow.recursive:
            return Piece([ast.Return(py.call(function, "s", "k", py.tuple_of(values)))])
        return self._pause(span, py.call(function, "s", "here", py.tuple_of(values)))

    def _is_small(self, event: t.Event) -> bool:
        flow, statements = self.flow, list(islice(event.statements(), _SMALL_STEP + 1))
        loops = sum(isinstance(statement, t.For | t.While) for statement in statements)
        size = len(statements) + len(event.clauses)
        if flow.recursive or event in flow.ended or event.kind == "action" or self._depth + loops > _INLINED_NESTING:
            return False  # `check_depth` counts frames, so a game with recursion keeps them all
        if size > min(_SMALL_STEP, self.context.inlining_left) or event in flow.tolls or has_tails(event):
            return False
        self.context.inlining_left -= size + 1
        return True

    def _in_place(self, span: Span, event: t.Event, args: Sequence[t.Expr], last: bool) -> Piece:
        outer, pieces, given = len(self.locals), [], {}
        for param, arg in zip((t.ME, *event.params), args, strict=True):
            given[param] = simple = self.simple(arg)
            if not isinstance(simple, t.Use | t.Const) or param in self.context.secrets.derived:
                local = t.Local(param.name, param.type)
                pieces.append(self._bind(t.Bind(span, local, arg), self.bounded, param))
                given[param] = self.given[local]
        around = self.given, self.module.callers
        self.given, self.module.callers = given, (span, *self.module.callers)
        pieces.append(self._whole(event, last and not self._closes(event)))
        self.given, self.module.callers = around
        del self.locals[outer:]
        return sequence(pieces)

    def _run(self, run: t.Run, last: bool) -> Piece:
        before, me = core_steps.entry(self.context, run.event, run.span)
        return sequence([Piece(before), self._call(run.span, run.event, [me, *run.args], last)])

    def _do(self, do: t.Do) -> Piece:
        span, verb, events = do.span, do.verb, self.flow.zone_events(do.verb)
        if not events:
            return Piece(self._verb(do))
        to, event = verb.args[-1], events[0]
        just_one_grows = len(events) == 1 and event.kind == "grows" and event not in self.flow.framed
        if just_one_grows and verb.builtin.name == "move" and is_settled_zone(to):
            moved = t.Local("moved", CARDS)
            moved.short = True
            code = self._verb(do, self.names[moved])
            grown = self._call(span, event, [to.args[0] if to.args else t.Use(span, t.ME), t.Use(span, moved)])
            return sequence([Piece(code), branches([(py.name(self.names[moved]), grown)], Piece([]))])
        mark = self.names.fresh("mark")
        code = [*py.statements("_0 = s.record", mark), *self._verb(do)]
        changes = py.call("zone_changes", "s", mark, self.value(t.Use(span, t.ME)), self.context.zone_hooks)
        if any(event in self.flow.framed for event in events):
            return self._pause(span, py.call("in_order", "s", changes, "here"), code)
        return Piece([*code, ast.Expr(py.call("run_each", "s", changes))])

    def _verb(self, do: t.Do, moved: str | None = None) -> list[ast.stmt]:
        code, cards = verb_code(self, do.verb, moved), do.verb.args[0]
        if not self.context.secrets.blurs(do):
            return code
        is_followed = isinstance(cards, t.Read) and cards.value in self.context.secrets.followed and not cards.args
        address = self.setup.addresses[cards.value] if isinstance(cards, t.Read) and is_followed else None
        mark = self.names.fresh("mark")
        noted = py.statements("note_blur(s, _0, _1)", mark, ast.Constant(address))
        return [*py.statements("_0 = s.record", mark), *code, *noted]

    def _ask(self, ask: t.Ask, last: bool) -> Piece:
        function, captured = self.offers.ask(ask)
        who = self.value(ask.who)
        if self.setup.safety.may_be_none(ask.who) and not ask.at_once:
            who = py.expression("_0 + 0", who)  # so that none fails here
        args = py.tuple_of([who, *(self.value(t.Use(ask.span, local)) for local in captured)])
        if ask.tail and not last:
            return Piece(py.statements("tails += ((_0, _1),)", function, args))
        if not (ask.answer or ask.otherwise):
            if last:
                return Piece([ast.Return(py.call(function, "s", "k", args))])
            return self._pause(ask.span, py.call(function, "s", "here", args))
        pause = self._pause(ask.span, py.call(function, "s", "here", args, ast.Constant(WANTS_ANSWER)))
        tests = [(py.expression("s.answer is None"), self.block(ask.otherwise, last))]
        if ask.answer:
            outer = len(self.locals)
            for local in ask.answer.locals:
                self._keep(local)
            take = py.unpack([self.names[local] for local in ask.answer.locals], py.expression("s.answer[1][1:]"))
            chosen = py.expression("s.answer[0] is _0", self.context.function(ask.answer.action))
            tests.append((chosen, sequence([Piece([take]), self.block(ask.then, last)])))
            del self.locals[outer:]
        return sequence([pause, Piece(secret_notes.before(self.context, ask)), branches(tests, Piece([]))])
