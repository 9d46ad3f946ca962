"""Rules that have been checked or compiled, kept by their content so that the same recipe is compiled once."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from houserules.compile.build import build, checked, settle
from houserules.compile.setup import Setup
from houserules.lang.rules import Rules
from houserules.model.recipe import Bundle, Given, Recipe
from houserules.runtime.program import Program

T = TypeVar("T")

_KEPT = 8  # Each takes a megabyte or two, and a room goes back and forth between only a few.


@dataclass(frozen=True)
class _ByContent(Generic[T]):
    """Lets `lru_cache` look a value up by its content."""

    content: object
    value: T = field(compare=False)


def checked_once(bundle: Bundle) -> Rules:
    """As `checked`. The result may hold an earlier bundle that has the same text."""
    return _checked(_ByContent(bundle_content(bundle), bundle))


def settled_once(recipe: Recipe) -> Setup:
    """As `settle`, but the bundle is not checked again."""
    rules = checked_once(recipe.bundle)
    return settle(recipe._replace(bundle=rules.bundle), rules)


def compiled(recipe: Recipe, traced: bool = False, explained: bool = False) -> Program:
    """As `build`. The result may hold an earlier recipe that has the same content."""
    return _compiled(_ByContent(recipe_content(recipe), recipe), traced, explained)


def bundle_content(bundle: Bundle) -> object:
    """Each text, and all that messages say of where it came from."""
    sources = [(source.name, source.text, source.path, source.inset) for source in bundle.sources]
    return tuple(sources), len(bundle.houses), tuple(bundle.libraries)


def recipe_content(recipe: Recipe) -> object:
    options = tuple((name, _given_content(given)) for name, given in recipe.options.items())
    players = recipe.players and _given_content(recipe.players)
    return bundle_content(recipe.bundle), players, options, recipe.first_release


def _given_content(given: Given) -> object:
    value = tuple(given.value) if isinstance(given.value, list) else given.value
    return repr(value), str(given.span)


@lru_cache(maxsize=_KEPT)
def _checked(bundle: _ByContent[Bundle]) -> Rules:
    return checked(bundle.value)


@lru_cache(maxsize=_KEPT)
def _compiled(recipe: _ByContent[Recipe], traced: bool, explained: bool) -> Program:
    rules = checked_once(recipe.value.bundle)
    return build(recipe.value._replace(bundle=rules.bundle), rules, traced, explained)
