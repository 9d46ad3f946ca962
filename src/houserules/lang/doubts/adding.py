"""The doubts that come of `before` and `after` clauses.

Most of these only add something, and make nothing false. The others cut an event short, or do again or undo what the
game does at the same moment.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.lang import typed as t
from houserules.lang.doubts import wording
from houserules.lang.doubts.code import (
    Definition,
    all_done,
    assigned,
    clauses_of,
    deed_of,
    deeds,
    lines_of,
    only_adds_to,
    overwrites,
    reads,
    steps_run,
    values_shown,
)
from houserules.lang.doubts.doubt import Doubt, Line, Subject, line_of
from houserules.lang.doubts.survey import Survey, own_sentence, sentence_of
from houserules.lang.names import CORE, Unit
from houserules.model.source import Span
from houserules.model.types import FLAG, NUMBER, PLAYER


class _Addition(NamedTuple):
    """A clause; or what a replacement or an `instead of` does besides running the old body."""

    span: Span
    event: t.Event
    verb: str
    condition: t.Expr
    sentence: str
    lines: t.Block  # every statement of the house rule's own, without the blocks within it
    done: t.Block  # those, and the statements of the steps that they run

    @property
    def is_before(self) -> bool:
        return self.verb == "before"


def adding(survey: Survey, house: Unit) -> Iterator[Doubt]:
    for addition in _additions(survey, house):
        for find in (_cut_short, _done_again, _undone, _taken_back, _denied, _renumbered, _given_away, _rescored):
            yield from (Doubt(subject, addition.span) for subject in find(survey, addition))
    yield from _misplaced_cards(survey, house)


def _additions(survey: Survey, house: Unit) -> Iterator[_Addition]:
    def addition(span: Span, event: t.Event, verb: str, condition: t.Expr, sentence: str, block: t.Block) -> _Addition:
        lines = tuple(line for line in t.statements(block) if survey.writer_of(line.span) is house)
        runs = tuple(line for line in lines if isinstance(line, t.Run))
        return _Addition(span, event, verb, condition, sentence, lines, (*lines, *all_done(runs)))

    for event in (each for each in survey.definitions if isinstance(each, t.Event)):
        for clause in event.having("before", "after", "instead"):
            if survey.writer_of(clause.span) is house:
                sentence = sentence_of(clause.rule) if clause.rule else ""
                yield addition(clause.span, event, clause.verb, clause.condition, sentence, clause.body)
        named = event.named
        if named and named.previous and named.unit is house and only_adds_to(event.body, named.previous):
            yield addition(named.span, event, "after", t.Const(FLAG, named.span, True), own_sentence(named), event.body)


def _alongside(survey: Survey, addition: _Addition) -> list[tuple[Definition, t.Block]]:
    """The code of others that runs with the same event: its body, and the clauses that can hold at the same time."""
    event, house = addition.event, survey.writer_of(addition.span)
    # The `if` that stands for a call of a displaced body is the house rule's, and the lines within it are not.
    body = tuple(line for line in t.statements(event.body) if survey.writer_of(line.span) is not house)
    found: list[tuple[Definition, t.Block]] = [(event, body)]
    for clause in survey.clauses_not_by(house, event):
        is_rival = clause.verb in ("before", "after") or (clause.verb == "instead" and addition.verb != "instead")
        if clause.rule and is_rival and _meets(survey, addition, clause):
            found.append((clause.rule, tuple(t.statements(clause.body))))
    return found


def _meets(survey: Survey, addition: _Addition, clause: t.Clause) -> bool:
    """What is added for some cards is a power of their own, unless the clause is for those cards or for all."""
    cards = survey.ranks_named(addition.condition)
    return not (cards and clause.condition.args and cards.isdisjoint(survey.ranks_named(clause.condition)))


def _tellers(survey: Survey, definition: Definition) -> list[Subject | None]:
    """Its sentence, or those that speak for it."""
    named = definition.named
    if named is None:
        return []
    return [named, *(each.named for each in survey.spoken if named in survey.speaks_for[each])]


def _lines_in(survey: Survey, definition: Definition) -> list[Line]:
    """Those that may promise what is to come. One that gives a value tells of what has been done."""
    phrases = (each.phrase for each in survey.sayings if each.definition is definition)
    return [line_of(phrase) for phrase in phrases if not values_shown(phrase)]


def _cut_short(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """An `end` drops what was still to come. One more way to end a round leaves the others as they were, though."""
    event, round_ = addition.event, survey.rules.core_event("round")
    for ended in dict.fromkeys(line.event for line in addition.done if isinstance(line, t.End)):
        if event.kind == "action" and not addition.condition.args:
            yield from _forestalled(survey, event, ended)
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


def _forestalled(survey: Survey, action: t.Event, ended: t.Event) -> Iterator[Subject | None]:
    """A move now ends at once what it was to end later, by a var that it sets and a rule waits for."""
    for var in assigned(t.statements(action.body)):
        for rule in survey.users.get(var.named, []):
            waiting = [clause for clause in clauses_of(rule) if var in reads([clause.condition])]
            lines = (line for clause in waiting for line in t.statements(clause.body))
            if any(isinstance(line, t.End) and line.event is ended for line in lines):
                yield from (rule.named, action.named, *_lines_in(survey, action))


def _done_again(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """As when a draw draws once more, or a card that makes two owed makes three more owed."""
    moves = deeds(line for line in addition.lines if isinstance(line, t.Run | t.Do))
    changed = assigned(addition.done) - {survey.rules.core_value("score")}
    run = {line.event for line in addition.lines if isinstance(line, t.Run)}
    for definition, lines in _alongside(survey, addition):
        again = [step for step in run if any(isinstance(line, t.Run) and line.event is step for line in lines)]
        yield from (step.named for step in again if wording.says_once(sentence_of(step)))
        says_how_much = isinstance(definition, t.Rule) or again or wording.numbers_in(sentence_of(definition))
        if says_how_much and moves & deeds(lines):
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
        setters = survey.setters.get(var, [])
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


def _taken_back(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It takes cards from where the event has just put them, or from a stock that is about to be dealt out whole."""
    event = addition.event
    sources = {zone for line in _moves(addition.lines) for zone in _zones(line.verb.args[0])}
    if addition.is_before:
        done = (line.verb for line in t.statements(event.body) if isinstance(line, t.Do))
        deals_all = any(verb.builtin.name == "deal_out" and not verb.args[1:] for verb in done)
        yield event.named if deals_all and survey.rules.core_value("stock") in sources else None
    elif addition.verb == "after":
        filled = {zone for line in _moves(t.statements(event.body)) for zone in _zones(line.verb.args[1])}
        yield from (event.named for zone in sources & filled if wording.mentions(sentence_of(event), zone.name))


