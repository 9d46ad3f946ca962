"""A table kept on disk, so that the same command opens it again with the same links and the same people seated."""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from houserules.files.disk import DISK
from houserules.files.writing import write_atomically
from houserules.model.text import Text
from houserules.sitting.agreement import Seat
from houserules.sitting.saves import keep_saving, saved_path, sit_down
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import Reference, TableFile
from houserules.tablefile.read import read_table
from houserules.ui.web.devices import Device
from houserules.ui.web.lobby import Lobby
from houserules.ui.web.room import Room

_FORMAT = 1
_EVENING = 12 * 3600  # seconds after its last change, past which a command opens a new table


def _home() -> Path:
    return user_state_path("houserules")


def notes_for(command: object) -> Iterator["Note"]:
    """For a command in this folder: the first, and those for when it is run again while that table is open."""
    digest = hashlib.sha256(repr((os.getcwd(), command)).encode(errors="replace")).hexdigest()[:16]
    return (Note(_home() / "tables" / f"{digest}-{number}.json") for number in count(1))


def is_taken(path: Path) -> bool:
    return os.path.lexists(path) and not (os.path.isfile(path) and os.path.getsize(path) == 0)


def new_file(wanted: Path | None, sitting: Sitting) -> Path:
    """For a game: the `wanted` file or one beside it, or else one in the user's own folder for such things."""
    if wanted and not is_taken(wanted):
        return wanted
    if wanted is None:
        with suppress(OSError):  # saving will say why
            (_home() / "games").mkdir(parents=True, exist_ok=True)
    like = wanted or _home() / "games" / f"{sitting.program.name}-{date.today()}.yaml"
    return next(
        path for n in count(2 if wanted else 1) if not os.path.lexists(path := like.with_stem(f"{like.stem}-{n}"))
    )


class Note:
    """All about a table but its game, which is a saved game like any other. `kept` is None if there is none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept: dict[str, Any] | None = None
        self._written: object = None
        self._failed = False
        with suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(path.read_bytes())
            files = [path, Path(kept["game"])] if kept["game"] else [path]
            if kept["format"] == _FORMAT and time.time() - max(file.stat().st_mtime for file in files) < _EVENING:
                self.kept = kept

    def keep(self, room: Room, port: int) -> None:
        """If it cannot, play goes on: the game itself is saved apart."""
        if (values := _values(room, port)) == self._written:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(values).encode(), private=True)
            self._written, self._failed = values, False
        except OSError as error:
            if not self._failed:
                room.report(Text('"{file}" cannot be written: {reason}.', file=str(self.path), reason=error.strerror))
            self._failed = True

    def lobby(self) -> Lobby:
        assert self.kept
        game, *houses = (Path(name) if is_path else name for name, is_path in self.kept["rules"])
        seats = [Seat(name, kind) for name, kind, _ in self.kept["seats"]]
        lobby = Lobby(Path(), TableFile(game, houses, self.kept["options"]), seats)
        lobby.version = self.kept["version"] + (lobby.rules != self.kept["digest"])
        if lobby.version == self.kept["version"]:
            lobby.agreed = {seat for seat, (*_, agreed) in zip(seats, self.kept["seats"], strict=True) if agreed}
        return lobby

    def restore(self, room: Room) -> None:
        """Raises `RulesError` if its saved game has been damaged."""
        kept = self.kept
        assert kept
        room.join_secret, room.host_secret = kept["secrets"]
        room.seed, room.edition, room.earlier = kept["seed"], kept["edition"], kept["earlier"]
        for token, lang, is_host, seat in kept["devices"]:
            room.devices[token] = Device(lang, token, is_host, None if seat is None else room.lobby.seats[seat])
        if kept["game"]:
            table = read_table(Path(kept["game"]), DISK)
            sitting = sit_down(table, table.recipe(DISK))
            keep_saving(sitting, Path(kept["game"]))
            room.open_game(sitting, dict(kept["glimpsed"]))


def _values(room: Room, port: int) -> dict[str, Any]:
    lobby, game = room.lobby, room.game
    rules: list[Reference] = [lobby.game, *lobby.table.houses]
    path = game and saved_path(game.sitting)
    return {
        "format": _FORMAT,
        "port": port,
        "secrets": [room.join_secret, room.host_secret],
        "rules": [(str(each), isinstance(each, Path)) for each in rules],
        "options": lobby.table.options,
        "version": lobby.version,
        "digest": lobby.rules,
        "seats": [(seat.name, seat.kind, seat in lobby.agreed) for seat in lobby.seats],
        "devices": [
            (each.token, each.lang, each.is_host, each.seat and lobby.seats.index(each.seat))
            for each in room.devices.values()
        ],
        "seed": room.seed,
        "edition": game.edition if game else room.edition,
        "earlier": room.earlier,
        "game": path and os.path.abspath(path),
        "glimpsed": sorted(game.all_glimpsed.items()) if game else [],
    }
