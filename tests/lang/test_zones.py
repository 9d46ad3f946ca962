"""Zones by key and in order, zones and two lists as choices, cards face up, and decks of one's own."""

from pathlib import Path

import pytest
from random_play import check_game

import houserules

CASES = Path(__file__).with_name("cases")


def playing(tiny, declarations, action, *moves):
    word = action.split("(")[0].split(":")[0]
    return tiny.start(declarations, f"action {action}\nreplace to turn: ask me to {word} or pass", moves=moves)


def zones(state, viewer=0):
    return {key: cards for key, cards in state.view(viewer).zones.items() if cards and key != "stock"}


@pytest.mark.parametrize(
    ("per", "zone", "key"),
    [("suit", "card.suit.row", "copas.row"), ("1..7", "card.rank.row", "7.row"), ("Side", "far.row", "far.row")],
)
def test_a_zone_for_each_suit_number_or_member(tiny, per, zone, key):
    state = playing(tiny, f"enum Side: near, far\nzone row: open, per {per}", f"put(card: hand): move(card, {zone})")
    state.command(0, "put 7-copas")
    assert zones(state)[key] == ["7-copas"]


def test_a_number_that_has_no_zone_fails_and_so_do_too_many(tiny):
    with pytest.raises(houserules.PlayError, match="numbered from 1 to 3, and there is none for 7"):
        playing(tiny, "zone row: open, per 1..3", "put(card: hand): move(card, card.rank.row)", "put 7-copas")
    assert tiny.load("zone row: open, per 1..100").start().view(0).zones["100.row"] == []
    assert tiny.refused("zone row: open, per 1..101").code == "limit"


def test_a_zone_is_kept_in_its_order(tiny):
    state = playing(tiny, "zone row: open, sorted by -card.rank", "put(cards: some of hand): move(cards, row)")
    state.command(0, "put 1-oros 7-copas")
    state.command(1, "put 4-oros")
    assert zones(state)["row"] == ["7-copas", "4-oros", "1-oros"]


def test_a_zone_as_a_choice(tiny):
    state = playing(tiny, "zone row: open, per suit", "put(pile: one of suits.row): move(hand, pile)")
    assert [*map(str, state.moves())][:2] == ["put oros.row", "put copas.row"]
    state.command(0, "put bastos")
    assert len(zones(state)["bastos.row"]) == 3


TRADE = "trade(mine: some of hand, theirs: some of discard):\n  move(theirs, hand)\n  move(mine, discard)"
FAIR = """
    rule up "U.": after deal: move([3-oros, 4-oros, 5-oros], discard)
"""


def trading(tiny):
    fair = '\nrule fair "The two lots add up alike.": forbid trade unless sum(mine.rank) == sum(theirs.rank)'
    return playing(tiny, FAIR, TRADE + fair)


def whole_moves(state):
    for move in state.moves():
        (after := state.copy()).apply(move)
        yield from [str(move)] if move.complete else whole_moves(after)


def test_two_lists_are_picked_one_after_the_other(tiny):
    lots = {tuple(frozenset(part.split()) for part in move[6:].split(" / ")) for move in whole_moves(trading(tiny))}
    assert lots - {(frozenset(),)} == {
        (frozenset(mine.split()), frozenset(theirs.split()))
        for mine, theirs in [
            ("1-oros 2-oros", "3-oros"),
            ("7-copas", "3-oros 4-oros"),
            ("7-copas 1-oros", "3-oros 5-oros"),
            ("7-copas 2-oros", "4-oros 5-oros"),
        ]
    }


@pytest.mark.parametrize("typed", ["trade 1-oros 2-oros / 3-oros", "trade 1-oros 2-oros 3-oros"])
def test_two_lists_are_typed_with_or_without_a_mark(tiny, typed):
    (state := trading(tiny)).command(0, typed)
    assert zones(state)["P1.hand"] == ["7-copas", "3-oros"]
    with pytest.raises(houserules.IllegalMove, match="add up alike"):
        trading(tiny).command(0, typed.replace("3-oros", "4-oros"))


def test_a_card_lies_face_up_until_it_is_turned_back_shuffled_or_moved_to_another_kind_of_zone(tiny):
    def seen_after(statement):
        state = playing(tiny, "", f"show_off(card: hand):\n  turn_face_up(card)\n  {statement}", "show_off 2-oros")
        return [key for key, cards in state.view(2).zones.items() if "2-oros" in cards]

    assert seen_after("note(1)") == ["P1.hand"]
    assert seen_after("move(card, next_player.hand)") == ["P2.hand"]
    assert not any(map(seen_after, ["turn_face_down(card)", "shuffle(hand)", "move(card, stock)"]))


def test_one_card_of_a_face_down_square_lies_face_up():
    game = houserules.load("rumba", players=2, house_rules=[CASES / "face-up-penalty.rules"])
    state = game.start(0, {"P2.square": ["1-oros"], "stock": ["3-copas"]})
    for seat, move in [(0, "draw"), (0, "discard"), (1, "match 1")]:
        state.command(seat, move)
    for seat in (0, 1):
        assert {place: card for place, card in state.view(seat).slots.items() if card} == {"P2.5": "3-copas"}
        assert state.imagine(seat, 1).referee_view().slots["P2.5"] == "3-copas"


def test_a_deck_has_a_rank_0_and_cards_with_no_suit():
    game = houserules.load(CASES / "uno.rules", options={"target": 1})
    state = game.start(0, {"P1.hand": ["0-red", "wild", "wild4"], "discard": ["5-red"]})
    cards = [card for zone in state.referee_view().zones.values() for card in zone]
    assert [len(cards), *map(cards.count, ("0-red", "1-red", "wild", "wild4"))] == [108, 1, 2, 4, 4]
    assert {"play 0-red", "play wild", "play wild4"} <= set(map(str, state.moves()))
    state.command(0, "play wild")
    assert [*map(str, state.moves())] == ["choose red", "choose yellow", "choose green", "choose blue"]
    assert check_game(game, 0).over


def test_a_defence_is_laid_on_its_own_attack():
    durak = houserules.load(CASES / "durak.rules", players=2)
    state = durak.start(1, {"P1.hand": ["6-clubs"], "P2.hand": ["7-clubs"], "trump": ["6-spades"]})
    state.command(0, "attack 6-clubs")
    state.command(1, "beat attack.1 7-clubs")
    assert state.referee_view().slots["defence.1"] == "7-clubs"
    check_game(durak, 0)


def test_an_empty_slot_can_be_named_and_chosen(tiny):
    put = "put(card: hand, place: [slot(row, n) for n in 1..3 if slot(row, n).card == none]): move(card, place)"
    state = playing(tiny, "zone row: open, slots", put, "put 1-oros row.3")
    assert state.referee_view().slots == {"row.3": "1-oros"}
    assert {str(move).split()[-1] for move in state.moves(1)} == {"row.1", "row.2", "pass"}


@pytest.mark.parametrize(
    ("place", "message"),
    [("slot(row, 0)", "numbered from 1"), ("slot(row, 1.5)", "whole number"), ("slot(stock, 1)", "has no slots")],
)
def test_a_slot_that_cannot_be_is_refused(tiny, place, message):
    rules = f'zone row: open, slots\nrule r "R.": after deal: move(top(stock), {place})'
    assert message in tiny.refused(rules).message


def test_a_new_function_takes_no_name_from_a_list_of_fields_or_vars(tiny):
    rules = 'var slot = 4, per player\nrule r "R.": after deal: notes = players.slot'
    assert tiny.notes(rules) == [4, 4, 4]
