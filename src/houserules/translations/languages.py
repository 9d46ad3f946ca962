"""Which language players read, and the catalog that puts a game's sentences into it."""

import locale
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from houserules.files.bundled import bundled, is_bundled_path
from houserules.files.memory import MemoryStore
from houserules.files.names import as_named, kind_of
from houserules.files.store import Store
from houserules.loader import bundled_files, bundled_houses, header_of
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import PlayError, RulesError
from houserules.model.message import FullTranslation
from houserules.model.recipe import Bundle
from houserules.model.source import Source
from houserules.model.text import Catalog, Text, spell
from houserules.model.words import fold

ENGLISH = "en"
LANGUAGES = (ENGLISH, "es")

_JOINS = {
    "es": {
        r"\b([Dd])e el\b": r"\1el",
        r"\b([Aa]) el\b": r"\1l",
        r" y (?=[IÍií]|[Hh][ií](?![aeo]))": " e ",
        r"^ o (?=[OÓoó]|[Hh][oó])": " u ",
    }
}
_WINDOWS_NAMES = {"english": ENGLISH, "spanish": "es"}


def default_language() -> str:
    """The locale's language if there is a translation into it, and otherwise English."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None) or _system_locale()
    # As in gettext, LANGUAGE lists preferences, which the C locale ignores.
    preferred = [] if _language_of(setting) in ("c", "posix") else os.environ.get("LANGUAGE", "").split(":")
    return next((language for language in map(_language_of, [*preferred, setting]) if language in LANGUAGES), ENGLISH)


def language_for(setting: str) -> str:
    """The language for a locale such as `es-MX`."""
    return _language_of(setting) if _language_of(setting) in LANGUAGES else ENGLISH


def _system_locale() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _language_of(setting: str) -> str:
    word = setting.lower().replace("-", "_").replace(".", "_").replace("@", "_").partition("_")[0]
    return _WINDOWS_NAMES.get(word, word)


def catalog(bundle: Bundle, lang: str, store: Store, unsaved: Catalog | None = None) -> Catalog:
    """What `Text.render` needs for a game. Raises a `RulesError` if a translation file is damaged.

    `unsaved` is the translation of a house rule that has no file yet.
    """
    return _catalog([*bundle.libraries.values(), bundle.game, *bundle.houses], lang, store, unsaved)


def catalog_of_file(source: Source, lang: str, store: Store) -> Catalog:
    """Only what lies beside one rule file. Raises a `RulesError` if that is damaged."""
    if source.path is None or not store.exists(path := translation_beside(source.path, lang, store)):
        return {}
    return _read(path, source, store)


def _read(path: Path, source: Source | None, store: Store) -> Catalog:
    """A translation, which may be that of a rule file."""
    from houserules.translations.reading import read_translation  # English seldom needs yaml

    if source is None or is_bundled_path(path):
        return read_translation(path, store)
    from houserules.translations.keys import with_keys_as_meant

    return with_keys_as_meant(read_translation(path, store), source)


@cache
def own_catalog(lang: str) -> Catalog:
    """The program's own sentences alone, for when no game has been chosen."""
    return _catalog([], lang, MemoryStore())


def catalog_for(diagnostic: Diagnostic, lang: str, store: Store) -> Catalog:
    """With the translations of the files that it quotes, unless one of those is damaged."""
    if diagnostic.quoted:
        with suppress(RulesError):
            return _catalog(diagnostic.quoted, lang, store)
    return own_catalog(lang)


def worded(error: Exception, lang: str, store: Store) -> str:
    """An error as `str` gives it, but in the reader's language."""
    if isinstance(error, RulesError | PlayError):
        diagnostics = error.diagnostics if isinstance(error, RulesError) else [error.diagnostic]
        return "\n\n".join(each.render(catalog_for(each, lang, store)) for each in diagnostics)
    return spell(error.args[0], own_catalog(lang)) if error.args else ""


def language_name(lang: str) -> str:
    """What a language calls itself. Until its catalog says, it goes by its code."""
    name = Text("The name of this language")
    return "English" if lang == ENGLISH else own_catalog(lang).get(name.template, lang)


def _catalog(sources: Sequence[Source], lang: str, store: Store, unsaved: Catalog | None = None) -> Catalog:
    files: dict[Path, Source | None]
    if lang == ENGLISH:  # The bundled files are in English, but a user's need not be.
        own = ((source.path, source) for source in sources if source.path and not is_bundled_path(source.path))
        files = {translation_beside(path, lang, store): source for path, source in own}
    else:
        files = dict.fromkeys([bundled("variants") / f"earlier.{lang}.yaml", own_translation(lang)])
        files |= {path: source for source in sources for path in _translation_paths(source, lang, store)}
    entries: dict[str, str] = {}
    for path in filter(store.exists, files):
        entries.update(_read(path, files[path], store))
    entries.update(unsaved or {})
    return entries if lang == ENGLISH else FullTranslation(entries, _JOINS.get(lang, {}), partial(_messages, lang))


@cache
def _messages(lang: str) -> Catalog:
    from houserules.translations.reading import read_translation

    path, store = messages_translation(lang), MemoryStore()
    return read_translation(path, store) if store.exists(path) else {}


def messages_translation(lang: str) -> Path:
    """The file with the sentences of diagnostics."""
    return bundled("translations") / f"diagnostics.{lang}.yaml"


def own_translation(lang: str) -> Path:
    """The file with the sentences of the engine, the sheet and the front ends."""
    return bundled("translations") / f"{lang}.yaml"


def translation_beside(rules: Path, lang: str, store: Store) -> Path:
    """The file that is there, in whatever letter case; or else the name for a new one."""
    usual = rules.with_name(f"{as_named(rules).stem}.{lang}.yaml")
    if is_bundled_path(rules) or store.exists(usual):
        return usual
    start = fold(usual.stem)
    alike = (path for path in store.files_in(rules.parent) if fold(path.name).startswith(start))
    return next((path for path in alike if is_translation(path) and fold(as_named(path).stem) == start), usual)


def is_translation(path: Path) -> bool:
    """Going by its name, such as `lucky.es.yaml`."""
    return kind_of(path) in (".yaml", ".yml") and Path(as_named(path).stem).suffix[1:].lower() in LANGUAGES


def _translation_paths(source: Source, lang: str, store: Store) -> list[Path]:
    """First those of the bundled files of the same name, which serve a saved game or a user's edited copy."""
    header = header_of(source)
    if header is None:
        namesakes = []
    elif header.role == "house":
        namesakes = [path for path in bundled_houses() if path.stem == header.name.word]
    else:
        namesakes = [path for name, path in bundled_files(header.role).items() if name == header.name.word]
    return [translation_beside(path, lang, store) for path in (*namesakes, source.path) if path]
