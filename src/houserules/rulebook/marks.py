"""The words beside a point that say how the house has changed it."""

from collections.abc import Collection

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.doubts import Subject, but_see, house_of
from houserules.lang.doubts.code import Definition, reads
from houserules.lang.names import Named, Unit
from houserules.lang.rules import Rules
from houserules.model.text import Text
from houserules.rulebook.changes import renamed, versions


class HouseMarks:
    """Each method gives None for something that is as the game has it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._renamers = {named: house for house in rules.houses for named in renamed(house)}

    def version(self, named: Named) -> Text | None:
        """For a sentence that a house rule has written."""
        return self._of([house_of(self._rules, named.reworded_by or named.unit), self._renamers.get(named)])

    def doubt(self, *subjects: Subject) -> Text | None:
        """For a sentence that a house rule may have made false."""
        return but_see(self._rules, *subjects)

    def sentence(self, named: Named) -> Text | None:
        return _both(self.version(named), self.doubt(named))

    def definition(self, definition: Definition, *kept: Named) -> Text | None:
        """Who wrote its sentence or filled a blank of it, and who casts doubt on it or on the `kept` ones before it."""
        named, blanks = definition.named, definition.sentence.blanks if definition.sentence else {}
        if named is None:
            return None
        filled = [value.named for value in reads(each for each in blanks.values() if isinstance(each, t.Expr))]
        author = self.version(named) or self._of([each.unit for each in filled if each.previous])
        return _both(author, self.doubt(named, *kept))

    def made_up(self, action: t.Event) -> Text | None:
        """For a move that an ask makes up."""
        rules = self._rules
        return self._of([house_of(rules, unit) for unit in rules.units if unit.file.source is action.span.source])

    def deck(self) -> Text | None:
        deck = self._rules.core_value("deck")
        return self._of([version.unit for version in versions(deck.named if deck else None)])

    def setting(self, kind: type[tree.Players | tree.Teams | tree.Goal]) -> Text | None:
        return self._of([house for house in self._rules.houses if kind in map(type, house.file.declarations)])

    def option(self, option: t.Option, setup: Setup) -> Text | None:
        formula, unit = option.settings[-1] if option.settings else (option.body, None)
        if setup.settle(formula) != setup.option(option):
            return Text("set by this table")
        return self._of([unit]) or self.version(option.named)

    def _of(self, units: Collection[Unit | None]) -> Text | None:
        names = [house.header.title for house in self._rules.houses if house in units]
        return Text("house rule: {houses}", houses=names) if names else None


def _both(one: Text | None, other: Text | None) -> Text | None:
    return Text("{one}; {other}", one=one, other=other) if one and other else one or other
