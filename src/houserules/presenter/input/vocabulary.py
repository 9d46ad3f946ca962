"""A move's words in the players' language, and back again. The engine and saved games know only the rule file's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from houserules.engine import Program
from houserules.engine.scene import faces
from houserules.model.deck import NUMBER_WORDS
from houserules.model.text import Catalog, MoveWord, Text
from houserules.model.values import PLACEHOLDERS
from houserules.model.words import fold

_WORD = re.compile(r"[^\W\d]\w*")


class Vocabulary:
    """A word keeps the rule file's spelling unless its translation is one word that can mean nothing else."""

    def __init__(self, program: Program, catalog: Catalog) -> None:
        deck = program.layout.deck
        values = [suit.name for suit in deck.suits] + [rank.name for rank in deck.ranks.values()]
        values += [word for action in program.actions for kind in action.types for word in kind.innermost.members]
        self.program = program
        self.catalog = catalog
        self._names = {fold(word) for name in program.players for word in _WORD.findall(name)}
        spelt = {action.word: MoveWord(action.word).spellings(catalog) for action in program.actions}
        self._verbs = {old: new for new, old in reversed(self._unambiguous(spelt).items())}
        for action in program.actions:  # Whatever else a move is ever called can be typed too.
            labels = (MoveWord(word).spellings(catalog) for word in (action.called, *dict(action.labels)) if word)
            others = {fold(each): each for spellings in (spelt[action.word], *labels) for each in spellings}
            spelt[action.word] = [*others.values()]
        self._all_verbs = self._unambiguous(spelt)
        values += [deck.rank_called(number) for number in deck.ranks] + [*NUMBER_WORDS]
        typed = self._unambiguous({word: [Text(word.replace("_", " ")).render(catalog)] for word in values})
        self._values = {old: new for new, old in typed.items()}
        # The start of a suit will do, as it does in the rule file's language, which has first call on each.
        suits = {face.suit for face in faces(program.layout) if face.suit}
        spellings = [(fold(word), suit) for suit in suits for word in (suit, self._values.get(suit, suit))]
        starts = {(word[:end], suit) for word, suit in spellings for end in range(1, len(word))}
        taken = [*(start for start, _ in starts), *map(fold, values)]
        self._starts = {
            start: suit for start, suit in starts if taken.count(start) == 1 and not fold(suit).startswith(start)
        }
        self._kinds = {kind.template: kind.render(catalog) for kind in PLACEHOLDERS}

    def local(self, move: str) -> str:
        """A move, or an action's usage, as players read and type it."""
        return self._swap(move, self._verbs, {**self._values, **self._kinds})

    def original(self, move: str) -> str:
        """A typed move as the engine reads it. The rule file's own words pass unchanged."""
        verbs = {fold(new): old for new, old in self._all_verbs.items()}
        values = {fold(new): old for old, new in self._values.items()}
        return self._swap(move, {**values, **verbs}, {**self._starts, **values}, folded=True)

    def _swap(self, move: str, first: Mapping[str, str], later: Mapping[str, str], folded: bool = False) -> str:
        def swap(word: re.Match[str]) -> str:
            if word.start() and fold(word[0]) in self._names:
                return word[0]
            return (later if word.start() else first).get(fold(word[0]) if folded else word[0], word[0])

        return _WORD.sub(swap, unicodedata.normalize("NFC", move))

    def _unambiguous(self, spellings: Mapping[str, list[str]]) -> dict[str, str]:
        """The rule file's word, by each translation of it that can mean nothing else."""
        pairs = [(new.replace(" ", "_"), old) for old, words in spellings.items() for new in words]
        taken = Counter(
            [*map(fold, spellings), *(fold(new) for new, old in pairs if fold(new) != fold(old)), *self._names]
        )
        return {new: old for new, old in pairs if _WORD.fullmatch(new) and taken[fold(new)] == 1}
