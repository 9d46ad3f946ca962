"""The layout of a chart's bars and words, which the report's template draws as SVG.

Positions and lengths are percentages of the plot, so that a chart fits any width while its text keeps its size.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from houserules.model.text import Figure, Text
from houserules.simulate.axes import Axis, bin_axis, bin_edge, value_axis
from houserules.simulate.estimates import Estimate, Spread, histogram
from houserules.simulate.page import Words
from houserules.simulate.wording import bin_name, decimal, figure, from_to

_MOST_COLUMNS = 40
_MOST_BINS = 30
_BIN_FILLED = Fraction(86, 100)  # The rest of a bin's width is the gap between it and its neighbours.


class Bar(NamedTuple):
    start: float
    length: float
    interval: tuple[float, float] | None
    value: Figure
    description: Text


class Row(NamedTuple):
    name: Words
    bars: list[Bar]  # There is one for each arm.


class BarChart(NamedTuple):
    title: Text
    axis: Axis
    rows: list[Row]
    dashed_line: float | None
    kind: str = "bars"


class Column(NamedTuple):
    arm: int
    left: float
    width: float
    height: float
    description: Text


class HistogramChart(NamedTuple):
    title: Text
    axis: Axis
    share_axis: Axis
    columns: list[Column]
    note: Text | None
    kind: str = "histogram"


Chart = BarChart | HistogramChart


def bar_chart(
    title: Text,
    names: Sequence[Words],
    arms: dict[Words, list[Estimate]],
    rate: bool = False,
    dashed_at: float | None = None,
) -> BarChart:
    """A row for each name, with a bar from each arm. An arm lists its estimates in the order of the names."""
    estimates = [estimate for arm in arms.values() for estimate in arm]
    values = [value for each in estimates for value in (each.value or 0, *(each.interval or ()))]
    axis = value_axis([*values, dashed_at or 0], rate)
    rows = [
        Row(name, [_bar(_in_arm(name, label, len(arms)), arm[index], axis, rate) for label, arm in arms.items()])
        for index, name in enumerate(names)
    ]
    return BarChart(title, axis, rows, None if dashed_at is None else axis.position(dashed_at))


def _bar(subject: Words, estimate: Estimate, axis: Axis, rate: bool) -> Bar:
    start, end = sorted((axis.position(0), axis.position(estimate.value or 0)))
    value = _short_figure(estimate.value, rate)
    told: Text = value
    interval = None
    low, high = estimate.interval or (0, 0)
    if low < high:
        interval = axis.position(low), axis.position(high)
        told = Text("{name} ({number})", name=value, number=from_to(*(_short_figure(end, rate) for end in (low, high))))
    return Bar(start, round(end - start, 2), interval, value, _description(subject, told))


def _short_figure(value: float | None, rate: bool) -> Figure:
    """As in the tables, unless that would crowd out the bars, or call a bar that can be seen 0."""
    if value and not rate and not 0.01 <= abs(value) < 10_000_000:
        return Figure(f"{value:.2g}")
    return figure(value, rate)


def histogram_chart(title: Text, arms: dict[Words, Spread]) -> HistogramChart:
    """In each bin, the arms stand side by side."""
    bins = histogram(list(arms.values()), min(_MOST_BINS, _MOST_COLUMNS // len(arms)))
    axis = bin_axis(bins)
    share_axis = value_axis((share for shares in bins.shares for share in shares), rate=True)
    gap, width = bins.width * (1 - _BIN_FILLED), bins.width * _BIN_FILLED / len(arms)
    columns = [
        Column(
            arm,
            left=axis.position(bin_edge(bins, start) + gap / 2 + arm * width),
            width=axis.position(axis.low + width),
            height=share_axis.position(share),
            description=_description(_in_arm(bin_name(bins, start), label, len(arms)), figure(share, rate=True)),
        )
        for start, *shares in zip(bins.starts, *bins.shares, strict=True)
        for arm, (label, share) in enumerate(zip(arms, shares, strict=True))
        if share
    ]
    note = Text("the last bar is {number} or more", number=decimal(bins.starts[-1])) if bins.open_ended else None
    return HistogramChart(title, axis, share_axis, columns, note)


def _in_arm(name: Words, label: Words, arm_count: int) -> Words:
    return Text("{one}, {other}", one=name, other=label) if arm_count > 1 else name


def _description(subject: Words, value: Text) -> Text:
    return Text("{label}: {value}", label=subject, value=value)
