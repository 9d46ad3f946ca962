"""Where each seat is drawn round the table. Play in seat order goes clockwise, so partners end up opposite."""

from collections.abc import Sequence
from typing import NamedTuple

# For each number of seats beside the one at the foot: how many go down each side. The rest are along the top.
_DOWN_A_SIDE = {3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 3, 9: 3}


class Ring(NamedTuple):
    foot: int
    left: Sequence[int]  # Each side's seats are from the top down.
    top: Sequence[int]
    right: Sequence[int]


def ring(seats: int, foot: int, is_width_needed: bool) -> Ring:
    """If the cards need the whole width, everybody else sits along the top, in the same order."""
    others = [(foot + step) % seats for step in range(1, seats)]
    side = 0 if is_width_needed else _DOWN_A_SIDE.get(len(others), 0)
    end = len(others) - side
    return Ring(foot, others[:side][::-1], others[side:end], others[end:])


def directions(seats: int, foot: int) -> dict[int, str]:
    """By seat, the edge of a trick at which its card lies. It is empty for more seats than a trick has edges."""
    edges = {2: ("south", "north"), 3: ("south", "west", "east"), 4: ("south", "west", "north", "east")}
    return {(foot + step) % seats: edge for step, edge in enumerate(edges.get(seats, ()))}
