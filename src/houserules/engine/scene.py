"""The table as one viewer sees it now: all that a front end draws from."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from houserules.engine.displays import groups_in, if_it_works, left_out_if_it_fails
from houserules.engine.sight import REFEREE, admits, bits, knows, map_cards, sees
from houserules.model import types
from houserules.model.deck import JOKER
from houserules.model.layout import SLOTS, Layout, Var, Zone
from houserules.model.text import Text, briefly
from houserules.runtime.asks import sealed_moves, waiting
from houserules.runtime.moves import Move
from houserules.runtime.position import Position
from houserules.runtime.program import Program, ShownLet


class Face(NamedTuple):
    name: str  # as typed: "7-oros"
    text: object  # as spoken, for a blank in a `Text`
    rank: str  # "7", "queen", or the name of a card with no suit
    number: int
    suit: str | None
    colour: str | None
    called: str  # its rank's name, if it has one: "rey"

    @property
    def brief(self) -> object:
        return briefly(self.text)


class Group(NamedTuple):
    """Some cards of a hand that belong together, such as a meld."""

    label: Text
    cards: tuple[Face, ...]


class Pile(NamedTuple):
    """A zone and its cards, from the bottom up."""

    zone: Zone
    cards: list[Face | None]  # None for one that is face down
    slots: list[int] | None  # each card's slot number
    places: list[str] | None  # and the name of that place
    face_up: frozenset[int] = frozenset()  # the indexes of the cards that have been turned up for all to see
    groups: tuple[Group, ...] = ()  # No card is in two.


class Counted(NamedTuple):
    """A player's cards at the end of a round, as its summary shows them."""

    known: Sequence[Face]
    worth: Mapping[str, int | Fraction]  # by a card's name, if the rules say what cards count
    groups: tuple[Group, ...]
    unknown: int  # how many others there are


class Value(NamedTuple):
    plain: Any  # as `Layout.plain` gives it, with None for each card that the viewer does not know
    text: object  # for a blank in a `Text`


class Shown(NamedTuple):
    var: Var
    value: Value


class Scene(NamedTuple):
    viewer: int
    seats: tuple[str, ...]
    piles: list[Pile]
    vars: list[Shown]
    scores: list[int | Fraction]
    to_act: int | None
    player: int | None  # who holds the turn
    dealer: int | None
    direction: int  # 1 while play goes in seat order, -1 against it, and 0 if the rules do not say
    order: Mapping[str, int]  # by its name, where each card of the deck stands in a sorted hand
    round: int
    rounds: int | None  # None if a house rule says otherwise when the match ends
    teams: tuple[tuple[int, ...], ...]  # each side's seats
    out: tuple[int, ...]  # the seats that are out of the match
    waiting: tuple[int, ...]  # `to_act` is the first
    at_once: str  # "together" or "first", while several players are asked
    sealed: Mapping[int, Move | None]  # the seats that have chosen; the move is there if it is the viewer's own
    counted: Mapping[int, Counted] = {}  # by seat, once a round is over


@lru_cache(maxsize=4096)
def face(layout: Layout, card: int) -> Face:
    deck = layout.deck
    number, suit = deck.rank_of[card], deck.suit_of[card]
    name, colour = (None, None) if suit is None else deck.suits[suit]
    return Face(
        deck.name(card),
        layout.spoken(card, types.CARD),
        deck.rank_name(number),
        number,
        name,
        colour,
        deck.rank_called(number),
    )


def faces(layout: Layout) -> list[Face]:
    """Each different card of the deck, by suit and then by rank."""
    return list({each.name: each for each in (face(layout, card) for card in range(layout.deck.size))}.values())


def declared_faces(layout: Layout) -> list[Face]:
    """Each card that the game's suits and ranks allow, and the joker."""
    return [face(layout, card) for card in (*layout.deck.faces.values(), JOKER)]


def scene(s: Position, program: Program, viewer: int) -> Scene:
    layout, code = s.layout, program.code
    shown = [
        Shown(var, value_of(layout, value, var.type, lambda card: knows(s, card, viewer)))
        for var, value in zip(program.vars, s.vars, strict=True)
        if var.public or viewer == REFEREE or (var.label and viewer in layout.sharing(var))
    ]
    shown += shown_lets(s, program, viewer)
    piles = [_pile(s, index, viewer) for index in range(len(layout.zones))]
    if code.displays.in_hands:
        piles = [_grouped(s, program, at, pile) if all(pile.cards) else pile for at, pile in enumerate(piles)]
    arrow, dealer = (code.arrow and code.arrow(s)[0]) or 0, None if code.dealer is None else s.vars[code.dealer]
    turn, order = (s.to_act, s.vars[code.player], dealer, (arrow > 0) - (arrow < 0)), _order(program, s, viewer)
    sealed = {seat: move if viewer in (seat, REFEREE) else None for seat, move in sealed_moves(s).items()}
    asked = tuple(waiting(s)), s.wait[0].shape.ask.at_once if s.wait else "", sealed
    match = s.vars[code.round_number], program.rounds, layout.teams, tuple(code.out(s))
    return Scene(viewer, layout.seats, piles, shown, s.vars[code.scores], *turn, order, *match, *asked)


