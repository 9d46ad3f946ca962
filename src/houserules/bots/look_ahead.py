"""Trying a move on an imagined match."""

from houserules.engine import Match, Move
from houserules.model.errors import IllegalMove, PlayError


def tried_on(world: Match, move: Move) -> Match | None:
    """A copy in which a whole move has taken effect. None if the rules fail, as they may on cards never dealt."""
    after = world.copy()
    try:
        after.push(move)
        if not move.anytime:
            after.unseal(move.seat)
    except (PlayError, IllegalMove):
        return None
    return after
