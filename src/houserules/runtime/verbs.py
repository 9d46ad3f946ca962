"""The verbs that move and show cards. Each keeps the seats' memory and the record up to date."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby

from houserules.model.chance import shuffled
from houserules.model.errors import Fault
from houserules.model.layout import SLOTS
from houserules.model.message import Message
from houserules.runtime.cards import card_at, copy_of
from houserules.runtime.lists import spend
from houserules.runtime.moves import Cards
from houserules.runtime.numbers import Number, whole
from houserules.runtime.position import Position
from houserules.runtime.record import MOVED, SHOWN, SHUFFLED, TURNED

# In place of a slot for `_lay`: a whole hand becomes another, though other cards may already have taken its place.
_WHOLE_HAND = 0


def _real(s: Position, me: int, cards: Sequence[int]) -> Cards:
    """Each card once, and a card on the table for each face."""
    if cards and min(cards) >= 0:
        return tuple(cards if len(cards) == 1 or len({*cards}) == len(cards) else dict.fromkeys(cards))
    real: dict[int, None] = {}
    for card in cards:
        real[card if card >= 0 else copy_of(s, card, me, list(real))] = None
    return tuple(real)


def _lift(s: Position, cards: Cards, source: int) -> Cards | None:
    """Take cards out of a zone. Gives their places, if it has slots."""
    zone = s.zones[source]
    taken = s.places.get(source)
    if taken is None:
        for card in cards:
            if zone[-1] == card:
                zone.pop()
            else:
                zone.remove(card)
        return None
    left: Cards = ()
    for card in cards:
        index = zone.index(card)
        del zone[index]
        left += (taken[index],)
        taken = taken[:index] + taken[index + 1 :]
    s.places = {**s.places, source: taken}
    return left


def _slot_in(s: Position, cards: Cards, to: int, place: int | None) -> Cards:
    """Put cards in the lowest free slots of a zone, or one card at a free place. Gives their places."""
    zone, taken = s.zones[to], s.places[to]
    filled: Cards = ()
    slot = place or to * SLOTS + 1
    for card in cards:
        while slot in taken:
            slot += 1
        index = bisect(taken, slot)
        zone.insert(index, card)
        taken = (*taken[:index], slot, *taken[index:])
        filled += (slot,)
    s.places = {**s.places, to: taken}
    return filled


def _lay(s: Position, cards: Cards, source: int, to: int, left: Cards | None, place: int | None = None) -> Cards:
    """Put lifted cards in a zone, and bring memory and the record up to date."""
    layout, where, known = s.layout, s.where, s.known
    filled = None
    if to in s.places:
        filled = _slot_in(s, cards, to, place)
    else:
        s.zones[to] += cards
        if to in layout.orders:
            s.zones[to].sort(key=layout.orders[to].__getitem__)
    saw = layout.eyes[source] | layout.eyes[to]
    if face_up := s.face_up:
        saw |= layout.everyone if face_up.issuperset(cards) else 0
        if layout.zones[source].name != layout.zones[to].name:
            s.face_up = face_up.difference(cards)
    for card in cards:
        where[card] = to
        known[card] |= saw
    if layout.watchers:
        saw |= _watching(s, cards, source, to)
    s.record = (s.record, MOVED, cards, source, to, saw, (left, filled) if left or filled else None, s.cause)
    if layout.fanned[source] and saw != layout.everyone and place != _WHOLE_HAND:
        # Whoever did not see which cards left a hand can no longer be sure of any. A whole hand leaves no doubt,
        # unless it is laid down in an order of its owner's choosing.
        rest = s.zones[source]
        if rest or not (layout.fanned[to] or len(cards) == 1):
            for card in {*rest, *cards} - face_up if face_up else (*rest, *cards):
                known[card] &= saw
    return cards


def _watching(s: Position, cards: Cards, source: int, to: int) -> int:
    """Who saw cards that have just moved, where a zone is `seen if`. The move itself can open or close such a zone."""
    saw = s.eyes(source)
    for card in cards:
        saw &= s.known[card]  # to those who did not know it, a zone that has just opened says nothing of what left
    saw |= s.eyes(to)
    for card in cards:
        s.known[card] |= saw
    return saw


def move(s: Position, me: int, cards: Cards, to: int) -> Cards:
    if len(cards) == 1 and cards[0] >= 0:
        source = s.where[cards[0]]
        return _lay(s, cards, source, to, _lift(s, cards, source))
    real = _real(s, me, cards)
    s.fuel -= len(real) // 8
    for source, run in _by_zone(s, real):
        _lay(s, run, source, to, _lift(s, run, source))
    return real


def move_all(s: Position, source: int, to: int) -> Cards:
    """`move(zone, to)`, the quick way."""
    cards = tuple(s.zones[source])
    s.fuel -= len(cards) // 8
    return cards and _lay(s, cards, source, to, _empty(s, source))


def move_top(s: Position, source: int, count: Number, to: int) -> Cards:
    """`move(top(zone, count), to)`, the quick way."""
    if count <= 0:
        return ()
    cards = tuple(s.zones[source][: -1 - (count if type(count) is int else whole(count)) : -1])
    s.fuel -= len(cards) // 8
    return cards and _lay(s, cards, source, to, _lift(s, cards, source))


def _empty(s: Position, source: int) -> Cards | None:
    """`_lift` for all of a zone's cards."""
    s.zones[source].clear()
    left = s.places.get(source)
    if left:
        s.places = {**s.places, source: ()}
    return left


