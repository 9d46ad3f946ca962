"""A search may drop a branch only if no move lies in it. HOUSERULES_FUZZ sets how many conditions are generated."""

import os
import random
import re
from collections import Counter
from itertools import permutations

from houserules.model.limits import STEPS
from houserules.runtime.asks import asked_offers
from houserules.runtime.outlook import Between, Some

COUNT = int(os.environ.get("HOUSERULES_FUZZ", 300 if os.environ.get("HOUSERULES_ALL") else 100))
FIRST = int(os.environ.get("HOUSERULES_FUZZ_FROM", 0))
HAND = ["1-oros", "2-oros", "3-oros", "3-copas", "3-copas", "12-copas", "7-bastos"]
# For each type: its leaves, and then its forms. Between them they use every built-in that has `prunes`.
FORMS = {
    "B": (
        ["consecutive(<C>)", "<N> == <N>", "<N> != <N>", "<N> < <N>", "<N> >= <N>", "<K> in <C>", "<K> == <K>"],
        ["not (<B>)", "(<B> and <B>)", "(<B> or <B>)", "<C> == <C>", "<L> == <L>", "<L> != <L>", "<L> < <L>",
         "<N> in <L>", "<N> in <N>..<N>", "all(<P> for c in <C>)", "any(<P> for c in <C>)", "<L> in [<L>, <L>]",
         "count(<C>) > 0", "all(a == b or a.rank != b.rank for a in cards for b in cards)", "(<B>) == (<B>)",
         "distinct(<C>) == <C>", "<K>.suit == <K>.suit"],
    ),
    "P": (["c.suit == oros", "c.rank > 2", "c != 3-copas"], ["c.rank == <N>", "c.suit != <K>.suit", "c in <C>"]),
    "N": (
        ["0", "1", "2", "3", "6", "count(<C>)", "sum(<L>)", "<K>.rank"],
        ["max(<L>)", "min(<L>)", "(<N> + <N>)", "(<N> - <N>)", "(<N> * <N>)", "(<N> / 2)", "(6 / <N>)", "abs(<N>)",
         "(-<N>)", "min(<N>, <N>)", "max(<N>, <N>)", "mod(<N>, 3)", "(<N> if <B> else <N>)", "count(<L>)", "(<L>)[<N>]",
         "first(<L>)", "last(<L>)"],
    ),
    "K": (["first(<C>)", "last(<C>)", "last(cards)", "3-copas"], ["top(<C>)", "(<C>)[2]", "(<C>)[<N>]"]),
    "C": (
        ["cards"] * 5 + ["[1-oros, 3-copas]"],
        ["[c for c in <C> if <P>]", "[c for c in <C> sorted by c.rank]", "[c for c in <C> sorted by -c.rank * <N>]",
         "reversed(<C>)", "distinct(<C>)", "(<C> + <C>)", "(hand - <C>)", "(<C> - <C>)", "[<K>, <K>]", "first(<C>, 2)",
         "combined([<C>, <C>])", "(<C> if <B> else <C>)", "combined([[c, c] for c in <C> if <P>])"],
    ),
    "L": (
        ["cards.rank", "<C>.rank", "[3, 3]", "[1, 2, 3]"],
        ["distinct(<L>)", "(<N>..<N>)", "(<L> - <L>)", "((1..4) - <L>)", "(<L> + <L>)", "[<N>, <N>]", "reversed(<L>)",
         "[c.rank - <N> for c in <C>]", "[n for n in <L> sorted by n]"],
    ),
}  # fmt: skip


def made(rng, kind, depth, forms=FORMS):
    leaves, others = forms[kind]
    form = rng.choice(
        leaves + others
        if depth > 0
        else leaves
        if depth > -2
        else [each for each in leaves if "<" not in each] or leaves
    )
    return re.sub(r"<([A-Z])>", lambda blank: made(rng, blank[1], depth - 1, forms), form)


def holds(test, s, *args):
    s.fuel = STEPS
    try:
        return test(s, (0,), *args)
    except Exception:
        return False


def offering(tiny, argument, condition, twins=True):
    hand = HAND if twins else [*dict.fromkeys(HAND)]
    house = f"""
        deck *= {1 + twins}
        action lay({argument})
        replace to deal: deal_out([hand], {len(hand)})
        replace to turn: ask me to lay or pass
        rule fussy "x": forbid lay if count(discard) == 0 or not ({condition})
    """
    s = tiny.start("", house, deal={"P1.hand": hand})._position
    hand = s.zones[s.where[next(card for card, zone in enumerate(s.where) if s.layout.zones[zone].key == "P1.hand")]]
    s.zones[[zone.key for zone in s.layout.zones].index("discard")].append(s.zones[s.layout.stock][0])
    return s, asked_offers(s, 0)[0], hand


def test_no_list_of_cards_is_ruled_out_that_is_legal(tiny):
    counts = Counter()
    for seed in range(FIRST, FIRST + COUNT):
        rng = random.Random(seed)
        condition = made(rng, "B", rng.randint(1, 3))
        s, offer, hand = offering(tiny, "cards: some of hand", condition, twins=bool(seed % 2))
        for _ in range(30 if offer.search else 0):
            cards, placed, least = rng.sample(hand, len(hand)), rng.randint(1, 2), rng.randint(0, 2)
            sure, most = placed + rng.randint(0, 1), least + rng.randint(0, 1)
            vague = Some(tuple(cards[:sure]), placed, cards[sure : sure + rng.randint(3, 4)], least, most)
            rests = (
                rest
                for amount in range(least, most + 1)
                for rest in permutations([*cards[placed:sure], *vague.pool], amount + sure - placed)
                if set(cards[placed:sure]) <= set(rest)
            )
            legal = next((rest for rest in rests if holds(offer.legal, s, (*cards[:placed], *rest))), None)
            may_work = holds(offer.search.outlook, s, cards[0], vague)
            assert may_work or legal is None, (seed, condition, [*map(s.layout.deck.name, [*cards[:placed], *legal])])
            counts[bool(may_work), legal is not None] += 1
    assert counts[False, False] > counts[True, False] and counts[True, True] > COUNT


def test_no_stretch_of_a_wide_range_is_ruled_out_that_has_a_legal_number(tiny):
    plain = {
        kind: tuple([form for form in part if not re.search("<[CKP]>|cards", form)] for part in parts)
        for kind, parts in FORMS.items()
    }
    plain["N"][0].extend(["chips"] * 5)
    pruned = 0
    for seed in range(FIRST, FIRST + COUNT // 2):
        rng = random.Random(seed)
        condition = made(rng, "B", rng.randint(1, 3), plain)
        s, offer, _ = offering(tiny, "chips: -5..20000 * count(discard)", condition)
        for _ in range(20):
            numbers = range(low := rng.randint(-5, 8), low + rng.randint(2, 6))
            if not holds(offer.outlooks[0], s, Between(low, numbers[-1])):
                pruned += 1
                assert not [n for n in numbers if holds(offer.allows, s, (n,))], (seed, condition)
    assert pruned > COUNT
