"""The doubts that come of `before` and `after` clauses.

Most of these only add something, and make nothing false. The others cut an event short, or do again or undo what the
game does at the same moment.
"""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.lang import typed as t
from houserules.lang.doubts import wording
from houserules.lang.doubts.code import (
    Definition,
    all_done,
    assigned,
    deed_of,
    deeds,
    lines_of,
    only_adds_to,
    overwrites,
    reads,
    steps_run,
)
from houserules.lang.doubts.doubt import Doubt, Line, Subject, line_of
from houserules.lang.doubts.survey import Survey, sentence_of
from houserules.lang.names import CORE, Unit
from houserules.model.source import Span
from houserules.model.types import FLAG, NUMBER, PLAYER


class _Addition(NamedTuple):
    """A clause; or what a replacement or an `instead of` does besides running the old body."""

    span: Span
    event: t.Event
    is_before: bool
    condition: t.Expr
    lines: t.Block  # every statement of the house rule's own, without the blocks within it
    done: t.Block  # those, and the statements of the steps that they run


def adding(survey: Survey, house: Unit) -> Iterator[Doubt]:
    for addition in _additions(survey, house):
        for find in (_cut_short, _done_again, _undone, _denied, _rescored):
            yield from (Doubt(subject, addition.span) for subject in find(survey, addition))
    yield from _misplaced_cards(survey, house)


def _additions(survey: Survey, house: Unit) -> Iterator[_Addition]:
    def addition(span: Span, event: t.Event, verb: str, condition: t.Expr, block: t.Block) -> _Addition:
        lines = tuple(line for line in t.statements(block) if survey.writer_of(line.span) is house)
        runs = tuple(line for line in lines if isinstance(line, t.Run))
        return _Addition(span, event, verb == "before", condition, lines, (*lines, *all_done(runs)))

    for event in (each for each in survey.definitions if isinstance(each, t.Event)):
        for clause in event.having("before", "after", "instead"):
            if survey.writer_of(clause.span) is house:
                yield addition(clause.span, event, clause.verb, clause.condition, clause.body)
        named = event.named
        if named and named.previous and named.unit is house and only_adds_to(event.body, named.previous):
            yield addition(named.span, event, "after", t.Const(FLAG, named.span, True), event.body)


def _alongside(survey: Survey, addition: _Addition) -> list[tuple[Definition, t.Block]]:
    """The other code that runs with the same event: its body, and the clauses that can hold at the same time."""
    event = addition.event
    body = tuple(line for line in t.statements(event.body) if line not in addition.lines)
    clauses = [each for each in event.having("before", "after", "instead") if each.span != addition.span]
    found: list[tuple[Definition, t.Block]] = [
        (event, tuple(line for line in body if not t.blocks(line) or isinstance(line, t.Ask)))
    ]
    return found + [
        (each.rule, tuple(t.statements(each.body)))
        for each in clauses
        if each.rule and survey.can_coincide(each.condition, addition.condition)
    ]


def _tellers(survey: Survey, definition: Definition) -> list[Subject | None]:
    """Its sentence, or those that speak for it."""
    named = definition.named
    if named is None:
        return []
    return [named, *(each.named for each in survey.spoken if named in survey.speaks_for[each])]


def _lines_in(survey: Survey, definition: Definition) -> list[Line]:
    return [line_of(each.phrase) for each in survey.sayings if each.definition is definition]


