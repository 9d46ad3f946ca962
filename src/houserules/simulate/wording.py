"""Figures as people read them, and the sentences that sum up a run."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from houserules.model.limits import ROUND_DECISIONS, UNLIMITED
from houserules.model.text import Figure, Name, Text, commas, sentences, spell
from houserules.simulate.comparison import FEWEST_PAIRS, Comparison, Measure
from houserules.simulate.estimates import Estimate, Histogram, jointly
from houserules.simulate.outcome import MOST_ROUNDS
from houserules.simulate.probe import ends_too_soon, far_apart
from houserules.simulate.summary import Summary, by_side


class Told(NamedTuple):
    """How a measure is spoken of."""

    label: Text
    name: Text
    fall: Text
    rise: Text
    rest: Text | None = None  # its name, once that of some seat has been told


MEASURES = {
    "turns": Told(
        Text("Turns"),
        Text("length"),
        Text("games are shorter ({tried} turns, not {base})"),
        Text("games are longer ({tried} turns, not {base})"),
    ),
    "moves": Told(
        Text("Moves"),
        Text("moves"),
        Text("games have fewer moves ({tried}, not {base})"),
        Text("games have more moves ({tried}, not {base})"),
    ),
    "win_rate": Told(
        Text("Wins of {seat}"),
        Text("win rates"),
        Text("{seat} wins less often ({tried}, not {base})"),
        Text("{seat} wins more often ({tried}, not {base})"),
        Text("the other win rates"),
    ),
    "score": Told(
        Text("Score of {seat}"),
        Text("scores"),
        Text("{seat} scores less ({tried}, not {base})"),
        Text("{seat} scores more ({tried}, not {base})"),
        Text("the other scores"),
    ),
    "out_rate": Told(
        Text("{seat} is out"),
        Text("rates of going out"),
        Text("{seat} is put out less often ({tried}, not {base})"),
        Text("{seat} is put out more often ({tried}, not {base})"),
        Text("the other rates of going out"),
    ),
    "margin": Told(
        Text("Winning margin"),
        Text("the winning margin"),
        Text("wins are narrower (by {tried}, not {base})"),
        Text("wins are wider (by {tried}, not {base})"),
    ),
    "shared_win_rate": Told(
        Text("Shared wins"),
        Text("shared wins"),
        Text("fewer wins are shared ({tried}, not {base})"),
        Text("more wins are shared ({tried}, not {base})"),
    ),
    "unfinished_rate": Told(
        Text("Unfinished"),
        Text("unfinished games"),
        Text("fewer games are unfinished ({tried}, not {base})"),
        Text("more games are unfinished ({tried}, not {base})"),
    ),
}


def figure(value: float | None, rate: bool = False, sign: str = "") -> Figure:
    if value is None:
        return Figure("-")
    if rate:
        return Figure(f"{value:{sign}z.1%}")
    return Figure(f"{value:{sign}z,.{0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2}f}")


def whole(value: float | None) -> Figure:
    """A value that some game really had, with no decimals that it lacked."""
    return Figure("-" if value is None else f"{value:,.0f}" if value == int(value) else f"{value:g}")


def decimal(number: Fraction, places: int | None = None) -> Figure:
    """A round number written out exactly, which a float would not be."""
    return Figure(format(Decimal(number.numerator) / number.denominator, ",f" if places is None else f",.{places}f"))


def from_to(low: object, high: object) -> Text:
    return Text("{low} to {high}", low=low, high=high)


def interval(estimate: Estimate, rate: bool = False, sign: str = "") -> Text | str:
    """Nothing for a figure that never varied."""
    low, high = estimate.interval or (0, 0)
    return from_to(figure(low, rate, sign), figure(high, rate, sign)) if low < high else ""


def bin_name(bins: Histogram, start: Fraction) -> Text:
    if bins.open_ended and start == bins.starts[-1]:
        return Text("{number} or more", number=decimal(start))
    if bins.width == bins.grain:
        return decimal(start)
    return from_to(decimal(start), decimal(start + bins.width - bins.grain))


def games(count: int) -> Text:
    return Text("1 game") if count == 1 else Text("{count} games", count=whole(count))


def deals(count: int) -> Text:
    return Text("1 deal") if count == 1 else Text("{count} deals", count=whole(count))


def title(summary: Summary) -> Text | str:
    game = summary.game
    houses = [*map(Name, game.house_rules)]
    return Text("{game} with {rules}", game=game.name, rules=houses) if houses else game.name


def setting(summary: Summary, played: Text) -> list[Text]:
    """All that it takes to repeat the run."""
    bots, game = [seat.bot for seat in summary.seats], summary.game
    alike = Text("{count} {kind} bots", count=len(bots), kind=bots[0])
    players = alike if len(set(bots)) == 1 else Text("bots {kinds}", kinds=", ".join(bots))
    idle = "rounds" if game.options.get("rounds") == UNLIMITED else ""  # The match is played to a score.
    options = [setting_of(name, value) for name, value in game.options.items() if name != idle]
    return [
        Text("{played}, {players}, seed {seed}.", played=played, players=players, seed=str(summary.seed)),
        Text("Options: {options}.", options=commas(options) if options else None),
    ]


def setting_of(option: str, value: object) -> Text:
    spoken = value if isinstance(value, bool) else Text(spell(value))
    return Text("{option}={value}", option=Name(option), value=spoken)


def fairness(summary: Summary) -> Text:
    if not summary.finished:
        return Text("No game finished.")
    noun, contenders = (Text("side"), summary.sides) if by_side(summary) else (Text("seat"), summary.seats)
    if summary.finished < FEWEST_PAIRS:
        return Text("These are too few games to tell whether any {contender} has an edge.", contender=noun)
    even, mixed = 1 / len(contenders), len({each.bot for each in contenders}) > 1
    more: list[str] = []
    less: list[str] = []
    for each in contenders:
        wins = each.wins.rate(jointly(len(contenders)))
        if wins.value is not None and wins.excludes(even):
            (more if wins.value > even else less).append(f"{each.name} ({each.bot})" if mixed else each.name)
    if not more and not less:
        return Text("No {contender} shows an edge: the differences in wins are within noise.", contender=noun)
    ahead = Text("{who} win more" if more[1:] else "{who} wins more", who=more)
    behind, share = Text("{who} win less" if less[1:] else "{who} wins less", who=less), figure(even, rate=True)
    if more and less:
        return Text("{some} often than an even share ({share}); {others}.", some=ahead, share=share, others=behind)
    return Text("{some} often than an even share ({share}).", some=ahead if more else behind, share=share)


def unfinished(summary: Summary) -> Text | None:
    if summary.unfinished_seed is None:
        return None
    return Text(
        "{game}: {count} of {games} did not end within {decisions} decisions a round and {rounds} rounds. "
        "The other figures leave such games out. The first is --seed {seed} --games 1.",
        game=title(summary),
        count=whole(summary.games - summary.finished),
        games=games(summary.games),
        decisions=whole(ROUND_DECISIONS),
        rounds=whole(MOST_ROUNDS),
        seed=str(summary.unfinished_seed),
    )


def passed_over(summary: Summary) -> Text | None:
    """Without this, a rule that the bots never used would seem to change nothing."""
    rules = [summary.rules[index] for index in [rule.index for rule in summary.game.interrupting_rules]]
    if not (unused := [Name(rule.name) for rule in rules if rule.rulings.total and not rule.acts.total]):
        return None
    told = Text("No bot made a move out of turn by {rules}, so these figures do not show its effect.", rules=unused)
    return sentences([told, Text("Try --bots greedy.") if _all_random(summary) else None])


def senseless(summary: Summary) -> Text | None:
    """It plays a few rounds to find out."""
    if not _all_random(summary) or summary.games < FEWEST_PAIRS:
        return None
    if ends_too_soon(summary.game):
        return Text(
            "These figures say little about real play: random bots mostly end the match in its first round, "
            "and bots that try to win do not. Use --bots greedy."
        )
    if not (lengths := far_apart(summary.game)):
        return None
    return Text(
        "These figures say little about real play: random bots end a round in about {random} moves, "
        "and bots that try to win in about {greedy}. Use --bots greedy.",
        random=round(lengths.random),
        greedy=round(lengths.greedy),
    )


def _all_random(summary: Summary) -> bool:
    return all(seat.bot == "random" for seat in summary.seats)


def verdict(comparison: Comparison) -> Text:
    """What changed, and what is within noise."""
    tried, played = comparison.label, deals(comparison.base.games)
    if not comparison.differing:
        return Text(
            "With {tried}, nothing changed: on {deals}, the length and the scores were exactly the same.",
            tried=tried,
            deals=played,
        )
    changed = [measure for measure in comparison.measures if comparison.changed(measure)]
    told = Text("With {tried}, {changes}.", tried=tried, changes=_changes(comparison, changed)) if changed else None
    if comparison.pairs < FEWEST_PAIRS:
        what = Text("what else changes") if changed else Text("what {tried} changes", tried=tried)
        few = Text(
            "Both sets of rules finished on {deals}: too few to tell {what}.", deals=deals(comparison.pairs), what=what
        )
        return sentences([told, few])
    if not changed:
        return Text("With {tried}, every difference is within noise, after {deals}.", tried=tried, deals=played)
    return sentences([told, _within_noise(comparison, changed)])


def _changes(comparison: Comparison, changed: list[Measure]) -> list[Text]:
    scores = [measure for measure in changed if measure.name == "score"]
    together = len(scores) == len(comparison.contenders) and len({m.difference.total > 0 for m in scores}) == 1
    # A change in the turns brings one in the moves, which goes without saying.
    implied = ["moves"] * any(measure.name == "turns" for measure in changed) + ["score"] * together
    changes = [_change([measure], measure.who) for measure in changed if measure.name not in implied]
    return (
        [*changes, _change(scores, Text("every side" if scores[0].of_side else "every seat"))] if together else changes
    )


def _change(measures: list[Measure], seat: object) -> Text:
    count = sum(measure.base.count for measure in measures)
    before, after = sum(m.base.total for m in measures) / count, sum(m.tried.total for m in measures) / count
    base, tried = (figure(value, measures[0].is_rate) for value in (before, after))
    told = MEASURES[measures[0].name]
    return Text((told.rise if after > before else told.fall).template, seat=seat, base=base, tried=tried)


def _within_noise(comparison: Comparison, changed: list[Measure]) -> Text | None:
    """Leaves out what never happened under either set of rules."""
    touched = {measure.name for measure in changed}
    quiet = [m.name for m in comparison.measures if m not in changed and (m.base.total or m.tried.total)]
    names = [MEASURES[name].rest if name in touched else MEASURES[name].name for name in dict.fromkeys(quiet)]
    return Text("Within noise: {measures}.", measures=names) if names else None
