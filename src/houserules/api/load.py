"""From names, paths and settings to a game that can be played."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from houserules.api.game import Game
from houserules.compile.build import build
from houserules.files.disk import DISK
from houserules.loader import Loader
from houserules.model.recipe import Given, Recipe
from houserules.model.source import outside


def load(
    game: str | os.PathLike[str],
    *,
    players: int | Sequence[str] | None = None,
    house_rules: Iterable[str | os.PathLike[str]] = (),
    options: Mapping[str, Any] | None = None,
) -> Game:
    """Load a game, by its bundled name or the path of its `.rules` file.

    `players` is a number or a list of names, and each house rule a name or a path. Raises `RulesError`.
    """
    loader = Loader(DISK)
    source = loader.game(_reference(game))
    several = [house_rules] if isinstance(house_rules, str | os.PathLike) else house_rules
    bundle = loader.bundle(source, [loader.house(_reference(house), source) for house in several])
    given = {str(name): Given(value, outside(f"options[{name!r}]")) for name, value in (options or {}).items()}
    return Game(build(Recipe(bundle, None if players is None else Given(players, outside("players")), given)))


def _reference(reference: str | os.PathLike[str]) -> str | Path:
    return reference if isinstance(reference, str) else Path(reference)
