"""A few lines for somebody who has never played the game, from the sentences of its rule files."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from houserules.engine import Action, Program
from houserules.model.text import Text, sentences
from houserules.presenter.input.calls import takes_cards

_MOST_RULES = 2  # for a move of cards. Any other move has one


class Lesson(NamedTuple):
    topic: str  # tells it from the lessons of every other move and game, so that a device can give it only once
    heading: Text
    text: Text


def lessons(program: Program, moves: Mapping[Action, Text]) -> Iterator[Lesson]:
    """What the game is about, and then each move that the rules say anything of, under the word given for it."""
    if program.about:
        yield Lesson(program.name, program.title, program.about[0])
    for action, word in moves.items():
        if text := what_it_does(action):
            yield Lesson(f"{program.name} {action.usage}", word, text)


def what_it_does(action: Action) -> Text | None:
    """Its own sentence, and those of the first rules that say when it can be made."""
    rules = dict.fromkeys(clause.rule for clause in action.clauses if clause.verb != "allow")
    limits = [rule.sentence for rule in rules if not rule.is_fine_point][: _MOST_RULES if takes_cards(action) else 1]
    said = [each for each in (action.sentence, *limits) if each and each.template]
    return sentences(said) if said else None
