"""Keeping the house rules that people have half made, so that a restart or a change of game loses none."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.files.store import Store
from houserules.model import limits
from houserules.room.devices import Device
from houserules.room.digests import digest_of
from houserules.tablefile.file import Reference
from houserules.workshop.bench import Bench, LeftRule


class _Owner(NamedTuple):
    device: Device
    game: Reference


class Drafts:
    """A device has one for each game. They lie beside the room's `state`, and until that is set none is kept.

    A draft that cannot be written is only on its bench. The room's keeper reports the trouble with their folder.
    """

    def __init__(self, store: Store) -> None:
        self.state: Path | None = None
        self._store = store
        self._written: dict[_Owner, LeftRule] = {}

    def read(self, device: Device, game: Reference) -> LeftRule | None:
        with suppress(OSError, ValueError, TypeError):
            if path := self._path(device, game):
                return LeftRule(**json.loads(self._store.read(path, limits.RULE_FILE_BYTES)))
        return None

    def keep(self, device: Device, game: Reference, bench: Bench) -> None:
        """If it has something of its maker's own: whole sentences or a text."""
        left, owner = bench.as_left, _Owner(device, game)
        if left and left != self._written.get(owner) and (path := self._path(device, game)):
            with suppress(OSError):
                self._store.write(path, json.dumps(left._asdict()).encode(), private=True)
                self._written[owner] = left

    def discard(self, device: Device, game: Reference) -> None:
        self._written.pop(_Owner(device, game), None)
        if path := self._path(device, game):
            with suppress(OSError):
                self._store.delete(path)

    def keep_only(self, devices: Collection[Device]) -> None:
        """A device that has left the room never comes back as itself."""
        for owner in [owner for owner in self._written if owner.device not in devices]:
            self.discard(*owner)

    def _path(self, device: Device, game: Reference) -> Path | None:
        whose = f"{device.token} {self._store.resolve(game) if isinstance(game, Path) else game}"
        return self.state and self.state.with_suffix(f".{digest_of(whose)[:16]}.draft")


def drafts_beside(state: Path, store: Store) -> list[Path]:
    return [path for path in store.files_in(state.parent) if path.match(f"{state.stem}.*.draft")]
