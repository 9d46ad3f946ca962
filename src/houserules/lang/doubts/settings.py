"""The doubts that come of changing the deck, the players, the goal, or who sees a zone."""

from collections.abc import Iterator

from houserules.builtins import verbs
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.doubts import wording
from houserules.lang.doubts.code import Definition, lines_of, reads, uses
from houserules.lang.doubts.doubt import Doubt, Opening
from houserules.lang.doubts.survey import Survey, sentence_of
from houserules.lang.names import Unit

_SIDES = ("partner", "pair", "team", "side", "pareja")


def settings(survey: Survey, house: Unit) -> Iterator[Doubt]:
    for line in house.file.declarations:
        if isinstance(line, tree.Deck | tree.Players):
            yield from (Doubt(each.named, line.span) for each in survey.spoken if _counts_on_the_deck(each, line))
        elif isinstance(line, tree.Teams) and getattr(line.number, "value", 0) >= max(survey.rules.player_counts):
            yield from (Doubt(each.named, line.span) for each in survey.spoken if _tells_of_partners(each))
        elif isinstance(line, tree.Rule):
            for clause in (clause for clause in line.clauses if clause.verb == "reveal"):
                shown = {name.word for name in clause.events}
                for each in survey.spoken:
                    zones = (used.name for used in (each, *uses(each)) if isinstance(used, t.Zone))
                    if wording.says_who_sees(sentence_of(each)) and not shown.isdisjoint(zones):
                        yield Doubt(each.named, clause.span)
    yield from _opening(survey, house)


def _tells_of_partners(definition: Definition) -> bool:
    return wording.mentions(sentence_of(definition), "partner")


def _counts_on_the_deck(definition: Definition, change: tree.Deck | tree.Players) -> bool:
    """Whether it says how many cards come of dealing them all, or lists the ranks in order."""
    sentence = sentence_of(definition)
    done = [line.verb for line in lines_of(definition) if isinstance(line, t.Do)]
    if any(verb.builtin.name in verbs.MOVING and len(verb.args) == 1 for verb in done):
        return wording.counts_cards(sentence)
    if not (isinstance(definition, t.Let) and isinstance(change, tree.Deck) and change.sign == "+="):
        return False
    return isinstance(definition.body, t.Apply) and definition.body.builtin.name == "position"


def _opening(survey: Survey, house: Unit) -> Iterator[Doubt]:
    """The opening has no code, so it is in doubt only if it speaks of the very thing that is changed."""
    rules = survey.rules
    ordering = reads(rules.sort_keys)
    changes = [line for each in survey.definitions for line in lines_of(each) if isinstance(line, t.Assign | t.Run)]
    for string in rules.game.about:
        opening = Opening(string.span, string.text)
        for line in house.file.declarations:
            is_goal = isinstance(line, tree.Goal) and line.lowest != _lowest_wins(rules.game)
            is_order = isinstance(line, tree.Replace) and any(line.definition is v.named.definition for v in ordering)
            if (is_goal or is_order) and wording.says_which_is_best(string.text):
                yield Doubt(opening, line.span)
            if isinstance(line, tree.Teams) and any(wording.mentions(string.text, word) for word in _SIDES):
                yield Doubt(opening, line.span)
        for change in (each for each in changes if survey.writer_of(each.span) is house):
            name = change.target.value.name if isinstance(change, t.Assign) else change.event.name
            if wording.denies(string.text, name):
                yield Doubt(opening, change.span)


def _lowest_wins(game: Unit) -> bool:
    return any(isinstance(line, tree.Goal) and line.lowest for line in game.file.declarations)
