"""Reading table files."""

import re
from collections.abc import Iterator
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from houserules.files.documents import Dialect, Document, documents
from houserules.files.names import as_saved, from_here
from houserules.files.store import Store
from houserules.files.text import check_size, read_source
from houserules.loader import Loader, bundled_files, from_text, is_path
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message
from houserules.model.recipe import Bundle
from houserules.model.source import Route, Source, Span
from houserules.model.words import fold
from houserules.tablefile.file import (
    FORMAT,
    SAVE_BEGINS,
    SAVE_ENDS,
    EarlierRules,
    Entry,
    Expected,
    Made,
    Reference,
    Refused,
    TableEvent,
    TableFile,
)
from houserules.tablefile.schema import MOST_REPORTED, departures, is_made

_NULLS = ("", "~", "null", "Null", "NULL")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,40}")


def _is_keyword(route: Route, earlier: dict[str, Any], key: str, holds_mapping: bool) -> bool:
    """Whether the key is the format's own, which may be in any letter case, rather than somebody's name."""
    if len(route) != 2 or route[0] != "moves":
        return route in ((), ("rules",))
    return holds_mapping or (key.lower() == "because" and "refuse" in earlier)


def _hint_for_repeat(route: Route, key: str) -> Message | None:
    if route[:1] == ("moves",) and len(route) <= 2:
        return Message('start each move with "- "')
    return (
        Message('put a line of "---" between two examples')
        if not route and key in ("format", "title", "game")
        else None
    )


DIALECT = Dialect(Message("a table file"), ignores_case=_is_keyword, hint_for_repeat=_hint_for_repeat)


def read_table(path: Path, store: Store) -> TableFile:
    """The one table in a file. Raises `RulesError`."""
    first, *others = read_tables(path, store)
    if others:
        message = Message("this file holds {count} tables, and just one is needed here", count=len(others) + 1)
        raise refuse(others[0].at(), "bad-table", message, Message('"houserules test" runs them all'))
    return first


def read_tables(path: Path, store: Store, line: int | None = None) -> list[TableFile]:
    """Each document in a file, or the one that holds a line; there is at least one. Raises `RulesError`."""
    source = read_source(path, limits.SAVE_BYTES, store)
    if SAVE_BEGINS not in source.text[:1000]:
        check_size(source.name, store.size(as_saved(path, store)) or 0, limits.TABLE_FILE_BYTES)
    tables = parse_tables(source, store)
    return tables if line is None else [table for table in tables if table.at().line <= line][-1:] or tables[:1]


def parse_tables(source: Source, store: Store) -> list[TableFile]:
    if f"\n{SAVE_BEGINS}" in f"\n{source.text}" and SAVE_ENDS not in source.text:
        end = len(source.text.rstrip())
        hint = Message('to go on from here all the same, end the file with the line "{save_ends}"', save_ends=SAVE_ENDS)
        raise refuse(Span(source, end - 1, end), "bad-table", Message("this saved game is cut short"), hint)
    tables: list[TableFile] = []
    faults: list[Diagnostic] = []
    for document in documents(source, DIALECT):
        _give_types(document)
        if found := departures(document):
            faults += found
        else:
            tables.append(_table(document, source, store))
        if len(faults) >= MOST_REPORTED:
            break
    if faults:
        raise RulesError(faults)
    if not tables:
        raise refuse(
            Span(source), "bad-table", Message("this table file is empty"), Message('it needs at least "game: NAME"')
        )
    return tables


def _give_types(document: Document) -> None:
    """Read the format's own numbers, and drop the keys that were left blank."""
    value = document.value
    if not isinstance(value, dict):
        return
    for key in ("format", "title", "with", "options", "players", "bots", "seed", "deal", "start"):
        if value.get(key) in (("",) if key == "title" else _NULLS):
            del value[key]
    if value.get("moves") in _NULLS and "rules" not in value:
        del value["moves"]
    for key in ("format", "players", "seed", "rounds_before"):
        if isinstance(value.get(key), str) and _WHOLE_NUMBER.fullmatch(value[key]):
            value[key] = int(value[key])
    for earlier in value["earlier_rules"] if isinstance(value.get("earlier_rules"), list) else ():
        if isinstance(earlier, dict) and _WHOLE_NUMBER.fullmatch(str(earlier.get("last_round"))):
            earlier["last_round"] = int(earlier["last_round"])
    if isinstance(value.get("format"), int) and value["format"] > FORMAT:
        message = Message(
            "this file is in format {given}, and this houserules reads up to format {known}",
            given=value["format"],
            known=FORMAT,
        )
        raise refuse(document.spans["format",], "newer-format", message, Message("upgrade houserules to open it"))


