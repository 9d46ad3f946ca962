"""Where each definition stands on the sheet, so that it reads in the order that a game is taught."""

from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from houserules.lang import typed as t
from houserules.lang.doubts.code import Definition, uses
from houserules.lang.rules import Rules
from houserules.lang.whole_game import reach
from houserules.model import types
from houserules.model.text import Text
from houserules.rulebook.reach import Reach

D = TypeVar("D", bound=Definition)


class Part(Enum):
    """The value of each is its heading."""

    OPENING = None
    HOUSE = Text("House rules")
    CARDS = Text("Players and cards")
    DEAL = Text("The deal")
    PLAY = Text("How play goes")
    MOVES = Text("Moves")
    RULES = Text("Rules")
    TABLE = Text("The cards")
    END = Text("Ending and scoring")
    FINE = Text("Fine points")
    OPTIONS = Text("Options")
    KEYBOARD = Text("At the keyboard")


class Outline:
    """Steps come in the order that play meets them; moves, rules and values in that of their files."""

    def __init__(self, rules: Rules, reach: Reach) -> None:
        self._rules = rules
        self._order = {named: index for index, named in enumerate(reach.named)}
        self._placed: dict[Definition, Part] = {}
        self.within_moves: dict[Definition, t.Event] = {}  # steps whose sentences go on from an action's
        self._closing = {event for event in map(rules.core_event, ("round", "game")) if event}
        self._dealing = _within([rules.core_event("deal")])
        self._playing = _within([rules.core_event("round")])
        self._turn = _within([rules.core_event("turn")])
        closers = (clause for event in self._closing for clause in event.having("after"))
        self._scoring = _within(step for clause in closers for step in _steps(clause.body)) - self._playing
        self.between_rounds = _within([rules.core_event("game")]) - self._playing - self._closing

    def arrange(self) -> dict[Definition, Part]:
        """Every definition, in order within its part. Each goes to the first place that will have it."""
        rules = self._rules
        steps = self._as_met(event for event in rules.events if event.kind == "step")
        lets = [value for value in rules.values if isinstance(value, t.Let)]
        self._place(Part.OPTIONS, (value for value in rules.values if isinstance(value, t.Option)))
        self._place(Part.FINE, (rule for rule in rules.rules if getattr(rule.named.definition, "seldom", False)))
        self._place(Part.DEAL, (step for step in steps if step in self._dealing))
        self._place(Part.DEAL, (rule for rule in rules.rules if _acts_only_on(rule, self._dealing)))
        self._place_ending(steps, lets)
        tests = self._tests_of_rules(lets)
        about_cards = (value for value in rules.values if _is_about_cards(value))
        self._place(Part.CARDS, (value for value in about_cards if not any(value in each for each in tests.values())))
        stages, frame = self._playing - self._turn, self._playing | self._closing
        staged = [rule for rule in rules.rules if _acts_only_on(rule, stages)]
        frame |= _within(step for rule in staged for clause in rule.clauses for step in _steps(clause.body))
        self._place(Part.PLAY, self._as_met([*(step for step in steps if step in frame), *staged]))
        hooked = {clause.event for rule in rules.rules for clause in rule.clauses if clause.verb == "after"}
        for action in self._actions():
            steps_run = [step for step in _steps(action.body) if step not in hooked and step.kind == "step"]
            self.within_moves |= {step: action for step in steps_run if step not in self._placed}
            self._place(Part.MOVES, [action, *steps_run])
        for rule in rules.rules:
            if rule not in self._placed:  # a step's sentence introduces the first rule that hooks it
                self._place(Part.RULES, [*(c.event for c in rule.clauses if c.event.kind == "step"), rule])
                self._place(Part.RULES, tests.get(rule, []))
        self._place(Part.RULES, [*steps, *lets, *(var for var in rules.vars if var.secret_among)])
        return self._placed

    def _place_ending(self, steps: list[t.Event], lets: list[t.Let]) -> None:
        rules = self._rules
        ending: list[t.Rule] = []
        for before, rule in zip([None, *rules.rules], rules.rules, strict=False):
            # A rule that is only a sentence is a remark on the one above it.
            is_bare = not rule.clauses and not getattr(rule.named.definition, "custom", False)
            remark = is_bare and ending[-1:] == [before] and ending[-1].named.home is rule.named.home
            if remark or any(map(self._ends_or_scores, rule.clauses)):
                ending.append(rule)
        scoring = [step for step in steps if step in self._scoring]
        for rule in ending:
            run = _within(step for clause in rule.clauses for step in _steps(clause.body))
            self._place(Part.END, [rule, *(step for step in scoring if step in run)])
        code: list[t.Rule | t.Event] = [*rules.rules, *rules.events]
        elsewhere = _reads(each for each in code if self._placed.get(each) is not Part.END)
        at_the_end = _reads([*ending, *scoring]) - elsewhere
        behind = _reads_through([*ending, *scoring]) - _reads_through(elsewhere) - elsewhere
        at_the_end |= {let for let in behind if isinstance(let, t.Let) and let.type == types.NUMBER}
        self._place(Part.END, (let for let in lets if let in at_the_end))
        self._place(Part.END, (step for step in steps if step in self.between_rounds))
        self._place(Part.END, filter(None, [rules.core_value("finished")]))

    def _tests_of_rules(self, lets: list[t.Let]) -> dict[Definition, list[t.Let]]:
        """For each rule, the yes-or-no lets that nothing else reads. Their sentences explain that rule's."""
        readers: dict[t.Value | t.Event, list[Definition]] = {}
        code: list[Definition] = [*self._rules.rules, *self._rules.events, *lets]
        for definition in code:
            for used in dict.fromkeys(uses(definition)):
                readers.setdefault(used, []).append(definition)
        found: dict[Definition, list[t.Let]] = {}
        for let in (let for let in lets if let.type == types.FLAG):
            match readers.get(let):
                case [t.Rule() as rule] if rule not in self._placed:
                    found.setdefault(rule, []).append(let)
        return found

    def _actions(self) -> list[t.Event]:
        """File by file, as play meets the files; then those that an ask makes up."""
        homes = {event: event.named.home for event in self._rules.events if event.named and event.kind == "action"}
        met = list(dict.fromkeys(homes[action] for action in self._as_met(homes)))
        made_up = [event for event in self._rules.events if event.kind == "action" and not event.named]
        return sorted(homes, key=lambda action: met.index(homes[action])) + made_up

    def _ends_or_scores(self, clause: t.Clause) -> bool:
        ended = (each.event for each in t.statements(clause.body) if isinstance(each, t.End))
        closes = clause.event in self._closing and clause.verb == "after"
        wins = self._rules.core_event("win_match") in _steps(clause.body)
        return closes or wins or clause.event in self._scoring or not self._closing.isdisjoint(ended)

    def _place(self, part: Part, definitions: Iterable[Definition]) -> None:
        for definition in definitions:
            self._placed.setdefault(definition, part)

    def _as_met(self, definitions: Iterable[D]) -> list[D]:
        last = len(self._order)
        return sorted(definitions, key=lambda each: self._order.get(each.named, last) if each.named else last)