def _by_zone(s: Position, cards: Cards) -> list[tuple[int, Cards]]:
    """The cards in runs that lie in one zone."""
    where = s.where
    for card in cards:
        if where[card] != where[cards[0]]:
            return [(zone, tuple(run)) for zone, run in groupby(cards, where.__getitem__)]
    return [(where[cards[0]], cards)] if cards else []


def move_to_place(s: Position, me: int, card: int, place: int) -> None:
    real = _real(s, me, (card,))
    source, free = s.where[real[0]], card_at(s, place) in (None, real[0])
    _lay(s, real, source, place // SLOTS, _lift(s, real, source), place if free else None)


def swap_places(s: Position, a: int, b: int) -> None:
    cards = []
    for place in (a, b):
        if (card := card_at(s, place)) is None:
            raise Fault(Message("there is no card at {place}", place=s.layout.place_name(place)))
        cards.append((card,))
    if a != b:
        _lift(s, cards[0], a // SLOTS)
        _lift(s, cards[1], b // SLOTS)
        _lay(s, cards[0], a // SLOTS, b // SLOTS, (a,), b)
        _lay(s, cards[1], b // SLOTS, a // SLOTS, (b,), a)


def rotate(s: Position, zones: Sequence[int]) -> None:
    ring, hands = [*dict.fromkeys(zones)], s.layout.fanned
    lifted = [(tuple(s.zones[zone]), _empty(s, zone)) for zone in ring]
    for index, (cards, left) in enumerate(lifted):
        if cards:
            to = ring[(index + 1) % len(ring)]
            s.fuel -= len(cards) // 8
            _lay(s, cards, ring[index], to, left, _WHOLE_HAND if hands[to] else None)


def deal_out(s: Position, zones: Sequence[int], each: Number | None = None) -> None:
    source = s.layout.stock
    stock, hands = s.zones[source], len(zones)
    needed = len(stock) if each is None else max(0, whole(each)) * hands
    if needed > len(stock):
        raise Fault(Message("this deals {needed} cards, but the stock has {count}", needed=needed, count=len(stock)))
    if hands and needed:
        s.fuel -= needed // 8
        dealt = tuple(stock[: -1 - needed : -1])
        del stock[-needed:]
        for index, zone in enumerate(zones[:needed]):
            _lay(s, dealt[index::hands], source, zone, None)


def deal_shares(s: Position, zones: Sequence[int], numbers: Sequence[Number], flags: int | None = None) -> None:
    """`flags` is as for `in_match`, if a seat can be out."""
    if len(zones) != len(numbers):
        raise Fault(
            Message("this has {count} numbers of cards for {other} zones", count=len(numbers), other=len(zones))
        )
    if numbers and numbers.count(first := numbers[0]) == len(numbers) and first is not None:
        return deal_out(s, zones if flags is None else in_match(s, zones, flags), first)
    shares = [(zone, max(0, whole(number))) for zone, number in zip(zones, numbers, strict=True)]
    if flags is not None:
        shares = [share for share in shares if in_match(s, share[:1], flags)]
    source, needed = s.layout.stock, sum([count for _, count in shares])
    if needed > len(stock := s.zones[source]):
        raise Fault(Message("this deals {needed} cards, but the stock has {count}", needed=needed, count=len(stock)))
    s.fuel -= needed // 8
    hands: list[list[int]] = [[] for _ in shares]
    for lap in range(max([count for _, count in shares], default=0)):
        for hand, (_, count) in zip(hands, shares, strict=True):
            if lap < count:
                hand.append(stock.pop())
    for hand, (zone, _) in zip(hands, shares, strict=True):
        if hand:
            _lay(s, tuple(hand), source, zone, None)


def shuffle(s: Position, zone: int) -> None:
    cards = s.zones[zone]
    spend(s, len(cards) // 8)
    cards[:] = shuffled(cards, s.next_stream())
    if zone in s.layout.orders:
        cards.sort(key=s.layout.orders[zone].__getitem__)
    s.face_up = s.face_up and s.face_up.difference(cards)
    saw, known = s.eyes(zone), s.known
    for card in cards:
        known[card] = saw
    s.record = (s.record, SHUFFLED, zone, s.cause)


def show(s: Position, me: int, cards: Sequence[int], seats: Sequence[int]) -> None:
    saw = 0
    for seat in seats:
        saw |= 1 << seat
    saw = s.layout.audience(saw)
    real = _real(s, me, cards)
    s.fuel -= len(real) // 8
    for zone, shown in _by_zone(s, real):
        for card in shown:
            s.known[card] |= saw
        s.record = (s.record, SHOWN, shown, saw, zone, _places_of(s, shown, zone), s.cause)


def turn_over(s: Position, me: int, cards: Sequence[int], up: bool) -> None:
    changed, everyone = tuple([card for card in _real(s, me, cards) if (card in s.face_up) != up]), s.layout.everyone
    s.fuel -= len(cards) // 8
    s.face_up = s.face_up.symmetric_difference(changed)
    for zone, turned in _by_zone(s, changed):
        for card in turned:
            s.known[card] = everyone
        s.record = (s.record, TURNED, turned, everyone, zone, _places_of(s, turned, zone), s.cause, up)


def _places_of(s: Position, cards: Cards, zone: int) -> Cards | None:
    slots = s.places.get(zone)
    return tuple([slots[s.zones[zone].index(card)] for card in cards]) if slots else None


def in_match(s: Position, zones: Sequence[int], flags: int) -> list[int]:
    """The zones, less those of players who are out of the match. `flags` is where the var `in_match` is kept."""
    return [zone for zone in zones if (owner := s.layout.zones[zone].owner) is None or s.vars[flags + owner]]
