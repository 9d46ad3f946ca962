"""The moves that a person makes by pointing at a pile in the middle, as one draws by reaching for the stock."""

from collections.abc import Sequence
from contextlib import suppress

from houserules.engine import Match, Move
from houserules.engine.events import CardsMoved, MoveMade, ValueChanged
from houserules.model.errors import IllegalMove, PlayError
from houserules.model.layout import Zone


def pile_moves(match: Match, moves: Sequence[Move]) -> dict[Zone, Move]:
    """For each pile that just one of a seat's moves begins by taking from, that move."""
    plain = [move for move in moves if not (move.action.types or move.anytime or match.at_once)]
    if not plain or not any(zone.owner is None and zone.stacked for zone in match.program.layout.zones):
        return {}
    piles = _piles_taken_from(match, plain)
    return {pile: move for pile, move in zip(piles, plain, strict=True) if pile and piles.count(pile) == 1}


def _piles_taken_from(match: Match, moves: Sequence[Move]) -> list[Zone | None]:
    """The moves are tried on imagined cards, so that the answer tells the seat nothing."""
    seat, piles = moves[0].seat, list[Zone | None]([None] * len(moves))
    with suppress(PlayError):
        imagined = match.imagine(seat, 0)
        for index, move in enumerate(moves):
            with suppress(IllegalMove, PlayError):
                (trial := imagined.copy()).command(seat, str(move))
                events = trial.events(match.program.layout.bystander, imagined.mark)
                first = next((each for each in events if not isinstance(each, MoveMade | ValueChanged)), None)
                if isinstance(first, CardsMoved) and first.source.owner is None and first.target.owner == seat:
                    piles[index] = first.source if first.source.stacked else None
    return piles
