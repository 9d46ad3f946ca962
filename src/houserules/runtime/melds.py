"""Sets, runs, and what is left outside them. Twins are alike here: two melds never differ only in them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from houserules.model.errors import Fault
from houserules.model.limits import LIST_ITEMS
from houserules.model.message import Message
from houserules.runtime.lists import check_length, spend
from houserules.runtime.moves import Cards
from houserules.runtime.numbers import Number, whole
from houserules.runtime.position import Position

Melds = Sequence[Sequence[int]]
_LONGEST_ORDER = 200  # twice the most ranks that a deck can have


def sets_in(s: Position, cards: Sequence[int], least: Number, wild: Sequence[int]) -> tuple[Cards, ...]:
    """By rank, and then the shortest first. The wild cards of each come last."""
    plain, wilds = plain_and_wild(s, cards, wild)
    rank_of, size, by_rank = s.layout.deck.rank_of, max(1, whole(least)), dict[int, list[int]]()
    for card in plain:
        by_rank.setdefault(rank_of[card], []).append(card)
    pools = sorted([(rank, own + wilds) for rank, own in by_rank.items() if len(own) + len(wilds) >= size])
    if not pools:
        return ()
    melds = (meld for _, pool in pools for n in range(size, len(pool) + 1) for meld in combinations(pool, n))
    return _each_once(s, (meld for meld in melds if meld[0] not in wilds))


def runs_in(
    s: Position, cards: Sequence[int], least: Number, wild: Sequence[int], order: Sequence[int] | None = None
) -> tuple[Cards, ...]:
    """By suit, by where they start, and then the shortest first. A wild card lies where the missing one would."""
    plain, wilds = plain_and_wild(s, cards, wild)
    deck, size, by_suit = s.layout.deck, max(1, whole(least)), dict[int, dict[int, int]]()
    ladder = ladder_of(tuple(deck.step_of if order is None else order))
    for card in plain:
        if (suit := deck.suit_of[card]) is not None and deck.rank_of[card] in ladder.steps:
            by_suit.setdefault(suit, {}).setdefault(deck.rank_of[card], card)
    suits = [held for _, held in sorted(by_suit.items()) if len(held) + len(wilds) >= size]
    if not suits:
        return ()
    return _each_once(s, (run for held in suits for run in _runs(s, ladder, held, wilds, size)))


class Ladder(NamedTuple):
    """An order of ranks. One can be in it twice, as an ace that is both low and high is."""

    ranks: tuple[int, ...]
    steps: dict[int, int]  # for each rank, a bit for each step at which it stands
    spans: list[tuple[int, int]]  # where a run can start, and where it must then stop so as to have no rank twice


@lru_cache(maxsize=16)
def ladder_of(ranks: tuple[int, ...]) -> Ladder:
    if len(ranks) > _LONGEST_ORDER:
        raise Fault(Message("the limit is {limit} ranks", limit=_LONGEST_ORDER), "limit")
    steps, ends, end, nearest = dict[int, int](), [], len(ranks), dict[int, int]()
    for step in reversed(range(len(ranks))):
        steps[ranks[step]] = steps.get(ranks[step], 0) | 1 << step
        ends.append(end := min(end, nearest.get(ranks[step], end)))
        nearest[ranks[step]] = step
    ends.reverse()
    # Where the order repeats itself, a later start gives only runs that an earlier one has given.
    reach = [ranks[start:end] for start, end in enumerate(ends)]
    is_new = [all(earlier[: len(own)] != own for earlier in reach[:start]) for start, own in enumerate(reach)]
    return Ladder(ranks, steps, [(start, end) for start, end in enumerate(ends) if is_new[start]])


def _runs(s: Position, ladder: Ladder, held: dict[int, int], wilds: list[int], size: int) -> Iterator[Cards]:
    """`held` has one suit's cards, each by its rank."""
    mask, window = sum(map(ladder.steps.__getitem__, held)), (1 << min(size, _LONGEST_ORDER)) - 1
    needed, ranks = size - len(wilds), ladder.ranks
    for start, end in [span for span in ladder.spans if (mask >> span[0] & window).bit_count() >= needed]:
        growing: list[tuple[Cards, list[int]]] = [((), wilds)]  # each run so far, and the wild cards that it has not
        for length, rank in enumerate(ranks[start:end], 1):
            longer = []
            for run, spare in growing:
                if rank in held:
                    longer.append(((*run, held[rank]), spare))
                for at in _unlike(s, spare) if len(spare) > 1 else range(len(spare)):
                    longer.append(((*run, spare[at]), spare[:at] + spare[at + 1 :]))
            if not (growing := longer):
                break
            if len(growing) >= 8:
                spend(s, len(growing) // 8)
            if length >= size:
                yield from [run for run, spare in growing if len(wilds) - len(spare) < length]


def _unlike(s: Position, cards: list[int]) -> list[int]:
    """Where the first card of each face stands."""
    faces = [*map(s.layout.deck.face_of.__getitem__, cards)]
    return [*map(faces.index, dict.fromkeys(faces))]


def makes_set(s: Position, cards: Sequence[int], least: Number, wild: Sequence[int]) -> bool:
    ranks = {*map(s.layout.deck.rank_of.__getitem__, plain_and_wild(s, cards, wild)[0])}
    return len(cards) >= whole(least) and len(ranks) == 1


def makes_run(s: Position, cards: Sequence[int], least: Number, wild: Sequence[int], order: Sequence[int]) -> bool:
    plain = plain_and_wild(s, cards, wild)[0]
    return len(cards) >= whole(least) and bool(plain) and fit_in_a_run(s, plain, len(cards), order)


def fit_in_a_run(s: Position, plain: Sequence[int], length: int, order: Sequence[int]) -> bool:
    """Whether some cards, none of them wild, can all be in one run of this length."""
    deck, ladder = s.layout.deck, ladder_of(tuple(order))
    suits, ranks = {*map(deck.suit_of.__getitem__, plain)}, {*map(deck.rank_of.__getitem__, plain)}
    if len(suits) != 1 or None in suits or len(ranks) != len(plain) or not ranks <= ladder.steps.keys():
        return False
    mask, window = sum(map(ladder.steps.__getitem__, ranks)), (1 << length) - 1
    return any(
        (mask >> start & window).bit_count() == len(ranks) and start + length <= end for start, end in ladder.spans
    )


def is_one_of(s: Position, cards: Sequence[int], lists: Melds) -> bool:
    """Whether they are the cards of one of the lists, in any order."""
    face = s.layout.deck.face_of.__getitem__
    wanted = sorted(map(face, cards))
    return any(len(each) == len(wanted) and sorted(map(face, each)) == wanted for each in lists)


def leftovers(s: Position, cards: Sequence[int], melds: Melds) -> tuple[Cards, ...]:
    """The longest first; and of two as long, the one that keeps the later cards."""
    face_of, copies = s.layout.deck.face_of, dict[int, int]()
    for at, card in enumerate(cards):  # a bit for each card, and for each face those of its copies
        copies[face_of[card]] = copies.get(face_of[card], 0) | 1 << at
    if not melds:  # only now, so that a card which is none fails with melds or without
        return (tuple(cards),)
    found = {(1 << len(cards)) - 1}
    for meld in melds:
        needs, fresh = [copies.get(face_of[card], 0) for card in meld], found
        while fresh:  # with twins, one meld can be made twice
            spend(s, len(fresh) // 8)
            fresh = {left for mask in fresh if (left := _less(mask, needs)) is not None} - found
            found |= fresh
            check_length(len(found))
    spend(s, len(found) * len(cards) // 64)
    masks = sorted(found, key=lambda mask: (mask.bit_count(), mask), reverse=True)
    return tuple([tuple([card for at, card in enumerate(cards) if mask >> at & 1]) for mask in masks])


def _less(mask: int, needs: list[int]) -> int | None:
    for copies in needs:
        if not (free := mask & copies):
            return None
        mask ^= free & -free
    return mask


def plain_and_wild(s: Position, cards: Sequence[int], wild: Sequence[int]) -> tuple[Sequence[int], list[int]]:
    face_of = s.layout.deck.face_of
    if not (faces := {*map(face_of.__getitem__, wild)}) or faces.isdisjoint(map(face_of.__getitem__, cards)):
        return cards, []
    wilds = [card for card in cards if face_of[card] in faces]
    return [card for card in cards if face_of[card] not in faces], wilds


def _each_once(s: Position, melds: Iterator[Cards]) -> tuple[Cards, ...]:
    """The first of those that are of the same cards."""
    face, firsts = s.layout.deck.face_of.__getitem__, dict[Cards, Cards]()
    for meld in melds:
        firsts.setdefault(tuple(sorted(map(face, meld))), meld)
        s.fuel -= 1
        if s.fuel < 0 or len(firsts) > LIST_ITEMS:
            check_length(len(firsts))
            spend(s, 0)
    return tuple(firsts.values())