def _is_about_cards(value: t.Value) -> bool:
    if not isinstance(value, t.Let):
        return isinstance(value, t.Zone)
    kinds = {value.type.innermost, *(param.type.innermost for param in value.params)}
    return not kinds.isdisjoint((types.CARD, types.RANK))


def _acts_only_on(rule: t.Rule, steps: set[t.Event]) -> bool:
    return bool(rule.clauses) and all(clause.event in steps for clause in rule.clauses)


def _reads(definitions: Iterable[t.Rule | t.Event]) -> set[t.Value]:
    """The values that these name in their own text."""
    return {used for each in definitions for used in uses(each) if isinstance(used, t.Value)}


def _reads_through(definitions: Iterable[Definition]) -> set[t.Value]:
    """The values that these name, and those that the lets among them do."""
    found = reach(definitions, lambda each: (used for used in uses(each) if isinstance(used, t.Value)))
    return {each for each in found if isinstance(each, t.Value)}


def _steps(block: t.Block) -> list[t.Event]:
    return [statement.event for statement in t.statements(block) if isinstance(statement, t.Run)]


def _within(steps: Iterable[t.Event | None]) -> set[t.Event]:
    """Some steps, with those that their bodies run, and theirs."""
    return {*reach(filter(None, steps), lambda event: _steps(event.body))}
