"""Writing table files so that they read back the same."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from houserules.engine import Program
from houserules.files.documents import CURLY_QUOTES
from houserules.files.store import Store, reason_for
from houserules.files.text import check_size
from houserules.loader import Loader, is_path
from houserules.model import limits
from houserules.model.errors import refuse
from houserules.model.message import Message
from houserules.model.recipe import Bundle
from houserules.model.source import Source, outside
from houserules.model.text import spell
from houserules.model.words import for_shell
from houserules.tablefile.comments import with_comments
from houserules.tablefile.file import (
    FIRST_RELEASE,
    FORMAT,
    SAVE_BEGINS,
    SAVE_ENDS,
    SCHEMA_COMMENT,
    EarlierRules,
    Entry,
    Made,
    Reference,
    Refused,
    TableEvent,
    TableFile,
    Words,
)
from houserules.tablefile.schema import schema_path

# What every YAML reader takes for a number, a flag or nothing, and what is kept here as the same text.
_BARE = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,6})?|true|false|null")
_WIDEST = 120
_RESOLVER: Any = yaml.resolver.Resolver()


def table_of(game: Program, store: Store) -> TableFile:
    """The table that names a game's rules and options. It says nothing of the seats."""

    def reference(source: Source, name: str) -> Reference:
        return name if source.path is None or Loader(store).is_bundled(source) else source.path

    def words(value: object) -> Words:
        return [spell(item) for item in value] if isinstance(value, list | tuple) else spell(value)

    bundle = game.recipe.bundle
    houses = [reference(house, name) for house, name in zip(bundle.houses, game.house_rules, strict=True)]
    options = {name: words(given.value) for name, given in game.recipe.options.items()}
    return TableFile(reference(bundle.game, game.name), houses, options)


def play_command(path: Path, command: str = "play") -> str:
    """What to type in a shell to play by a file."""
    return f"houserules {command} " + for_shell(str(path) if is_path(str(path)) else f"./{path}")


def write_table(path: Path, table: TableFile, store: Store) -> None:
    """Replace the file, all at once or not at all. Raises `RulesError`. Whether it may be replaced is not asked."""
    try:
        data = table_text(table, store, path.parent).encode()
        check_size(str(path), len(data), limits.TABLE_FILE_BYTES)
        store.write(path, data)
    except (OSError, ValueError) as error:
        raise refuse(
            outside(str(path)),
            "unwritable-file",
            Message("the file cannot be written: {reason}", reason=reason_for(error)),
        ) from None


def table_text(table: TableFile, store: Store, folder: Path = Path()) -> str:
    """The YAML for a file in `folder`. A saved game may be passed on, so it names no schema on this machine."""
    lines = [
        SAVE_BEGINS if table.release else f"{SCHEMA_COMMENT}{schema_path().as_uri()}",
        f"format: {_format_of(table)}",
    ]
    head = {
        "release": table.release,
        "title": table.title,
        "game": _spelt_from(folder, table.game, store),
        "with": [_spelt_from(folder, house, store) for house in table.houses],
        "options": table.options,
        "players": table.players,
        "bots": table.bots,
        "seed": table.seed,
        "rounds_before": table.rounds_before or None,
        "start": table.start,
    }
    lines += [_pair(key, value) for key, value in head.items() if value or value == 0]
    if len(table.deal) == 1 and table.deal[0]:
        lines += ["deal:", *(_pair(zone, cards, "  ") for zone, cards in table.deal[0].items())]
    elif table.deal:
        lines += ["deal:", *(f"  - {_dump(_node(deal))}" for deal in table.deal)]
    if rules := table.rules:
        lines += [_rules(rules)]
    if table.earlier_rules:
        lines += ["earlier_rules:", *(_earlier_text(earlier, store, folder) for earlier in table.earlier_rules)]
    if table.moves:  # last, so that more can be added by hand
        lines += ["moves:", *map(entry_text, table.moves)]
    elif rules:
        lines += ["moves: []"]
    if table.release:
        lines += [SAVE_ENDS]
    return with_comments("\n".join(lines) + "\n", table.comments)


def without_schema(data: bytes) -> bytes:
    """A table file that is to leave this machine, on which alone its first line can find the schema."""
    return data.partition(b"\n")[2] if data.startswith(SCHEMA_COMMENT.encode()) else data


