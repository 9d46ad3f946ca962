"""A whole game, checked: what the front half of the pipeline hands to the back."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from houserules.builtins import numbers
from houserules.lang import typed as t
from houserules.lang.checker import Checker
from houserules.lang.compose import Composition
from houserules.lang.findings import Findings
from houserules.lang.names import CORE, EVENTS, VALUES
from houserules.lang.scope import Scope
from houserules.lang.whole_game import check_whole_game, parts
from houserules.lang.words import WordChecker
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.recipe import Bundle


class Rules:
    """Checked rules. After an error they are only fit for an editor to look names up in."""

    def __init__(self, composition: Composition, checker: Checker) -> None:
        self.bundle = composition.bundle
        self.name = composition.game.name
        self.game = composition.game
        self.houses = composition.houses
        self.units = composition.units
        self.named = composition.named  # removed things too
        self.suits, self.ranks = composition.suits, composition.ranks
        self.lowest_wins = composition.lowest_wins
        self.values = [value for named in self.named if not named.removed_by and (value := checker.values.get(named))]
        self.every_value = list(filter(None, checker.values.values()))  # those that have been replaced too
        current = set(self.values)
        # Each var comes after those that its first value reads.
        self.vars = [value for value in self.every_value if isinstance(value, t.Var) and value in current]
        self.events = checker.events
        self.zone_events = checker.clauses.zone_events
        self.rules = checker.rules
        self.requirements = checker.requirements
        self.teams, self.arrow, self.sort_keys = checker.teams, checker.arrow, checker.sort_keys
        self.summaries = checker.summaries
        self.about = {unit: [checker.sentence(line, Scope(unit)) for line in unit.about] for unit in self.units}
        self.references = checker.references
        self.scopes = checker.scopes
        self.phrase = checker.sentence  # for a sentence that checking has had no cause to read
        self.check_words = WordChecker(checker).check  # for lines of `words`, which play has no need of
        self._values = checker.values
        self._core = composition.libraries[CORE]
        seats = composition.players
        self.player_counts = sorted({*seats.counts}) if seats and seats.counts else [1]
        nearest_four = min(self.player_counts, key=lambda count: abs(count - 4))
        self.usual_players = int(seats.usually[0].value) if seats and seats.usually else nearest_four
        self.players_span = seats.span if seats else self.game.header.span

    def core_value(self, name: str) -> t.Value | None:
        """A value that the engine itself relies on, such as `stock`, `score` or `deck`."""
        named = self._core.find(VALUES, name)
        return self._values.get(named) if named else None

    def core_event(self, name: str) -> t.Event | None:
        """`game`, `round`, `deal` or `turn`: the steps that the engine does something for."""
        named = self._core.find(EVENTS, name) or self.game.find(EVENTS, name)
        return next((event for event in self.events if event.named is named and event.kind == "step"), None)

    @cached_property
    def has_fractions(self) -> bool:
        return any(map(is_fractional, self.formulas()))

    @cached_property
    def leaving(self) -> t.Value | None:
        """The var `in_match`, if anything can put a seat out."""
        var, lines = self.core_value("in_match"), (line for event in self.events for line in event.statements())
        return var if any(isinstance(line, t.Assign) and line.target.value is var for line in lines) else None

    @cached_property
    def options_read(self) -> set[t.Option]:
        """Those that bear on play or on what is shown, and are not read just by lets that nothing uses."""
        lets = {value.body for value in self.every_value if isinstance(value, t.Let | t.Option)}
        used = [formula for formula in self.formulas() if formula not in lets]
        used += [
            let.body for let in self.values if isinstance(let, t.Let) and (let.label or let is self.core_value("deck"))
        ]
        used += [*filter(None, [self.teams]), *(condition for condition, _ in self.requirements)]
        used += [blank for rule in self.rules for blank in rule.sentence.printed.values()]
        read = (part.value for part in parts(*used) if isinstance(part, t.Read))
        return {value for value in read if isinstance(value, t.Option)}

    @cached_property
    def turns_cards_up(self) -> bool:
        lines = (line for event in self.events for line in event.statements())
        return any(isinstance(line, t.Do) and line.verb.builtin.name == "turn_face_up" for line in lines)

    def formulas(self) -> Iterator[t.Expr]:
        """Every formula that play can work out."""
        for value in self.every_value:
            match value:
                case t.Let() | t.Option():
                    yield value.body
                    yield from (expr for expr, _ in getattr(value, "settings", ()))
                    yield from filter(None, [getattr(value, "shown_if", None)])
                case t.Var():
                    yield from filter(None, [value.start, value.secret_among])
                case t.Zone():
                    yield from filter(None, [value.seen_if, value.order])
        yield from filter(None, (self.arrow, *self.sort_keys, self.summaries and self.summaries.worth))
        for event in self.events:
            yield from (*event.domains, *event.advice, *(condition for _, condition in event.labels))
            yield from (clause.condition for clause in event.clauses)
            for statement in event.statements():
                yield from t.formulas(statement)


def is_fractional(expr: t.Expr) -> bool:
    """Whether a formula divides, or has a fraction written in it."""
    return any(
        getattr(part, "builtin", None) is numbers.DIVIDE or isinstance(getattr(part, "value", None), Fraction)
        for part in expr.walk()
    )


def analyse(bundle: Bundle) -> tuple[Rules | None, list[Diagnostic]]:
    """Parse, compose and check. The rules are None if there is no game to speak of; heed the errors even if not."""
    findings = Findings()
    composition = Composition(bundle, findings)
    if not composition.compose():
        return None, list(findings)
    checker = Checker(composition)
    checker.check()
    rules = Rules(composition, checker)
    if not findings.failed:
        check_whole_game(rules.events, findings)
    if not findings.failed and not all(map(rules.core_value, ("deck", "stock", "score", "round_number", "player"))):
        findings.add(
            rules.game.header.span, "incomplete-game", Message("the core library has been changed or is missing")
        )
    if findings.failed and not any(finding.severity == "error" for finding in findings):
        findings.add(
            rules.game.header.span, "incomplete-game", Message("a library needs a name that the game does not define")
        )
    return rules, list(findings)
