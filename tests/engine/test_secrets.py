"""Two states that differ only in cards which a seat has never seen look the same to that seat."""

import random
from pathlib import Path

import pytest
from random_play import HOUSE_RULES, attempts, check_cards, choose, rules_of, short_game, walk

import houserules
from houserules.api.state import match_of, state_of
from houserules.engine import Match
from houserules.engine.commands import resolve
from houserules.engine.imagine import exchange
from houserules.engine.sight import map_cards
from houserules.runtime import record
from houserules.runtime.moves import LongMove

CASES = Path(__file__).parent.parent / "lang" / "cases"


def this_round(state):
    entries = record.since(state._position.record)
    return entries[max(index for index, entry in enumerate(entries) if entry[1] == record.ROUND_BEGUN) :]


def never_seen(state, seat):
    """Worked out from where the cards have been, and not from the engine's memory, which is under test."""
    s, seen = state._position, set()
    for entry in this_round(state):
        if entry[1] in (record.SHOWN, record.TURNED) and entry[3] >> seat & 1:
            seen.update(entry[2])
        if entry[1] == record.MOVED:
            zone = s.layout.zones[entry[4]]
            if zone.sight in ("open", "seen if") or (zone.sight == "private" and zone.owner == seat):
                seen.update(entry[2])
    return [card for card in range(s.layout.deck.size) if card not in seen]


def with_cards(move, change):
    args = [map_cards(arg, kind, change) for arg, kind in zip(move._args[1:], move.action.types, strict=True)]
    return LongMove(move.action, (move.seat, *args), move.anytime, move.rule)


def other_world(state, seat, rng):
    """The state as it would be had the unseen cards, and the seed, been others all along."""
    unseen = never_seen(state, seat)
    fresh = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def change(card):
        return fresh.get(card, card)

    other = state.copy()
    s, entries = other._position, this_round(state)
    s.record = entries[0][0]
    for _, kind, *details in entries:
        if kind in (record.MOVED, record.SHOWN):
            details[0] = tuple(map(change, details[0]))
        elif kind in (record.ACTED, record.SEALED):
            details[0] = with_cards(details[0], change)
        s.record = (s.record, kind, *details)
    s.seed = "another"
    exchange(other._program, s, fresh)
    if seat in (state._position.picks or ()):
        s.picks = {seat: state._position.picks[seat]}
    return other


class Swap:
    """In place of a fixed deal: the usual shuffle, with some cards in each other's places."""

    def __init__(self, fresh):
        self.fresh = fresh

    def arrange(self, s, reset_vars):
        stock = s.zones[s.layout.stock]
        s.deals, stock[:] = (), [self.fresh.get(card, card) for card in stock]
        reset_vars(s)


def moves_made(state):
    """A sealed move is on record twice: when it is made, and when it takes effect."""
    sealed = {}
    for _, kind, *details in this_round(state):
        if kind == record.SEALED:
            sealed[details[0].seat] = details[0]
            yield details[0]
        elif kind == record.ACTED and (details[0].anytime or sealed.pop(details[0].seat, None) != details[0]):
            yield details[0]


def replayed_world(state, seat, rng):
    """The first round played again with two unseen cards swapped, so that any var that read them has changed too.

    None if the same moves do not bring every card to the same place, as then the seat could see that they differ.
    """
    real, unseen = state._position, never_seen(state, seat)
    held = [card for card in unseen if real.where[card] != real.layout.stock] or unseen
    if real.draws[0] > 1 or real.picks or len(unseen) < 2:
        return None
    first, second = rng.choice(held), rng.choice(unseen)
    fresh = {first: second, second: first}
    other = state_of(Match.undealt(state._program, real.seed))
    other._position.deals = (Swap(fresh),)
    match_of(other).begin()
    try:
        for move in moves_made(state):
            other.apply(with_cards(move, lambda card: fresh.get(card, card)))
    except houserules.IllegalMove:
        return None
    same_places = other._position.zones == [[fresh.get(card, card) for card in zone] for zone in real.zones]
    return other if same_places and never_seen(other, seat) == unseen else None


def refusal(state, seat, text):
    try:
        return str(resolve(state._program, state._position, seat, text)[0])
    except houserules.IllegalMove as error:
        return f"No: {error}"


def future(state):
    rng, state = random.Random(0), state.copy()
    for _ in range(25):
        if not state.over:
            state.apply(choose(state, rng))
    view = state.referee_view()
    return view.zones, view.vars, state.scores


