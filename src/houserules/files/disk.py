"""The store that keeps users' files on the disk."""

import errno
import os
import stat
from pathlib import Path

from platformdirs import user_state_path

from houserules.files.writing import replace_end, write_atomically


class FolderStore:
    """By default it works in the current folder, and its `home` is the user's state folder."""

    def __init__(self, folder: Path = Path(), home: Path | None = None) -> None:
        self._folder = folder
        self._home = home

    @property
    def home(self) -> Path:
        return self._home or user_state_path("houserules")

    def resolve(self, path: Path) -> Path:
        try:
            return Path(os.path.realpath(self._folder / path))
        except (OSError, ValueError):  # No file can have such a name, and reading it will say so.
            return path

    def exists(self, path: Path) -> bool:
        return os.path.lexists(self._folder / path)

    def size(self, path: Path) -> int | None:
        try:
            found = (self._folder / path).stat()
        except (OSError, ValueError):
            return None
        return found.st_size if stat.S_ISREG(found.st_mode) else None

    def version(self, path: Path) -> object:
        found = (self._folder / path).stat()
        return found.st_ino, found.st_mtime_ns, found.st_size

    def files_in(self, folder: Path) -> list[Path]:
        try:
            return sorted(folder / name for name in os.listdir(self._folder / folder))
        except (OSError, ValueError):
            return []

    def read(self, path: Path, most: int) -> bytes:
        path = self._folder / path
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):  # PossibleMove a pipe would wait for ever.
            what = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
            raise OSError(errno.EINVAL, f"this is {what}, not a file")
        with path.open("rb") as file:
            return file.read(most)

    def write(self, path: Path, data: bytes, private: bool = False) -> None:
        path = self._folder / path
        if path.is_relative_to(self.home):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data, private)

    def replace_end(self, path: Path, offset: int, old: bytes, new: bytes) -> None:
        replace_end(self._folder / path, offset, old, new)

    def delete(self, path: Path) -> None:
        (self._folder / path).unlink(missing_ok=True)


#: The current folder, which is where the commands and the Python API work.
DISK = FolderStore()
