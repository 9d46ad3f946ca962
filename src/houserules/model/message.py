"""The sentences of diagnostics. Their translations are kept apart from those that players read."""

import re
from collections.abc import Callable, Iterable, Mapping

from houserules.model.text import BLANK, Catalog, Text, Translation
from houserules.model.words import closest, listing

_ENGLISH: Catalog = {}


class FullTranslation(Translation):
    """A catalog that can also fetch the translations of messages, which most runs never need."""

    def __init__(self, entries: Catalog, joins: Mapping[str, str], messages: Callable[[], Catalog]) -> None:
        super().__init__(entries, joins)
        self.messages = messages


class Message(Text):
    """A sentence for somebody who writes files. A value that is no `Text` is printed letter for letter.

    It quotes their words and the language's, so unlike other text it is not smoothed once its blanks are filled.
    """

    __slots__ = ()

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        messages = catalog.messages() if isinstance(catalog, FullTranslation) else _ENGLISH
        template = messages.get(self.template, self.template)
        return BLANK.sub(lambda blank: _written(self.values.get(blank[1], blank[0]), catalog), template)

    def filled(self, **values: object) -> "Message":
        return Message(self.template, **values)


class _Series(Message):
    """Its template is what stands between its `parts`."""

    __slots__ = ()

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        return self.template.join(self._parts(catalog))

    def _parts(self, catalog: Catalog) -> list[str]:
        parts = self.values["parts"]
        assert isinstance(parts, tuple)
        return [_written(part, catalog) for part in parts]


class _Listing(_Series):
    __slots__ = ()

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        parts = self._parts(catalog)
        ending = f" {Message(self.template).render(catalog)} {''.join(parts[-1:])}"
        for pattern, joined in catalog.joins.items() if isinstance(catalog, Translation) else ():
            ending = re.sub(pattern, joined, ending)  # a language may spell its "and" by the word that follows
        return listing(parts, ending.split()[0])


def _written(value: object, catalog: Catalog) -> str:
    return value.render(catalog) if isinstance(value, Text) else str(value)


def all_of(items: Iterable[object]) -> Message:
    """As in "a, b and c"."""
    return _Listing(Message("and").template, parts=tuple(items))


def any_of(items: Iterable[object]) -> Message:
    """As in "a, b or c"."""
    return _Listing(Message("or").template, parts=tuple(items))


def lines(*parts: object) -> Message:
    """Those that there are, each on a line of its own."""
    return _Series("\n", parts=tuple(filter(None, parts)))


def verbatim(*parts: object) -> Message:
    """Words that are not ours to translate: code, a file's own sentence, or what another program has said."""
    return _Series("", parts=parts)


def foreign(words: str, known: Iterable[Message]) -> Message:
    """What another program has said, which can be translated if it is one of the things that it is known to say."""
    return next((each for each in known if each.template == words), None) or verbatim(words)


def perhaps(meant: object) -> Message:
    return Message('did you mean "{meant}"?', meant=meant)


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """For a misspelt word, unless nothing is near."""
    meant = closest(word, known)
    return perhaps(meant) if meant else None
