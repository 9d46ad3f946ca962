"""What stays the same through a game: its seats, cards and zones, and what things are called."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from houserules.model import types
from houserules.model.deck import Deck
from houserules.model.text import CardName, Text, spell

# A place is `zone * SLOTS + slot number`. No zone can hold this many cards.
SLOTS = 1000


class Zone(NamedTuple):
    """One zone on the table. A `per player` zone is one of these for each seat."""

    name: str  # as declared: "row"
    key: str  # as in a view or a table file: "Ana.row"
    owner: int | None
    sight: str  # "open", "private", "hidden" or "seen if"
    slots: bool
    stacked: bool  # drawn as its top card
    held: bool = False  # the one of its owner's zones that a table shows as their hand
    is_stock: bool = False
    which: str = ""  # the suit, member or number that it is for, if there is one for each
    kept_sorted: bool = False
    told: Text | None = None  # the log's sentence for `{cards}` that come to it
    comes_and_goes: bool = False  # whether it is drawn only while it has cards

    @property
    def fanned(self) -> bool:
        """Whether its owner can shuffle it about, so that nobody else knows one of its cards by position."""
        return self.owner is not None and self.sight in ("private", "seen if") and not self.slots

    @property
    def is_pile(self) -> bool:
        """Whether its cards can lie face down in an order that nobody may change."""
        return self.sight != "open" and not (self.fanned or self.slots)

    def spoken(self, seats: Sequence[str]) -> Text:
        name = Text(self.name.replace("_", " ").strip())
        if self.which.isdigit():
            return Text("{zone} {number}", zone=name, number=self.which)
        if self.which:
            return Text("the {zone} of {which}", zone=name, which=Text(self.which))
        if self.owner is None:
            return Text("the {zone}", zone=name)
        return Text("{owner}'s {zone}", owner=seats[self.owner], zone=name)


class Var(NamedTuple):
    """One var on the table, or a let that is `shown`. One `per player` or `per team` is one of these for each seat."""

    name: str
    key: str  # as in a view or a table file: "Ana.called"
    owner: int | None
    type: types.Type
    label: Text | None  # if it is `shown` or `private`
    per_team: bool = False  # whether it is always the same for partners
    secret_among: tuple[Any, ...] | None = None  # the values that it can have, if it is `private`
    lasts: bool = False  # from round to round
    home: str = ""  # the file that brought in its name, since two files can each have a private var of one name

    @property
    def public(self) -> bool:
        return self.label is not None and self.secret_among is None


class Layout:
    def __init__(self, seats: Sequence[str], deck: Deck, zones: Sequence[Zone]) -> None:
        self.seats = tuple(seats)
        # Each side's seats. They sit in turn, and are set once the options are known.
        self.teams: tuple[tuple[int, ...], ...] = tuple((seat,) for seat in range(len(seats)))
        self.deck = deck
        self.zones = tuple(zones)
        self.stock = next(index for index, zone in enumerate(zones) if zone.is_stock)
        self.bystander = len(seats)  # a seat past the last, who sees only what is open or shown to all
        self.everyone = (2 << self.bystander) - 1
        # Who sees each zone, a bit a seat. A `seen if` zone has a function of the position in `watchers` instead.
        self.eyes = [self._fixed_eyes(zone) for zone in zones]
        self.watchers: dict[int, Callable[[Any, int | None], int]] = {}
        self.orders: dict[int, Sequence[Any]] = {}  # for a zone that is kept sorted, each card's key
        self.no_places: dict[int, tuple[int, ...]] = {index: () for index, zone in enumerate(zones) if zone.slots}
        self.fanned = [zone.fanned for zone in zones]

    @property
    def has_partners(self) -> bool:
        return len(self.teams) < len(self.seats)

    def team_of(self, seat: int) -> tuple[int, ...]:
        return self.teams[seat % len(self.teams)]

    def sharing(self, var: Var) -> tuple[int, ...]:
        """The seats whose var it is."""
        return () if var.owner is None else self.team_of(var.owner) if var.per_team else (var.owner,)

    def _fixed_eyes(self, zone: Zone) -> int:
        if zone.sight == "private" and zone.owner is not None:
            return 1 << zone.owner
        return self.everyone if zone.sight == "open" else 0

    def audience(self, eyes: int) -> int:
        """Some seats' bits, with the bystander's too if they are all there."""
        return self.everyone if eyes == self.everyone >> 1 else eyes

    def holder(self, zone: Zone) -> str:
        """What goes before the dot in a place: the zone's key, or for an owner's first zone with slots, their name."""
        first = next(other for other in self.zones if other.slots and other.owner == zone.owner)
        return self.seats[zone.owner] if zone.owner is not None and zone == first else zone.key

    def spoken_place(self, place: int) -> Text:
        zone, slot = self.zones[place // SLOTS], place % SLOTS
        if zone.owner is not None and self.holder(zone) != zone.key:
            return Text("{owner}'s card {slot}", owner=self.seats[zone.owner], slot=slot)
        return Text("card {slot} of {zone}", slot=slot, zone=zone.spoken(self.seats))

    def place_name(self, place: int) -> str:
        return f"{self.holder(self.zones[place // SLOTS])}.{place % SLOTS}"

    def plain(self, value: Any, kind: types.Type) -> Any:
        """A value as programs and table files see it: names in place of the engine's integers."""
        if value is None:
            return None
        if kind.item:
            return [self.plain(item, kind.item) for item in value]
        if kind.members:
            return kind.members[value]
        match kind:
            case types.CARD:
                return self.deck.name(value)
            case types.SUIT:
                return self.deck.suits[value].name
            case types.PLAYER:
                return self.seats[value]
            case types.PLACE:
                return self.place_name(value)
            case types.ZONE:
                return self.zones[value].key
            case types.RANK if (name := self.deck.rank_name(value)) != str(value):
                return name
        return value

    def typed(self, value: Any, kind: types.Type) -> str:
        """A value as it is typed in a move."""
        if kind.item:
            return " ".join(self.typed(item, kind.item) for item in value)
        return spell(self.plain(value, kind))

    def spoken(self, value: Any, kind: types.Type) -> object:
        """A value as it fills a blank in a `Text`, where the game's own words can be translated."""
        if value is None:
            return None
        if kind.item:
            return [self.spoken(item, kind.item) for item in value]
        if kind == types.CARD and (suit := self.deck.suit_of[value]) is not None:
            return CardName(self.spoken(self.deck.rank_of[value], types.RANK), self.spoken(suit, types.SUIT))
        if kind == types.CARD:
            return CardName(Text(self.deck.name(value)), None)
        if kind == types.RANK and (called := self.deck.rank_called(value)) != str(value):
            return Text(called)
        if kind == types.ZONE:
            return self.zones[value].spoken(self.seats)
        if kind == types.PLACE:
            return self.spoken_place(value)
        if kind.members:
            return Text(kind.members[value].replace("_", " ").strip())
        plain = self.plain(value, kind)
        return Text(plain) if isinstance(plain, str) and kind != types.PLAYER else plain
