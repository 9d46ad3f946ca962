"""The doubts that come of changing which moves can be made: `allow`, `forbid` and `offer`."""

from collections.abc import Iterator
from itertools import pairwise

from houserules.builtins import lists
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.doubts import wording
from houserules.lang.doubts.code import Definition, is_fixed, names_in, reads
from houserules.lang.doubts.doubt import Doubt
from houserules.lang.doubts.survey import Survey, house_of, sentence_of
from houserules.lang.names import Named, Unit
from houserules.lang.whole_game import overrides, parts
from houserules.model.source import Span
from houserules.model.types import CARDS, NUMBER


def legality(survey: Survey, house: Unit) -> Iterator[Doubt]:
    rules = survey.rules
    own = [rule for rule in rules.rules if house_of(rules, rule.named.unit) is house]
    for clause in (clause for rule in own for clause in rule.clauses):
        if clause.verb == "allow":
            bans = survey.clauses_not_by(house, clause.event)
            for overridden in {each.rule.named: None for each in bans if each.rule and overrides(clause, each)}:
                yield Doubt(overridden, clause.span)
                yield from _lifted(survey, overridden, clause.span)
        elif clause.verb == "forbid":
            yield from (Doubt(each.named, clause.span) for each in _belied_by_ban(survey, clause))
        elif clause.verb == "offer" and clause.beside and not _hands_back(clause.event, clause.beside):
            yield from (Doubt(asker.named, clause.span) for asker in _askers(survey, clause.beside, listing=True))
    for named in (named for named in rules.named if named.kind == "rule"):
        if named.removed_by is house:
            yield from _lifted(survey, named, house.header.span)
        for new, old in pairwise(named.versions()):
            yield from _lifted(survey, old, new.span) if new.unit is house else ()
    # No code stands behind a remark, nor behind what is said not to happen. They are set against the new sentences.
    for each in survey.spoken:
        clashes = wording.is_on_the_subject_of if each in survey.remarks else wording.gainsays
        yield from (Doubt(each.named, new.named.span) for new in own if clashes(sentence_of(each), sentence_of(new)))


def _askers(survey: Survey, action: t.Event, listing: bool = False) -> list[Definition]:
    """The definitions whose sentences speak for an ask of a move. With `listing`, only the steps that ask it."""
    direct = [asker for asker, _ in survey.asks.get(action, [])]
    if listing:
        return [each for each in direct if isinstance(each, t.Event) and each.kind == "step"]
    return [teller for asker in direct for teller in survey.tellers(asker)]


def _hands_back(action: t.Event, other: t.Event) -> bool:
    """Whether a move that is offered beside another is an extra, after which the player still makes that one."""
    asks = (line for line in t.statements(action.body) if isinstance(line, t.Ask))
    return any(choice.action is other for ask in asks for choice in ask.choices)


def _lifted(survey: Survey, rule: Named, cause: Span) -> Iterator[Doubt]:
    """A rule on which cards go together, whatever the position, may be what an "up to four" elsewhere rests on."""
    changing = {value.name for value in survey.rules.values if not is_fixed(value)}
    bans = [each for each in getattr(rule.definition, "clauses", ()) if isinstance(each, tree.Clause)]
    shaping = [ban for ban in bans if ban.verb == "forbid" and changing.isdisjoint(names_in(ban.condition))]
    moves = {name.word for ban in shaping for name in ban.events}
    for action in (event for event in survey.asks if event.several and event.name in moves):
        for definition in (action, *_askers(survey, action, listing=True)):
            yield Doubt(definition.named if wording.caps_cards(sentence_of(definition)) else None, cause)


