"""The moves that are one key away: those out of turn, and those of a race."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from houserules.engine import Action, Match, Move
from houserules.model import types
from houserules.model.text import Text, sentences

# No typed move starts with one of these, so on an empty line each can stand for a call.
QUICK_KEYS = "!*+#$%&=@^~<>"


class Call(NamedTuple):
    """A kind of move that a person can make now without being handed the turn."""

    seat: int
    action: Action
    pool: list[Move]  # empty if only they may know their moves, so that they must first take the device
    key: str = ""

    @property
    def only(self) -> Move | None:
        return self.pool[0] if len(self.pool) == 1 and self.pool[0].complete else None

    @property
    def is_enough(self) -> bool:
        """Whether it needs no draft: it makes its move, or asks for the device."""
        return bool(self.only or not self.pool)


def takes_cards(action: Action) -> bool:
    return any(kind.innermost == types.CARD for kind in action.types)


def is_race(match: Match) -> bool:
    return match.at_once == "first" and len(match.waiting) > 1


def is_call(match: Match, move: Move) -> bool:
    """Whether a move is made by its key. In a race, one with something to choose is chosen as in any turn."""
    return move.anytime or (is_race(match) and not move.action.types)


def when_open(action: Action) -> Text:
    """Why there is no such move now, from the rules alone: which of them stands in the way may be a secret."""
    rules = dict.fromkeys(clause.rule for clause in action.clauses if clause.verb in ("offer", "forbid"))
    return sentences([Text("That is not on offer now."), *(rule.sentence for rule in [*rules][:1])])


def calls(match: Match, seats: Sequence[int], viewer: int) -> list[Call]:
    """The viewer's own; and for the device's other seats, what a bystander can tell of theirs."""
    found: list[Call] = []
    for seat in seats:
        found += _own(match, seat) if seat == viewer else _public(match, seat)
    return _keyed(found, seats, match.program.actions)


def _own(match: Match, seat: int) -> Iterator[Call]:
    moves = [move for move in match.moves(seat) if is_call(match, move)]
    for action in match.program.actions:
        if pool := [move for move in moves if move.action is action]:
            yield Call(seat, action, pool)


def _public(match: Match, seat: int) -> Iterator[Call]:
    # A card that can be played out of turn is always possible for all that others know, and so is not worth a key.
    possible = [
        each
        for each in match.possible_moves(seat)
        if (not takes_cards(each.action) if each.anytime else is_race(match))
    ]
    for action in match.program.actions:
        if secrecy := [each.secret for each in possible if each.action is action]:
            yield Call(seat, action, [] if any(secrecy) else [m for m in match.moves(seat) if m.action is action])


def _keyed(found: Sequence[Call], seats: Sequence[int], actions: Sequence[Action]) -> list[Call]:
    """While there are enough, a move out of turn keeps its key all game, and each seat has its own keys for a race."""
    pairs = [(seat, action) for seat in seats for action in actions if action.anytime]
    fixed = dict(zip(pairs, QUICK_KEYS, strict=False))
    keys = [fixed.get((call.seat, call.action), "") for call in found]
    for index, call in enumerate(found):
        own = QUICK_KEYS[len(fixed) :][seats.index(call.seat) :: len(seats)]
        keys[index] = keys[index] or next((key for key in own + QUICK_KEYS[::-1] if key not in keys), "")
    return [call._replace(key=key) for call, key in zip(found, keys, strict=True)]
