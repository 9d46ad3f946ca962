"""The verbs that move and show cards. Each keeps the seats' memory and the record up to date."""

from bisect import bisect
from collections.abc import Sequence
from itertools import count, groupby

from houserules.builtins.cards import card_at, copy_of
from houserules.builtins.lists import spend
from houserules.builtins.numbers import Number, whole
from houserules.builtins.table import declare, runtime
from houserules.model.chance import shuffled
from houserules.model.errors import Fault
from houserules.model.layout import SLOTS
from houserules.model.position import Position
from houserules.model.record import MOVED, SHOWN, SHUFFLED
from houserules.model.types import CARD, CARDS, NUMBER, PLACE, PLAYER, PLAYERS, TEXT, ZONE, list_of

Cards = tuple[int, ...]


def _real(s: Position, me: int, cards: Sequence[int]) -> Cards:
    """Each card once, and a card on the table for each face."""
    real: dict[int, None] = {}
    for card in cards:
        real[card if card >= 0 else copy_of(s, card, me, list(real))] = None
    return tuple(real)


def _lift(s: Position, cards: Cards, source: int) -> Cards | None:
    """Take cards out of a zone. Gives their places, if it has slots."""
    zone = s.zones[source]
    if source in s.places:
        taken = s.places[source]
        left = tuple([taken[zone.index(card)] for card in cards])
        s.places = {**s.places, source: tuple([place for place in taken if place not in left])}
    else:
        left = None
    for card in cards:
        if zone[-1] == card:
            zone.pop()
        else:
            zone.remove(card)
    return left


def _lay(s: Position, cards: Cards, source: int, to: int, left: Cards | None, place: int | None = None) -> int:
    """Put lifted cards in a zone, and record it. Gives who saw them."""
    saw = s.eyes(source) | s.eyes(to)
    zone, where, known = s.zones[to], s.where, s.known
    filled = None
    if to in s.places:
        taken = list(s.places[to])
        free = (slot for slot in count(to * SLOTS + 1) if slot not in taken)
        filled = (place,) if place else tuple([next(free) for _ in cards])
        for card, slot in zip(cards, filled, strict=True):
            index = bisect(taken, slot)
            taken.insert(index, slot)
            zone.insert(index, card)
        s.places = {**s.places, to: tuple(taken)}
    else:
        zone += cards
    for card in cards:
        where[card] = to
        known[card] |= saw
    s.record = (s.record, MOVED, cards, source, to, saw, (left, filled) if left or filled else None)
    return saw


def _transfer(s: Position, cards: Cards, source: int, to: int, place: int | None = None) -> None:
    layout = s.layout
    saw = _lay(s, cards, source, to, _lift(s, cards, source), place)
    if layout.hands[source] and saw != layout.everyone:
        # Whoever did not see which cards left a hand can no longer be sure of any. A whole hand leaves no doubt,
        # unless it is laid down in an order of its owner's choosing.
        rest, known = s.zones[source], s.known
        if rest or not (layout.hands[to] or len(cards) == 1):
            for card in (*rest, *cards):
                known[card] &= saw