def _moves(lines: Iterable[t.Statement]) -> list[t.Do]:
    return [line for line in lines if isinstance(line, t.Do) and line.verb.builtin.name == "move"]


def _zones(formula: t.Expr) -> frozenset[t.Zone]:
    return frozenset(each for each in reads([formula]) if isinstance(each, t.Zone))


def _renumbered(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """Its own sentence says "instead of" a number that a sentence on the same event gives."""
    if not (dropped := wording.numbers_dropped(addition.sentence)):
        return
    for definition, lines in _alongside(survey, addition):
        behind = reads(formula for line in lines for formula in t.formulas(line))
        yield from (each.named for each in (definition, *behind) if dropped & wording.numbers_in(sentence_of(each)))


def _denied(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It does what a sentence on the same event says is not done: "That card has no power"."""
    names = [deed.name for line in addition.lines if not isinstance(line, t.Do) and (deed := deed_of(line))]
    for definition, _ in _alongside(survey, addition):
        if any(wording.denies(sentence_of(definition), name) for name in names):
            yield from _tellers(survey, definition)


def _given_away(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It shows cards, where a sentence on the same event says who sees them."""
    if any(isinstance(line, t.Do) and line.verb.builtin.name in ("show", "turn_face_up") for line in addition.lines):
        tellers: list[Definition] = [addition.event]
        tellers += [each for each, _ in survey.asks.get(addition.event, []) if isinstance(each, t.Rule)]
        yield from (each.named for each in tellers if wording.says_who_sees(sentence_of(each)))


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
        for scorer in survey.setters.get(change.target.value, []) if basis or cases else ():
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
    moves = _moves(line for each in survey.definitions for line in lines_of(each))
    usual = {(*map(_zones, line.verb.args),) for line in moves if survey.writer_of(line.span) is None}
    for line in moves:
        if survey.writer_of(line.span) is house and (*map(_zones, line.verb.args),) not in usual:
            yield from (Doubt(survey.line_of_zone(zone), line.span) for zone in _zones(line.verb.args[1]))
