"""The tests' own cache gives the same code again only for the same rules and settings."""

import pytest
from random_play import LOADER
from small_game import SMALL_GAME

from houserules.compile import context
from houserules.compile.build import build
from houserules.loader import from_text
from houserules.model import limits
from houserules.model.recipe import Given, Recipe
from houserules.model.source import outside


@pytest.fixture
def recipe():
    return Recipe(LOADER.bundle(from_text("small.rules", SMALL_GAME)))


def test_the_same_rules_are_compiled_once_and_each_program_has_its_own_recipe(recipe):
    spelt_out = recipe._replace(options={"hand_size": Given(3, outside("hand_size"))})
    first, second = build(recipe), build(spelt_out)
    assert first.code is second.code
    assert (first.recipe, second.recipe) == (recipe, spelt_out)


def test_other_settings_or_another_reading_of_the_file_are_compiled_afresh(recipe):
    programs = [
        build(recipe),
        build(recipe, traced=True),
        build(recipe, explained=True),
        build(recipe._replace(first_release=True)),
        build(recipe._replace(players=Given(2, outside("players")))),
        build(recipe._replace(options={"hand_size": Given(4, outside("hand_size"))})),
        build(Recipe(LOADER.bundle(from_text("small.rules", SMALL_GAME)))),
    ]
    assert len({program.code for program in programs}) == len(programs)


@pytest.mark.parametrize(("module", "name"), [(limits, "STEPS"), (context, "INLINED_STATEMENTS")])
def test_rules_are_compiled_afresh_under_a_patched_number(recipe, monkeypatch, module, name):
    usual = build(recipe)
    monkeypatch.setattr(module, name, getattr(module, name) - 1)
    assert build(recipe).code is not usual.code
