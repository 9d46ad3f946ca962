"""All that makes a game, before anything has been checked."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from houserules.model.source import Source, Span


class Bundle(NamedTuple):
    """All the text that a game is played by. Nothing else is read, so it can be saved or sent to a worker."""

    game: Source
    houses: tuple[Source, ...]
    libraries: Mapping[str, Source]

    @property
    def sources(self) -> list[Source]:
        return [self.game, *self.houses, *self.libraries.values()]


class Given(NamedTuple):
    """A value from outside the rule files, and where it was given."""

    value: Any
    span: Span


class Recipe(NamedTuple):
    """It can be pickled, and needs no file."""

    bundle: Bundle
    players: Given | None = None  # a number, or a list of names
    options: Mapping[str, Given] = {}
    first_release: bool = False  # whether it replays rounds that were begun under release 1.0.0, with its mistakes
