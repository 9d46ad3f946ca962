"""The game so far, written as an example that is ready to edit."""

from dataclasses import replace
from pathlib import Path

from houserules.engine import REFEREE
from houserules.files.names import free_path
from houserules.files.store import Store
from houserules.model.text import Text
from houserules.sitting.save_file import CannotSave, check_name, write_new_table
from houserules.sitting.sitting import Sitting
from houserules.tablefile.examples import run_example
from houserules.tablefile.facts import position_facts
from houserules.tablefile.file import Expected, Made, TableFile
from houserules.tablefile.write import table_of


def write_example(sitting: Sitting, path: Path | None) -> Text:
    """Says what has been done. Among several people, the file waits for the end of the game. Raises `CannotSave`."""
    store = sitting.store
    if path:
        check_name(path, store.exists(path))
    if any(moment.match.between_rounds for moment in sitting.history):
        raise CannotSave(Text('An example has one set of rules, and these have changed. Use "save" instead.'))
    table = _example(sitting)
    if not sitting.record.is_among_several or sitting.match.over:
        return _write(table, path, store)
    sitting.when_over.append(lambda: _write(table, path, store))
    return Text("The example would give cards away, so it will be written when the game is over.")


def _example(sitting: Sitting) -> TableFile:
    """With the cards spelt out, unless this game's set-up does more than a `deal` can say."""
    match, schedule = sitting.match, sitting.record.schedule
    moves = [Made(sitting.names[each.move.seat], str(each.move)) for each in sitting.history if each.move]
    table = replace(
        table_of(sitting.program, sitting.store),
        title=f"A game of {sitting.program.name}, to move {len(moves)}",
        players=sitting.names,
        seed=schedule.seed,
        start=sitting.origin.start,
        rounds_before=schedule.rounds_before,
        moves=[*moves, Expected(position_facts(match))],
    )
    deals = match.deals()
    for deal in [each | _drawn(sitting, number) for number, each in enumerate(deals, table.rounds_before + 1)], deals:
        if run_example(replace(table, deal=deal), sitting.store, sitting.program).failure is None:
            return replace(table, deal=deal)
    return replace(table, deal=schedule.deal[: len(deals)])


def _drawn(sitting: Sitting, round_number: int) -> dict[str, list[str]]:
    """The top of a round's stock, as far as it has been drawn."""
    layout, matches = sitting.program.layout, (each.match for each in sitting.history)
    stocks = [match.scene(REFEREE).piles[layout.stock].cards for match in matches if match.round == round_number]
    left = min((len(stock) for stock in stocks if stock == stocks[0][: len(stock)]), default=0)
    drawn = [card.name for stock in stocks[:1] for card in reversed(stock[left:]) if card]
    return {layout.zones[layout.stock].key: drawn} if drawn else {}


def _write(table: TableFile, path: Path | None, store: Store) -> Text:
    path = path or free_path(Path("example.yaml"), store, numbered_from=1)
    write_new_table(path, table, store)
    return Text('The game so far is in "{file}", as an example.', file=str(path))
