"""Which zones are drawn, in what shape and with which cards, for each kind of viewer."""

import pytest

from houserules.compile.build import build
from houserules.engine import REFEREE, Match
from houserules.files.disk import DISK
from houserules.presenter.display.zone_layout import Shape, lay_out, seat_zones, shared_zones
from houserules.presenter.input.draft import Spot
from houserules.tablefile.file import TableFile

ANA, LUIS, BYSTANDER = 0, 1, 3
SIX = "1-oros 2-oros 3-oros 4-oros 5-oros 6-oros"
SEVEN = f"{SIX} 7-oros"

GAME = """\
game shapes
  players 3
  use spanish
  deck spanish40 + spanish40
zone hand: private, per player
zone drawn: private, per player
zone meld: open, per player
zone reserve: private, stacked, per player
zone won: hidden, stacked, per player
zone square: hidden, slots, per player
zone market: open
zone heap: open, stacked
zone kitty: hidden
zone row: open, per 1..2
to round:
{dealing}
  for go in 1..9: ask first(players) to flip or flip_top or lift or drain or resign
action flip(pile: one of [hand, won, kitty, heap]): turn_face_up(first(pile))
action flip_top: turn_face_up(top(kitty))
action lift(place: square): move(place.card, heap)
action drain: move(stock, kitty)
action resign: in_match = no
"""


@pytest.fixture
def start(tmp_path):
    """Starts a match with cards in the zones that `deal` names, and makes some moves for Ana."""

    def started(deal, *moves, held="hand"):
        dealt = {key: cards.split() for key, cards in deal.items() if cards}
        dealing = [
            f"  move(top(stock, {len(cards)}), {key.replace('Ana', 'first(players)')})" for key, cards in dealt.items()
        ]
        text = GAME.format(dealing="\n".join(dealing)).replace(f"zone {held}: ", f"zone {held}: held, ")
        file = tmp_path / "shapes.rules"
        file.write_text(text, encoding="utf-8")
        program = build(TableFile(str(file), (), {}, ["Ana", "Luis", "Marta"]).recipe(DISK))
        match = Match.start(program, 0, dealt)
        for move in moves:
            match.command(ANA, move)
        return match

    return started


def layout_of(match, key, viewer):
    scene = match.scene(viewer)
    pile = next(pile for pile in scene.piles if pile.zone.key == key)
    return lay_out(pile, scene, is_near=pile.zone.owner == viewer)


def described(layout):
    """The shape, the cards with "?" for a back, and the count if it is shown."""
    cards = " ".join(card.face.name if card.face else "?" for card in layout.cards)
    return layout.shape, cards, layout.size if layout.is_counted else None


def keys(layouts):
    return [layout.zone.key for layout in layouts]


@pytest.mark.parametrize(
    ("key", "cards", "viewer", "expected"),
    [
        ("Ana.hand", "3-oros 1-oros", ANA, (Shape.HAND, "1-oros 3-oros", None)),
        ("Ana.hand", "3-oros 1-oros", LUIS, (Shape.BACKS, "", 2)),
        ("Ana.hand", "3-oros", BYSTANDER, (Shape.BACKS, "", 1)),
        ("Ana.hand", "3-oros 1-oros", REFEREE, (Shape.FAN, "1-oros 3-oros", None)),
        ("Ana.hand", SEVEN, ANA, (Shape.HAND, SEVEN, None)),
        ("Ana.hand", "", ANA, (Shape.EMPTY, "", None)),
        ("Ana.drawn", "3-oros", LUIS, (Shape.BACKS, "", None)),
        ("Ana.drawn", "3-oros 1-oros", LUIS, (Shape.BACKS, "", 2)),
        ("Ana.meld", "3-oros 1-oros", ANA, (Shape.FAN, "3-oros 1-oros", None)),
        ("Ana.meld", SEVEN, ANA, (Shape.FAN, SEVEN, None)),
        ("Ana.meld", SEVEN, LUIS, (Shape.FAN, SEVEN, 7)),
        ("Ana.reserve", "3-oros 1-oros", ANA, (Shape.STACK, "1-oros", 2)),
        ("Ana.reserve", "3-oros 1-oros", LUIS, (Shape.STACK, "?", 2)),
        ("Ana.won", "3-oros", ANA, (Shape.TALLY, "", 1)),
        ("Ana.won", "3-oros 1-oros", REFEREE, (Shape.TALLY, "", 2)),
        ("Ana.square", "3-oros 1-oros", ANA, (Shape.SLOTS, "? ?", None)),
        ("Ana.square", "3-oros 1-oros", REFEREE, (Shape.SLOTS, "3-oros 1-oros", None)),
        ("Ana.square", "", ANA, (Shape.SLOTS, "", None)),
        ("market", SIX, ANA, (Shape.FAN, SIX, None)),
        ("market", SEVEN, ANA, (Shape.FAN, SEVEN, 7)),
        ("heap", "3-oros", ANA, (Shape.STACK, "3-oros", None)),
        ("heap", "3-oros 1-oros", ANA, (Shape.STACK, "1-oros", 2)),
        ("kitty", "3-oros 1-oros", ANA, (Shape.STACK, "?", 2)),
        ("kitty", "3-oros 1-oros", REFEREE, (Shape.FAN, "3-oros 1-oros", None)),
        ("1.row", SEVEN, ANA, (Shape.ROW, SEVEN, None)),
        ("1.row", "", ANA, (Shape.ROW, "", None)),
    ],
)
def test_the_shape_follows_from_the_traits_and_what_the_viewer_sees(start, key, cards, viewer, expected):
    assert described(layout_of(start({key: cards}), key, viewer)) == expected


