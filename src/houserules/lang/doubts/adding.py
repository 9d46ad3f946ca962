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
    changes_to,
    clauses_of,
    deals_all,
    deed_of,
    deeds,
    is_of_a_card,
    lines_of,
    only_adds_to,
    overwrites,
    reads,
    steps_run,
    values_shown,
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
    verb: str
    condition: t.Expr
    lines: t.Block  # every statement of the house rule's own, without the blocks within it
    done: t.Block  # those, and the statements of the steps that they run

    @property
    def is_before(self) -> bool:
        return self.verb == "before"


def adding(survey: Survey, house: Unit) -> Iterator[Doubt]:
    for addition in _additions(survey, house):
        for find in (_cut_short, _done_again, _undone, _taken_back, _denied, _given_away, _rescored):
            yield from (Doubt(subject, addition.span) for subject in find(survey, addition))
    yield from _misplaced_cards(survey, house)


def _additions(survey: Survey, house: Unit) -> Iterator[_Addition]:
    def addition(span: Span, event: t.Event, verb: str, condition: t.Expr, block: t.Block) -> _Addition:
        lines = tuple(line for line in t.statements(block) if survey.writer_of(line.span) is house)
        runs = tuple(line for line in lines if isinstance(line, t.Run))
        return _Addition(span, event, verb, condition, lines, (*lines, *all_done(runs)))

    for event in (each for each in survey.definitions if isinstance(each, t.Event)):
        for clause in event.having("before", "after", "instead"):
            if survey.writer_of(clause.span) is house:
                yield addition(clause.span, event, clause.verb, clause.condition, clause.body)
        named = event.named
        if named and named.previous and named.unit is house and only_adds_to(event.body, named.previous):
            yield addition(named.span, event, "after", t.Const(FLAG, named.span, True), event.body)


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
    return [each.named for each in survey.tellers(definition)]


def _of_the_moment(survey: Survey, addition: _Addition) -> list[Definition]:
    """All that tells of the event: itself, the steps that it runs, its rules, and what runs it or asks for it."""
    event = addition.event
    found: list[Definition] = [event, *steps_run(event.body), *(each for each, _ in survey.asks.get(event, []))]
    found += survey.users.get(event.named, []) if event.named else []
    clauses = survey.clauses_not_by(survey.writer_of(addition.span), event)
    found += [clause.rule for clause in clauses if clause.rule and _meets(survey, addition, clause)]
    return [teller for each in found for teller in survey.tellers(each)]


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
                # A limit on how often the move is made tells that it can be made again.
                bans = (ban for ban in event.having("forbid") if reads([ban.condition]) & assigned(lines))
                yield from (ban.rule.named for ban in bans if ban.rule and definition is event)
        to_come = [line for line in lines_of(ended) if isinstance(line, t.Ask | t.For | t.While)]
        if ended is not event and len(to_come) > 1:
            yield from _tellers(survey, ended)


def _forestalled(survey: Survey, action: t.Event, ended: t.Event) -> Iterator[Subject | None]:
    """A move now ends at once what it was to end later, by a var that it sets and a rule waits for."""
    for var in assigned(t.statements(action.body)):
        for rule in survey.users.get(var.named, []):
            waiting = [clause for clause in clauses_of(rule) if var in reads([clause.condition])]
            lines = (line for clause in waiting for line in t.statements(clause.body))
            if any(isinstance(line, t.End) and line.event is ended for line in lines):
                yield from (rule.named, action.named, *_lines_in(survey, action))


