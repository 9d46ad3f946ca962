"""Keeping a room's own state, so that the same command opens it again with the same links and the same people seated.

The game is not part of this: it is a saved game like any other, which the state names and can recognise.
"""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from houserules.files.store import Store, reason_for
from houserules.loader import Loader
from houserules.model.errors import RulesError
from houserules.room.digests import digest_of
from houserules.room.drafts import drafts_beside
from houserules.room.room import Room
from houserules.sitting.record import Record
from houserules.sitting.save_file import cannot_write
from houserules.tablefile.file import TableFile

_FORMAT = 2
_LARGEST = 2**20  # bytes
_EVENING_SECONDS = 12 * 3600  # after it was last open, past which a room is not opened again


class KeptSeat(NamedTuple):
    name: str
    kind: str
    holder: str  # a device's token; empty if it has none
    agreed_to: str
    was_held: bool


class KeptGame(NamedTuple):
    path: str
    identity: str  # tells it from any other game that may have been put in its file
    rules: str  # a digest of their text
    files: Mapping[str, Sequence[str]]  # by the path of each of the user's rule files, the digests that it may have
    seats: Sequence[KeptSeat]
    have_sat: Sequence[str]  # the tokens of the devices that have held any of them
    glimpsed: Sequence[tuple[int, int]]


class Kept(NamedTuple):
    """A room's state, as plain values."""

    url: str  # as guests reach it
    port: int
    asked_for: str  # a digest of the table file that the command named
    secrets: tuple[str, str]  # for guests, and for the host
    devices: Sequence[tuple[str, str, bool, bool]]  # token, language, is_host and has_listened
    rules: Sequence[tuple[str, bool]]  # the game and its house rules in the lobby, and whether each is a path
    options: Mapping[str, str]
    seats: Sequence[KeptSeat]
    seed: int | None
    allows_hints: bool
    edition: int
    earlier: Sequence[Sequence[str]]
    game: KeptGame | None
    set_aside: KeptGame | None  # an unfinished game by other rules, which the host can go on with

    @property
    def table(self) -> TableFile:
        game, *houses = (Path(name) if is_path else name for name, is_path in self.rules)
        return TableFile(game, houses, self.options)


def state_path(store: Store, command: object, number: int = 1) -> Path:
    """Where the room of a command in the store's folder is kept. `number` tells rooms apart that are open at once."""
    name = digest_of(repr((store.resolve(Path()), command)))[:16]
    return store.home / "tables" / f"{name}-{number}.json"


def lock_path(state: Path) -> Path:
    """The file that a process locks while it has a room open."""
    return state.with_suffix(".lock")


def read_state(store: Store, path: Path, expires: bool = True) -> Kept | None:
    """None if there is none, if it is damaged, or if it `expires` and is from an evening that is over."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        values = json.loads(store.read(path, _LARGEST))
        state, written_at = values["state"], values["written_at"]
        is_sound = values["format"] == _FORMAT and values["digest"] == digest_of(json.dumps(state))
        if is_sound and (not expires or time.time() - written_at < _EVENING_SECONDS):
            kept = Kept(*state)
            return kept._replace(seats=_seats(kept.seats), game=_game(kept.game), set_aside=_game(kept.set_aside))
    return None


def forget_old_rooms(store: Store) -> None:
    """Delete each state that no command would open again, since it holds a room's secrets."""
    for path in store.files_in(store.home / "tables"):
        if path.suffix == ".json" and read_state(store, path) is None:
            with suppress(OSError):
                for each in *drafts_beside(path, store), path, lock_path(path):
                    store.delete(each)


