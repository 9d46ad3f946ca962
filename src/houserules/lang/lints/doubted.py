"""Sentences of the sheet, and lines of the log, that a house rule may have made false."""

import re
from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.doubts import Line, Opening, Subject, doubts_in
from houserules.lang.names import VALUES, Named, Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.text import BLANK, DAGGER, spaced, with_plurals

_MANY = 2  # A sentence is quoted with its plural forms.


def doubted_sentences(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """A note for each that this house rule can reword, with the line that would do it."""
    noted = set()
    doubted = [(subject, houses[unit]) for subject, houses in doubts_in(rules).items() if unit in houses]
    for subject, cause in sorted(doubted, key=lambda each: each[1].start):
        rewording = _rewording(rules, subject, unit)
        if rewording is None or rewording in noted:
            continue
        noted.add(rewording)
        string = subject.definition.sentence if isinstance(subject, Named) else subject
        assert string
        words = with_plurals(string.text.replace(DAGGER, ""), dict.fromkeys(BLANK.findall(string.text), _MANY))
        if isinstance(subject, Line):
            message = Message('this may make a line of the log false: "{line}"', line=words)
        else:
            message = Message('this may make a sentence of the sheet false: "{sentence}"', sentence=words)
        hint = Message("add this line, with words that are true, and the mark goes:\n{line}", line=rewording)
        yield Diagnostic(cause, "doubted-sentence", message, hint, "note")


def _rewording(rules: Rules, subject: Subject, house: Unit) -> str | None:
    """None if the house rule cannot name it: it is private, or another house rule's, or the sheet's own."""
    if isinstance(subject, Line):
        return f"reword say {_quoted(_first_written(rules, subject))} to {_quoted(subject.text)}"
    if isinstance(subject, Opening):
        words = " ".join(each.text for each in rules.game.about)
        return f"reword game {_quoted(_for_house(words, rules, house))}"
    if subject.private or subject.home not in house.inherits or subject.kind == "var":
        return None
    # A rewording takes the place of every sentence that the definition has, so it starts from those that are printed.
    current = next(named for named in rules.named if subject in named.versions())
    versions = [*current.versions()]
    strings = [each.definition.sentence for each in reversed(versions[: versions.index(subject) + 1])]
    words = _for_house(" ".join(string.text for string in strings if string), rules, house)
    return f"reword {'to' if subject.kind == 'step' else subject.kind} {subject.name} {_quoted(words)}"


def _first_written(rules: Rules, line: Line) -> str:
    """`reword say` knows a line by the game's words, even if another house rule has given it new ones."""
    rewordings = (each for unit in rules.units for each in unit.file.declarations if isinstance(each, tree.RewordLine))
    return next((each.old.text for each in rewordings if each.new.span == line.span), line.text)


def _for_house(words: str, rules: Rules, house: Unit) -> str:
    """With plain words for each blank that the house rule cannot fill: one that is private, or now changes in play."""
    changing = {value.named for value in rules.values if isinstance(value, t.Let) and not value.body.constant}

    def kept(blank: re.Match[str]) -> str:
        is_lost = blank[1].startswith("_") or house.find(VALUES, blank[1].lower()) in changing
        return spaced(blank[1]) if is_lost else blank[0]

    return BLANK.sub(kept, words)


def _quoted(words: str) -> str:
    escaped = words.replace(DAGGER, "").replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'