def _done_again(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """As when a draw draws once more, or a card that skips one player skips another."""
    moves = deeds(line for line in addition.lines if isinstance(line, t.Run | t.Do))
    run = {line.event for line in addition.lines if isinstance(line, t.Run)}
    for definition, lines in _alongside(survey, addition):
        again = [step for step in run if any(isinstance(line, t.Run) and line.event is step for line in lines)]
        yield from (step.named for step in again if wording.says_once(sentence_of(step)))
        says_how_much = isinstance(definition, t.Rule) or again or wording.numbers_in(sentence_of(definition))
        if says_how_much and moves & deeds(lines):
            yield from _tellers(survey, definition)


def _undone(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """A var is given another value once the game has told of it, as when trumps are named again."""
    event, moment = addition.event, _of_the_moment(survey, addition)
    rivals = _alongside(survey, addition)[addition.is_before :]  # the body has the last word on a `before`
    earlier = {each for definition, lines in rivals for each in (definition, *steps_run(lines))}
    for change in (line for line in addition.done if isinstance(line, t.Assign)):
        if (var := change.target.value) is survey.rules.core_value("score"):
            continue
        is_outright = overwrites(change) and change in addition.lines
        setters = survey.setters.get(var, [])
        is_only_setter = is_outright and len(setters) == 1 and wording.is_telling(var.name)
        for setter in (each for each in setters if is_only_setter or each in earlier):
            # The sentence need not name the var, if that is private or is all that the setter changes.
            is_plain = var.named.private or (is_outright and deeds(lines_of(setter)) == {deed_of(change)})
            for each in survey.tellers(setter):
                if (is_plain and each in moment) or wording.mentions(sentence_of(each), var.name):
                    yield each.named
            for saying in survey.sayings if setter in earlier or event.kind != "action" else ():
                shown = reads(blank for blank in saying.phrase.blanks.values() if isinstance(blank, t.Expr))
                yield line_of(saying.phrase) if saying.definition is setter and var in shown else None
        for each in moment if is_outright and setters and not addition.is_before else ():
            yield each.named if wording.announces(sentence_of(each), var.name) else None
            yield from (line for line in _lines_in(survey, each) if wording.announces(line.text, var.name))


def _taken_back(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It takes cards from where the event has just put them, or from where it is about to take them all."""
    event, body = addition.event, [*t.statements(addition.event.body)]
    sources = {zone for line in _moves(addition.lines) for zone in _zones(line.verb.args[0])}
    if addition.is_before and survey.rules.core_value("stock") in sources:
        yield event.named if any(deals_all(line.verb) for line in body if isinstance(line, t.Do)) else None
    elif addition.verb != "instead":
        used = {zone for line in _moves(body) for zone in _zones(line.verb.args[0 if addition.is_before else 1])}
        for each in _of_the_moment(survey, addition) if addition.is_before else [event]:
            yield from (each.named for zone in sources & used if wording.mentions(sentence_of(each), zone.name))


def _moves(lines: Iterable[t.Statement]) -> list[t.Do]:
    return [line for line in lines if isinstance(line, t.Do) and line.verb.builtin.name == "move"]


def _zones(formula: t.Expr) -> frozenset[t.Zone]:
    return frozenset(each for each in reads([formula]) if isinstance(each, t.Zone))


def _denied(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It runs a step, sets a var or fills a zone, where a sentence says otherwise: "That card has no power"."""
    names = [deed.name for line in addition.lines if not isinstance(line, t.Do) and (deed := deed_of(line))]
    names += [zone.name for line in _moves(addition.lines) for zone in _zones(line.verb.args[1])]
    # To act on a card that the game acts on at another event, as it does for a power, is to bring that event about.
    cards = survey.ranks_named(addition.condition)
    hooks = (clause for each in survey.definitions for clause in clauses_of(each) if clause.event is not addition.event)
    names += [hook.event.name for hook in hooks if hook.body and cards & survey.ranks_named(hook.condition)]
    for each in _of_the_moment(survey, addition):
        yield from (each.named for name in filter(wording.is_telling, names) if wording.denies(sentence_of(each), name))


def _given_away(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """It shows cards, where a sentence on the same event says who sees them."""
    if any(isinstance(line, t.Do) and line.verb.builtin.name in ("show", "turn_face_up") for line in addition.lines):
        tellers = (
            each for each in _of_the_moment(survey, addition) if each is addition.event or isinstance(each, t.Rule)
        )
        yield from (each.named for each in tellers if wording.says_who_sees(sentence_of(each)))


def _rescored(survey: Survey, addition: _Addition) -> Iterator[Subject | None]:
    """Points for something new are an extra. Points that are worked out from the game's own change what those are."""
    score = survey.rules.core_value("score")
    cases = {each.value for each in addition.condition.args if isinstance(each, t.Read) and each.type == FLAG}
    for change in changes_to(score, addition.lines):
        new = change.value
        if overwrites(change) or not (isinstance(new, t.Apply) and new.builtin.name in ("+", "-")):
            yield change.target.value.named
            continue
        basis = {part.value for part in new.walk() if isinstance(part, t.Read) and part.type in (NUMBER, PLAYER)}
        amounts = {str(part.value) for part in new.args if isinstance(part, t.Const)} - {"1"}
        for scorer in survey.setters.get(change.target.value, []):
            own = reads(line.value for line in changes_to(score, lines_of(scorer)))
            yield from _tellers(survey, scorer) if any(isinstance(each, t.Let) for each in basis & own) else ()
            for let in (each for each in own if not is_of_a_card(each)):  # it may score the same case, or as much
                numbers = wording.numbers_in(sentence := sentence_of(let))
                is_same_case = numbers and any(wording.mentions(sentence, case.name) for case in cases & own)
                yield let.named if is_same_case or numbers & amounts else None


def _misplaced_cards(survey: Survey, house: Unit) -> Iterator[Doubt]:
    """A zone's line tells why the game puts cards there, and is also told when a house rule does."""
    moves = _moves(line for each in survey.definitions for line in lines_of(each))
    usual = {(*map(_zones, line.verb.args),) for line in moves if survey.writer_of(line.span) is None}
    for line in moves:
        if survey.writer_of(line.span) is house and (*map(_zones, line.verb.args),) not in usual:
            yield from (Doubt(survey.line_of_zone(zone), line.span) for zone in _zones(line.verb.args[1]))
