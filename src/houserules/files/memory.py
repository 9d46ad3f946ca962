"""The store that keeps users' files in memory."""

import errno
import posixpath
from collections.abc import Mapping
from pathlib import Path

from houserules.files.bundled import is_bundled_path


class MemoryStore:
    """It starts with some files, given as text by name. Only the bundled files are read from the package."""

    home = Path("/state")

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self._files = {self.resolve(Path(name)): text.encode() for name, text in (texts or {}).items()}

    def resolve(self, path: Path) -> Path:
        return path if is_bundled_path(path) else Path(posixpath.normpath(Path("/home", path).as_posix()))

    def exists(self, path: Path) -> bool:
        return self.size(path) is not None or bool(self.files_in(path))

    def size(self, path: Path) -> int | None:
        if is_bundled_path(path):
            return path.stat().st_size if path.is_file() else None
        data = self._files.get(self.resolve(path))
        return None if data is None else len(data)

    def version(self, path: Path) -> object:
        return self._contents(path)

    def files_in(self, folder: Path) -> list[Path]:
        if is_bundled_path(folder):
            return sorted(folder.glob("*"))
        resolved = self.resolve(folder)
        return sorted(folder / path.name for path in [*self._files] if path.parent == resolved)

    def read(self, path: Path, most: int) -> bytes:
        return self._contents(path)[:most]

    def write(self, path: Path, data: bytes, private: bool = False) -> None:
        self._files[self.resolve(path)] = data

    def replace_end(self, path: Path, offset: int, old: bytes, new: bytes) -> None:
        self.write(path, self._contents(path)[:offset] + new)

    def delete(self, path: Path) -> None:
        self._files.pop(self.resolve(path), None)

    def _contents(self, path: Path) -> bytes:
        if is_bundled_path(path):
            return path.read_bytes()
        if (data := self._files.get(self.resolve(path))) is None:
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        return data
