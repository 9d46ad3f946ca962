"""A chart's axis: its round ticks, their labels, and how far along it a value lies."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from houserules.model.text import Figure
from houserules.simulate.estimates import Histogram, round_numbers
from houserules.simulate.wording import decimal

# These three are in pixels. Ticks are chosen so that their labels fit an axis of this length.
_LENGTH = 300
_DIGIT_WIDTH = 8
_LABEL_GAP = 12
_MOST_STEPS = 7
_FEWEST_SLOTS = 5  # A histogram with fewer bins is padded, so that one bar does not fill it.


class Tick(NamedTuple):
    position: float
    label: Figure
    minor: bool  # A minor tick loses its label where the axis is too short for them all.


class Axis(NamedTuple):
    low: Fraction
    high: Fraction
    ticks: list[Tick]
    multiplier: Figure | None  # The labels of very large or very small numbers must be multiplied by this.

    def position(self, value: float | Fraction) -> float:
        """How far along the axis this is, as a percentage."""
        return _position(Fraction(value), self.low, self.high)

    @property
    def length_needed(self) -> int:
        """The fewest pixels in which all the labels stand clear of each other."""
        if len(self.ticks) < 2:
            return 0
        label_width = _DIGIT_WIDTH * max(len(tick.label.template) for tick in self.ticks) + _LABEL_GAP
        return math.ceil(label_width * 100 / (self.ticks[1].position - self.ticks[0].position))


def value_axis(values: Iterable[float], rate: bool = False) -> Axis:
    """An axis that holds 0 and all these values, and has a tick at each end."""
    # Rounding keeps a float's last digits from adding a step, as they would for 0.1 + 0.2.
    exact = [Fraction(0), *(Fraction(f"{value:.12g}") for value in values)]
    least, most = min(exact), max(exact)
    if least == most:
        most = Fraction(1)
    axes = (
        _axis(math.floor(least / step) * step, math.ceil(most / step) * step, step, rate)
        for step in round_numbers((most - least) / _MOST_STEPS)
    )
    return next(axis for axis in axes if axis.length_needed <= _LENGTH)


def bin_axis(bins: Histogram) -> Axis:
    """A bin of one value has its tick under its middle. A bin of several values starts at its tick."""
    first, last = bins.starts[0], bins.starts[-1]
    padding = bins.width * max(0, _FEWEST_SLOTS - len(bins.starts)) / 2
    low, high = bin_edge(bins, first) - padding, bin_edge(bins, last + bins.width) + padding
    ticked = first, (last if bins.width == bins.grain else last + bins.width)
    steps = (bins.width * count for count in round_numbers(Fraction(1)))
    axes = (_axis(low, high, step, ticked=ticked) for step in steps)
    return next(axis for axis in axes if axis.length_needed <= _LENGTH)


def bin_edge(bins: Histogram, start: Fraction) -> Fraction:
    """Where the bin with this start begins on its axis."""
    return start - bins.width / 2 if bins.width == bins.grain else start


def _position(value: Fraction, low: Fraction, high: Fraction) -> float:
    return round(float(100 * (value - low) / (high - low)), 2)


def _axis(
    low: Fraction, high: Fraction, step: Fraction, rate: bool = False, ticked: tuple[Fraction, Fraction] | None = None
) -> Axis:
    """An axis with a tick at each multiple of the step, over its whole length or over the `ticked` part."""
    first, last = ticked or (low, high)
    multiples = range(math.ceil(first / step), math.floor(last / step) + 1)
    multiplier = Fraction(1) if rate else _multiplier(max(-first, last), step)
    labelled_step = step * 100 if rate else step / multiplier
    places = len(decimal(labelled_step).template.partition(".")[2])
    ticks = [
        Tick(
            _position(multiple * step, low, high),
            Figure(decimal(multiple * labelled_step, places if multiple else 0).template + ("%" if rate else "")),
            minor=len(multiples) > 3 and multiple % 2 == 1,
        )
        for multiple in multiples
    ]
    return Axis(low, high, ticks, None if multiplier == 1 else Figure(f"× {decimal(multiplier).template}"))


def _multiplier(largest: Fraction, step: Fraction) -> Fraction:
    """The power of 1,000 that keeps labels short, or 1 if they are short already."""
    if largest < 100_000 and step >= Fraction(1, 1000):
        return Fraction(1)
    return Fraction(1000) ** math.floor((math.log10(step) + 1) / 3)
