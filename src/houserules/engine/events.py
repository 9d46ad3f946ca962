"""What has happened, as one viewer may know it. Every viewer gets the same events, but for what is secret.

A card or a secret that the viewer did not see is None. `rule` is the rule whose clause caused the event, directly or
through a step that it ran; None if the game's own steps did. Only a `traced` program has rules, closing tables and
`ValueChanged`.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from houserules.engine.scene import Face, Scene, Value
from houserules.model.layout import Var, Zone
from houserules.model.source import Span
from houserules.model.text import Text
from houserules.runtime.moves import Action, Clause, Move, Rule


class Place(NamedTuple):
    slot: int
    name: str  # "Ana.3"
    spoken: Text  # "Ana's card 3"


class RoundBegun(NamedTuple):
    number: int


class MoveMade(NamedTuple):
    seat: int
    action: Action
    arguments: Mapping[str, Value]  # by name
    anytime: bool
    rule: Rule | None  # the one that offered it

    @property
    def is_private(self) -> bool:
        """Whether its action is `told ""`, so that the others have no such event."""
        return self.action.is_silent


class MoveRefused(NamedTuple):
    """A seat has tried a forbidden move, and some rule has heard of it."""

    seat: int
    action: Action
    arguments: Mapping[str, Value]
    reason: Text | None  # for that seat, and for the referee


class MoveSealed(NamedTuple):
    """A seat has chosen. If the move comes to take effect, a `MoveMade` follows."""

    seat: int
    move: Move | None  # for that seat, and for the referee


class CardsMoved(NamedTuple):
    cards: tuple[Face | None, ...]
    source: Zone
    target: Zone
    left: tuple[Place, ...]  # if the source has slots
    filled: tuple[Place, ...]  # if the target has
    dealt: bool  # from the stock in the round's set-up, and not for all to see
    told: bool  # whether they are a move's own cards, which its sentence has named
    rule: Rule | None


class CardsShown(NamedTuple):
    cards: tuple[Face | None, ...]
    zone: Zone
    places: tuple[Place, ...]
    to: tuple[int, ...] | None  # the seats; None for everyone
    rule: Rule | None


class CardsTurned(NamedTuple):
    cards: tuple[Face, ...]
    zone: Zone
    places: tuple[Place, ...]
    face_up: bool
    rule: Rule | None


class Shuffled(NamedTuple):
    zone: Zone
    rule: Rule | None


class ValueChanged(NamedTuple):
    """Of a var that is `shown` to all; for the referee, of any. One `per team` has changed for the partners too."""

    var: Var
    value: Value
    rule: Rule | None


class Scored(NamedTuple):
    seats: tuple[int, ...]  # several, if they share a score
    points: int | Fraction
    rule: Rule | None
    is_loss: bool  # whether they are taken away, and that is for the worse


class Said(NamedTuple):
    text: Text
    rule: Rule | None
    is_private: bool = False  # whether only some players were told it, so that the others have no such event
    retells: bool = False  # whether the log has it in place of the latest move's own line


class RoundOver(NamedTuple):
    number: int
    gained: list[int | Fraction]  # by seat
    scores: list[int | Fraction]
    closing: Scene | None  # the table once the round was scored, before its cards were gathered
    rule: Rule | None  # the one that ended it
    sides: tuple[tuple[int, ...], ...]  # the seats that have each score between them
    parts: Mapping[tuple[int, ...], Mapping[Text, int | Fraction]]  # for each of those, what it gained for what


Event = (
    RoundBegun
    | MoveMade
    | MoveRefused
    | MoveSealed
    | CardsMoved
    | CardsShown
    | CardsTurned
    | Shuffled
    | ValueChanged
    | Scored
    | Said
    | RoundOver
)

# ---- What the rules did. These are for the referee, and only a `traced` program has them.


class TurnBegun(NamedTuple):
    pass


class RuleActed(NamedTuple):
    """A `before`, an `after` or an `instead of` has run."""

    rule: Rule
    clause: Clause


class AskSkipped(NamedTuple):
    """A seat was asked, and had no legal move."""

    seat: int
    span: Span
    actions: tuple[Action, ...]
    opens_turn: bool  # written in `to turn` with no `else`, so that the seat has had no move at all


Activity = TurnBegun | RuleActed | AskSkipped
