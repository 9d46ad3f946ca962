"""Means, rates and quantiles, and whether their intervals hold what they claim to."""

import random
import statistics

import pytest

from houserules.simulate.estimates import Estimate, Spread, Tally, histogram


def filled(values, kind=Tally):
    tally = kind()
    for value in values:
        tally.add(value)
    return tally


@pytest.mark.parametrize(("count", "student"), [(5, 2.776), (10, 2.262), (31, 2.042), (1000, 1.962)])
def test_a_mean_has_students_interval_even_far_from_zero(count, student):
    rng = random.Random(count)
    values = [10**9 + rng.randrange(100) for _ in range(count)]
    mean, (low, high) = filled(values).mean()
    assert mean == statistics.fmean(values)
    assert (high - low) / 2 == pytest.approx(student * statistics.stdev(values) / count**0.5, rel=1e-3)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_a_rate_has_wilsons_interval(wins, games, interval):
    assert filled([1] * wins + [0] * (games - wins)).rate().interval == pytest.approx(interval, abs=1e-4)


def test_too_few_values_give_no_interval():
    assert Tally().mean() == Tally().rate() == Spread().quantile(0.5) == Estimate(None, None)
    assert filled([1, 2]).mean() == Estimate(1.5, None)
    assert filled(range(100), Spread).quantile(0.99) == Estimate(98, None)


def test_the_interval_of_a_median_holds_it_about_95_times_in_100():
    rng = random.Random(0)
    samples = (filled([rng.randrange(1, 1000) for _ in range(60)], Spread) for _ in range(400))
    assert 0.92 < statistics.fmean(not sample.quantile(0.5).excludes(500) for sample in samples) < 0.99


def test_a_spread_does_not_grow_with_its_values():
    spread = filled(range(1, 100_001), Spread)
    assert len(spread.counts) < 3000
    assert spread.quantile(0.9).value == 90_000


def test_a_long_tail_goes_in_the_last_bin():
    bins = histogram([filled([*range(10, 50)] * 10 + [9000], Spread), Spread()], 5)
    assert (bins.starts, bins.width, bins.open_ended) == ([10, 20, 30, 40], 10, True)
    assert bins.shares == [pytest.approx([100 / 401] * 3 + [101 / 401]), [0] * 4]