class RoomKeeper:
    """Writes a room's state whenever that has changed. If it cannot, play goes on, since the game is saved apart."""

    def __init__(self, room: Room, path: Path, asked_for: str = "", url: str = "", port: int = 0) -> None:
        self.set_aside: KeptGame | None = None
        #: By path, the digests of rule files that differed from a saved game's copy when the host chose to go on.
        self.accepted_files: Mapping[str, Sequence[str]] = {}
        self.asked_for = asked_for
        self._room = room
        self._path = path
        self._address = url, port
        self._written: Kept | None = None
        self._written_at = 0.0
        self._has_failed = False
        self._rules: tuple[object, str, str, dict[str, str]] | None = None  # a schedule, and what follows from it
        room.keep, room.workshop.drafts.state = self.keep, path

    def keep(self) -> None:
        """An open room is written now and then even if nothing changes, so that its evening does not run out."""
        room, now = self._room, time.time()
        if room.game:
            self.set_aside = None
        if (state := self._state()) == self._written and now - self._written_at < _EVENING_SECONDS / 100:
            return
        values = {"format": _FORMAT, "written_at": now, "digest": digest_of(json.dumps(state)), "state": state}
        try:
            room.store.write(self._path, json.dumps(values).encode(), private=True)
            self._written, self._written_at, self._has_failed = state, now, False
        except OSError as error:
            if not self._has_failed:
                room.settings.report(cannot_write(self._path, reason_for(error)).text)
            self._has_failed = True

    def set_game_aside(self) -> None:
        """Close the room's game. If it is unfinished, the lobby offers to go on with it."""
        if self._room.game and not self._room.game.sitting.match.over:
            self.set_aside = self._state().game
        self._room.close_game()

    def _state(self) -> Kept:
        room, table = self._room, self._room.lobby.table
        seats = [
            KeptSeat(each.name, each.kind, each.holder.token if each.holder else "", each.agreed_to, each.was_held)
            for each in room.seats
        ]
        return Kept(
            *self._address,
            self.asked_for,
            (room.join_secret, room.host_secret),
            [(each.token, each.lang, each.is_host, each.has_listened) for each in room.devices],
            [(str(each), isinstance(each, Path)) for each in (table.game, *table.houses)],
            {name: str(value) for name, value in table.options.items()},
            seats,
            room.settings.seed,
            room.settings.allows_hints,
            room.game.edition if room.game else room.edition,
            room.earlier,
            self._kept_game(seats),
            self.set_aside,
        )

    def _kept_game(self, seats: Sequence[KeptSeat]) -> KeptGame | None:
        game, store = self._room.game, self._room.store
        if game is None or game.sitting.save is None:
            return None
        record = game.sitting.record
        if self._rules is None or self._rules[0] is not record.schedule:
            self._rules = record.schedule, identity_of(record), rules_digest(record), own_files(record, store)
        _, identity, rules, own = self._rules
        files = {path: [*dict.fromkeys([digest, *self.accepted_files.get(path, ())])] for path, digest in own.items()}
        path = str(game.sitting.save.path)
        have_sat = [device.token for device in self._room.devices if device.has_sat]
        return KeptGame(path, identity, rules, files, seats, have_sat, sorted(game.glimpsed.items()))


def identity_of(record: Record) -> str:
    schedule = record.schedule
    return digest_of(repr((schedule.agreed.name, record.names, schedule.seed, json.dumps(schedule.deal))))


def rules_digest(record: Record) -> str:
    recipe = record.schedule.agreed.recipe
    return digest_of(repr(([source.text for source in recipe.bundle.sources], record.schedule.agreed.options)))


def own_files(record: Record, store: Store) -> dict[str, str]:
    """By path, a digest of the text that a game has of each of the user's own rule files."""
    sources, loader = record.schedule.agreed.recipe.bundle.sources, Loader(store)
    return {str(each.path): digest_of(each.text) for each in sources if each.path and not loader.is_bundled(each)}


def digests_now(paths: Iterable[str], store: Store) -> dict[str, str]:
    """A digest of each rule file as it is in the store. It is empty for one that cannot be read."""
    digests = dict.fromkeys(paths, "")
    for path in digests:
        with suppress(RulesError):
            digests[path] = digest_of(Loader(store).read(Path(path)).text)
    return digests


def _seats(values: Any) -> list[KeptSeat]:
    return [KeptSeat(*seat) for seat in values]


def _game(values: Any) -> KeptGame | None:
    game = KeptGame(*values) if values else None
    return game and game._replace(seats=_seats(game.seats))
