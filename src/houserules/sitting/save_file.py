"""The file that a game is written to after every change, and the one that takes its place if it cannot be."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from houserules.files.names import free_path
from houserules.files.store import Store, reason_for
from houserules.model import limits
from houserules.model.errors import Error, RulesError
from houserules.model.text import Text, spell
from houserules.sitting.moment import Moment
from houserules.sitting.record import Record
from houserules.tablefile.file import (
    SAVE_ENDS,
    Comment,
    EarlierRules,
    Entry,
    Expected,
    Made,
    TableFile,
    Words,
    is_table_file,
)
from houserules.tablefile.write import entry_text, table_of, table_text, write_table

_END = f"{SAVE_ENDS}\n".encode()


class CannotSave(Error):
    """The game could not be written. The move under way has not been made, and the file is as it was."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class _TooLarge(CannotSave):
    """No other file would do any better."""


class Origin(NamedTuple):
    """What a game keeps of the table file that it started from, to write it out again."""

    title: str = ""
    start: Mapping[str, Words] = {}
    checks: Mapping[Moment, Sequence[Entry]] = {}  # each `expect` and `refuse`, by the moment that it follows
    comments: Sequence[Comment] = ()  # of a saved game


class SaveFile:
    """Changes a file only while it holds what this game last put there, or nothing. A new move is added at its end.

    `written` is what the file holds already, if the game was read from it.
    """

    def __init__(self, store: Store, path: Path, origin: Origin, written: bytes = b"") -> None:
        self.path = path
        self.has_failed = False  # whether the last write found no file that it could use
        self._store = store
        self._origin = origin
        self._written = bytearray(written)
        self._version: object = None  # of the file, just after that was written
        self._saved: Record | None = None

    @property
    def text(self) -> str:
        """What this game last put in the file."""
        return self._written.decode(errors="replace")

    def write(self, record: Record) -> None:
        """Save the game, if need be under a new `path`. Raises `CannotSave` if it can be written nowhere."""
        self.has_failed = True
        try:
            self.write_here(record)
        except _TooLarge:
            raise
        except CannotSave:
            if not self._move(record):
                raise
        self.has_failed = False

    def write_here(self, record: Record) -> None:
        """Raises `CannotSave` if this very file cannot be written."""
        try:
            if self.is_intact() and (added := self._added(record)) is not None:
                self._append(added)
            else:
                self._write_whole(self.path, record)
        except (OSError, ValueError) as error:
            raise cannot_write(self.path, reason_for(error)) from None
        self._saved = record

    def write_beside(self, record: Record) -> None:
        """Go on in a new file, and leave this one as it is. Raises `CannotSave`."""
        if not self._move(record):
            raise CannotSave(Text('No new file can be written beside "{file}".', file=str(self.path)))

    def is_intact(self) -> bool:
        """Whether the file holds just what this game last put there."""
        try:
            if not self._written or self._store.size(self.path) != len(self._written):
                return False
            if self._version == self._store.version(self.path):
                return True
            return self._store.read(self.path, len(self._written)) == self._written
        except OSError:
            return False

    def _move(self, record: Record) -> bool:
        """Try a new file beside this one, and then one in the store's own folder. Says whether either would do."""
        for path in path_beside(self.path, self._store), automatic_path(record.match.program.name, self._store):
            with suppress(OSError, ValueError):
                self._write_whole(path, record)
                self.path, self._saved = path, record
                return True
        return False

    def _write_whole(self, path: Path, record: Record) -> None:
        if path != self.path or not self.is_intact():
            # The store refuses a folder or a device by itself.
            check_name(path, is_taken=bool(self._store.size(path)))
        data = table_text(saved_table(record, self._origin, self._store), self._store, path.parent).encode()
        _check_size(len(data))
        self._store.write(path, data, private=True)
        self._written, self._version = bytearray(data), self._store.version(path)

    def _added(self, record: Record) -> list[Entry] | None:
        """The lines to add at the end of the file. None if more than its end has changed."""
        saved = self._saved
        if saved is None or not saved.now.moves_made or record.match.over:
            return None
        if record.schedule is not saved.schedule or record.bots != saved.bots:
            return None
        if saved.now not in record.history[saved.now.number : saved.now.number + 1]:
            return None
        return [*_entries(record, self._origin, saved.now.number + 1, len(saved.events))]

    def _append(self, entries: Sequence[Entry]) -> None:
        offset = len(self._written) - len(_END)
        end = "".join(f"{entry_text(entry)}\n" for entry in entries).encode() + _END
        _check_size(offset + len(end))
        self._store.replace_end(self.path, offset, _END, end)
        self._written[offset:] = end
        self._version = self._store.version(self.path)


