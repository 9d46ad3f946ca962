"""Reading a saved game whose last line was being written when the power went."""

from contextlib import suppress
from pathlib import Path

from houserules.files.names import as_saved
from houserules.files.store import Store
from houserules.files.text import decoded
from houserules.model import limits
from houserules.model.errors import RulesError
from houserules.tablefile.file import SAVE_BEGINS, SAVE_ENDS, TableFile
from houserules.tablefile.read import parse_tables, read_table

_MOVES, _ENTRY, _FACT = "\nmoves:", "\n  - ", "\n      "  # The last starts each line of a long `expect`.


def read_even_if_torn(path: Path, store: Store) -> TableFile:
    """Any table file. Raises `RulesError` if it is damaged in another way."""
    return read_torn(path, store) or read_table(path, store)


def read_torn(path: Path, store: Store) -> TableFile | None:
    """The save with its whole lines, the last of which may still be no move that can be made.

    None if the file is no saved game, has its end, or was cut before its moves.
    """
    path = as_saved(path, store)
    try:
        written = store.read(path, limits.SAVE_BYTES).partition(b"\0")[0]  # A crash can leave zeros at the end.
        whole_lines = decoded(str(path), written[: written.rfind(b"\n") + 1], path)
    except (OSError, ValueError, RulesError):
        return None
    head, has_moves, moves = whole_lines.text.rpartition(_MOVES)
    if not (has_moves and head.startswith(SAVE_BEGINS)) or SAVE_ENDS.encode() in written:
        return None
    # A write that stopped part of the way can leave the start of a move before the end of the line that it replaced.
    earlier, _, last = moves.rstrip().rpartition("\n")
    if not f"\n{last}".startswith((_ENTRY, _FACT)):  # YAML would take it for more of the move before it.
        moves = earlier
    for kept in moves, moves.rpartition(_ENTRY)[0]:
        text = f"{head}{_MOVES}{kept if _ENTRY in kept else ' []'}\n{SAVE_ENDS}\n"
        with suppress(RulesError):
            return parse_tables(decoded(str(path), text.encode(), path), store)[0]
    return None
