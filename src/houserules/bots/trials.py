"""Telling which moves are best from a few playouts of each, in the same worlds, without being fooled by luck."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from houserules.bots.regression import squares
from houserules.bots.standing import Standing
from houserules.engine import Move

_STRONGEST_HUNCH = 1.2  # in standard deviations, so that playouts overrule advice that a house rule has made bad
_FLUKE = 3.5  # in standard errors: with very few playouts, a hunch may be as strong as this
_SWINGS = 2  # a few playouts may well miss a rare swing, so each comparison is taken to have had so many
_HOPELESS = 2.0  # standard errors behind the best move
# Worlds with no difference between two moves, after which there is taken to be none; and the same for two moves that
# differ only in the order of their cards.
_ALIKE, _ALIKE_BUT_FOR_ORDER = 24, 4
_ROUNDING = 1e-12  # a difference as small as this comes of arithmetic, and not of the cards


class Trial(NamedTuple):
    """One move, and what came of it in each world."""

    move: Move
    hunch: float  # what speaks for it beforehand
    outcomes: list[Standing]


class Trust(NamedTuple):
    """What a hunch of 1 is worth."""

    against_luck: float  # in standard deviations of the gap between two moves; it is less with more playouts
    against_bias: float  # in those of the outcomes; no number of playouts makes up for what each gets wrong


def in_the_running(trials: Sequence[Trial], values: Sequence[Sequence[float]], trust: Trust) -> list[Trial]:
    """The moves that could still be best, the likeliest first. Each outcome has its value."""
    played, variance = len(values[0]), sum(map(_variance, values)) / len(values)
    unseen = _SWINGS * variance / played

    def gain(one: int, other: int) -> tuple[float, float]:
        """What one move seems to gain over another, and the standard error of that."""
        gaps = [a - b for a, b in zip(values[one], values[other], strict=True)]
        spread, hunch = sqrt(_variance(gaps) + unseen), trials[one].hunch - trials[other].hunch
        lucky = _limited(hunch * trust.against_luck, max(_STRONGEST_HUNCH, _FLUKE / sqrt(played))) * spread
        biased = _limited(hunch, _STRONGEST_HUNCH) * trust.against_bias * sqrt(variance)
        return sum(gaps) / played + lucky + biased, spread / sqrt(played)

    def is_close(at: int) -> bool:
        mean, error = gain(at, best)
        if values[at] == values[best] or error < _ROUNDING:
            return played < _ALIKE and not is_reordered(at, best)
        return mean + _HOPELESS * error > 0 and not any(is_reordered(at, other) for other in range(at))

    def is_reordered(one: int, other: int) -> bool:
        a, b = trials[one].move, trials[other].move
        is_alike = played >= _ALIKE_BUT_FOR_ORDER and values[one] == values[other]
        return is_alike and bool(a.action.several) and a.head == b.head and {*a.cards} == {*b.cards}

    first = max(range(len(trials)), key=lambda at: trials[at].hunch)
    best = max(range(len(trials)), key=lambda at: (round(gain(at, first)[0], 12), trials[at].hunch))
    return [trials[best], *(trial for at, trial in enumerate(trials) if at != best and is_close(at))]


def _limited(hunch: float, most: float) -> float:
    return max(-most, min(most, hunch))


def _variance(values: Sequence[float]) -> float:
    return squares(values) / len(values)
