"""What a house rule is about, so that a long list of them can be put in groups."""

from enum import Enum

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Unit
from houserules.model.text import Text
from houserules.rulebook.outline import Outline, Part
from houserules.rulebook.reach import Reach


class Topic(Enum):
    """In the order that they are listed. The value of each is its heading."""

    OWN = Text("Your own")
    DECK = Text("The deck and the deal")
    CARDS = Text("What cards do")
    PLAY = Text("How play goes")
    END = Text("Ending and scoring")


def topic_of(setup: Setup, house: Unit) -> Topic:
    """It goes by where the house rule's definitions stand on the sheet."""
    placed = Outline(setup.rules, Reach(setup)).arrange()
    own = {
        each: part
        for each, part in placed.items()
        if each.named and each.named.unit is house and not each.named.private
    }
    rules = [each.named.definition for each in own if isinstance(each, t.Rule)]
    parts = {part for each, part in own.items() if not isinstance(each, t.Option | t.Var)}
    if any(isinstance(line, tree.Deck) for line in house.file.declarations) or parts == {Part.DEAL}:
        return Topic.DECK
    if any(clause.cards for rule in rules if isinstance(rule, tree.Rule) for clause in rule.clauses):
        return Topic.CARDS
    if Part.END in parts:
        return Topic.END
    return Topic.CARDS if parts == {Part.CARDS} else Topic.PLAY
