"""Better hints for an unknown name that is a rank or a suit of another deck, or a game's word in another language.

The checker cannot give them: they come from files that the game does not use, and from translations.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from houserules.files.memory import MemoryStore
from houserules.lang import tree
from houserules.lang.hints.synonyms import synonym
from houserules.lang.names import Named
from houserules.lang.parser import parse
from houserules.lang.rules import Rules
from houserules.loader import Loader, bundled_files
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.message import Message, all_of
from houserules.model.recipe import Bundle
from houserules.model.source import Source
from houserules.model.text import MoveWord
from houserules.model.words import fold
from houserules.translations.languages import ENGLISH, LANGUAGES, catalog


def with_other_names(diagnostics: Sequence[Diagnostic], rules: Rules, loader: Loader) -> list[Diagnostic]:
    if not any(map(_is_unknown_word, diagnostics)):
        return list(diagnostics)
    decks = [source for source in map(loader.read, bundled_files("library").values()) if any(_deck_words(source))]
    spellings = _Spellings(rules.bundle, decks)
    return [_improved(each, rules, decks, spellings) if _is_unknown_word(each) else each for each in diagnostics]


class _Spellings:
    """A word in each language that the bundled translations of these files have."""

    def __init__(self, bundle: Bundle, decks: Sequence[Source]) -> None:
        together = bundle._replace(houses=(*decks, *bundle.houses))
        self._catalogs = []
        for lang in (each for each in LANGUAGES if each != ENGLISH):
            with suppress(RulesError):
                self._catalogs.append(catalog(together, lang, MemoryStore()))

    def of(self, word: str) -> set[str]:
        translated = (each for words in self._catalogs for each in MoveWord(word).spellings(words))
        return {fold(each).replace(" ", "_") for each in (word, *translated)}


def _is_unknown_word(diagnostic: Diagnostic) -> bool:
    word = diagnostic.span.text
    is_explained = diagnostic.fix is not None and diagnostic.fix == synonym(word)
    return diagnostic.code == "unknown-name" and word.isidentifier() and not is_explained


def _improved(diagnostic: Diagnostic, rules: Rules, decks: Sequence[Source], spellings: _Spellings) -> Diagnostic:
    word = fold(diagnostic.span.text)
    own = [named for named in rules.named if _can_be_meant(named)]
    if any(fold(named.name) == word for named in own):
        return diagnostic
    for named in own:
        is_face = named.kind in ("rank", "suit")
        if spellings.of(named.name) & (spellings.of(word) if is_face else {word}):
            hint = Message('this game calls it "{meant}"', meant=named.name)
            return replace(diagnostic, remedy=hint, fix=named.name)
    for is_suit, name in (each for deck in decks for each in _deck_words(deck)):
        if word in spellings.of(name):
            return replace(diagnostic, remedy=_this_deck(rules, is_suit), fix=None)
    return diagnostic


def _can_be_meant(named: Named) -> bool:
    return named.kind in ("rank", "suit", "zone", "action", "member") and not (named.private or named.removed_by)


def _this_deck(rules: Rules, is_suit: bool) -> Message:
    if is_suit:
        suits = all_of(suit.name for suit in rules.suits)
        return Message("that is a suit of another deck; this one has {suits}", suits=suits)
    names = [name for rank in rules.ranks for name in (rank.name, rank.alias) if not name.isdigit()]
    if not names:
        return Message("that is a card of another deck; this one has only numbers")
    return Message(
        "that is a card of another deck; besides numbers, this one has {ranks}", ranks=all_of(dict.fromkeys(names))
    )


def _deck_words(library: Source) -> Iterator[tuple[bool, str]]:
    """Its suits and its named ranks, each with whether it is a suit."""
    for line in parse(library)[0].declarations:
        if isinstance(line, tree.Suits):
            yield from ((True, name.word) for name, _ in line.suits)
        elif isinstance(line, tree.Ranks):
            yield from ((False, rank.name.word) for rank in line.ranks if rank.name)