def _belied_by_ban(survey: Survey, ban: t.Clause) -> Iterator[Definition]:
    """A further limit leaves most other limits true. It bears on what says that a move is free, or must be made."""
    others = survey.clauses_not_by(survey.writer_of(ban.span), ban.event)
    ruling = [each for each in others if each.verb in ("forbid", "allow", "offer")]
    yield from _freedoms(survey, ban, ruling)
    yield from _duties(survey, ban)
    yield from _looser_limits(survey, ban, ruling)
    # What the game does about such a move, as a penalty is, may now never be done.
    for hook in (each for each in others if each.verb in ("before", "after", "instead")):
        if hook.rule and set() < reads([hook.condition]) == reads([ban.condition]):
            yield hook.rule


def _freedoms(survey: Survey, ban: t.Clause, ruling: list[t.Clause]) -> Iterator[Definition]:
    """What says that a player may make the move, or gives the banned cards as a choice for it."""
    action = ban.event
    banned = survey.cards_in(sentence_of(ban.rule)) if ban.rule and survey.ranks_named(ban.condition) else set()
    definitions: list[Definition] = [action, *(clause.rule for clause in ruling if clause.rule)]
    for definition in definitions:
        sentence = sentence_of(definition)
        if wording.permissions(sentence) or (wording.gives_a_choice(sentence) and banned & survey.cards_in(sentence)):
            yield definition
    read = [value.name for value in reads([ban.condition]) if isinstance(value, t.Var)]
    pairs = [(asker, action.name) for asker in _askers(survey, action)]
    pairs += [(remark, name) for remark in survey.remarks for name in (action.name, *read) if wording.is_telling(name)]
    for each, name in pairs:
        yield from (each for part in wording.permissions(sentence_of(each)) if wording.mentions(part, name))


def _duties(survey: Survey, ban: t.Clause) -> Iterator[Definition]:
    """What asks for a move that now never can be made; or for that move alone, with fewer choices or with none."""
    action = ban.event
    if not ban.condition.args:
        yield from (each for each in _askers(survey, action) if wording.mentions(sentence_of(each), action.name))
    elif ban.condition.free.isdisjoint(action.params):
        yield from (asker for asker, ask in survey.asks.get(action, []) if len(ask.choices) == 1)
    else:
        forcing = (each for each in survey.tellers(action) if isinstance(each, t.Rule))
        yield from (each for each in forcing if wording.announces(sentence_of(each), action.name))


def _looser_limits(survey: Survey, ban: t.Clause, ruling: list[t.Clause]) -> Iterator[Definition]:
    """What gives a number for the very thing that the ban measures."""
    action = ban.event
    if _limits_how_many(ban):
        tellers = [action, *_askers(survey, action, listing=True)]
        yield from (each for each in tellers if wording.counts_cards(sentence_of(each)))
    if any(param.type == NUMBER for param in ban.condition.free.intersection(action.params)):
        yield from [action] if _gives_a_number(action) else []
    measured = {value for value in reads([ban.condition]) if value.type == NUMBER and not is_fixed(value)}
    limits: list[tuple[Definition, t.Expr]] = [(each.rule, each.condition) for each in ruling if each.rule]
    limits += [(action, test) for line in action.body if isinstance(line, t.If) for test in t.formulas(line)]
    yield from (each for each, test in limits if _gives_a_number(each) and measured & reads([test]))


def _gives_a_number(definition: Definition) -> bool:
    blanks = definition.sentence.blanks.values() if definition.sentence else ()
    is_filled = any(isinstance(each, t.Expr) and each.type == NUMBER for each in blanks)
    return is_filled or bool(wording.numbers_in(sentence_of(definition)) - {"1"})


def _limits_how_many(ban: t.Clause) -> bool:
    """Whether it compares the number of cards played with anything but the number that the player holds."""
    held = reads(ban.event.domains)
    for part in parts(ban.condition) if ban.event.several else ():
        counted = [arg.args[0] for arg in part.args if isinstance(arg, t.Apply) and arg.builtin is lists.COUNT]
        if any(isinstance(each, t.Use) and each.type == CARDS for each in counted) and held.isdisjoint(reads(counted)):
            return True
    return False
