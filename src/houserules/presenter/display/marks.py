"""What a front end adds to a scene: what can be chosen, what has been, and what is shown for a moment."""

from collections.abc import Mapping, Sequence, Set
from enum import Enum, auto
from typing import NamedTuple

from houserules.engine.scene import Face, Pile
from houserules.presenter.display.pauses import Pause
from houserules.presenter.display.sides import Note
from houserules.presenter.display.wording import unsealed
from houserules.presenter.input.draft import Spot


class Look(Enum):
    PLAIN = auto()
    SHADED = auto()  # The card is in a hand, and is of no use just now.
    OPEN = auto()  # It can be chosen.
    CHOSEN = auto()


class Marks(NamedTuple):
    open: Set[Spot] = frozenset()
    chosen: Sequence[Spot] = ()
    cursor: Spot | None = None
    asked: bool = False  # The viewer is to choose, so the cards that they cannot choose are shaded.
    turned: Mapping[str, Face] = {}  # These cards are glimpsed where they lie. The keys are their places.
    held_up: Sequence[tuple[Face, str]] = ()  # These cards are shown away from their places, each with a caption.
    played_by: Mapping[str, str] = {}  # This gives the name of who played a card, by the card's name.
    received: Set[str] = frozenset()  # These are the names of the viewer's newest cards.
    unsealed: Mapping[int, Note] = {}  # This gives each seat's sealed move, once the moves are revealed.
    hinted: Sequence[Spot] = ()  # A hint has suggested these.
    passing: bool = False  # Some cards are on show only for a moment.

    @classmethod
    def of(cls, pause: Pause) -> "Marks":
        chosen = unsealed(pause.moment) if pause.before is not None or not pause.moment.deals else {}
        passing = bool(pause.turned or pause.held_up or pause.laid_open)
        return cls(
            turned=pause.turned, held_up=pause.held_up, played_by=pause.played_by(), unsealed=chosen, passing=passing
        )

    def players_of(self, pile: Pile, faces: Sequence[Face]) -> list[str]:
        """Who played each card, if the cards lie in the middle and all came there lately. Other names are empty."""
        if pile.zone.owner is None and not pile.zone.which and len(faces) <= len(self.played_by):
            return [self.played_by.get(face.name, "") for face in faces]
        return ["" for _ in faces]

    def newest(self, hand: Sequence[Spot]) -> set[Spot]:
        """The cards to mark as new. None is marked if all are new, and of identical cards only the first is."""
        new = {spot for spot in hand if spot.word in self.received and not spot.twin}
        return new if len(new) < len(hand) else set()

    def look(self, spot: Spot | None, in_hand: bool = False) -> Look:
        if spot in self.chosen:
            return Look.CHOSEN
        if spot and spot.any_twin in self.open:
            return Look.OPEN
        return Look.SHADED if in_hand and self.asked else Look.PLAIN
