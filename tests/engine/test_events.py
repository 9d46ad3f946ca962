"""The engine's events and scenes, as each viewer gets them."""

import random

import pytest
from random_play import LOADER, choose, rules_of, short_recipe

import houserules
from houserules.compile.build import build
from houserules.engine import REFEREE, Match
from houserules.engine import events as e
from houserules.loader import from_text, game_names
from houserules.model.recipe import Given, Recipe
from houserules.model.source import outside


def start(name, deal, *moves, players=2, houses=(), **options):
    settings = {key: Given(value, outside(key)) for key, value in options.items()}
    recipe = Recipe(rules_of(name, *houses).bundle, Given(players, outside("players")), settings)
    match = Match.start(build(recipe, traced=True), 0, {key: cards.split() for key, cards in deal.items()})
    for move in moves:
        match.command(match.to_act, move)
    return match


def caused_by(match, move, viewer, kind):
    mark = match.mark
    match.command(match.to_act, move)
    return [event for event in match.events(viewer, mark) if isinstance(event, kind)]


AN_AS = {"P1.hand": "1-oros", "discard": "4-oros", "stock": "6-copas"}


@pytest.mark.parametrize(("viewer", "card"), [(0, None), (1, "6-copas"), (2, None), (REFEREE, "6-copas")])
def test_cards_that_move_are_named_only_to_those_who_saw_them(viewer, card):
    (moved,) = caused_by(start("hijoputa", AN_AS, "play 1-oros"), "name P2", viewer, e.CardsMoved)
    assert (moved.source.key, moved.target.key, [face and face.name for face in moved.cards]) == (
        "stock",
        "P2.hand",
        [card],
    )


def test_the_cause_is_the_rule_even_after_an_ask_and_inside_a_step_of_a_library():
    (moved,) = caused_by(start("hijoputa", AN_AS, "play 1-oros"), "name P2", 0, e.CardsMoved)
    assert moved.rule.name == "as"


def test_what_a_move_does_itself_has_no_rule_and_what_follows_from_it_has():
    match = start("hijoputa", {"P1.hand": "2-oros", "discard": "4-oros"})
    mark = match.mark
    match.command(0, "play 2-oros")
    made, moved, changed, _said = match.events(1, mark)
    assert (made.seat, made.action.word, made.arguments["cards"].plain) == (0, "play", ["2-oros"])
    assert (moved.told, moved.rule) == (True, None)
    assert (changed.var.key, changed.value.plain, changed.rule.name) == ("owed", 2, "dos")


def test_a_var_that_is_not_shown_changes_for_the_referee_alone():
    match = start("hijoputa", {"P1.hand": "7-oros", "discard": "4-oros"}, "play 7-oros")
    changed = {
        viewer: {each.var.name for each in match.events(viewer) if isinstance(each, e.ValueChanged)}
        for viewer in (0, REFEREE)
    }
    assert "direction" in changed[REFEREE] - changed[0]


def test_a_move_names_the_rule_that_offered_it():
    match = start("hijoputa", {"P2.hand": "4-oros", "discard": "4-oros"}, houses=["jump-in"])
    assert match.command(1, "play 4-oros").rule.name == "jump_in"


def test_a_move_made_face_down_keeps_its_cards_from_the_others():
    match = start("mentiroso", {"P1.hand": "7-oros"}, players=3)
    (made,) = caused_by(match.copy(), "claim 5 7-oros", 1, e.MoveMade)
    assert {name: value.plain for name, value in made.arguments.items()} == {"number": 5, "cards": [None]}


def test_a_round_ends_with_its_closing_table_and_the_rule_that_ended_it():
    match = start("hijoputa", {"P1.hand": "3-oros", "P2.hand": "5-copas", "discard": "4-oros"}, hand_size=1)
    (over,) = caused_by(match, "play 3-oros", 0, e.RoundOver)
    cards = {pile.zone.key: [card and card.name for card in pile.cards] for pile in over.closing.piles}
    assert (cards["discard"], cards["P1.hand"], cards["P2.hand"]) == (["4-oros", "3-oros"], [], [None])
    assert (over.number, over.gained, over.rule.name, over.closing.to_act, match.round) == (
        1,
        [0, 1],
        "going_out",
        None,
        2,
    )


def test_an_imagined_match_does_not_tell_its_maker_a_rival_s_closing_hand():
    match = start("hijoputa", {"P1.hand": "3-oros", "discard": "4-oros"}, "play 3-oros", hand_size=1)
    (over,) = [event for event in match.imagine(0, 1).events(1) if isinstance(event, e.RoundOver)]
    assert [pile.cards for pile in over.closing.piles if pile.zone.key == "P2.hand"] == [[None]]


def shown_vars(match, scene):
    return {var: value.plain for var, value in scene.vars if var.label and var in match.program.vars}


@pytest.mark.sweep
@pytest.mark.parametrize("name", game_names())
def test_the_events_account_for_every_card_and_shown_var(name):
    """And tracing changes nothing in play."""
    rules = rules_of(name)
    recipe, rng = short_recipe(rules, rules.usual_players), random.Random(0)
    match, plain = Match.start(build(recipe, rules, traced=True), 1), Match.start(build(recipe, rules), 1)
    first = match.scene(REFEREE)
    zones = {pile.zone: sorted(card.name for card in pile.cards) for pile in first.piles}
    values, scores, mark = shown_vars(match, first), list(match.scores), match.mark
    while match.round == 1 and not match.over:
        plain.apply(move := choose(match, rng))
        match.apply(move)
    for event in match.events(REFEREE, mark):
        if isinstance(event, e.CardsMoved):
            for card in event.cards:
                zones[event.source].remove(card.name)
                zones[event.target] = sorted([*zones[event.target], card.name])
        elif isinstance(event, e.ValueChanged) and event.var.label:
            sharing = match.program.layout.sharing(event.var)
            values |= {
                var: event.value.plain for var in values if var.name == event.var.name and var.owner in (None, *sharing)
            }
        elif isinstance(event, e.Scored):
            for seat in event.seats:
                scores[seat] += event.points
        elif isinstance(event, e.RoundOver):
            break
    assert zones == {pile.zone: sorted(card.name for card in pile.cards) for pile in event.closing.piles}
    assert values == shown_vars(match, event.closing)
    assert scores == event.scores
    assert [line.text for line in match.log(0)] == [line.text for line in plain.log(0)]


