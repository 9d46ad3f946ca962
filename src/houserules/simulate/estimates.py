"""Figures with confidence intervals, from values that arrive one at a time and are not kept."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from statistics import NormalDist
from typing import Any, NamedTuple

CONFIDENCE = 0.95
_FEWEST = 5  # values, for the interval of a mean


class Estimate(NamedTuple):
    """`value` is None when nothing was measured, and `interval` when too little was."""

    value: float | None = None
    interval: tuple[float, float] | None = None

    def excludes(self, value: float) -> bool:
        return self.interval is not None and not self.interval[0] <= value <= self.interval[1]

    def as_json(self, key: str) -> dict[str, Any]:
        return {key: self.value, f"{key}_interval": self.interval and list(self.interval)}


def jointly(claims: int) -> float:
    """The confidence that each of several claims needs for all of them to hold together (Bonferroni)."""
    return 1 - (1 - CONFIDENCE) / claims


def _normal(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def _student(confidence: float, freedom: int) -> float:
    """Student's t, by the Cornish-Fisher series."""
    z = _normal(confidence)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / float(freedom**power) for power, term in enumerate(terms))


class Tally:
    """A mean and its variance (Welford)."""

    def __init__(self) -> None:
        self.count = 0
        self.total: float = 0
        self._squares = 0.0

    def add(self, value: float) -> None:
        before = self.total / self.count if self.count else value
        self.count += 1
        self.total += value
        self._squares += (value - before) ** 2 * (self.count - 1) / self.count

    def mean(self, confidence: float = CONFIDENCE, least: float = -math.inf) -> Estimate:
        """With Student's interval, cut off at the `least` that a value can be."""
        if not self.count:
            return Estimate()
        mean = self.total / self.count
        if self.count < _FEWEST:
            return Estimate(mean)
        reach = _student(confidence, self.count - 1) * math.sqrt(self._squares / (self.count - 1) / self.count)
        return Estimate(mean, (max(least, mean - reach), mean + reach))

    def rate(self, confidence: float = CONFIDENCE) -> Estimate:
        """The mean of values from 0 to 1, with Wilson's interval."""
        if not self.count:
            return Estimate()
        rate, pull = self.total / self.count, _normal(confidence) ** 2 / self.count
        centre = (rate + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return Estimate(rate, (centre - reach if rate > 0 else 0.0, centre + reach if rate < 1 else 1.0))


class Spread(Tally):
    """Also the shape of values that are not negative. To bound memory, it keeps each to three significant figures."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counter[float]()

    def add(self, value: float) -> None:
        super().add(value)
        self.counts[float(f"{value:.3g}")] += 1

    def quantile(self, share: float) -> Estimate:
        """The least value that this share of them do not exceed. The interval is one of ranks."""
        if not self.count:
            return Estimate()
        values = sorted(self.counts)
        ranks = list(accumulate(self.counts[value] for value in values))
        rank, reach = self.count * share, _normal(CONFIDENCE) * math.sqrt(self.count * share * (1 - share))
        low, high = math.floor(rank - reach + 0.5), math.ceil(rank + reach + 0.5)
        value = values[bisect_left(ranks, math.ceil(rank - 1e-9))]
        if low < 1 or high > self.count:
            return Estimate(value)
        return Estimate(value, (values[bisect_left(ranks, low)], values[bisect_left(ranks, high)]))


class Histogram(NamedTuple):
    starts: list[Fraction]
    width: Fraction
    shares: list[list[float]]  # for each spread, its share in each bin
    open_ended: bool  # whether the last bin also holds all that lies beyond it
    grain: Fraction  # Every value is a multiple of this: 1 for whole numbers, and 0.5 for halves.


def round_numbers(least: Fraction) -> Iterator[Fraction]:
    """The numbers that are 1, 2 or 5 times a power of ten, from `least` upwards without end."""
    power = Fraction(10) ** math.floor(math.log10(least))
    while True:
        yield from (digit * power for digit in (1, 2, 5) if digit * power >= least)
        power *= 10


def histogram(spreads: list[Spread], most_bins: int) -> Histogram:
    """The same bins, of a round width, for each spread. A long tail goes in the last, so as not to flatten the rest."""
    values = {value: _as_written(value) for spread in spreads for value in spread.counts}
    least = min(values.values())
    most = max(_as_written(spread.quantile(0.995).value or 0) for spread in spreads)
    grain = _grain(values.values())
    widths = (width for width in round_numbers(grain) if width % grain == 0)
    width = next(width for width in widths if most // width - least // width < most_bins)
    first, last = least // width, most // width
    shares = [[0.0] * (last - first + 1) for _ in spreads]
    for spread, bins in zip(spreads, shares, strict=True):
        for value, count in spread.counts.items():
            bins[min(values[value] // width, last) - first] += count / spread.count
    open_ended = max(values.values()) // width > last
    return Histogram([index * width for index in range(first, last + 1)], width, shares, open_ended, grain)


def _as_written(value: float) -> Fraction:
    """The float 0.3 is a little under three tenths, and would fall in the bin before its own."""
    return Fraction(repr(value))


def _grain(decimals: Iterable[Fraction]) -> Fraction:
    """The largest round number, up to 1, of which all these are multiples."""
    denominator = math.lcm(*(each.denominator for each in decimals))
    return 1 / next(parts for parts in round_numbers(Fraction(denominator)) if parts % denominator == 0)
