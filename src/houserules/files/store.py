"""The one interface to users' files. `files.disk` keeps them in a folder, and `files.memory` in a dictionary."""

from pathlib import Path
from typing import Protocol

from houserules.model.message import Message, foreign

_SYSTEM_SAYS = (
    Message("Permission denied"),
    Message("No such file or directory"),
    Message("Not a directory"),
    Message("Is a directory"),
    Message("File name too long"),
    Message("No space left on device"),
    Message("Read-only file system"),
    Message("this is a folder, not a file"),
    Message("this is a pipe or a device, not a file"),
    Message("it is a folder, a pipe or a device"),
)


class Store(Protocol):
    """Holds rule files, table files, saved games and a room's own state. It can read the bundled files too.

    A relative path starts from the store's working folder. Whatever cannot be done raises `OSError`.
    """

    @property
    def home(self) -> Path:
        """The folder for files that nobody has named: automatic saves, and the state of rooms."""

    def resolve(self, path: Path) -> Path:
        """The absolute path, with links followed, so that two names of one file come out the same."""

    def exists(self, path: Path) -> bool:
        """Whether anything has this name, even a folder or a broken link."""

    def size(self, path: Path) -> int | None:
        """The length in bytes. None unless the path names an ordinary file."""

    def version(self, path: Path) -> object:
        """A value that is quick to get, and that changes whenever the file does."""

    def files_in(self, folder: Path) -> list[Path]:
        """What a folder holds, in order. The list is empty if there is no such folder."""

    def read(self, path: Path, most: int) -> bytes:
        """The start of a file, up to `most` bytes."""

    def write(self, path: Path, data: bytes, private: bool = False) -> None:
        """Replace a file whole, or leave it as it was. Only its owner may read one that is `private`."""

    def replace_end(self, path: Path, offset: int, old: bytes, new: bytes) -> None:
        """Put longer bytes in the place of a file's last ones, or leave it as it was."""

    def delete(self, path: Path) -> None: ...


def reason_for(error: Exception) -> Message:
    """Why a store could not do something, in the system's words and without the file's name."""
    return foreign(str(getattr(error, "strerror", None) or error), _SYSTEM_SAYS)