def _cut_short(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """An `end` drops what was still to come. One more way to end a round leaves the others as they were, though."""
    event, round_ = addition.event, survey.rules.core_event("round")
    for ended in dict.fromkeys(line.event for line in addition.done if isinstance(line, t.End)):
        kept = assigned(t.statements(event.body)) if event.kind == "action" else set()
        for clause in (clause for each in survey.rules.events for clause in each.having("before", "after")):
            ends_too = any(isinstance(line, t.End) and line.event is ended for line in t.statements(clause.body))
            if clause.rule and ends_too and kept & reads([clause.condition]) and not addition.condition.args:
                yield from (clause.rule.named, event.named, *_lines_in(survey, event))  # the move was to end it later
        if ended is round_ or (ended.named and ended.named.home.name == CORE):
            continue
        if addition.is_before and event.kind == "action":
            yield from (event.named, event.told and line_of(event.told))
        elif addition.is_before:
            yield from _tellers(survey, event)
        for definition, lines in _alongside(survey, addition) if ended is not event else ():
            if any(isinstance(line, t.Ask) and line.tail for line in lines):
                yield from (definition.named, *_lines_in(survey, definition))
        if ended is not event and sum(isinstance(line, t.Ask) for line in lines_of(ended)) > 1:
            yield ended.named


def _done_again(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """As when a draw draws once more, or a card that makes two owed makes three more owed."""
    moves = deeds(line for line in addition.lines if isinstance(line, t.Run | t.Do))
    changed = assigned(addition.done) - {survey.rules.core_value("score")}
    run = {line.event for line in addition.lines if isinstance(line, t.Run)}
    for definition, lines in _alongside(survey, addition):
        again = [step for step in run if any(isinstance(line, t.Run) and line.event is step for line in lines)]
        yield from (step.named for step in again if wording.says_once(sentence_of(step)))
        if moves & deeds(lines) and (
            isinstance(definition, t.Rule) or wording.numbers_in(sentence_of(definition)) or again
        ):
            yield from _tellers(survey, definition)
        for var in changed & assigned(all_done(lines)):
            if var.named.private or wording.mentions(sentence_of(definition), var.name):
                is_overwritten = addition.is_before and isinstance(definition, t.Event)
                yield from () if is_overwritten else _tellers(survey, definition)


def _undone(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """A var is given another value once the game has told of the first, as when trumps are named again."""
    event = addition.event
    earlier = set() if addition.is_before else {event, *steps_run(event.body)}
    rivals = {rule for rule, _ in _alongside(survey, addition) if isinstance(rule, t.Rule) and not addition.is_before}
    for change in (line for line in addition.done if isinstance(line, t.Assign)):
        if (var := change.target.value) is survey.rules.core_value("score"):
            continue
        setters = [each for each in survey.setters.get(var, []) if each.named and not survey.writer_of(each.named.span)]
        is_only_setter = (
            len(setters) == 1 and overwrites(change) and change in addition.lines and wording.is_telling(var.name)
        )
        for setter in (each for each in setters if is_only_setter or each in earlier or each in rivals):
            for each in survey.spoken:
                speaks = each is setter or setter.named in survey.speaks_for[each]
                yield each.named if speaks and wording.mentions(sentence_of(each), var.name) else None
            for saying in survey.sayings:
                shown = reads(blank for blank in saying.phrase.blanks.values() if isinstance(blank, t.Expr))
                is_current = setter in earlier or setter in rivals or event.kind != "action"
                yield line_of(saying.phrase) if saying.definition is setter and var in shown and is_current else None


def _denied(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It does what a sentence on the same event says is not done: "That card has no power"."""
    names = [deed.name for line in addition.lines if not isinstance(line, t.Do) and (deed := deed_of(line))]
    for definition, _ in _alongside(survey, addition):
        if any(wording.denies(sentence_of(definition), name) for name in names):
            yield from _tellers(survey, definition)


def _rescored(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """Points for something new are an extra. Points that are worked out from the game's own change what those are."""
    score = survey.rules.core_value("score")
    for change in (line for line in addition.lines if isinstance(line, t.Assign) and line.target.value is score):
        sign = change.value.builtin.name if isinstance(change.value, t.Apply) else ""
        if overwrites(change) or sign not in ("+", "-"):
            yield change.target.value.named
            continue
        basis = {each for each in _read_outright(change) if isinstance(each, t.Let) and each.type in (NUMBER, PLAYER)}
        cases = [each.value for each in addition.condition.args if isinstance(each, t.Read) and each.type == FLAG]
        for scorer in survey.setters.get(change.target.value, []):
            scoring = [line for line in lines_of(scorer) if isinstance(line, t.Assign) and line.target.value is score]
            own = reads(formula for line in scoring for formula in t.formulas(line))
            yield from _tellers(survey, scorer) if basis & own else ()
            for let in (each for each in own if any(case in own for case in cases)):
                sentence = sentence_of(let)
                if wording.numbers_in(sentence) and any(wording.mentions(sentence, case.name) for case in cases):
                    yield let.named


def _read_outright(line: t.Statement) -> list[t.Value]:
    return [part.value for formula in t.formulas(line) for part in formula.walk() if isinstance(part, t.Read)]


def _misplaced_cards(survey: Survey, house: Unit) -> Iterator[Doubt]:
    """A zone's line tells why the game puts cards there, and is also told when a house rule does."""
    moves = [line for each in survey.definitions for line in lines_of(each) if isinstance(line, t.Do)]
    moves = [line for line in moves if line.verb.builtin.name == "move"]

    def zones(formula: t.Expr) -> frozenset[t.Zone]:
        return frozenset(each for each in reads([formula]) if isinstance(each, t.Zone))

    usual = {(*map(zones, line.verb.args),) for line in moves if survey.writer_of(line.span) is None}
    for line in moves:
        if survey.writer_of(line.span) is house and (*map(zones, line.verb.args),) not in usual:
            yield from (Doubt(survey.line_of_zone(zone), line.span) for zone in zones(line.verb.args[1]))