def check_name(path: Path, is_taken: bool) -> None:
    """Raises `CannotSave` unless a table file can be written there."""
    if not is_table_file(path):
        raise CannotSave(Text('"{file}" is a name for rules. End it with ".yaml".', file=str(path)))
    if is_taken:
        raise CannotSave(Text('"{file}" holds something else, so it is left alone.', file=str(path)))


def write_new_table(path: Path, table: TableFile, store: Store, may_replace: bool = False) -> None:
    """Write agreed rules or an example, over no other file unless it `may_replace` that. Raises `CannotSave`."""
    check_name(path, store.exists(path) and not may_replace)
    try:
        write_table(path, table, store)
    except RulesError as error:
        problem = error.diagnostics[0].problem
        raise cannot_write(path, problem.values.get("reason", problem)) from None


def cannot_write(path: Path, reason: object) -> CannotSave:
    return CannotSave(Text('"{file}" cannot be written: {reason}.', file=str(path), reason=reason))


def path_beside(path: Path, store: Store) -> Path:
    """A free name for the file that follows one: `ours-2.yaml` after `ours.yaml`, and then `ours-3.yaml`."""
    stem, dash, number = path.stem.rpartition("-")
    return free_path(path.with_stem(stem) if stem and dash and number.isdigit() else path, store, numbered_from=2)


def automatic_path(game: str, store: Store) -> Path:
    """A free name in the store's own folder, for a game that nobody has named a file for."""
    return free_path(store.home / "games" / f"{game}-{date.today()}.yaml", store, numbered_from=1)


def saved_table(record: Record, origin: Origin, store: Store) -> TableFile:
    """The saved game. Its head has the latest rules and seats, and the events tell how they came to be so."""
    schedule, moves = record.schedule, [*_entries(record, origin, 0, 0)]
    if record.match.over and record.now.moves_made and not origin.checks.get(record.now):
        scores = {f"{name}.score": spell(score) for name, score in zip(record.names, record.match.scores, strict=True)}
        moves.append(Expected({"over": "true", **scores}))
    earlier = []
    for program, last_round in schedule.stages[:-1]:
        named, recipe = table_of(program, store), program.recipe
        earlier.append(EarlierRules(last_round, named.houses, named.options, recipe.bundle, recipe.first_release))
    return replace(
        agreed_table(record, store),
        seed=schedule.seed,
        deal=schedule.deal,
        start=origin.start,
        rounds_before=schedule.rounds_before,
        title=origin.title,
        comments=origin.comments,
        release=_release(),
        earlier_rules=earlier,
        rules=schedule.agreed.recipe.bundle,
        moves=moves,
    )


def agreed_table(record: Record, store: Store) -> TableFile:
    """The table that names a game's latest rules and its seats, with no deal and no moves."""
    bots = {record.names[seat]: kind for seat, kind in sorted(record.bots.items())}
    return replace(table_of(record.schedule.agreed, store), players=record.names, bots=bots)


def _entries(record: Record, origin: Origin, first_moment: int, first_event: int) -> Iterator[Entry]:
    """The moves, checks and events in the order that they came, starting from these."""
    events = defaultdict[int, list[Entry]](list)
    for moves_made, event in record.events[first_event:]:
        events[moves_made].append(event)
    for moment in record.history[first_moment:]:
        if moment.move:
            yield from events.pop(moment.moves_made - 1, ())
            yield Made(record.names[moment.move.seat], str(moment.move))
        yield from origin.checks.get(moment, ())
    yield from events.pop(record.now.moves_made, ())


def _check_size(size: int) -> None:
    if size > limits.SAVE_BYTES:
        raise _TooLarge(Text("The game has outgrown the limit of 64 MB for a saved game."))


@cache
def _release() -> str:
    return version("houserules")
