"""Reading cards, zones and places."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from houserules.builtins.lists import last_few
from houserules.builtins.numbers import Number
from houserules.builtins.table import declare, runtime
from houserules.model import deck
from houserules.model.errors import Fault
from houserules.model.layout import SLOTS
from houserules.model.position import Position
from houserules.model.types import ANY, CARD, CARDS, FLAG, NUMBER, PLACE, PLAYER, RANK, SUIT, ZONE, list_of


@runtime
def faces(cards: Any, face_of: Sequence[int]) -> Any:
    """The same card or lists of cards, as faces, so that twins compare equal."""
    if cards is None:
        return None
    if type(cards) is int:
        return face_of[cards]
    return tuple([face_of[card] if type(card) is int else faces(card, face_of) for card in cards])


@runtime
def top_few(cards: Sequence[int], count: Number) -> Sequence[int]:
    return last_few(cards, count)[::-1]


@runtime
def consecutive(cards: Sequence[int], rank_of: Sequence[int], rank_after: dict[int, int]) -> bool:
    return all(rank_after.get(rank_of[low]) == rank_of[high] for low, high in pairwise(cards))


@runtime
def places(s: Position, zones: Sequence[int]) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for zone in zones:
        if zone not in s.places:
            raise Fault(f"{s.layout.zones[zone].key} has no slots")
        found += s.places[zone]
    return found


@runtime
def card_at(s: Position, place: int) -> int | None:
    zone = place // SLOTS
    taken = s.places[zone]
    return s.zones[zone][taken.index(place)] if place in taken else None


def copy_of(s: Position, face: int, seat: int | None = None, but: Sequence[int] = ()) -> int:
    """The card that a rule means by a name such as `7-oros`: the seat's own copy, if it has one."""
    copies = [card for card in s.layout.deck.copies(face) if card not in but]
    if not copies:
        raise Fault(f"the deck has no {'other ' if but else ''}{s.layout.deck.name(face)}")
    return min(copies, key=lambda card: (s.layout.zones[s.where[card]].owner != seat, s.where[card]))


@runtime
def holder(s: Position, card: int) -> int | None:
    if card >= 0:
        return s.layout.zones[s.where[card]].owner
    owners = [s.layout.zones[s.where[copy]].owner for copy in s.layout.deck.copies(card)]
    return min((owner for owner in owners if owner is not None), default=None)


@runtime
def choosable(s: Position, seat: int, choices: Sequence[Any], are_cards: bool) -> Sequence[Any]:
    """An action's choices, each once. Offering a card by name must not give it away."""
    if None in choices:
        raise Fault("one of these choices is none")
    if are_cards:
        for card in choices:
            if card >= 0 and not (s.known[card] | s.eyes(s.where[card])) >> seat & 1:
                where = s.layout.zones[s.where[card]].key
                remedy = "show it first, give its zone slots, or use random()"
                raise Fault(f"{s.layout.seats[seat]} would choose a card that they cannot see, in {where}: {remedy}")
    return tuple(dict.fromkeys(choices))


JOKER = declare("value", "joker", CARD, str(deck.JOKER), "A joker, or its rank, which is 0. A joker's suit is `none`.")
declare("value", "suits", list_of(SUIT), "SUITS", "The suits, in the order declared.")
declare(
    "value", "every_card", CARDS, "EVERY_CARD", "One card of each suit and rank declared: what decks are made from."
)

CONTENTS = declare("inner", "contents", CARDS, "zones[_0]", "", live=True, zone=ZONE)
FACES = declare("inner", "faces", ANY, "faces(_0, FACE)", "", cards=ANY)
CHOOSABLE = declare("inner", "choosable", ANY, "choosable(s, _0, _1, _2)", "", live=True, me=PLAYER, of=ANY, cards=FLAG)

RANK_OF = declare("field", "rank", RANK, "RANK[_0]", "The card's rank, which is also its number.", card=CARD)
SUIT_OF = declare("field", "suit", SUIT, "SUIT[_0]", "The card's suit.", card=CARD)
CARD_AT = declare(
    "field", "card", CARD, "card_at(s, _0)", "The card that lies there, or `none`.", live=True, place=PLACE
)
declare("field", "slot", NUMBER, f"_0 % {SLOTS}", "The number of the slot.", place=PLACE)
declare("field", "owner", PLAYER, f"OWNER[_0 // {SLOTS}]", "Whose slot it is.", place=PLACE)
declare("field", "owner", PLAYER, "OWNER[_0]", "Whose zone it is; `none` if it is shared.", zone=ZONE)
declare("field", "owner", PLAYER, "holder(s, _0)", "Whose zone the card is in, or `none`.", live=True, card=CARD)

TOP = declare(
    "function", "top", CARD, "_0[-1]", "The top card.", fault="there is no top card: the zone is empty", zone=CARDS
)
TOP_FEW = declare(
    "function", "top", CARDS, "top_few(_0, _1)", "The top `n` cards, top first, or all there are.", zone=CARDS, n=NUMBER
)
CONSECUTIVE = declare(
    "function",
    "consecutive",
    FLAG,
    "consecutive(_0, RANK, RANK_AFTER)",
    "Whether each card has the next rank up from the one before, among the ranks in the deck.",
    live=True,
    cards=CARDS,
)
_PLACES = list_of(PLACE)
PLACES_IN = declare("function", "places", _PLACES, "places(s, (_0,))", "A zone's occupied slots.", live=True, zone=ZONE)
PLACES_IN_ALL = declare(
    "function", "places", _PLACES, "places(s, _0)", "The occupied slots of several.", live=True, zones=list_of(ZONE)
)
