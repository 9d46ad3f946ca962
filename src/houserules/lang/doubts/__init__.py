"""Which sentences of the sheet, and which lines of the log, each house rule may have made false.

The answer is a judgement from what the house rule hooks and replaces. `replacing`, `legality`, `adding` and `settings`
each know one kind of change. The sheet, the log and `check` all go by it.
"""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from houserules.lang import typed as t
from houserules.lang.doubts.adding import adding
from houserules.lang.doubts.doubt import Line, Opening, Subject
from houserules.lang.doubts.legality import legality
from houserules.lang.doubts.replacing import replacing
from houserules.lang.doubts.settings import opening, settings
from houserules.lang.doubts.survey import Survey, house_of, own_sentence, printed_versions
from houserules.lang.names import Named, Unit
from houserules.lang.rules import Rules
from houserules.model.source import Span
from houserules.model.text import Text

__all__ = ["Line", "Opening", "Subject", "but_see", "doubts_in", "house_of", "zone_line"]

# For each sentence or line: the house rules that bear on it, in their order, each with the first place that does.
Doubts = Mapping[Subject, Mapping[Unit, Span]]

_FINDERS = (replacing, legality, adding, settings)
_KNOWN: WeakKeyDictionary[Rules, Doubts] = WeakKeyDictionary()


def doubts_in(rules: Rules) -> Doubts:
    if rules not in _KNOWN:
        _KNOWN[rules] = _find(rules) if rules.houses else {}
    return _KNOWN[rules]


def but_see(rules: Rules, *subjects: Subject) -> Text | None:
    """The mark for a sentence or a line that is in doubt."""
    doubts = doubts_in(rules)
    names = [house.header.title for house in rules.houses if any(house in doubts.get(each, ()) for each in subjects)]
    return Text("but see {houses}", houses=names) if names else None


def zone_line(rules: Rules, zone: t.Zone) -> Text | None:
    """A zone's `told`, marked if it is in doubt."""
    if zone.told is None:
        return None
    mark = but_see(rules, *(each for each in doubts_in(rules) if isinstance(each, Line) and each.text == zone.told))
    return Text(zone.told).marked(mark) if mark else Text(zone.told)


def _find(rules: Rules) -> Doubts:
    survey = Survey(rules)
    # Where the sheet has the sentences of several versions of a definition, a doubt on it is one on each of them.
    printed: dict[Subject | None, list[Subject]] = {}
    for definition in survey.spoken:
        versions: list[Subject] = [each for each in printed_versions(definition) if own_sentence(each)]
        printed |= {each: [each] for each in versions} | {definition.named: versions}
    printed |= {score.named: [score.named] for score in filter(None, [rules.core_value("score")])}
    found: dict[Subject, dict[Unit, Span]] = {}
    for house in rules.houses:
        doubts = [doubt for find in _FINDERS for doubt in find(survey, house)]
        for subject, cause in (*doubts, *opening(survey, house, doubts)):
            is_line = isinstance(subject, Line | Opening) and subject.text
            for each in [subject] if subject and is_line else printed.get(subject, []):
                if not _had_in_mind(survey, each, house):
                    found.setdefault(each, {}).setdefault(house, cause)
    return found


def _had_in_mind(survey: Survey, subject: Subject, house: Unit) -> bool:
    """Whether the words were written by this house rule, or by one that uses it."""
    author = (
        (subject.reworded_by or subject.unit) if isinstance(subject, Named) else survey.unit_of[subject.span.source]
    )
    return house_of(survey.rules, author) is house or house in author.inherits