def differences(state, other, seat, rng):
    tries = list(attempts(state, rng, 8))
    aspects = {
        "view": lambda each: (each.view(seat).zones, each.view(seat).slots, each.view(seat).vars, each.waiting),
        "log": lambda each: each.view(seat).log,
        "moves": lambda each: [str(move) for move in each.moves(seat)],
        "refusals": lambda each: [refusal(each, seat, text) for text in tries],
        "imagined": lambda each: (each.imagine(seat, 5).referee_view(), future(each.imagine(seat, 5))),
    }
    return {name for name, aspect in aspects.items() if aspect(state) != aspect(other)}


def leaks(game, seeds, samples=8):
    found, compared = set(), 0
    for seed in seeds:
        rng = random.Random(seed)
        states = [state.copy() for state, _ in zip(walk(game, seed), range(150), strict=False) if not state.over]
        for state in rng.sample(states, min(samples, len(states))):
            seat = rng.choice([state.to_act, rng.randrange(len(game.players))])
            other = other_world(state, seat, rng)
            compared += other.referee_view().zones != state.referee_view().zones
            found |= differences(state, other, seat, rng)
            if replayed := replayed_world(state, seat, rng):
                found |= differences(state, replayed, seat, rng)
    assert compared, "no two states differed, so nothing was tested"
    return found


@pytest.mark.sweep
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_game_leaks_nothing(name):
    counts = rules_of(name).player_counts
    for count in {counts[0], rules_of(name).usual_players, counts[-1]}:
        assert leaks(short_game(name, count), range(2)) == set()


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "house"), [(name, house) for name in HOUSE_RULES for house in HOUSE_RULES[name]])
def test_a_house_rule_leaks_nothing(name, house):
    assert leaks(short_game(name, rules_of(name, house).usual_players, house), [1], samples=5) == set()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rule", "leak"),
    [
        ('rule leak "x": forbid play if any(c.rank > 5 for c in top(stock, 1))', {"moves", "refusals"}),
        ('var pips = 0, shown "x"\n  rule leak "x": before turn: pips = sum(hand.rank)', {"view"}),
        ('rule leak "x": after turn if mod(sum(hand.rank), 2) == 0: say("Even.")', {"log"}),
    ],
)
def test_the_leak_test_can_fail(tmp_path, rule, leak):
    (tmp_path / "leaky.rules").write_text(f"house leaky for hijoputa\n  {rule}\n")
    game = houserules.load("hijoputa", house_rules=[tmp_path / "leaky.rules"])
    assert leak <= leaks(game, range(3), samples=25)


def after_two_choices(state, rng):
    """Two games that differ in one whole move of the seat to act."""
    for first in rng.sample([move for move in state.moves() if not move.anytime], 2):
        (after := state.copy()).apply(move := first)
        while not move.complete:
            after.apply(move := rng.choice(after.moves(move.seat)))
        yield after


@pytest.mark.parametrize("name", ["hearts", "burro", "rps-sealed", "rps-private", "rps"])
def test_a_choice_that_is_sealed_or_kept_private_leaks_nothing(name):
    game = houserules.load(name if name in HOUSE_RULES else CASES / f"{name}.rules")
    for seed in range(4):
        rng = random.Random(seed)
        assert differences(*after_two_choices(game.start(seed), rng), len(game.players) - 1, rng) == set()


def test_a_card_that_is_face_up_gives_no_other_away():
    game = houserules.load("rumba", house_rules=[CASES / "face-up-penalty.rules"], options={"rounds": 1})
    seeds = [seed for seed in range(8) if any(state._position.face_up for state in walk(game, seed))]
    assert leaks(game, seeds, samples=15) == set()


@pytest.mark.sweep
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_an_imagined_game_looks_the_same_and_can_be_played_out(name):
    game, rng = short_game(name, rules_of(name).usual_players), random.Random(1)
    states = [state.copy() for state in walk(game, 2) if not state.over]
    for state in rng.sample(states, min(5, len(states))):
        seat = rng.randrange(len(game.players))
        imagined = state.imagine(seat, 1)
        assert imagined.view(seat) == state.view(seat)
        assert [*map(str, imagined.moves(seat))] == [*map(str, state.moves(seat))]
        while not imagined.over:
            imagined.apply(choose(imagined, rng))
        check_cards(imagined)


def imagined(state, seat, look):
    return {look(state.imagine(seat, seed).referee_view()) for seed in range(30)}


def play(state, *lines):
    for line in lines:
        seat, _, text = line.partition(" ")
        state.command(int(seat), text)
    return state


