"""Putting together what a sheet says for each number of players."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from houserules.model.text import Text, commas
from houserules.rulebook.deck import runs

K = TypeVar("K")
T = TypeVar("T")


def by_key(by_count: Mapping[int, Mapping[K, T]]) -> list[dict[int, T]]:
    """Each thing's versions by number of players. One that only some numbers have keeps its place in the order."""
    order: list[K] = []
    versions: dict[K, dict[int, T]] = {}
    for count, things in by_count.items():
        places = {key: index for index, key in enumerate(order)}
        place = -1
        for key, thing in things.items():
            place = places.setdefault(key, place)  # a new one shares the place of the one before it
            versions.setdefault(key, {})[count] = thing
        order = sorted(places, key=places.__getitem__)
    return [versions[key] for key in order]


def alike(by_count: Mapping[int, T]) -> list[tuple[T, list[int]]]:
    """Each different value, with the numbers of players that have it."""
    groups: list[tuple[T, list[int]]] = []
    for count, value in by_count.items():
        if group := next((counts for other, counts in groups if other == value), None):
            group.append(count)
        else:
            groups.append((value, [count]))
    return groups


def merged(by_count: Mapping[int, Text]) -> Text:
    """One sentence, in which each blank says how it depends on the number of players."""
    first = next(iter(by_count.values()))
    blanks = {name: {count: text.values.get(name) for count, text in by_count.items()} for name in first.values}
    return Text(first.template, **{name: depending(values) for name, values in blanks.items()})


def depending(by_count: Mapping[int, object]) -> object:
    """A value, or several as in "7 (2 players) or 5 (3 to 5 players)"."""
    groups = alike(by_count)
    cases = [Text("{value} ({players})", value=value, players=so_many(counts)) for value, counts in groups]
    if len(groups) == 1:
        return groups[0][0]
    return Text("{one} or {other}", one=commas(cases[:-1]), other=cases[-1], count=len(cases))  # a plural goes by that


def so_many(counts: Iterable[int]) -> Text:
    numbers = [*counts]
    return Text("{numbers} [{count}: player|players]", numbers=_either(runs(numbers)), count=max(numbers))


def _either(choices: Sequence[object]) -> object:
    *others, last = choices
    if not others:
        return last
    return Text("{one} or {other}", one=commas(others), other=last)
