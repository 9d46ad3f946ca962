"""Reading a translation file: a YAML mapping from English sentences to another language's."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from houserules.files.documents import Dialect, Document, documents
from houserules.files.store import Store
from houserules.files.text import read_source
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, all_of
from houserules.model.source import Source, Span
from houserules.model.text import BLANK, DAGGER
from houserules.model.words import printable

_CODE = "bad-translation"
_NO_SENTENCE = Message("this is not a sentence or its translation")
_FORM = Message('each line is "English sentence": "its translation", with the quotes')
_TABS_BETWEEN = re.compile(r"^\t[ \t]*|(?<=:)[ \t]+|[ \t]+$", re.MULTILINE)  # and not within a sentence
_DIALECT = Dialect(Message("a translation file"), verbatim=True, depth=1)


def read_translation(path: Path, store: Store) -> Mapping[str, str]:
    """The file's entries, but for those left empty. Raises a `RulesError` with each mistake and its place."""
    source = read_source(path, limits.RULE_FILE_BYTES, store)
    return _entries(source.name, source.text, source.path)


def placed_keys(path: Path, store: Store) -> list[tuple[str, Span]]:
    """Each key, with the place of its entry."""
    sentences, spans, _ = _document(read_source(path, limits.RULE_FILE_BYTES, store))
    return [(key.replace(DAGGER, ""), spans[key,]) for key in sentences]


@lru_cache(maxsize=64)  # the picker and the lobby ask again at every tick
def _entries(name: str, text: str, path: Path | None) -> Mapping[str, str]:
    entries: dict[str, str] = {}
    problems = []
    sentences, spans, scalars = _document(Source(name, text, path))
    for key, value in sentences.items():
        english, words = key.replace(DAGGER, ""), value.replace(DAGGER, "")
        if english in entries:
            problems.append(Diagnostic(spans[key,], _CODE, Message('"{english}" is given twice', english=english[:40])))
        elif words and blanks(words) != blanks(english):
            wanted = [f"{{{name}}}" for name in sorted(blanks(english))]
            hint = (
                Message("the English has {names}", names=all_of(wanted)) if wanted else Message("the English has none")
            )
            message = Message("the translation does not have the same blanks as the English")
            problems.append(Diagnostic(scalars[key,], _CODE, message, hint))
        entries[english] = printable(words)
    if problems:
        raise RulesError(problems)
    return {english: words for english, words in entries.items() if words}


def blanks(sentence: str) -> set[str]:
    return {name.lower() for name in BLANK.findall(sentence)}


def _document(source: Source) -> Document:
    source = Source(source.name, _TABS_BETWEEN.sub(lambda blank: " " * len(blank[0]), source.text), source.path)
    try:
        first, *others = [*documents(source, _DIALECT)] or [Document({}, {}, {})]
    except RulesError as error:
        [fault] = error.diagnostics
        message = _NO_SENTENCE if fault.code == "limit" else fault.problem
        hint = Message("keep one of the two") if fault.code == "duplicate-key" else _FORM
        raise RulesError([replace(fault, code=_CODE, problem=message, remedy=hint)]) from None
    if not isinstance(first.value, dict):
        raise refuse(first.spans[()], _CODE, _NO_SENTENCE, _FORM)
    if others:
        raise refuse(
            others[0].spans[()],
            _CODE,
            Message("a translation file has only one document"),
            Message('take out the "---" above'),
        )
    return first
