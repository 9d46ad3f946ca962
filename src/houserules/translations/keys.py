"""The keys that a rule file's translation can have, and matching those that people have typed to them."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from houserules.files.documents import without_curly_quotes
from houserules.files.store import Store
from houserules.lang import tree
from houserules.lang.blanks import catalog_key
from houserules.lang.parser import parse
from houserules.lang.rewriting import nodes
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, perhaps
from houserules.model.source import Source
from houserules.model.text import DAGGER, spaced
from houserules.model.words import closest, fold
from houserules.translations.reading import placed_keys, read_translation


def keys_of(source: Source, actions: Collection[str] = ()) -> list[str]:
    """Its sentences, and the names that players read. `actions` are those that it or its companions declare."""
    found: list[str] = []
    words = {node.sentence: node.kind.word for node in nodes_of(source) if type(node) is tree.Words}
    for node in nodes_of(source):
        match node:
            case tree.String() if node in words:
                found.append(catalog_key(words[node], node.text))
            case tree.String():
                found.append(node.text.replace(DAGGER, ""))
            case tree.Header(role="game"):
                found.append(node.title.template)
            case tree.Header(role="house") | tree.Rule() | tree.Option():
                found.append(spaced(node.name.word))
            case tree.Zone():
                name, owned = spaced(node.name.word), any(trait.word == "per player" for trait in node.traits)
                found += [name, f"{{owner}}'s {name}" if owned else f"the {name}"]
            case tree.Suits():
                found += [name.word for name, _ in node.suits]
            case tree.Rank(name=tree.Name() as name):
                found.append(name.word)
            case tree.Enum():
                found += [spaced(member.word) for member in node.members]
            case tree.Action():
                found.append(spaced(node.name.word))
            case tree.Asked() if node.action.word not in actions:  # a move that an ask makes up
                found.append(spaced(node.action.word))
            case tree.Rename():
                found.append(spaced(node.word.word))
    return list(dict.fromkeys(found))


def nodes_of(source: Source) -> Iterator[object]:
    file = parse(source)[0]
    return nodes((file.header, *file.declarations))


def with_keys_as_meant(entries: Mapping[str, str], source: Source) -> dict[str, str]:
    """A key serves for one of the file's that differs only in letter case, accents, a full stop or curly quotes."""
    known = _by_loose_form(source.text)
    meant = {
        own: without_curly_quotes(words) if key != without_curly_quotes(key) else words
        for key, words in entries.items()
        for own in known.get(_loosely(key), ())
    }
    return {**meant, **entries}


def unused_keys(path: Path, source: Source, store: Store) -> Iterator[Diagnostic]:
    """Those that are like a sentence with no translation. Any other may be for the game's or the program's."""
    translated = with_keys_as_meant(read_translation(path, store), source)
    missing = [key for key in keys_of(source) if key not in translated and " " in key]
    for key, span in placed_keys(path, store):
        if _loosely(key) not in _by_loose_form(source.text) and (meant := closest(key, missing)):
            problem = Message("the rule file does not have these words, so their translation is not used")
            yield Diagnostic(span, "unused-translation", problem, perhaps(meant), "warning")


@lru_cache(maxsize=64)  # the picker and the lobby ask again at every tick
def _by_loose_form(text: str) -> Mapping[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in keys_of(Source("rules", text)):
        found.setdefault(_loosely(key), []).append(key)
    return found


def _loosely(key: str) -> str:
    return " ".join(fold(without_curly_quotes(key)).split()).removesuffix(".")
