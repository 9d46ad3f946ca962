"""The house rules that a new one can start from: those at the table, and those on offer for its game."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from houserules.loader import Loader, name_of
from houserules.model import limits
from houserules.model.errors import RulesError
from houserules.model.source import Source
from houserules.tablefile.file import Reference
from houserules.translations.languages import LANGUAGES, catalog_of_file
from houserules.workshop.house_rule import Typed
from houserules.workshop.sentences.forms import Part
from houserules.workshop.trial.table import TrialTable


class ReadyRule(NamedTuple):
    name: str
    reference: Reference
    rule: Typed
    is_in_play: bool
    sentences: Sequence[Part] = ()  # if it has been found to be just what they would be written as

    @property
    def can_be_copied(self) -> bool:
        return len(self.rule.text) <= limits.TYPED_RULE_CHARACTERS


def ready_rules(offered: Sequence[Reference], table: TrialTable) -> Iterator[ReadyRule]:
    """Those at the table come first, with the very text that it has. One that cannot be read is left out."""
    bundle, loader = table.recipe.bundle, Loader(table.store)
    for house in bundle.houses:
        yield ready_rule(house, name_of(house) if loader.is_bundled(house) else house.path or name_of(house), table)
    for reference in offered:
        with suppress(RulesError):
            if name_of(source := loader.house(reference, bundle.game)) not in table.house_names:
                yield ready_rule(source, reference, table)


def ready_rule(source: Source, reference: Reference, table: TrialTable) -> ReadyRule:
    name = name_of(source)
    return ReadyRule(name, reference, Typed(source.text, _translations(source, table)), name in table.house_names)


def _translations(source: Source, table: TrialTable) -> Mapping[str, Mapping[str, str]]:
    found = {}
    for lang in LANGUAGES:
        with suppress(RulesError):  # It has one that cannot be read.
            found[lang] = catalog_of_file(source, lang, table.store)
    return {lang: entries for lang, entries in found.items() if entries}
