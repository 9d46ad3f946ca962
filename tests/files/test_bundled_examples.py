"""Every bundled example passes: one test for each YAML document."""

import pytest

from houserules.compile.build import build
from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.model.errors import RulesError
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import read_tables

GAMES = {}


def game_for(table):
    """Examples in a row are often played at the same table, which is built once."""
    if table.rules:
        return build(table.recipe(DISK))
    key = repr((table.game, table.houses, table.options, table.players))
    if key not in GAMES:
        GAMES.clear()  # keeping them all costs more in garbage collection than it saves
        GAMES[key] = build(table.recipe(DISK))
    return GAMES[key]


def examples():
    for path in sorted(bundled("variants").glob("**/examples/*.yaml")):
        name = path.relative_to(bundled("variants")).as_posix()
        try:
            for table in read_tables(path, DISK):
                yield pytest.param(table, id=f"{name}:{table.at().line}")
        except RulesError as error:  # one damaged file fails one test, not the whole collection
            yield pytest.param(error, id=name)


@pytest.mark.parametrize("example", list(examples()))
def test_example(example):
    failure = example if isinstance(example, RulesError) else run_example(example, DISK, game_for(example)).failure
    if failure:
        pytest.fail(str(failure), pytrace=False)
