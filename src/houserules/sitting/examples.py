"""The game so far, written as an example that is ready to edit."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.model.errors import RulesError
from houserules.model.text import Text
from houserules.sitting.saves import check_name
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.tablefile.examples import run_example
from houserules.tablefile.facts import position_facts
from houserules.tablefile.file import Expected, Made, TableFile
from houserules.tablefile.write import table_of, write_table


def write_example(sitting: Sitting, path: Path | None) -> Text:
    """Says what has been done. Among several people, the file waits for the end of the game. Raises `CannotSave`."""
    if path:
        check_name(path, os.path.lexists(path))
    table = _example(sitting)
    if len(sitting.people) < 2 or sitting.match.over:
        return _write(table, path)
    sitting.when_over.append(lambda: _write(table, path))
    return Text("The example would give cards away, so it will be written when the game is over.")


def _example(sitting: Sitting) -> TableFile:
    """With the cards spelt out, unless this game's set-up does more than a `deal` can say."""
    match, origin = sitting.match, sitting.origin
    moves = [Made(sitting.names[each.move.seat], str(each.move)) for each in sitting.history if each.move]
    table = replace(
        table_of(sitting.program, DISK),
        title=f"A game of {sitting.program.name}, to move {len(moves)}",
        players=sitting.names,
        seed=sitting.seed,
        start=origin.start if origin else {},
        rounds_before=origin.rounds_before if origin else 0,
        moves=[*moves, Expected(position_facts(match))],
    )
    deals = match.deals()
    for deal in [each | _drawn(sitting, number) for number, each in enumerate(deals, table.rounds_before + 1)], deals:
        if run_example(replace(table, deal=deal), DISK, sitting.program).failure is None:
            return replace(table, deal=deal)
    return replace(table, deal=origin.deal[: len(deals)] if origin else ())


def _drawn(sitting: Sitting, round_number: int) -> dict[str, list[str]]:
    """The top of a round's stock, as far as it has been drawn."""
    layout, matches = sitting.program.layout, (each.match for each in sitting.history)
    stocks = [match.scene(REFEREE).piles[layout.stock].cards for match in matches if match.round == round_number]
    left = min((len(stock) for stock in stocks if stock == stocks[0][: len(stock)]), default=0)
    drawn = [card.name for stock in stocks[:1] for card in reversed(stock[left:]) if card]
    return {layout.zones[layout.stock].key: drawn} if drawn else {}


def _write(table: TableFile, path: Path | None) -> Text:
    names = (Path(f"example-{number}.yaml") for number in count(1))
    path = path or next(name for name in names if not os.path.lexists(name))
    check_name(path, os.path.lexists(path))
    try:
        write_table(path, table, DISK)
    except RulesError as error:
        reason = error.diagnostics[0].message.rpartition(": ")[2]
        raise CannotSave(Text('"{file}" cannot be written: {reason}.', file=str(path), reason=reason)) from None
    return Text('The game so far is in "{file}", as an example.', file=str(path))
