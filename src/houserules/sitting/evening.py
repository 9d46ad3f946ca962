"""One game after another at the same table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from os.path import lexists
from pathlib import Path

from houserules.files.disk import DISK
from houserules.loader import is_path
from houserules.model.words import fold, option_key
from houserules.sitting.agreement import house_name
from houserules.sitting.saves import saved_in, sit_down
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableFile
from houserules.tablefile.write import table_of


def next_seed(seed: int) -> int:
    return (seed + 1) % 2**63


def same_table(sitting: Sitting) -> TableFile:
    """Its rules and seats, with no deal and no moves."""
    bots = {sitting.names[seat]: kind for seat, kind in sitting.bots.items()}
    return replace(table_of(sitting.program, DISK), players=sitting.names, bots=bots)


def reseated(sitting: Sitting, names: Sequence[str]) -> TableFile:
    """The `same_table`, by the very same text, with other names on its seats."""
    bots = {names[seat]: kind for seat, kind in sitting.bots.items()}
    return replace(same_table(sitting), players=names, bots=bots, rules=sitting.program.recipe.bundle)


def amended(table: TableFile, changes: Iterable[str]) -> TableFile:
    """Each change is `OPTION=VALUE`, or a house rule: to drop if the table has it, and otherwise to add."""
    for change in changes:
        name, is_option, value = change.partition("=")
        if is_option:
            others = {each: words for each, words in table.options.items() if option_key(each) != option_key(name)}
            table = replace(table, options={**others, name: value})
        else:
            kept = [each for each in table.houses if fold(house_name(each)) != fold(house_name(change))]
            added = Path(change) if is_path(change) else change
            table = replace(table, houses=kept if len(kept) < len(table.houses) else [*kept, added])
    return table


def next_game(last: Sitting, table: TableFile | None = None) -> Sitting:
    """The game after one that is over: by the very same rules, or by a table's. Raises `RulesError`."""
    seed = next_seed(last.seed)
    sitting = (
        sit_down(replace(table, seed=seed), table.recipe(DISK)) if table else Sitting(last.program, seed, last.bots)
    )
    sitting.earlier = last.winners_so_far
    return sitting


def next_file(last: Sitting) -> Path | None:
    """A new file beside the one that kept the last game, if one did."""
    if (path := saved_in(last)) is None:
        return None
    stem, dash, number = path.stem.rpartition("-")
    stem = stem if dash and number.isdigit() else path.stem
    return next(each for n in count(2) if not lexists(each := path.with_stem(f"{stem}-{n}")))
