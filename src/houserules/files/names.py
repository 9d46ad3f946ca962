"""What a file's name says that it is, and which name a new file can have.

Notepad adds `.txt` to a name and Windows hides that, so it does not count.
"""

from itertools import count
from pathlib import Path

from houserules.files.store import Store

RULES = ".rules"
_ADDED = ".txt"


def as_named(path: Path) -> Path:
    """`lucky.rules`, for `lucky.rules.txt`."""
    return path.with_suffix("") if path.suffix.lower() == _ADDED and Path(path.stem).suffix else path


def as_saved(path: Path, store: Store) -> Path:
    """`lucky.rules.txt`, for `lucky.rules`, if only that is there."""
    longer = Path(f"{path}{_ADDED}")
    return longer if path.suffix and not store.exists(path) and store.size(longer) is not None else path


def is_file(path: Path, store: Store) -> bool:
    """Whether there is a file to read by this name, with or without the `.txt`."""
    return store.size(as_saved(path, store)) is not None


def is_taken(path: Path, store: Store) -> bool:
    """Whether a new game cannot be saved under this name. An empty file holds nothing to lose, and so will do."""
    return store.exists(path) and store.size(path) != 0


def from_here(path: Path, store: Store) -> Path:
    """The plainest name of a file that lies under the working folder. Any other path is left as it is."""
    here, resolved = store.resolve(Path()), store.resolve(path.parent) / path.name
    return resolved.relative_to(here) if resolved.is_relative_to(here) else path


def kind_of(path: Path) -> str:
    return as_named(path).suffix.lower()


def rule_files(folder: Path, store: Store) -> list[Path]:
    return [path for path in store.files_in(folder) if kind_of(path) == RULES]


def free_path(path: Path, store: Store, numbered_from: int | None = None) -> Path:
    """The first name that nothing has yet among `ours.yaml`, `ours-2.yaml`, `ours-3.yaml` and so on.

    With `numbered_from`, the bare name is not tried, and the numbers start there.
    """
    if numbered_from is None and not store.exists(as_saved(path, store)):
        return path
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(numbered_from or 2))
    return next(each for each in numbered if not store.exists(as_saved(each, store)))
