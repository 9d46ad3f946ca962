"""The parts of the compiler that reason about formulas. `compile.first_release` has another set of them."""

from collections.abc import Mapping
from typing import NamedTuple

from houserules.compile.picks import Picks
from houserules.compile.safety import Safety
from houserules.compile.simplify import Simplifier


class Optimiser(NamedTuple):
    safety: type[Safety] = Safety
    simplifier: type[Simplifier] = Simplifier
    picks: type[Picks] = Picks
    #: The code for built-ins that compare cards, by which twins from two decks are equal.
    code_for_twins: Mapping[str, str] = {
        "distinct": "distinct(_0, FACE)",
        "position": "position(faces(_0, FACE), faces(_1, FACE))",
        "-": "without(_0, _1, FACE)",
    }
