"""A visitor's own files: bringing some in without changing any that are there, and listing them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from houserules.files.names import RULES, as_named, from_here, kind_of
from houserules.files.store import Store
from houserules.files.text import check_size, decoded
from houserules.loader import used_names
from houserules.model import limits
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.room.errors import Refusal
from houserules.tablefile.file import SAVE_BEGINS, SUFFIXES
from houserules.tablefile.write import without_schema
from houserules.translations.languages import LANGUAGES, translation_beside
from houserules.ui.site.store import BrowserStore

_NAME = re.compile(r"[^./\\:][^/\\:]{0,119}")
_HEAD = 1000  # bytes, within which a saved game says that it is one


class OwnFile(NamedTuple):
    path: Path
    kind: Literal["rules", "table", "save"]
    companions: Sequence[Path] = ()  # the translations and the example of a rule file


def is_good_name(name: str) -> bool:
    """Whether it is the name of a rule file, a table file or a translation, with no folder."""
    return bool(_NAME.fullmatch(name)) and name.isprintable() and kind_of(Path(name)) in (RULES, *SUFFIXES)


def checked_uploads(files: Sequence[tuple[str, bytes]]) -> dict[str, bytes]:
    """By the name that each is to have. Raises `Refusal`, or `RulesError` for one that is too large or is no text."""
    if len(files) > limits.FILES_AT_ONCE:
        raise Refusal(Text("The limit is {count} files at once.", count=limits.FILES_AT_ONCE))
    found: dict[str, bytes] = {}
    for given, data in files:
        if not is_good_name(given):
            trouble = Text(
                '"{file}" is not a file of rules or a saved game. Those end in ".rules" or ".yaml".', file=given[:80]
            )
            raise Refusal(trouble)
        path = as_named(Path(unicodedata.normalize("NFC", given)))
        check_size(given, len(data), limits.RULE_FILE_BYTES if kind_of(path) == RULES else limits.SAVE_BYTES)
        if not decoded(given, data, path).text.strip():
            raise Refusal(Text('"{file}" is empty.', file=given))
        if found.setdefault(path.stem + path.suffix.lower(), data) != data:
            raise Refusal(Text('Two of these files are called "{file}".', file=path.name))
    return found


def bring_in(files: Mapping[str, bytes], store: Store, is_trusted: bool = True) -> Path:
    """Put them side by side, and give the folder.

    That is the working folder, unless they would take the place of another file there, or of a bundled one that other
    rules `use`. Files that are there already are not written twice. Unless they are trusted, they cannot
    add a translation to a rule that is there.
    """
    has_bundled_name = any(kind_of(Path(name)) == RULES and fold(Path(name).stem) in used_names() for name in files)

    def can_go_in(folder: Path) -> bool:
        new = [folder / name for name in files if not store.exists(folder / name)]
        adds_to_a_rule = any(store.exists(path.with_suffix("").with_suffix(RULES)) for path in new)
        return all(_fits(folder / name, data, store) for name, data in files.items()) and (
            is_trusted or not adds_to_a_rule
        )

    folders = (Path(f"from-elsewhere-{number}" if number else "") for number in count(1 if has_bundled_name else 0))
    folder = next(filter(can_go_in, folders))
    for name, data in files.items():
        if not store.exists(folder / name):
            store.write(folder / name, data)
    return folder


def _fits(path: Path, data: bytes, store: Store) -> bool:
    if not store.exists(path):
        return True
    there, given = (without_schema(each) for each in (store.read(path, limits.SAVE_BYTES), data))
    return decoded(path.name, there, path).text == decoded(path.name, given, path).text


def listed_files(store: BrowserStore) -> Iterator[OwnFile]:
    """The latest first. The room's own state and the editor's drafts are not among them."""
    paths = [
        from_here(path, store)
        for path in reversed(store.paths)
        if not path.is_relative_to(store.home) or path.parent == store.home / "games"
    ]
    companions = {path: _companions_of(path, store) for path in paths if kind_of(path) == RULES}
    accounted_for = {each for own in companions.values() for each in own}
    for path in paths:
        if path in companions:
            yield OwnFile(path, "rules", companions[path])
        elif path not in accounted_for:
            yield OwnFile(path, "save" if _is_save(path, store) else "table")


def _companions_of(rule: Path, store: Store) -> list[Path]:
    """A table file of the same name is its example if it has moves, and is no saved game."""
    found = [*filter(store.exists, (translation_beside(rule, lang, store) for lang in LANGUAGES))]
    table = rule.with_suffix(".yaml")
    is_example = store.exists(table) and b"\nmoves:" in store.read(table, limits.TABLE_FILE_BYTES)
    return [*found, table] if is_example and not _is_save(table, store) else found


def _is_save(path: Path, store: Store) -> bool:
    return SAVE_BEGINS.encode() in store.read(path, _HEAD)