@runtime
def move(s: Position, me: int, cards: Sequence[int], to: int) -> Cards:
    real = _real(s, me, cards)
    if len(real) > 32:
        spend(s, len(real) // 32)
    for source, run in [(source, tuple(run)) for source, run in groupby(real, s.where.__getitem__)]:
        _transfer(s, run, source, to)
    return real


@runtime
def move_to_place(s: Position, me: int, card: int, place: int) -> None:
    real = _real(s, me, (card,))
    _transfer(s, real, s.where[real[0]], place // SLOTS, place if card_at(s, place) is None else None)


@runtime
def swap_places(s: Position, a: int, b: int) -> None:
    cards = []
    for place in (a, b):
        if (card := card_at(s, place)) is None:
            raise Fault(f"there is no card at {s.layout.place_name(place)}")
        cards.append((card,))
    if a != b:
        _lift(s, cards[0], a // SLOTS)
        _lift(s, cards[1], b // SLOTS)
        _lay(s, cards[0], a // SLOTS, b // SLOTS, (a,), b)
        _lay(s, cards[1], b // SLOTS, a // SLOTS, (b,), a)


@runtime
def rotate(s: Position, zones: Sequence[int]) -> None:
    ring = list(dict.fromkeys(zones))
    contents = [tuple(s.zones[zone]) for zone in ring]
    spend(s, sum(map(len, contents)) // 32)
    lifted = [_lift(s, cards, zone) for zone, cards in zip(ring, contents, strict=True)]
    for source, to, cards, left in zip(ring, ring[1:] + ring[:1], contents, lifted, strict=True):
        if cards:
            _lay(s, cards, source, to, left)


@runtime
def deal_out(s: Position, zones: Sequence[int], each: Number | None = None) -> None:
    source = s.layout.stock
    stock = s.zones[source]
    needed = len(stock) if each is None else max(0, whole(each)) * len(zones)
    if needed > len(stock):
        raise Fault(f"this deals {needed} cards, but the stock has {len(stock)}")
    if not zones:
        return
    dealt = tuple(stock[len(stock) - needed :][::-1])
    del stock[len(stock) - needed :]
    left = s.places.get(source)
    for index, zone in enumerate(zones[:needed]):
        _lay(s, dealt[index :: len(zones)], source, zone, left)


@runtime
def shuffle(s: Position, zone: int) -> None:
    cards = s.zones[zone]
    spend(s, len(cards) // 8)
    cards[:] = shuffled(cards, s.next_stream())
    saw, known = s.eyes(zone), s.known
    for card in cards:
        known[card] = saw
    s.record = (s.record, SHUFFLED, zone)


@runtime
def show(s: Position, me: int, cards: Sequence[int], seats: Sequence[int]) -> None:
    saw = 0
    for seat in seats:
        saw |= 1 << seat
    saw = s.layout.audience(saw)
    real = _real(s, me, cards)
    spend(s, len(real) // 32)
    for zone, run in groupby(real, s.where.__getitem__):
        shown = tuple(run)
        for card in shown:
            s.known[card] |= saw
        slots = s.places.get(zone)
        at = tuple([slots[s.zones[zone].index(card)] for card in shown]) if slots else None
        s.record = (s.record, SHOWN, shown, saw, zone, at)


_ZONES = list_of(ZONE)
_INTO = "on top of a zone, or into its lowest free slot"

MOVE_ONE = declare("verb", "move", None, "move(s, me, (_0,), _1)", f"Moves a card {_INTO}.", card=CARD, to=ZONE)
MOVE = declare("verb", "move", None, "move(s, me, _0, _1)", "Moves cards, in order.", cards=CARDS, to=ZONE)
declare(
    "verb",
    "move",
    None,
    "move_to_place(s, me, _0, _1)",
    "Moves a card into a slot, or if that is taken, the lowest free one.",
    card=CARD,
    to=PLACE,
)
declare("verb", "swap", None, "rotate(s, (_0, _1))", "Exchanges the cards of two zones.", a=ZONE, b=ZONE)
declare("verb", "swap", None, "swap_places(s, _0, _1)", "Exchanges the cards in two slots.", a=PLACE, b=PLACE)
declare("verb", "rotate", None, "rotate(s, _0)", "Each zone's cards go to the next zone, all at once.", zones=_ZONES)
_DEALS = "Deals {} from the top of the stock, one at a time round the zones."
declare("verb", "deal_out", None, "deal_out(s, _0, _1)", _DEALS.format("`n` cards each"), zones=_ZONES, n=NUMBER)
declare("verb", "deal_out", None, "deal_out(s, _0)", _DEALS.format("every card"), zones=_ZONES)
declare("verb", "shuffle", None, "shuffle(s, _0)", "Shuffles a zone. Whoever cannot see it forgets it.", zone=ZONE)
declare("verb", "show", None, "show(s, me, (_0,), (_1,))", "Gives a player a glimpse of a card.", card=CARD, to=PLAYER)
declare("verb", "show", None, "show(s, me, (_0,), _1)", "Shows a card to several players.", card=CARD, to=PLAYERS)
declare("verb", "show", None, "show(s, me, _0, (_1,))", "Shows cards to a player.", cards=CARDS, to=PLAYER)
declare("verb", "show", None, "show(s, me, _0, _1)", "Shows cards to several players.", cards=CARDS, to=PLAYERS)
SAY = declare(
    "verb",
    "say",
    None,
    "",  # the compiler fills the sentence's blanks
    "Writes a sentence in the log, with each `{name}` filled in. A card is named only to those who know it.",
    sentence=TEXT,
)

# The verbs after which a zone may have grown or shrunk.
MOVING = ("move", "swap", "rotate", "deal_out")