def test_a_card_that_was_peeked_at_is_followed_through_a_swap():
    deal = {"P1.square": ["1-oros", "2-oros", "3-oros", "4-oros"], "stock": ["8-copas", "10-copas"]}
    state = houserules.load("rumba", players=2).start(0, deal)
    play(state, "0 draw", "0 discard", "0 peek 1", "0 done", "1 draw", "1 discard", "1 swap 2 P1.1")
    assert imagined(state, 0, lambda view: (view.slots["P2.2"], view.slots["P1.3"])) == {("1-oros", "3-oros")}
    assert len(imagined(state, 0, lambda view: view.slots["P1.1"])) > 10
    assert len(imagined(state, 1, lambda view: view.slots["P2.2"])) > 10
    assert set(state.view(0).slots.values()) == {None}


def test_cards_put_on_the_pile_are_remembered_only_by_whoever_put_them():
    state = houserules.load("mentiroso", players=3).start(
        0, {"P1.hand": ["1-oros", "2-oros"], "P2.hand": ["1-copas", "2-copas"]}
    )
    play(state, "0 claim 1 1-oros 2-oros", "1 add 2-copas")
    assert imagined(state, 0, lambda view: tuple(view.zones["pile"][:2])) == {("1-oros", "2-oros")}
    assert len(imagined(state, 0, lambda view: view.zones["pile"][2])) > 8
    assert state.view(2).log[-2:] == ["P1 puts down 2 cards, and says: as.", "P2 adds 1 card."]


def test_a_card_face_down_from_a_hand_makes_the_others_forget_that_hand():
    deal = {"P1.hand": ["1-oros", "2-oros", "3-oros"], "P2.hand": ["1-copas", "2-copas", "3-copas"]}
    state = play(houserules.load("mentiroso", players=3).start(0, deal), "0 claim 1 2-oros", "1 doubt")

    def holds(view):
        return "2-oros" in view.zones["P1.hand"]

    assert imagined(state, 2, holds) == {True}
    play(state, "1 claim 1 1-copas")
    third = next(card for card in state.view(2).zones["P3.hand"])
    play(state, f"2 add {third}", "0 add 3-oros")
    assert imagined(state, 2, holds) == {True, False}


def test_picks_are_private():
    state = houserules.load("mentiroso", players=3).start(0)
    before = [(state.view(seat), state.moves(seat)) for seat in (1, 2)]
    state.apply(state.moves()[0])
    state.apply(state.moves()[0])
    assert [(state.view(seat), state.moves(seat)) for seat in (1, 2)] == before
    assert {str(move).split()[2] for move in state.imagine(1, 0).moves()} == {"..."}


def test_a_move_that_opens_or_closes_a_zone_shows_only_what_lies_open_afterwards(tmp_path):
    (tmp_path / "open.rules").write_text(
        "house open for hijoputa\n"
        "  replace zone hand: per player, seen if me == owner or count(owner.hand) == 1\n"
        "  action bury(card: hand), anytime: move(card, stock)\n"
    )
    game = houserules.load("hijoputa", players=2, house_rules=[tmp_path / "open.rules"], options={"hand_size": 2})
    state = play(game.start(0, {"P1.hand": ["1-oros", "2-oros"], "stock": ["3-oros"]}), "0 bury 1-oros")
    assert state.view(1).zones["P1.hand"] == ["2-oros"]
    play(state, "1 catch P1")
    assert state.view(1).zones["P1.hand"] == [None] * 3
    assert not [line for line in state.view(1).log if "1 oros" in line or "3 oros" in line]
    assert imagined(state, 1, lambda view: "3-oros" in view.zones["P1.hand"]) >= {False}
    assert imagined(state, 1, lambda view: "2-oros" in view.zones["P1.hand"]) == {True}


def test_the_estuches_are_no_clue_to_the_hombres_hand():
    deal = {"P1.hand": ["1-espadas", "2-espadas", "1-bastos"]}
    state = houserules.load("tresillo", options={"rounds": 1}).start(0, deal)
    play(state, "0 bid solo", "1 pass", "2 pass", "0 trump espadas", "1 pass", "2 pass")

    def stakes(world):
        match_of(world).end_round()
        return world.scores[0]

    assert len({stakes(state.imagine(0, seed)) for seed in range(10)}) == 1
    assert stakes(state.imagine(0, 0)) not in {stakes(state.imagine(1, seed)) for seed in range(3)}
