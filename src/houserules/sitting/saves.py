"""Saved games: a sitting written out after every move, and a table file played back into a sitting."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from itertools import count
from pathlib import Path

from houserules.bots import DEFAULT
from houserules.compile.build import build
from houserules.files.disk import DISK
from houserules.files.writing import replace_end, write_atomically
from houserules.model import limits
from houserules.model.errors import RulesError, refuse
from houserules.model.recipe import Recipe
from houserules.model.text import Text, spell
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.tablefile.file import SAVE_ENDS, Entry, Expected, Made, TableFile, is_table_file
from houserules.tablefile.follower import Follower
from houserules.tablefile.seating import bot_seats
from houserules.tablefile.start import read_start
from houserules.tablefile.write import entry_text, table_of, table_text

_END = f"{SAVE_ENDS}\n".encode()


def sit_down(table: TableFile, recipe: Recipe) -> Sitting:
    """The sitting that a table describes, with its moves made. Raises `RulesError` at the line that cannot be."""
    sitting, failure = sit_down_up_to_failure(table, recipe)
    if failure:
        raise failure
    return sitting


def sit_down_up_to_failure(table: TableFile, recipe: Recipe) -> tuple[Sitting, RulesError | None]:
    """Raises `RulesError` only if the game cannot be dealt."""
    game = build(recipe, traced=True)
    if table.rules and table.seed is None:
        raise refuse(table.at(), "bad-table", 'this saved game has lost its "seed"')
    seed = table.seed if table.seed is not None else 0 if table.moves else secrets.randbits(63)
    bots = bot_seats(table, game)
    if not bots and not isinstance(table.players, Sequence):
        bots = dict.fromkeys(range(1, len(game.players)), DEFAULT)
    follower = Follower(replace(table, seed=seed), game)
    sitting = Sitting(game, seed, bots, list(table.deal) or None, read_start(table, game))
    sitting.history = [Moment(follower.match.copy())]  # all must be copies of one match, to know each other's marks
    lines = list(table.moves)
    for index in range(len(lines)):
        try:
            move = follower.follow(index)
        except RulesError as failure:
            return sitting, _of_a_save(failure) if table.rules else failure
        if move:
            sitting.history.append(Moment(follower.match.copy(), sitting.now, move))
            lines[index] = Made(sitting.names[move.seat], str(move))
    sitting.origin = replace(table, moves=lines)
    return sitting, None


def _of_a_save(failure: RulesError) -> RulesError:
    """A move that was saved was legal, so it is likelier that the head of the file has been edited than the move."""
    [fault, *_] = failure.diagnostics
    if fault.code not in ("bad-example", "example-failed") or fault.related:
        return failure
    message = "a saved game's number of players, seed and options cannot be changed, and its moves must fit them"
    hint = "for a seat that changes hands, or a house rule, give play --seats, --with or --without"
    return RulesError([replace(fault, message=message, hint=f"{fault.message}\n{hint}")])


def save_as(sitting: Sitting, path: Path) -> None:
    """Write the game to a new file now, and after every move. Raises `CannotSave`, and then nothing has changed."""
    if isinstance(sitting.save, SaveFile) and os.path.realpath(path) == os.path.realpath(sitting.save.path):
        save = sitting.save
    else:
        save = SaveFile(sitting, path, b"")
    save(sitting.history)
    sitting.save, sitting.halt = save, None


def check_name(path: Path, is_taken: bool) -> None:
    """Raises `CannotSave` unless a table file can be written there."""
    if not is_table_file(path):
        raise CannotSave(Text('"{file}" is a name for rules. End it with ".yaml".', file=str(path)))
    if is_taken:
        raise CannotSave(Text('"{file}" holds something else, so it is left alone.', file=str(path)))


def keep_saving(sitting: Sitting, path: Path) -> None:
    """Write later moves to the saved game that the sitting was read from."""
    sitting.save = SaveFile(sitting, path, path.read_bytes())


def saved_path(sitting: Sitting) -> Path | None:
    """The file that its moves are written to."""
    return sitting.save.path if isinstance(sitting.save, SaveFile) else None


def saved_in(sitting: Sitting) -> Path | None:
    """The file that holds the game as it stands, if one does."""
    return sitting.save.path if isinstance(sitting.save, SaveFile) and sitting.save.is_intact() else None


def usual_file(sitting: Sitting) -> Path:
    """The file to offer for a save: the game's own, or else a name that no file in the working folder has."""
    names = (Path(f"{sitting.program.name}-{number}.yaml") for number in count(1))
    return saved_in(sitting) or next(name for name in names if not os.path.lexists(name))


