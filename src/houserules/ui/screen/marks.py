"""What a front end adds to a scene: what can be chosen, what has been, and what is shown for a moment."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto

from houserules.engine.scene import Face
from houserules.ui.screen.blocks import Spot


class Mood(Enum):
    PLAIN = auto()
    SHADED = auto()  # in a hand, and of no use just now
    OPEN = auto()  # it can be chosen
    CHOSEN = auto()


@dataclass(frozen=True)
class Marks:
    open: Set[Spot] = frozenset()
    chosen: Sequence[Spot] = ()
    cursor: Spot | None = None
    asked: bool = False  # whether the viewer is to choose, so that their other cards are shaded
    turned: Mapping[str, Face] = field(default_factory=dict)  # by place
    held_up: Sequence[tuple[Face, str]] = ()  # cards shown away from their places, each with a caption
    played_by: Mapping[str, str] = field(default_factory=dict)  # by the card's name
    by_number: bool = False  # how a hand is sorted

    def mood(self, spot: Spot | None, in_hand: bool = False) -> Mood:
        if spot in self.chosen:
            return Mood.CHOSEN
        if spot and spot.any_twin in self.open:
            return Mood.OPEN
        return Mood.SHADED if in_hand and self.asked else Mood.PLAIN
