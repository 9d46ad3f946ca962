"""Each bundled house rule has an example that fails without it, so that the example says something."""

from dataclasses import replace

import pytest

from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.model.errors import RulesError
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import read_tables

VARIANTS = bundled("variants")


def fails_without(house, table):
    try:
        return (
            run_example(replace(table, houses=tuple(h for h in table.houses if h != house)), DISK).failure is not None
        )
    except RulesError:  # a game that no longer loads shows nothing about how the rule plays
        return False


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(VARIANTS.glob("*/house/*.rules")), ids=lambda path: path.stem)
def test_an_example_fails_without_the_house_rule(path):
    # A library has no examples of its own, so those of its house rules lie with a game that uses it.
    game = "*" if path.parts[-3] == "lib" else path.parts[-3]
    tables = [table for file in VARIANTS.glob(f"{game}/examples/{path.stem}.yaml") for table in read_tables(file, DISK)]
    assert any(path.stem in table.houses and fails_without(path.stem, table) for table in tables)