class SaveFile:
    """Changes a file only while it holds what this game last put there, or nothing. A new move is added at its end."""

    def __init__(self, sitting: Sitting, path: Path, written: bytes) -> None:
        self.path = path
        self._written = bytearray(written)
        self._stamp: object = None  # of the file, just after that was written
        self._last: tuple[Moment, dict[int, str]] | None = None  # the moment that it ends at, and the bots
        self._sitting = sitting
        self._names = sitting.names
        self._head = _head(sitting)
        self._opened = sitting.origin.moves if sitting.origin else ()

    def __call__(self, history: Sequence[Moment]) -> None:
        file, now, bots = str(self.path), history[-1], dict(self._sitting.bots)
        try:
            # Writing refuses a folder or a device by itself.
            if not (is_intact := self.is_intact()):
                check_name(self.path, is_taken=self.path.is_file() and self.path.stat().st_size > 0)
            if is_intact and self._last == (now.earlier, bots) and now.number > 1 and not now.match.over:
                self._add(now)
            else:
                self._write(history)
            self._last, self._stamp = (now, bots), self._stamp_now()
        except (OSError, ValueError) as error:
            reason = str(getattr(error, "strerror", None) or error)
            raise CannotSave(Text('"{file}" cannot be written: {reason}.', file=file, reason=reason)) from None

    def _write(self, history: Sequence[Moment]) -> None:
        bots = {self._names[seat]: kind for seat, kind in sorted(self._sitting.bots.items())}
        text = table_text(replace(self._head, bots=bots, moves=self._moves(history)), DISK, self.path.absolute().parent)
        _check_size(len(data := text.encode()))
        write_atomically(self.path, data, private=True)
        self._written = bytearray(data)

    def _add(self, moment: Moment) -> None:
        assert moment.move
        offset = len(self._written) - len(_END)
        end = f"{entry_text(Made(self._names[moment.move.seat], str(moment.move)))}\n".encode() + _END
        _check_size(offset + len(end))
        replace_end(self.path, offset, _END, end)
        self._written[offset:] = end

    def is_intact(self) -> bool:
        try:
            if self.path.stat().st_size != len(self._written) or not self._written:
                return False
            return self._stamp == self._stamp_now() or self.path.read_bytes() == self._written
        except OSError:
            return False

    def _stamp_now(self) -> object:
        found = self.path.stat()
        return found.st_ino, found.st_mtime_ns

    def _moves(self, history: Sequence[Moment]) -> list[Entry]:
        """The file's own lines as far as they still stand, with any `expect` among them, and then the new moves."""
        made = [Made(self._names[each.move.seat], str(each.move)) for each in history if each.move]
        moves: list[Entry] = []
        kept = 0
        for line in self._opened:
            if isinstance(line, Made):
                if made[kept : kept + 1] != [line]:
                    break
                kept += 1
            moves.append(line)
        moves += made[kept:]
        if (match := history[-1].match).over and moves and isinstance(moves[-1], Made):
            scores = {f"{name}.score": spell(score) for name, score in zip(self._names, match.scores, strict=True)}
            moves.append(Expected({"over": "true", **scores}))
        return moves


def _check_size(size: int) -> None:
    if size > limits.SAVE_BYTES:
        raise CannotSave(Text("The game has outgrown the limit of 64 MB for a saved game."))


def _head(sitting: Sitting) -> TableFile:
    """All of a saved game but its bots and moves."""
    recipe, deal = sitting.program.recipe, sitting.deal or ()
    return replace(
        table_of(sitting.program, DISK),
        players=sitting.names,
        seed=sitting.seed,
        deal=deal if isinstance(deal, Sequence) else [deal],
        start=sitting.origin.start if sitting.origin else {},
        rounds_before=sitting.origin.rounds_before if sitting.origin else 0,
        title=sitting.origin.title if sitting.origin else "",
        release=version("houserules"),
        first_release=recipe.first_release,
        rules=recipe.bundle,
    )