def closing_scene(s: Position, program: Program, viewer: int) -> Scene:
    """The table once a round has been scored. A zone's cards are named only if the viewer knows every one of them."""
    table, displays = scene(s, program, viewer), program.code.displays
    is_known = [all(knows(s, card, viewer) for card in cards) for cards in s.zones]
    piles = [  # Those that are in plain view have their groups already.
        _grouped(s, program, at, pile) if is_known[at] and not all(pile.cards) else pile
        for at, pile in enumerate(table.piles)
    ]
    counted = {}
    for seat in range(len(table.seats)):
        zones = [at for at in displays.in_summaries if piles[at].zone.owner == seat]
        cards = [card for at in zones if is_known[at] for card in s.zones[at]]
        cards.sort(key=lambda card: table.order[face(s.layout, card).name])
        values = {face(s.layout, card).name: if_it_works(s, displays.worth, seat, card) for card in cards}
        counted[seat] = Counted(
            [face(s.layout, card) for card in cards],
            {name: value for name, value in values.items() if value is not None},
            tuple(group for at in zones for group in piles[at].groups),
            sum(len(s.zones[at]) for at in zones) - len(cards),
        )
    return table._replace(piles=piles, to_act=None, waiting=(), counted=counted)


def _grouped(s: Position, program: Program, index: int, pile: Pile) -> Pile:
    if not (pile.zone.fanned and pile.zone.held and pile.cards):
        return pile
    groups = groups_in(s, program.code.displays.in_hands, pile.zone.owner, s.zones[index])
    return pile._replace(groups=tuple(Group(label, tuple(face(s.layout, c) for c in cards)) for label, cards in groups))


def shown_lets(s: Position, program: Program, viewer: int) -> list[Shown]:
    return [*filter(None, (_shown_let(s, let, viewer) for let in program.code.shown_lets))]


def _shown_let(s: Position, let: ShownLet, viewer: int) -> Shown | None:
    with left_out_if_it_fails(s):
        if not let.eyes or admits(s.layout.audience(let.eyes(s, let.var.owner)), bits(viewer)):
            (value,) = let.value(s, let.var.owner)
            return Shown(let.var, value_of(s.layout, value, let.var.type, lambda card: knows(s, card, viewer)))
    return None


def while_picking(s: Position, program: Program, seat: int, names: Sequence[str]) -> list[tuple[Text, Value]]:
    """What the rules show of the cards that a seat has picked. Only cards that it knows are looked for."""
    known = [card for zone in s.zones for card in zone if knows(s, card, seat)]
    known.sort(key=lambda card: s.layout.zones[s.where[card]].owner != seat)
    cards = list[int]()
    for name in names:
        cards += [card for card in known if card not in cards and face(s.layout, card).name == name][:1]
    values = [(let, if_it_works(s, let.value, seat, tuple(cards))) for let in program.code.displays.while_picking]
    return [
        (let.label, value_of(s.layout, value, let.type, lambda card: knows(s, card, seat)))
        for let, value in values
        if value is not None
    ]


def _order(program: Program, s: Position, viewer: int) -> dict[str, int]:
    """If the rules do not say: by suit where cards go down one at a time, and by number where they go only in sets."""
    deck, sort_keys, me = s.layout.deck, program.code.sort_keys, viewer if 0 <= viewer < len(s.layout.seats) else 0
    by_suit = any(types.CARD in action.types for action in program.actions)
    cards = sorted(range(deck.size), key=lambda card: (deck.suit_of[card] is None, by_suit or deck.rank_of[card]))
    with left_out_if_it_fails(s):  # The order may mean nothing yet, as before trumps are named.
        if sort_keys:
            cards = sorted(cards, key=lambda card: [(key is None, key) for key in sort_keys(s, me, card)])
    return {face(s.layout, card).name: at for at, card in enumerate(cards)}


def _pile(s: Position, index: int, viewer: int) -> Pile:
    layout, visible, places = s.layout, sees(s, index, viewer), s.places.get(index)
    zone, held, turned = layout.zones[index], s.zones[index], s.face_up
    if turned and zone.fanned and not visible:  # the order of a hand is its owner's secret
        held = sorted(held, key=lambda card: card if card in turned else -1)
    cards = [face(layout, card) if visible or card in turned else None for card in held]
    face_up = turned and frozenset([at for at, card in enumerate(held) if card in turned])
    if places is None:
        return Pile(zone, cards, None, None, face_up)
    return Pile(zone, cards, [place % SLOTS for place in places], [*map(layout.place_name, places)], face_up)


def value_of(
    layout: Layout, value: Any, kind: types.Type, known: Callable[[int], bool], counted: bool = False
) -> Value:
    """Cards that are not all `known` read as how many they are; if not `counted`, only when they are a plain list."""
    cards: list[int] = []
    map_cards(value, kind, cards.append)
    if not all(map(known, cards)):
        value = map_cards(value, kind, lambda card: card if known(card) else None)
        if counted or kind == types.CARDS:
            return Value(layout.plain(value, kind), count_cards(len(cards)))
    return Value(layout.plain(value, kind), layout.spoken(value, kind))


def count_cards(count: int) -> Text:
    return Text("1 card") if count == 1 else Text("{count} cards", count=count)
