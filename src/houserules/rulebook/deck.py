"""A deck, put into words."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import reduce

from houserules.model.deck import JOKER
from houserules.model.layout import Layout
from houserules.model.text import Text, briefly
from houserules.model.types import CARD, CARDS, SUIT, list_of

_SHORTEST_RUN = 3
_MOST_EXCEPTIONS = 6


def runs(numbers: Iterable[int], name: Callable[[int], object] = int) -> list[object]:
    """Numbers in rising order, with each run of them said as "1 to 7"."""
    groups: list[list[int]] = []
    for number in sorted(numbers):
        if groups and number == groups[-1][-1] + 1 and all(isinstance(name(n), int) for n in (number - 1, number)):
            groups[-1].append(number)
        else:
            groups.append([number])
    words: list[object] = []
    for group in groups:
        run = Text("{low} to {high}", low=group[0], high=group[-1])
        words += [run] if len(group) >= _SHORTEST_RUN else map(name, group)
    return words


def describe_deck(layout: Layout) -> Text:
    """Every rank in every suit so many times over, and then how this deck departs from that, if it does but little."""
    deck = layout.deck
    held = Counter(deck.face_of[: deck.size])
    if set(held) == {JOKER}:
        return Text("The deck has {count} cards, all jokers.", count=deck.size)
    suitless = [face for face in held if deck.suit_of[face] is None]
    extra = [_so_many(layout, face, held.pop(face)) for face in sorted(suitless, key=lambda face: face == JOKER)]
    if not held:
        return Text("The deck has {count} [card|cards]: {cards}.", count=deck.size, cards=extra)
    ranks, suits = sorted({deck.rank_of[face] for face in held}), {deck.suit_of[face] for face in held}
    copies = Counter(held.values()).most_common(1)[0][0]
    regular = Counter({face: copies for (rank, suit), face in deck.faces.items() if rank in ranks and suit in suits})
    missing, added = regular - held, held - regular
    is_only_fewer = any(held[face] for face in missing)  # "without" would say that there is none of it
    if is_only_fewer or missing.total() + added.total() > _MOST_EXCEPTIONS:
        cards = _in_groups(layout, held)
    else:
        cards = _in_groups(layout, regular)
        if missing:
            cards = Text("{cards}, without {missing}", cards=cards, missing=layout.spoken([*missing.elements()], CARDS))
        extra[:0] = [layout.spoken(face, CARD) for face in added.elements()]
    if extra:
        cards = Text("{cards}, plus {extra}", cards=cards, extra=extra)
    return Text("The deck has {count} [card|cards]: {cards}.", count=deck.size, cards=cards)


def _in_groups(layout: Layout, held: Counter[int]) -> Text:
    """Together, the ranks of which there are as many in the same suits. The largest group comes first."""
    deck = layout.deck
    suits_with: dict[tuple[int, int], list[int | None]] = {}
    for face, copies in held.items():
        suits_with.setdefault((deck.rank_of[face], copies), []).append(deck.suit_of[face])
    groups: dict[tuple[tuple[int | None, ...], int], list[int]] = {}
    for (rank, copies), same in suits_with.items():
        groups.setdefault((tuple(same), copies), []).append(rank)
    said = []
    for (suits, copies), ranks in sorted(groups.items(), key=lambda group: -len(group[0][0]) * len(group[1])):
        numbers = runs(ranks, lambda rank: Text(name) if (name := deck.rank_name(rank)) != str(rank) else rank)
        cards = Text("{ranks} of {suits}", ranks=numbers, suits=layout.spoken(suits, list_of(SUIT)))
        said.append(Text("{cards}, {copies} of each", cards=cards, copies=copies) if max(held.values()) > 1 else cards)
    return reduce(lambda one, other: Text("{one}; {other}", one=one, other=other), said)


def _so_many(layout: Layout, face: int, count: int) -> object:
    """Some of a card that has no suit."""
    if face == JOKER:
        return Text("{count} [joker|jokers]", count=count)
    card = briefly(layout.spoken(face, CARD))
    return card if count == 1 else Text("{count} {card} cards", count=count, card=card)


def describe_nicknames(layout: Layout) -> Text | None:
    """What the rules' sentences call the ranks that are printed as numbers."""
    deck = layout.deck
    held = set(deck.rank_of[: deck.size])
    named = [
        Text("{name} ({number})", name=Text(rank.alias), number=rank.number)
        for rank in deck.ranks.values()
        if rank.number in held and not rank.alias.isdigit()
    ]
    return Text("Cards with a name: {names}.", names=named) if named else None