def _format_of(table: TableFile) -> int:
    if table.release:
        return FORMAT
    return 2 if table.start or table.rounds_before else 1


def _earlier_text(earlier: EarlierRules, store: Store, folder: Path) -> str:
    head = {
        "last_round": earlier.last_round,
        "begun_in": FIRST_RELEASE if earlier.first_release else "",
        "with": [_spelt_from(folder, house, store) for house in earlier.houses],
        "options": earlier.options,
    }
    text = "\n".join([*(_pair(key, value) for key, value in head.items() if value), _rules(earlier.rules)])
    return "  - " + text.replace("\n", "\n    ")


def _spelt_from(folder: Path, reference: Reference, store: Store) -> str:
    if not is_path(reference):
        return str(reference)
    path = Path(reference)
    path = store.resolve(path.parent) / path.name  # `..` from a linked folder leads where the link does
    with contextlib.suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(path, store.resolve(folder)))
    return path.as_posix() if is_path(path.as_posix()) else f"./{path}"


def entry_text(entry: Entry) -> str:
    if isinstance(entry, Made):
        return _made(entry.player, entry.move)
    if isinstance(entry, TableEvent):
        return _pair("event", {key: value for key, value in entry._asdict().items() if value}, "  - ")
    if isinstance(entry, Refused):
        because = "" if entry.because is None else "\n" + _pair("because", entry.because, "    ")
        return _pair("refuse", {entry.player: entry.move}, "  - ") + because
    if len(line := _pair("expect", entry.facts, "  - ")) <= _WIDEST:
        return line
    return "\n".join(["  - expect:", *(_pair(key, value, " " * 6, bare=True) for key, value in entry.facts.items())])


@lru_cache(maxsize=20_000)  # the same few moves come again and again
def _made(player: str, move: str) -> str:
    return _pair(player, move, "  - ")


def _rules(rules: Bundle) -> str:
    libraries = ((name, library.text) for name, library in rules.libraries.items())
    return _dump_rules(rules.game.text, tuple(house.text for house in rules.houses), *libraries)


@lru_cache(maxsize=4)
def _dump_rules(game: str, houses: tuple[str, ...], *libraries: tuple[str, str]) -> str:
    return _dump(_node({"rules": {"game": game, "with": houses, "libraries": dict(libraries)}}, flow=False))


def _pair(key: str, value: Any, start: str = "", bare: bool = False) -> str:
    inner = _node(value, bare=bare or (key in ("options", "start", "expect") and isinstance(value, Mapping)))
    text = _dump(yaml.MappingNode("tag:yaml.org,2002:map", [(_node(key), inner)], flow_style=False))
    return start + text.replace("\n", "\n" + " " * len(start))  # a long key takes a line of its own


def _node(value: Any, flow: bool = True, bare: bool = False) -> yaml.Node:
    if isinstance(value, Mapping):
        pairs = [(_node(key), _node(item, flow, bare)) for key, item in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=flow)
    if isinstance(value, list | tuple):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [_node(item, flow, bare) for item in value], flow_style=flow)
    text = str(value)
    if isinstance(value, int) or (bare and _BARE.fullmatch(text)):
        return yaml.ScalarNode(_RESOLVER.resolve(yaml.ScalarNode, text, (True, False)), text)
    text.encode()  # half a character, as in a path that is not UTF-8, could be written but never read
    escaped = not _reads_back(text if flow else text.replace("\n", " ")) or text[:1] in CURLY_QUOTES
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style='"' if escaped else "|" if "\n" in text else None)


def _reads_back(text: str) -> bool:
    """Whether it has nothing that the reader would tidy away: tabs, odd spaces, line ends or decomposed accents."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)


class _Dumper(yaml.SafeDumper):
    def write_double_quoted(self, text: str, split: bool = True) -> None:
        self.allow_unicode = _reads_back(text)
        super().write_double_quoted(text, split)
        self.allow_unicode = True


def _dump(node: yaml.Node) -> str:
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=limits.TABLE_FILE_BYTES)
    return text.removesuffix("...\n" if text.endswith("\n...\n") else "").removesuffix("\n")
