"""What each house rule does, in words."""

from collections.abc import Iterator

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang.names import ADVICE, EVENTS, Named, Unit
from houserules.lang.scope import Scope
from houserules.model import types
from houserules.model.text import MoveWord, Text, spaced


def summary(setup: Setup, house: Unit, removals: bool = True) -> dict[object, Text]:
    """What a house rule says of itself, or failing that what its rules say, and all that it takes away or renames.

    A sentence has the same key at any number of players, though those on options can come and go.
    """
    rules = setup.rules
    said = [setup.text(phrase) for phrase in rules.about[house]]
    own = [version for named in rules.named for version in versions(named) if version.unit is house]
    own.sort(key=lambda version: version.span.start)
    overridden = _overridden(setup, house)
    if overridden:  # What it says of itself takes its own settings for granted.
        mark = Text("but see the options")
        said = [text.marked(mark) for text in said] if own else []
    changes = [each for each in own if each.kind == "rule" or each.previous]
    for some in (
        ()
        if said or (overridden and not own)
        else (changes, own, [named for named in rules.named if named.reworded_by is house])
    ):  # the sentence of an option or a var is only a label
        said = said or [
            text for each in some if each.kind not in ("option", "var") and (text := _by(house, each, setup))
        ]
    if not said and (silent := [each.name for each in own if not each.private]):
        said.append(Text("Changed: {names}.", names=silent))
    said += [
        _removal(setup, named)
        for named in rules.named
        if named.removed_by is house and removals and named.kind != ADVICE
    ]
    said += [
        Text('Say "{new}" in place of "{old}".', new=MoveWord(named.word), old=MoveWord(named.name))
        for named in renamed(house)
    ]
    keyed: dict[object, Text] = dict(enumerate(said))
    for option in setup.options:
        value = setup.option(option)
        if any(unit is house and setup.settle(formula) == value for formula, unit in option.settings):
            spoken = setup.layout.spoken(value, option.type)
            keyed[option.name] = Text("Sets {option} to {value}.", option=Text(spaced(option.name)), value=spoken)
    return keyed | overridden


def _overridden(setup: Setup, house: Unit) -> dict[object, Text]:
    """By name, the options that a house rule sets and that the table has set otherwise."""
    found: dict[object, Text] = {}
    for option in setup.options:
        value = setup.option(option)
        for wanted in (setup.settle(formula) for formula, unit in option.settings if unit is house):
            if wanted != value:
                found[option.name] = Text(
                    "It would set {option} to {wanted}, but here that is {value}.",
                    option=Text(spaced(option.name)),
                    wanted=setup.layout.spoken(wanted, option.type),
                    value=setup.layout.spoken(value, option.type),
                )
    return found


def sentence_of(named: Named, setup: Setup) -> Text | None:
    """A definition's sentence, even if it was replaced or removed, so that the checker has had no cause to read it."""
    return _text_of(named.definition.sentence, named.reworded_by or named.unit, setup)


def _by(house: Unit, named: Named, setup: Setup) -> Text | None:
    """The sentence that a house rule gave a definition, even if another has reworded it since."""
    if named.reworded_by in (None, house):
        return sentence_of(named, setup)
    lines = (line.definition if isinstance(line, tree.Replace) else line for line in house.file.declarations)
    own = (line.sentence for line in lines if isinstance(line, tree.Definition) and line.span == named.definition.span)
    return _text_of(next(own, None), house, setup)


def _text_of(string: tree.String | None, unit: Unit, setup: Setup) -> Text | None:
    if string is None or not string.text:
        return None
    phrase = setup.rules.phrase(string, Scope(unit))
    known = {name: b for name, b in phrase.blanks.items() if isinstance(b, str) or b.type != types.UNKNOWN}
    text = setup.text(phrase._replace(blanks=known))
    return Text(text.template, **{**dict.fromkeys(phrase.blanks, "..."), **text.values})


def _removal(setup: Setup, named: Named) -> Text:
    if named.kind == "action":
        return Text('Removed: the move "{move}".', move=MoveWord(named.word))
    if sentence := sentence_of(named, setup):
        return Text('Removed: "{sentence}"', sentence=sentence)
    return Text("Removed: {name}.", name=named.name)


def renamed(house: Unit) -> list[Named]:
    lines = (line for line in house.file.declarations if isinstance(line, tree.Rename))
    return [named for line in lines if (named := house.inherited(EVENTS, line.action.word))]


def versions(named: Named | None) -> Iterator[Named]:
    """A definition, and then each that it has replaced."""
    return named.versions() if named else iter(())
