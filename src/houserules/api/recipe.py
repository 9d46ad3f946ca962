"""All that makes a game, before anything has been checked."""

from collections.abc import Mapping
from typing import NamedTuple

from houserules.compile.options import Given
from houserules.lang.shelf import Bundle


class Recipe(NamedTuple):
    """It can be pickled, and needs no file."""

    bundle: Bundle
    players: Given | None = None  # a number, or a list of names
    options: Mapping[str, Given] = {}