# ---- A refusal that others read


def refusal(match, seat, text, overheard):
    with pytest.raises(houserules.IllegalMove) as refused:
        match.resolve(seat, text, overheard)
    return str(refused.value)


def test_an_overheard_refusal_tells_nothing_of_a_hand():
    match = start(
        "hijoputa", {"P2.hand": "1-oros 5-copas 6-bastos", "discard": "4-oros"}, houses=["jump-in"], hand_size=3
    )
    assert len({refusal(match, 1, f"play {card}", False) for card in ("1-oros", "2-oros")}) == 2
    assert {refusal(match, 1, f"play {card}", True) for card in ("1-oros", "2-oros")} == {
        "P2 cannot make that move now."
    }
    assert refusal(match, 1, "ultima", True).startswith("With one card left")


# ---- What a game declares for the table

GAME = (
    "game g\n  players 2\n  use spanish\n  deck [1-oros, 2-oros, 1-copas, joker]\naction go\nto round: ask me to go\n"
)


def scene(lines):
    return Match.start(build(Recipe(LOADER.bundle(from_text("g.rules", GAME + lines)))), 0).scene(0)


@pytest.mark.parametrize(
    ("zones", "held"),
    [
        ("zone won: hidden, stacked, per player\nzone cards: private, per player", "cards"),
        ("zone square: hidden, slots, per player\nzone drawn: private, per player", "square"),
        ("zone won: hidden, stacked, per player\nzone row: open, per player", "row"),
        ("zone spare: private, per player\nzone cards: private, per player, held", "cards"),
        ("zone pot: open", None),
    ],
)
def test_the_held_zone_is_the_one_that_says_so_or_else_the_likeliest(zones, held):
    assert {pile.zone.name for pile in scene(zones).piles if pile.zone.held} == {held} - {None}


@pytest.mark.parametrize(("lines", "direction"), [("", 0), ("arrow shows 1", 1), ("var way = -3\narrow shows way", -1)])
def test_the_direction_of_play_is_known_only_if_it_is_declared(lines, direction):
    assert scene(lines).direction == direction


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        ("", "1-oros 1-copas 2-oros joker"),
        ("action lay(card: every_card)", "1-oros 2-oros 1-copas joker"),
        (
            "var best = copas\nhands sorted by (0 if card.suit == best else 1), -card.rank",
            "1-copas 2-oros 1-oros joker",
        ),
        ("hands sorted by card.suit, -card.rank", "2-oros 1-oros 1-copas joker"),
    ],
)
def test_a_hand_is_sorted_as_the_rules_say_or_else_as_its_moves_suggest(lines, order):
    places = scene(lines).order
    assert sorted(places, key=places.get) == order.split()


def test_an_order_that_cannot_be_worked_out_yet_is_the_usual_one():
    assert scene("var best: Card\nhands sorted by card.rank - best.rank").order == scene("").order


def test_a_library_s_order_still_works_when_a_replacement_gives_it_an_owner(tmp_path):
    game = "game g\n  players 2\n  use spanish, tricks\n  deck spanish40\nzone hand: private, per player\nto deal\n"
    (tmp_path / "g.rules").write_text(game + "replace let strength(card) = card.rank + score", encoding="utf-8")
    assert houserules.load(tmp_path / "g.rules").start().view(0).zones["P1.hand"] == []


def small(text):
    game = "game small\n  players 2\n  use spanish\n  deck spanish40\naction pass\n" + text
    return Match.start(build(Recipe(LOADER.bundle(from_text("small.rules", game))), traced=True), 0)


def test_the_summary_of_a_round_leaves_out_one_that_was_dropped():
    match = small("""set rounds = 2
to round:
  dealer.score -= 1, for "ante"
  ask leader to pass
  if round_number == 1: next_round()
""")
    for _ in range(2):
        match.command(match.to_act, "pass")
    [summary] = [event for event in match.events(REFEREE) if isinstance(event, e.RoundOver)]
    assert (summary.gained, summary.scores) == ([-1, 0], [-1, -1])
    assert [sum(parts.values()) for parts in summary.parts.values()] == [-1, 0]


@pytest.mark.parametrize(
    ("body", "times"),
    [
        ("peg(0)", 0),
        ("move(top(stock, 0), stock)", 0),
        ("_notes += 1\n    peg(0)", 0),
        ("peg(1)", 1),
        ('say("Hello.")', 1),
        ("ask me to wait", 1),
        ("ask me to wait next", 1),
        ("end round", 1),
    ],
)
def test_a_rule_has_acted_only_if_it_has_changed_something(body, times):
    match = small(f"""var _notes = 0
action wait
to round: ask leader to pass
to peg(points: Number):
  if points > 0: score += points
rule pegging "Pegs.":
  after pass:
    {body}
""")
    match.command(0, "pass")
    assert sum(match.counts()[1].values()) == times