def _table(document: Document, source: Source, store: Store) -> TableFile:
    value, spans, _ = document
    folder = source.path.parent if source.path else Path()
    game = _reference(value["game"], folder, store)
    houses = tuple(_reference(house, folder, store) for house in value.get("with", ()))
    deal, players = value.get("deal", ()), value.get("players")
    if isinstance(deal, dict):
        deal = [deal]
        spans |= {("deal", 0, *route[1:]): span for route, span in spans.items() if route[:1] == ("deal",)}
    rules = _saved_rules(document, (), source.name, game, houses, store) if "rules" in value else None
    earlier = [*_earlier_rules(document, source.name, game, folder, store)]
    if rules and ("release" not in value or "begun_in" in value):  # Release 1.0.0 did not give its number.
        earlier = [EarlierRules(None, houses, value.get("options", {}), rules, first_release=True)]
    return TableFile(
        game,
        houses,
        value.get("options", {}),
        tuple(players) if isinstance(players, list) else players,
        value.get("bots", {}),
        value.get("seed"),
        tuple(deal),
        tuple(map(_entry, value.get("moves", ()))),
        value.get("title", ""),
        value.get("release", ""),
        earlier,
        rules,
        value.get("start", {}),
        value.get("rounds_before", 0),
        spans=spans,
    )


def _reference(text: str, folder: Path, store: Store) -> Reference:
    if not is_path(text):
        return text
    path = folder / text.replace("\\", "/")
    # An automatic save is far from the rule files that it names, and the way back to them is of no use to anybody.
    return from_here(path, store) if ".." in path.parts else path


def _entry(entry: dict[str, Any]) -> Entry:
    if is_made(entry):
        return Made(*next(iter(entry.items())))
    if "refuse" in entry:
        [(player, move)] = entry["refuse"].items()
        return Refused(player, move, entry.get("because"))
    if "event" in entry:
        return TableEvent(**entry["event"])
    return Expected(entry["expect"])


def _earlier_rules(
    document: Document, file: str, game: Reference, folder: Path, store: Store
) -> Iterator[EarlierRules]:
    before = document.value.get("rounds_before", 0)
    for index, earlier in enumerate(document.value.get("earlier_rules", ())):
        route, last_round = ("earlier_rules", index), earlier.get("last_round")
        if before is None or (last_round is not None and last_round <= before):
            message = Message("these rules must end in a later round than those before them")
            raise refuse(document.spans[route], "bad-table", message)
        houses, before = tuple(_reference(house, folder, store) for house in earlier.get("with", ())), last_round
        rules = _saved_rules(document, route, file, game, houses, store)
        yield EarlierRules(last_round, houses, earlier.get("options", {}), rules, "begun_in" in earlier)


def _saved_rules(
    document: Document, within: Route, file: str, game: Reference, houses: tuple[Reference, ...], store: Store
) -> Bundle:
    """Each text keeps the path that it came from, which is not read again: translations are found beside it."""
    saved = reduce(getitem, (*within, "rules"), document.value)
    texts = saved.get("with", [])
    if len(texts) != len(houses):
        message = Message(
            '"with" names {count} house rules, but this saved game holds the text of {other}',
            count=len(houses),
            other=len(texts),
        )
        raise refuse(document.spans.get((*within, "with"), document.spans[*within, "rules"]), "bad-table", message)
    home = game if isinstance(game, Path) else bundled_files("game").get(fold(game))

    def kept(text: str, path: Path | None, *route: str | int) -> Source:
        """Its messages point into this file, if it stands there line for line."""
        block, source = (
            document.scalars[*within, "rules", *route],
            from_text(f"{file}[{' '.join(map(str, route))}]", text, path),
        )
        if not block.text.startswith("|") or not source.text:
            return source
        return Source(
            file, source.text, path, (block.line, len(block.source.line(block.line + 1)) - len(source.line(1)))
        )

    own = kept(saved["game"], home, "game")
    paths = [house if isinstance(house, Path) else Loader(store).house_path(house, own) for house in houses]
    return Bundle(
        own,
        tuple(kept(text, path, "with", index) for index, (text, path) in enumerate(zip(texts, paths, strict=True))),
        {
            name: kept(text, bundled_files("library").get(name), "libraries", name)
            for name, text in saved["libraries"].items()
        },
    )
