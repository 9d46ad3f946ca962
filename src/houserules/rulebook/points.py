"""The points that a sheet makes, for one number of players."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.doubts import Opening
from houserules.lang.doubts.code import Definition
from houserules.lang.doubts.survey import unspoken_parts
from houserules.lang.names import Named
from houserules.lang.rules import Rules
from houserules.model.text import Text, sentences
from houserules.rulebook.changes import sentence_of, versions
from houserules.rulebook.deck import describe_deck, describe_nicknames
from houserules.rulebook.declared import describe_sides, describe_value, number_ranges
from houserules.rulebook.marks import HouseMarks
from houserules.rulebook.outline import Outline, Part
from houserules.rulebook.reach import Reach


class Form(NamedTuple):
    """How a move is made."""

    ranges: Mapping[int, tuple[int, int]]  # by the argument's index
    when: Text | None  # if it is not made in turn


class Point(NamedTuple):
    part: Part
    key: object  # the same for this point whatever the number of players
    text: Text | None
    source: Named | None = None  # the definition that it comes from
    mark: Text | None = None  # how the house has changed it
    value: object = None  # of an option, as spoken
    form: Form | None = None  # of a move
    goes_on_from: t.Event | None = None  # the move whose sentence this one follows


def points(setup: Setup, reach: Reach, marks: HouseMarks) -> Iterator[Point]:
    rules = setup.rules
    for phrase in rules.about[rules.game]:
        text, mark = setup.text(phrase), marks.doubt(Opening(phrase.span, phrase.template))
        yield Point(Part.OPENING, phrase.span, text.marked(mark) if mark else text)  # it is prose, with no margin
    if sides := describe_sides(setup):
        yield Point(Part.CARDS, "sides", sides, mark=marks.setting(tree.Teams))
    yield Point(Part.CARDS, "deck", describe_deck(setup.layout), mark=marks.deck())
    if nicknames := describe_nicknames(setup.layout):
        yield Point(Part.CARDS, "nicknames", nicknames)
    yield Point(Part.DEAL, "shuffle", Text("Shuffle the whole deck before each round."))
    outline, one_round = Outline(rules, reach), setup.rounds == 1
    for definition, part in _with_changes_beside(outline.arrange(), reach, marks).items():
        for point in (
            ()
            if one_round and definition in outline.between_rounds
            else _points_of(definition, part, setup, reach, marks)
        ):
            yield point._replace(goes_on_from=outline.within_moves.get(definition) if part is Part.MOVES else None)
    score = rules.core_value("score")
    assert isinstance(score, t.Var)
    if not one_round:
        yield Point(Part.END, "tally", Text("Scores add up over the rounds."), mark=marks.doubt(score.named))
    if setup.last_round:
        yield Point(
            Part.END,
            "cap",
            Text("The match ends after {rounds} [round|rounds] at the latest.", rounds=setup.last_round),
        )
    if sides and score.per_team:
        yield Point(Part.END, "pooled", Text("Partners have one score."))
    if reach.is_won_on_points():
        yield Point(Part.END, "goal", _goal(rules), mark=marks.setting(tree.Goal))


def _with_changes_beside(placed: dict[Definition, Part], reach: Reach, marks: HouseMarks) -> dict[Definition, Part]:
    """A house rule's sentence on a let or step for which the game has none follows the sentence that it changes."""
    changed = {each.named: each for each in placed if each.named and each.sentence and marks.version(each.named)}
    following: dict[Definition, Definition] = {}
    for definition in (each for each in placed if changed and each.sentence and each.named in reach.named):
        for named in () if definition.named in changed else unspoken_parts(definition):
            following |= {changed[named]: definition} if named in changed and changed[named] not in following else {}
    arranged: dict[Definition, Part] = {}
    for definition, part in placed.items():
        if definition not in following:
            arranged |= dict.fromkeys(
                [definition, *(each for each in following if following[each] is definition)], part
            )
    return arranged


def _goal(rules: Rules) -> Text:
    if rules.leaving and rules.lowest_wins:
        return Text("Of those still in, the lowest score wins; ties share.")
    if rules.leaving:
        return Text("Of those still in, the highest score wins; ties share.")
    return Text("The lowest score wins; ties share." if rules.lowest_wins else "The highest score wins; ties share.")


def _form(action: t.Event, setup: Setup, reach: Reach) -> Form:
    offers, when = action.having("offer"), None
    if any(offer.rule is None for offer in offers):
        when = Text("At any moment, in turn or not.")
    elif not offers and reach.asked.get(action) == {"together"}:
        when = Text("All choose at the same time, in secret.")
    elif not offers and reach.asked.get(action) == {"first"}:
        when = Text("Whoever is quickest does it.")
    return Form(number_ranges(action, setup), when)


def _reworded_away(named: Named) -> list[Named]:
    reworded = next((version for version in versions(named) if version.reworded_by), None)
    return [*versions(reworded and reworded.previous)]


def _points_of(definition: Definition, part: Part, setup: Setup, reach: Reach, marks: HouseMarks) -> Iterator[Point]:
    named, sentence = definition.named, definition.sentence
    if named is None and isinstance(definition, t.Event) and part is Part.MOVES and definition in reach.events:
        yield Point(part, definition, None, mark=marks.made_up(definition), form=_form(definition, setup, reach))
    # A sentence that the house has written is printed even if this table never comes to it.
    if named is None or not (named in reach.named or (named.unit.role == "house" and sentence)):
        return
    if isinstance(definition, t.Event) and reach.is_supplanted(definition):
        sentence = None
    text = setup.text(sentence) if sentence else None
    if isinstance(definition, t.Value) and (text is None or isinstance(definition, t.Var)):  # a var's is only a label
        text = describe_value(definition, setup)
    if isinstance(definition, t.Option):
        if not named.private:
            value = setup.layout.spoken(setup.option(definition), definition.type)
            label = text or Text(named.name.replace("_", " ").capitalize())
            yield Point(part, named, label, named, marks.option(definition, setup), value)
        return
    older = [version for version in versions(named.previous) if version in reach.named]  # those that it builds on
    older = [*takewhile(lambda old: old not in _reworded_away(named), older)]
    is_move = isinstance(definition, t.Event) and definition.kind == "action"
    mark = marks.definition(definition, *older if is_move else ())
    # A move that is always forbidden is never come to, and nor is the rule that sees to it.
    clauses = definition.clauses if isinstance(definition, t.Rule) else []
    forbids = any(each.verb == "forbid" and reach.holds(each.condition) is not False for each in clauses)
    if not (named in reach.named or forbids):
        mark = Text("{mark}; it has no effect here", mark=mark)
    if is_move:  # what it builds on stays with the move
        kept_texts = [each for old in reversed(older) if (each := sentence_of(old, setup))]
        text, older = sentences([*kept_texts, text]) if kept_texts else text, []
    for old in reversed(older):
        if (kept := sentence_of(old, setup)) and not (text and str(kept) in str(text)):
            yield Point(part, old, kept, named, marks.sentence(old))
    if isinstance(definition, t.Event) and definition.kind == "action":
        yield Point(part, definition, text, named, mark, form=_form(definition, setup, reach))
    elif text and text.template:
        yield Point(part, named, text, named, mark)
