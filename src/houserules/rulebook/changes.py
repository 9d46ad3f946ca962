"""What the house has changed, in words."""

from collections.abc import Iterator, Sequence

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import EVENTS, Named, Unit
from houserules.lang.rules import Rules
from houserules.lang.scope import Scope
from houserules.model import types
from houserules.model.text import Text


def mark(rules: Rules, named: Named, builds_on_old: bool = False) -> Text | None:
    """How a house rule has touched a step, an action, a rule or a value, if one has."""
    if house := _house_of(rules, named.unit):
        if named.home is named.unit or not named.previous:
            return Text("added by {house}", house=house.name)
        return _changed_by([house]) if builds_on_old else Text("replaced by {house}", house=house.name)
    if renamer := next((house for house in rules.houses if named in _renamed(house)), None):
        return Text("renamed by {house}", house=renamer.name)
    overriding = [
        _house_of(rules, clause.rule.named.unit)
        for event in rules.events
        for clause in event.clauses
        if clause.rule and (named in clause.despite or (clause.verb == "instead" and event.named is named))
    ]
    return exception_mark([house for house in rules.houses if house in overriding])


def exception_mark(houses: Sequence[Unit]) -> Text | None:
    names = [house.name for house in houses if house.role == "house"]
    return Text("with an exception in {houses}", houses=names) if names else None


def deck_mark(rules: Rules) -> Text | None:
    deck = rules.core_value("deck")
    units = [version.unit for version in _versions(deck.named if deck else None)]
    return _changed_by([house for house in rules.houses if house in units])


def setting_mark(rules: Rules, setting: type[tree.Players | tree.Goal]) -> Text | None:
    return _changed_by([h for h in rules.houses if any(isinstance(line, setting) for line in h.file.declarations)])


def option_mark(setup: Setup, option: t.Option) -> Text | None:
    formula, unit = option.settings[-1] if option.settings else (option.body, None)
    if setup.settle(formula) != setup.option(option):
        return Text("set by this table")
    if unit and unit.role == "house":
        return Text("set by {house}", house=unit.name)
    return mark(setup.rules, option.named)


def summary(setup: Setup, house: Unit) -> list[Text]:
    """What a house rule says of itself, or failing that what its rules say, and all that it takes away or renames."""
    rules = setup.rules
    said = [setup.text(phrase) for phrase in rules.about[house]]
    if not said:
        own: list[t.Rule | t.Event | t.Value] = [*rules.rules, *rules.events]
        own += [value for value in rules.values if isinstance(value, t.Let | t.Zone)]
        said = [setup.text(each.sentence) for each in own if each.sentence and each.named and each.named.unit is house]
    if not said and (silent := [each.name for each in rules.named if each.unit is house and not each.private]):
        said.append(Text("Changed: {names}.", names=silent))
    said += [_removal(setup, named) for named in rules.named if named.removed_by is house]
    said += [Text('Say "{new}" in place of "{old}".', new=named.word, old=named.name) for named in _renamed(house)]
    for option in setup.options:
        value = setup.option(option)
        if any(unit is house and setup.settle(formula) == value for formula, unit in option.settings):
            spoken = setup.layout.spoken(value, option.type)
            said.append(Text("Sets {option} to {value}.", option=option.name, value=spoken))
    return said


def old_sentence(setup: Setup, named: Named) -> Text | None:
    """The sentence of something that was replaced or removed, which the checker has had no cause to read."""
    string = named.definition.sentence
    if string is None:
        return None
    phrase = setup.rules._checker.sentence(string, Scope(named.unit))
    known = {name: b for name, b in phrase.blanks.items() if isinstance(b, str) or b.type != types.UNKNOWN}
    text = setup.text(phrase._replace(blanks=known))
    return Text(text.template, **{**dict.fromkeys(phrase.blanks, "..."), **text.values})


def _removal(setup: Setup, named: Named) -> Text:
    if named.kind == "action":
        return Text('Removed: the move "{move}".', move=named.word)
    if sentence := old_sentence(setup, named):
        return Text('Removed: "{sentence}"', sentence=sentence)
    return Text("Removed: {name}.", name=named.name)


def _changed_by(houses: Sequence[Unit]) -> Text | None:
    return Text("changed by {houses}", houses=[house.name for house in houses]) if houses else None


def _house_of(rules: Rules, unit: Unit) -> Unit | None:
    """The house rule that a file is, or that brought it in as a library."""
    if unit is rules.game or unit in rules.game.inherits:
        return None
    return next((house for house in rules.houses if house is unit or unit in house.inherits), None)


def _renamed(house: Unit) -> list[Named]:
    lines = (line for line in house.file.declarations if isinstance(line, tree.Rename))
    return [named for line in lines if (named := house.inherited(EVENTS, line.action.word))]


def _versions(named: Named | None) -> Iterator[Named]:
    while named:
        yield named
        named = named.previous
