"""The report's charts: their ticks, the lengths of their bars, and how they fit a page in a browser."""

import random
from itertools import pairwise
from pathlib import Path

import pytest
from command_line import run

from houserules.model.text import Text
from houserules.simulate.axes import value_axis
from houserules.simulate.charts import bar_chart, histogram_chart
from houserules.simulate.estimates import Estimate, Spread

TITLE = Text("Winning margin")


def labels(axis):
    return " ".join(str(tick.label) for tick in axis.ticks)


def spread_of(values):
    spread = Spread()
    for value in values:
        spread.add(value)
    return spread


def descriptions(chart):
    return [str(column.description) for column in chart.columns]


@pytest.mark.parametrize(
    ("values", "rate", "expected", "multiplier"),
    [
        ([0], False, "0 0.2 0.4 0.6 0.8 1.0", None),
        ([17], False, "0 5 10 15 20", None),
        ([-3.6, 16], False, "-5 0 5 10 15 20", None),
        ([-0.02], False, "-0.020 -0.015 -0.010 -0.005 0", None),
        ([0.1 + 0.2], False, "0 0.05 0.10 0.15 0.20 0.25 0.30", None),
        ([1], True, "0% 20% 40% 60% 80% 100%", None),
        ([0.02], True, "0% 0.5% 1.0% 1.5% 2.0%", None),
        ([-14e6, 13e6], False, "-15 -10 -5 0 5 10 15", "× 1,000,000"),
        ([0.002], False, "0 0.5 1.0 1.5 2.0", "× 0.001"),
    ],
)
def test_ticks_are_round(values, rate, expected, multiplier):
    axis = value_axis(values, rate)
    assert labels(axis) == expected
    assert (axis.multiplier and str(axis.multiplier)) == multiplier


def test_values_of_any_size_lie_inside_their_charts():
    chance = random.Random(0)
    for _ in range(300):
        size = 10 ** chance.uniform(-18, 18)
        values = [chance.uniform(-size, size) * chance.choice([1, 1, 1e-9]) for _ in range(chance.randint(1, 4))]
        axis = value_axis(values)
        assert all(0 <= axis.position(value) <= 100 for value in values)
        assert sum(not tick.minor for tick in axis.ticks) >= 2

        chart = histogram_chart(TITLE, {"": spread_of(map(abs, values))})
        assert chart.axis.ticks
        assert all(0 <= column.left < column.left + column.width <= 100 for column in chart.columns)


def test_bars_grow_from_zero_in_either_direction():
    estimates = [Estimate(-10, (-20, 0)), Estimate(15, (15, 15)), Estimate()]
    chart = bar_chart(TITLE, ["Ana", "Luis", "Eva"], {"": estimates}, dashed_at=20)
    bars = [row.bars[0] for row in chart.rows]
    assert [(bar.start, bar.length, bar.interval) for bar in bars] == [
        (25, 25, (0, 50)),
        (50, 37.5, None),
        (50, 0, None),
    ]
    assert [str(bar.description) for bar in bars] == ["Ana: -10.0 (-20.0 to 0.00)", "Luis: 15.0", "Eva: -"]
    assert chart.dashed_line == 100


def test_one_value_is_one_narrow_bar_over_its_tick():
    chart = histogram_chart(TITLE, {"": spread_of([40])})
    ((tick,), (column,)) = chart.axis.ticks, chart.columns
    assert str(tick.label) == "40" and column.height == 100 and column.width < 20
    assert column.left + column.width / 2 == pytest.approx(tick.position)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0.5, 1, 1, 2.5], ["0.5: 25.0%", "1: 50.0%", "2.5: 25.0%"]),
        ([0.1, 0.3], ["0.1: 50.0%", "0.3: 50.0%"]),
        ([0.5, 20], ["0 to 0.5: 50.0%", "20 to 20.5: 50.0%"]),
        ([0, 100], ["0 to 4: 50.0%", "100 to 104: 50.0%"]),
        ([1] * 500 + [2] * 499 + [9000], ["1: 50.0%", "2 or more: 50.0%"]),
    ],
)
def test_a_bin_is_named_for_the_values_that_it_holds(values, expected):
    assert descriptions(histogram_chart(TITLE, {"": spread_of(values)})) == expected


def test_an_arm_with_no_finished_game_has_no_columns():
    chart = histogram_chart(TITLE, {"Base": Spread(), "Tried": spread_of([3])})
    assert descriptions(chart) == ["3, Tried: 100.0%"]


def test_a_spanish_report_has_spanish_charts(high_card):
    assert run("simulate", high_card, "--games=1", "--seed=0", "--lang=es", "--report=report.html").status == 0
    page = Path("report.html").read_text(encoding="utf-8")
    assert "<title>2: 100,0%</title>" in page and ">de las partidas</text>" in page and ">0,5</text>" in page


_SHOWN_LABELS = """(axes) => axes.map((axis) =>
  [...axis.querySelectorAll("text")].map((text) => text.getBoundingClientRect().toJSON()).filter((box) => box.width))"""


@pytest.mark.parametrize("width", [320, 1100])
def test_charts_fit_the_screen_and_can_be_read_aloud(browser, high_card, house, width):
    from axe_playwright_python.sync_playwright import Axe

    debt = house("debt", f'rule {"very_" * 12}long "A debt.": after play: score -= card.rank * 1000 / 3')
    Path("table.yaml").write_text(f"game: {high_card}\nplayers: [{'W' * 24}, Ana, Luis, Eva]\n")
    assert run("compare", "table.yaml", "--try", debt, "--games=30", "--seed=0", "--report=report.html").status == 0
    page = browser.new_page(viewport={"width": width, "height": 640})
    page.set_content(Path("report.html").read_text(encoding="utf-8"))

    assert page.evaluate("document.documentElement.scrollWidth") == width
    axes = page.eval_on_selector_all(".bottom-axis", _SHOWN_LABELS)
    assert len(axes) == 5
    for boxes in axes:
        assert boxes[0]["left"] >= 0 and boxes[-1]["right"] <= width
        assert all(left["right"] < right["left"] for left, right in pairwise(boxes))
    assert page.get_by_role("figure", name="Mean score by seat").get_by_role("img", name="Ana, Tried: -").count() == 1
    found = Axe().run(page, context=".charts").response["violations"]
    assert [each["id"] for each in found] == []
