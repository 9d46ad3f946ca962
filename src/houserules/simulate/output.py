"""A file that a run will write: tried before the first game, and put in place only when it is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from houserules.model.errors import RulesError, refuse
from houserules.model.source import outside
from houserules.table.file import SUFFIXES


@contextmanager
def draft(path: Path) -> Iterator[TextIO]:
    """If the block fails, an earlier file of this name is left as it was."""
    try:
        target = Path(os.path.realpath(path))
        if target.suffix.lower() in (".rules", *SUFFIXES):
            raise _unwritable(path, "a rule file or a table file has such a name")
        if path.exists() and not path.is_file():
            raise _unwritable(path, "it is a folder" if path.is_dir() else "it is a pipe or a device")
        if path.exists() and not os.access(path, os.W_OK):
            raise _unwritable(path, "it is read-only")
        partial = target.with_name(f".houserules-{os.urandom(6).hex()}.part")
        file = partial.open("x", encoding="utf-8", newline="")
    except OSError as error:
        raise _unwritable(path, "there is no such folder" if isinstance(error, FileNotFoundError) else error) from None
    try:
        yield file
        with writing(path):
            file.close()
            partial.replace(target)
    finally:
        with suppress(OSError):
            file.close()
        partial.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name the file in an error such as a full disk."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, cause: str | OSError) -> RulesError:
    reason = cause if isinstance(cause, str) else cause.strerror
    return refuse(outside(str(path)), "unwritable-file", f"this file cannot be written: {reason}")
