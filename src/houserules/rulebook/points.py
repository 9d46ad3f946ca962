"""The points that a sheet makes, for one number of players."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Named
from houserules.model import types
from houserules.model.text import Text
from houserules.rulebook import changes
from houserules.rulebook.deck import describe_deck, describe_nicknames
from houserules.rulebook.reach import Reach


class Part(Enum):
    """The parts of a sheet, in the order that a game is taught."""

    OPENING = auto()
    HOUSE = auto()
    CARDS = auto()
    DEAL = auto()
    PLAY = auto()
    MOVES = auto()
    RULES = auto()
    END = auto()
    OPTIONS = auto()


class Point(NamedTuple):
    part: Part
    key: object  # the same for this point whatever the number of players
    text: Text | None
    source: Named | None = None  # the definition that it comes from
    mark: Text | None = None  # how the house has changed it


def points(setup: Setup) -> Iterator[Point]:
    rules, reach = setup.rules, Reach(setup)
    for phrase in rules.about[rules.game]:
        yield Point(Part.OPENING, phrase.span, setup.text(phrase))
    deck = rules.core_value("deck")
    assert deck is not None
    yield Point(Part.CARDS, "deck", describe_deck(setup.layout), mark=changes.deck_mark(rules, deck.named))
    if nicknames := describe_nicknames(setup.layout):
        yield Point(Part.CARDS, "nicknames", nicknames)
    yield from _Definitions(setup, reach).points()
    if not _is_one_round(setup):
        yield Point(Part.END, "tally", Text("Scores add up over the rounds."))
    lowest, highest = Text("The lowest score wins; ties share."), Text("The highest score wins; ties share.")
    yield Point(Part.END, "goal", lowest if rules.lowest_wins else highest, mark=changes.setting_mark(rules, tree.Goal))


def _is_one_round(setup: Setup) -> bool:
    finished, rounds = map(setup.rules.core_value, ("finished", "rounds"))
    if finished is None or finished.named.previous or not isinstance(rounds, t.Option | t.Let) or rounds.body.live:
        return False
    return bool(setup.settle(t.Read(rounds.named.span, rounds)) == 1)


class _Definitions:
    """Sorts the sentences of steps, actions, rules and values into the parts of the sheet."""

    def __init__(self, setup: Setup, reach: Reach) -> None:
        self.setup = setup
        self.reach = reach
        self.rules = rules = setup.rules
        self._dealing = _within(rules.core_event("deal"))
        self._match = [event for event in rules.events if event.named and event.named.home.name == "core"]
        self._closing = {event for event in map(rules.core_event, ("round", "game")) if event}
        closers = [clause.body for event in self._closing for clause in event.having("after")]
        self._scoring = {event for body in closers for step in _steps(body) for event in _within(step)}

    def points(self) -> Iterator[Point]:
        rules, order = self.rules, {named: index for index, named in enumerate(self.reach.named)}
        finished = rules.core_value("finished")
        for value in rules.values:
            if isinstance(value, t.Option):
                yield from self._option(value)
            elif value is not finished and not isinstance(value, t.Var):  # a var's sentence is only a label
                yield from self._point(self._part_of_value(value), value.named, value.sentence)
        events = sorted(rules.events, key=lambda event: order.get(event.named, len(order)) if event.named else 0)
        for event in events:
            if event.kind == "action":
                yield from self._move(event)
            elif event not in self._match:
                yield from self._step(event)
        for rule in rules.rules:
            yield from self._point(self._part_of_rule(rule), rule.named, rule.sentence)
        if not _is_one_round(self.setup):
            for event in self._match:
                yield from self._step(event)
        if finished:
            yield from self._point(Part.END, finished.named, finished.sentence)

    def _point(self, part: Part, named: Named, sentence: t.Phrase | None) -> Iterator[Point]:
        # What the house has written is printed even if this table never comes to it.
        if named not in self.reach.named and named.unit.role != "house":
            return
        if (old := named.previous) in self.reach.named and old and (text := changes.old_sentence(self.setup, old)):
            yield Point(part, old, text, old, changes.exception_mark([named.unit]))  # the new one builds on it
        if sentence:
            yield Point(part, named, self.setup.text(sentence), named, changes.mark(self.rules, named))

    def _step(self, step: t.Event) -> Iterator[Point]:
        if step.named and not self.reach.is_supplanted(step):
            ending = step in self._scoring or (step in self._match and step not in self._closing)
            part = Part.DEAL if step in self._dealing else Part.END if ending else Part.PLAY
            yield from self._point(part, step.named, step.sentence)

    def _move(self, action: t.Event) -> Iterator[Point]:
        if action.named and action.named in self.reach.named:
            sentence = None if self.reach.is_supplanted(action) else action.sentence
            text = self.setup.text(sentence) if sentence else None
            yield Point(Part.MOVES, action, text, action.named, changes.mark(self.rules, action.named))

    def _option(self, option: t.Option) -> Iterator[Point]:
        named = option.named
        if named in self.reach.named and not named.private:
            label = self.setup.text(option.sentence) if option.sentence else Text(named.name.replace("_", " "))
            value = self.setup.layout.spoken(self.setup.option(option), option.type)
            text = Text("{option}: {value}", option=label, value=value)
            yield Point(Part.OPTIONS, named, text, named, changes.option_mark(self.setup, option))

    def _part_of_value(self, value: t.Value) -> Part:
        params = [param.type.innermost for param in getattr(value, "params", ())]
        about_cards = {types.CARD, types.RANK} & {*params, value.type.innermost}
        return Part.CARDS if about_cards or isinstance(value, t.Zone) or not _is_live(value) else Part.RULES

    def _part_of_rule(self, rule: t.Rule) -> Part:
        clauses = [clause for clause in rule.clauses if clause.verb != "prefer"]
        if clauses and all(clause.event in self._dealing for clause in clauses):
            return Part.DEAL
        return Part.END if any(map(self._ends_or_scores, clauses)) else Part.RULES

    def _ends_or_scores(self, clause: t.Clause) -> bool:
        ends = (each.event for each in t.statements(clause.body) if isinstance(each, t.End))
        closes = clause.event in self._closing and clause.verb == "after"
        return closes or clause.event in self._scoring or not self._closing.isdisjoint(ends)


def _is_live(value: t.Value) -> bool:
    return isinstance(value, t.Let) and value.body.live


def _steps(block: t.Block) -> list[t.Event]:
    return [statement.event for statement in t.statements(block) if isinstance(statement, t.Run)]


def _within(step: t.Event | None) -> set[t.Event]:
    """A step, with those that its body runs, and theirs."""
    found: set[t.Event] = set()
    waiting = [step] if step else []
    while waiting:
        if (event := waiting.pop()) not in found:
            found.add(event)
            waiting += _steps(event.body)
    return found
