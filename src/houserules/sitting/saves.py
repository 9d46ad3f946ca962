"""Starting to save a sitting, and finding the file that holds it."""

from pathlib import Path

from houserules.files.names import free_path
from houserules.model import limits
from houserules.model.text import Text
from houserules.sitting.save_file import SaveFile
from houserules.sitting.sitting import Sitting


def save_as(sitting: Sitting, path: Path) -> None:
    """Write the game to this file now, and after every move. Raises `CannotSave`, and then nothing has changed."""
    store, save = sitting.store, sitting.save
    if save is None or store.resolve(path) != store.resolve(save.path):
        save = SaveFile(store, path, sitting.origin)
    save.write_here(sitting.record)
    sitting.save = save
    if not sitting.failure:
        sitting.halt = None


def keep_saving(sitting: Sitting, path: Path) -> None:
    """Write later moves to the saved game that the sitting was read from."""
    sitting.save = SaveFile(sitting.store, path, sitting.origin, sitting.store.read(path, limits.SAVE_BYTES))


def saved_in(sitting: Sitting) -> Path | None:
    """The file that holds the game as it stands, if one does."""
    return sitting.save.path if sitting.save and sitting.save.is_intact() else None


def usual_file(sitting: Sitting) -> Path:
    """The file to offer for a save: the game's own, or else a name that no file in the working folder has."""
    return saved_in(sitting) or free_path(Path(f"{sitting.program.name}.yaml"), sitting.store, numbered_from=1)


def where_saved(path: Path) -> Text:
    return Text('The game is saved in "{file}", after every move.', file=str(path))
