"""The order in which a hand is drawn: with its groups together, or as its holder has arranged it."""

from collections import Counter
from collections.abc import Sequence

from houserules.engine.scene import Face, Group

Held = tuple[Face, int | None]  # a card, and the index of its group


def as_held(cards: Sequence[Face], groups: Sequence[Group], arranged: Sequence[str] = ()) -> list[Held]:
    """The cards come sorted. In a hand that has been arranged, a group is marked only if its cards lie together."""
    if arranged:
        return _with_groups_marked(_as_arranged(cards, arranged), groups)
    loose, held = list(cards), list[Held]()
    for index, group in enumerate(groups):
        if Counter(group.cards) <= Counter(loose):
            held += [(loose.pop(loose.index(card)), index) for card in group.cards]
    return [*held, *((card, None) for card in loose)]


def moved(names: Sequence[str], source: int, target: int) -> list[str]:
    """An arrangement, once one card has been put where another was."""
    others = [*names[:source], *names[source + 1 :]]
    return [*others[:target], names[source], *others[target:]]


def _as_arranged(cards: Sequence[Face], arranged: Sequence[str]) -> list[Face]:
    """Cards that have come since go last."""
    newcomers, placed = list(cards), list[Face]()
    for name in arranged:
        if card := next((each for each in newcomers if each.name == name), None):
            placed.append(newcomers.pop(newcomers.index(card)))
    return [*placed, *newcomers]


def _with_groups_marked(cards: Sequence[Face], groups: Sequence[Group]) -> list[Held]:
    marks: list[int | None] = [None] * len(cards)
    for index, group in enumerate(groups):
        size = len(group.cards)
        for start in range(len(cards) - size + 1):
            stretch = slice(start, start + size)
            if marks[stretch] == [None] * size and Counter(cards[stretch]) == Counter(group.cards):
                marks[stretch] = [index] * size
                break
    return [*zip(cards, marks, strict=True)]
