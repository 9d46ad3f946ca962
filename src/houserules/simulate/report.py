"""A run's page as one HTML file with charts, which needs no network and runs no script."""

from collections.abc import Iterator
from functools import partial

from houserules.files.templates import render
from houserules.model.text import Catalog, Name, Text, spell
from houserules.simulate.charts import Chart, bar_chart, histogram_chart
from houserules.simulate.estimates import Estimate
from houserules.simulate.page import Page, Words
from houserules.simulate.summary import Summary, by_side

_MOST_RULES = 20


def report(page: Page, catalog: Catalog, lang: str) -> str:
    say = partial(spell, catalog=catalog)
    rules = dict.fromkeys((Name(rule.name), rule.sentence) for arm in page.arms.values() for rule in arm.rules)
    words = {
        "intervals": Text("Black lines are 95% intervals."),
        "rules": Text("The rules"),
        "of_games": Text("of games"),
    }
    charts = list(_charts(page.arms))
    return render(
        "report.html", lang=lang, title=say(page.title), page=page, charts=charts, rules=rules, say=say, words=words
    )


def _charts(arms: dict[Words, Summary]) -> Iterator[Chart]:
    if not any(arm.finished for arm in arms.values()):
        return
    yield from _standings(arms)
    yield histogram_chart(Text("Length in turns"), {label: arm.turns for label, arm in arms.items()})
    yield histogram_chart(Text("Winning margin"), {label: arm.margin for label, arm in arms.items()})
    yield from _busiest_rules(arms)


def _standings(arms: dict[Words, Summary]) -> Iterator[Chart]:
    first, sides = next(iter(arms.values())), by_side(*arms.values())
    noun = Text("side" if sides else "seat")
    names = [each.name for each in (first.sides if sides else first.seats)]
    contenders = {label: arm.sides if sides else arm.seats for label, arm in arms.items()}

    wins = {label: [each.wins.rate() for each in arm] for label, arm in contenders.items()}
    title = Text("Wins by {contender} (dashed: an even share)", contender=noun)
    yield bar_chart(title, names, wins, rate=True, dashed_at=1 / len(names))

    scores = {label: [each.score.mean() for each in arm] for label, arm in contenders.items()}
    yield bar_chart(Text("Mean score by {contender}", contender=noun), names, scores)

    if any(seat.out.total for arm in arms.values() for seat in arm.seats):
        outs = {label: [seat.out.rate() for seat in arm.seats] for label, arm in arms.items()}
        yield bar_chart(Text("Out of the match at its end"), [seat.name for seat in first.seats], outs, rate=True)


def _busiest_rules(arms: dict[Words, Summary]) -> Iterator[Chart]:
    acts = {
        label: {rule.name: rule.acts.mean(least=0) for rule in arm.rules if rule.acts.total}
        for label, arm in arms.items()
    }
    most: dict[str, float] = {}
    for arm in acts.values():
        for name, estimate in arm.items():
            most[name] = max(most.get(name, 0), estimate.value or 0)
    if names := sorted(most, key=most.__getitem__, reverse=True)[:_MOST_RULES]:
        estimates = {label: [arm.get(name, Estimate()) for name in names] for label, arm in acts.items()}
        yield bar_chart(Text("Times that a rule acts in a game"), [Name(name) for name in names], estimates)
