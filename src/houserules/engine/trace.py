"""What the rules did and why, as far as a viewer may know it: events within events, clauses, and vars that changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from houserules.engine import events as e
from houserules.engine.decoding import Decoder
from houserules.engine.log import sentence
from houserules.engine.reasons import Snapshot, equation
from houserules.engine.sight import REFEREE
from houserules.model.errors import PlayError
from houserules.model.privacy import Privacy
from houserules.model.source import Span
from houserules.model.text import Catalog, Text
from houserules.model.types import CARD
from houserules.runtime import record
from houserules.runtime.explanation import Step
from houserules.runtime.moves import Clause, Move
from houserules.runtime.position import Position
from houserules.runtime.program import Program
from houserules.runtime.record import Entry

_MARKS = {"acts": "+ ", "idle": "- ", "log": "> "}


class TraceLine(NamedTuple):
    depth: int
    kind: str  # "event", "acts", "idle", "reason", "change" or "log"
    text: Text
    span: Span | None = None  # a clause's

    def written(self, catalog: Catalog) -> str:
        place = f"  ({self.span.source.name}:{self.span.place[0]})" if self.span else ""
        return f"{'  ' * self.depth}{_MARKS.get(self.kind, '')}{self.text.render(catalog)}{place}"


@dataclass
class _Node:
    kind: str
    text: Text
    span: Span | None = None
    is_wanted: bool = True  # or else it is shown only if something within it is
    is_bare: bool = False  # an event that is worth a line only as the place of a clause
    children: list["_Node"] = field(default_factory=list)

    def lines(self, depth: int) -> list[TraceLine]:
        within = [line for child in self.children for line in child.lines(depth + 1)]
        if self.is_bare and not any(line.span for line in within if line.depth == depth + 1):
            return [line._replace(depth=line.depth - 1) for line in within]
        if self.is_wanted or any(line.kind != "reason" for line in within):
            return [TraceLine(depth, self.kind, self.text, self.span), *within]
        return []


@dataclass
class _Open:
    """An event or a clause that is under way."""

    part: Step | Clause
    is_quiet: bool  # whether the viewer may not know that it is
    node: _Node | None = None  # None until it has something to show in the current move


def trace(program: Program, s: Position, mark: Entry | None, viewer: int, whole: bool) -> list[TraceLine]:
    tracer, entries = _Tracer(program, viewer, whole), record.since(s.record, mark)
    for entry in record.since(mark):  # only to learn what is under way
        tracer.follow(entry)
    tracer.begin_move()
    tracer.roots.clear()
    told = dict(Decoder(program, entries, viewer).events())
    for index, entry in enumerate(entries):
        tracer.follow(entry, is_shown=True)
        if index in told:
            tracer.tell(told[index])
    tracer.place_lines(tracer.roots.append)
    return [line for root in tracer.roots for line in root.lines(0)]


def trace_refusal(program: Program, s: Position, move: Move, viewer: int, whole: bool) -> list[TraceLine]:
    return [line for node in _Tracer(program, viewer, whole).judging(move, s) for line in node.lines(0)]


class _Tracer:
    def __init__(self, program: Program, viewer: int, whole: bool) -> None:
        assert program.code.explanation, "the program must be compiled with `explained`"
        self._program, self._explanation = program, program.code.explanation
        self._viewer, self._whole = viewer, whole
        self.roots: list[_Node] = []
        self._stack: list[_Open] = []
        self._unplaced: list[_Node] = []
        self._moving: Move | None = None  # one that has been made, and whose action is yet to run
        self._tested: dict[Clause, tuple[bool, _Node | None]] = {}  # whether the viewer may know the verdict

    def begin_move(self) -> None:
        self.place_lines(self.roots.append)
        for each in self._stack:
            each.node = None

    def follow(self, entry: Entry, is_shown: bool = False) -> None:
        match entry[1:]:
            case record.JUDGED, move, position:
                self.begin_move()
                self.roots += self.judging(move, position) if is_shown else ()
            case (record.ACTED | record.ATTEMPTED | record.SEALED) as kind, move:
                self._moving = None if kind == record.SEALED else move
            case record.ENDS, name, is_unseen if is_shown and not (self._is_quiet or self._may_not_know(is_unseen)):
                self._add(_Node("event", _plainly(f"end {name}")))
            case record.OPENED, Step() as step, moment:
                self._open_step(step, moment, is_shown)
            case record.OPENED, clause, _:
                is_known, node = self._tested.pop(clause, (False, None))
                self._stack.append(_Open(clause, self._is_quiet or not is_known, node))
                if node and is_known:
                    node.kind, node.text = "acts", _heading(clause, True)
                    node.is_wanted |= not clause.only_watches
            case record.CLOSED, part:
                self._unwind(part, including=True)
            case record.TESTED, clause, (position, *args), is_unseen:
                self._test(clause, self._moment(position, args), is_shown, is_unseen)
            case record.CHANGED, index, value, _, _ if is_shown:
                self._change(index, value)

    def tell(self, event: e.Event) -> None:
        if isinstance(event, e.CardsShown) and self._viewer != REFEREE and (event.to or event.places):
            event = event._replace(cards=(None,) * len(event.cards))  # a glimpse is not given twice
        if (text := sentence(event, self._program.layout.seats)) and text.template:
            is_move = isinstance(event, e.MoveMade | e.MoveRefused | e.MoveSealed)
            if self._is_quiet and not is_move:
                self._unplaced.append(_Node("log", text))
                return
            self.place_lines(self.roots.append if is_move else self._add)
            (self.roots.append if is_move else self._add)(_Node("log", text))

    def place_lines(self, place: Callable[[_Node], None]) -> None:
        """Lines that came of a secret branch wait for the next one, since just where they came would tell of it."""
        for node in self._unplaced:
            place(node)
        self._unplaced.clear()

    def judging(self, move: Move, position: Position) -> Iterator[_Node]:
        """The clauses that offer, forbid or excuse a move."""
        moment = self._moment(position, move._args)
        if self._viewer not in (REFEREE, move.seat) and (move.refused_by or (position.wait and position.wait[4])):
            return  # it is not made, or may be sealed
        if self._is_disguised(move):
            return
        for clause in move.action.clauses:
            if clause.verb != "offer" or clause.rule is move.rule:
                verdict, node = self._clause(clause, moment)
                node.is_wanted |= bool(verdict)
                yield node

    @property
    def _is_quiet(self) -> bool:
        return bool(self._stack) and self._stack[-1].is_quiet

    def _may_not_know(self, is_secret: object) -> bool:
        return bool(is_secret) and self._viewer != REFEREE

    def _is_disguised(self, move: Move) -> bool:
        """Whether the viewer cannot tell which move it was."""
        return self._viewer != move.seat and self._may_not_know(move.action.alike or move.action.is_silent)

    def _moment(self, position: Position, args: Any) -> Snapshot:
        viewer = self._viewer
        allowed = Privacy.SECRET if viewer == REFEREE else Privacy.OWN if viewer == args[0] else Privacy.PUBLIC
        return Snapshot(self._program, position, tuple(args), allowed)

    def _open_step(self, step: Step, moment: Any, is_shown: bool) -> None:
        move, node = self._moving if step.is_move else None, None  # that is within no step, though one has asked for it
        is_quiet = self._is_quiet or self._may_not_know(not step.name)
        if move:
            is_quiet, self._moving = self._is_disguised(move) and not move.refused_by, None
        if step.name and is_shown and not is_quiet:
            at = self._moment(moment[0], moment[1:])
            values = [
                equation(self._program.layout, name, value, kind)
                for (name, kind, privacy), value in zip(step.params, at.args[1:], strict=True)
                if privacy <= at.allowed
            ]
            text = Text("{event} ({values})", event=step.name, values=values) if values else _plainly(step.name)
            node = _Node("event", text, is_wanted=self._whole, is_bare=not (self._whole or values))
            (self.roots.append if move else self._add)(node)
        self._stack.append(_Open(step, is_quiet, node))

    def _test(self, clause: Clause, moment: Snapshot, is_shown: bool, is_unseen: bool) -> None:
        steps = (each.part for each in reversed(self._stack) if isinstance(each.part, Step))
        self._unwind(next((step for step in steps if step.name == clause.event), None), including=False)
        if self._is_quiet or self._may_not_know(is_unseen):
            self._tested[clause] = False, None
        elif is_shown:
            verdict, node = self._clause(clause, moment)
            self._tested[clause] = verdict is not None, node
            self._add(node)
        else:
            self._tested[clause] = self._explanation.test(clause).privacy <= moment.allowed, None

    def _clause(self, clause: Clause, moment: Snapshot) -> tuple[bool | None, _Node]:
        test, is_wanted = self._explanation.test(clause), self._whole or clause.in_a_house
        try:
            verdict = moment.verdict(test)
            reasons = [] if verdict is None else [*moment.reasons(test)]
        except PlayError:  # play may never have come to it, as with an `allow` that was not needed
            return None, _Node("idle", _heading(clause, False), clause.span, is_wanted)
        applies = verdict and clause.verb not in _HOOKS  # a hook is marked once it opens, as another may override it
        node = _Node("acts" if applies else "idle", _heading(clause, verdict and applies), clause.span, is_wanted)
        for depth, text in reasons:
            (node.children[-1] if depth else node).children.append(_Node("reason", text))
        return verdict, node

    def _change(self, index: int, value: Any) -> None:
        var = self._program.vars[index]
        if var.secret_among:
            may_know = self._viewer in (REFEREE, *(() if var.type == CARD else self._program.layout.sharing(var)))
        else:
            may_know = self._viewer == REFEREE or not self._explanation.privacy[index]
        if may_know and not self._is_quiet and (self._whole or not var.name.startswith("_") or self._is_in_a_house):
            self._add(_Node("change", equation(self._program.layout, var.key, value, var.type)))

    @property
    def _is_in_a_house(self) -> bool:
        return any(isinstance(each.part, Clause) and each.part.in_a_house for each in self._stack[-1:])

    def _unwind(self, part: Step | Clause | None, including: bool) -> None:
        """An `end` leaves all that was under way inside its step, and none of that is closed."""
        for at in reversed(range(len(self._stack))):
            if self._stack[at].part is part:
                del self._stack[at + (not including) :]
                return

    def _add(self, node: _Node) -> None:
        """Put a node within what is under way. If that was begun before this move, it is taken up again."""
        for each in reversed(self._stack):
            if each.is_quiet or (isinstance(each.part, Step) and not each.part.name):
                continue
            if each.node is None:
                each.node = _resumed(each.part, self._whole)
                self.roots.append(each.node)
            each.node.children.append(node)
            return
        self.roots.append(node)


_HOOKS = ("before", "after", "instead")


def _plainly(words: str) -> Text:
    return Text("{words}", words=words)


def _resumed(part: Step | Clause, whole: bool) -> _Node:
    if isinstance(part, Step):
        return _Node("event", Text("{event}, going on", event=part.name), is_wanted=False, is_bare=not whole)
    return _Node("acts", Text("{clause}: rule {rule} goes on", clause=part.head, rule=part.rule.name), part.span, False)


def _heading(clause: Clause, verdict: bool | None) -> Text:
    words = {"clause": clause.head, "rule": clause.rule.name}
    if verdict is None:
        return Text("{clause}: rule {rule} hangs on something that you cannot see", **words)
    if clause.verb in _HOOKS:
        return (
            Text("{clause}: rule {rule} acts", **words)
            if verdict
            else Text("{clause}: rule {rule} does not act", **words)
        )
    return (
        Text("{clause}: rule {rule} applies", **words)
        if verdict
        else Text("{clause}: rule {rule} does not apply", **words)
    )