@pytest.mark.parametrize(
    ("key", "move", "viewer", "expected"),
    [
        ("Ana.hand", "flip Ana.hand", LUIS, (Shape.BACKS, "3-oros", 3)),
        ("Ana.won", "flip Ana.won", LUIS, (Shape.TALLY, "3-oros", 3)),
        ("Ana.won", "flip Ana.won", REFEREE, (Shape.TALLY, "3-oros", 3)),
        ("kitty", "flip kitty", LUIS, (Shape.STACK, "3-oros ?", 3)),
        ("kitty", "flip_top", LUIS, (Shape.STACK, "2-oros", 3)),
        ("heap", "flip heap", LUIS, (Shape.STACK, "2-oros", 3)),
    ],
)
def test_a_turned_up_card_shows_among_face_down_ones(start, key, move, viewer, expected):
    assert described(layout_of(start({key: "3-oros 1-oros 2-oros"}, move), key, viewer)) == expected


def test_the_twin_of_a_turned_up_card_stays_down(start):
    match = start({"Ana.won": "3-oros 3-oros"}, "flip Ana.won")
    assert described(layout_of(match, "Ana.won", REFEREE)) == (Shape.TALLY, "3-oros", 2)


def test_identical_cards_are_numbered_among_those_that_show(start):
    match = start({"market": "3-oros 1-oros 3-oros", "heap": "5-oros 5-oros"})
    assert [card.spot for card in layout_of(match, "market", ANA).cards] == [
        Spot("Card", "3-oros", "market", 0),
        Spot("Card", "1-oros", "market", 0),
        Spot("Card", "3-oros", "market", 1),
    ]
    assert [card.spot for card in layout_of(match, "heap", ANA).cards] == [Spot("Card", "5-oros", "heap", 0)]


def test_a_card_keeps_its_slot_and_is_chosen_by_its_place(start):
    match = start({"Ana.square": "1-oros 2-oros 3-oros"}, "lift Ana.2")
    assert layout_of(match, "Ana.square", LUIS).cards == (
        (None, Spot("Place", "Ana.1"), 1, "Ana.1", None),
        (None, Spot("Place", "Ana.3"), 3, "Ana.3", None),
    )


def test_a_hidden_stack_lies_face_down_even_for_the_referee(start):
    match = start({"heap": "1-oros"})
    layouts = [layout_of(match, key, viewer) for key, viewer in [("stock", ANA), ("stock", REFEREE), ("heap", ANA)]]
    assert [layout.is_face_down for layout in layouts] == [True, True, False]
    assert [layout.is_all_seen for layout in layouts] == [False, True, True]


def test_empty_shared_zones_keep_their_places_but_an_empty_stock_does_not(start):
    assert keys(shared_zones(start({}).scene(ANA))) == ["stock", "market", "heap", "kitty", "1.row", "2.row"]
    scene = start({}, "drain").scene(ANA)
    assert keys(shared_zones(scene)) == ["market", "heap", "kitty", "1.row", "2.row"]
    stocks = [pile.zone for pile in scene.piles if pile.zone.is_stock]
    assert keys(shared_zones(scene, always=stocks)) == ["stock", "market", "heap", "kitty", "1.row", "2.row"]


@pytest.mark.parametrize(
    ("deal", "held", "expected"),
    [
        ({}, "hand", ["Ana.hand"]),
        ({"Ana.hand": "1-oros", "Ana.meld": "2-oros"}, "hand", ["Ana.hand", "Ana.meld"]),
        ({"Ana.meld": "2-oros"}, "hand", ["Ana.meld"]),
        ({"Ana.won": "2-oros"}, "hand", ["Ana.hand", "Ana.won"]),
        ({"Ana.hand": "1-oros", "Ana.square": "2-oros"}, "square", ["Ana.square", "Ana.hand"]),
        ({"Ana.hand": "1-oros"}, "square", ["Ana.square", "Ana.hand"]),
    ],
)
def test_a_seat_shows_its_held_zone_first_and_leaves_out_empty_ones(start, deal, held, expected):
    assert keys(seat_zones(start(deal, held=held).scene(LUIS), ANA)) == expected


@pytest.mark.parametrize(("deal", "expected"), [({}, []), ({"Ana.hand": "1-oros"}, ["Ana.hand"])])
def test_a_seat_that_is_out_shows_zones_only_while_it_has_cards(start, deal, expected):
    assert keys(seat_zones(start(deal, "resign").scene(LUIS), ANA)) == expected


def test_a_bystander_has_no_zones(start):
    assert seat_zones(start({}).scene(BYSTANDER), BYSTANDER) == []


def test_a_zone_that_comes_and_goes_is_drawn_only_while_it_has_cards():
    program = build(TableFile("chinchon", ["lay-off"], {"rounds": "1"}, ["Ana", "Luis"]).recipe(DISK), traced=True)
    hand = ["6-copas", "7-copas", "8-copas", "9-oros", "9-espadas", "9-bastos", "2-oros"]
    match = Match.start(program, 1, {"Ana.hand": hand, "stock": ["12-bastos"]})
    assert keys(shared_zones(match.scene(ANA))) == ["stock", "discard"]
    match.command(ANA, "draw")
    match.command(ANA, "close 12-bastos")
    assert keys(shared_zones(match.scene(ANA))) == ["stock", "discard", "1.meld", "2.meld"]
