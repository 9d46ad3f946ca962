"""A deck, put into words."""

from collections import Counter
from collections.abc import Callable, Iterable

from houserules.model import types
from houserules.model.deck import JOKER
from houserules.model.layout import Layout
from houserules.model.text import Text

_SHORTEST_RUN = 3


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
    """Every rank in every suit so many times over, and then how this deck departs from that."""
    deck = layout.deck
    held = Counter(deck.face_of[: deck.size])
    jokers = held.pop(JOKER, 0)
    if not held:
        return Text("The deck has {count} cards, all jokers.", count=jokers)
    ranks = {deck.rank_of[face] for face in held}
    suits = sorted({suit for face in held if (suit := deck.suit_of[face]) is not None})
    copies = Counter(held.values()).most_common(1)[0][0]
    regular = Counter({deck.faces[rank, suit]: copies for suit in suits for rank in sorted(ranks)})
    cards = Text(
        "{ranks} of {suits}",
        ranks=runs(ranks, lambda rank: layout.spoken(rank, types.RANK)),
        suits=layout.spoken(suits, types.list_of(types.SUIT)),
    )
    if copies > 1:
        cards = Text("{cards}, {copies} of each", cards=cards, copies=copies)
    if missing := list((regular - held).elements()):
        cards = Text("{cards}, without {missing}", cards=cards, missing=layout.spoken(missing, types.CARDS))
    extra = [layout.spoken(face, types.CARD) for face in (held - regular).elements()]
    if jokers:
        extra.append(Text("1 joker") if jokers == 1 else Text("{count} jokers", count=jokers))
    if extra:
        cards = Text("{cards}, plus {extra}", cards=cards, extra=extra)
    return Text("The deck has {count} cards: {cards}.", count=deck.size, cards=cards)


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
