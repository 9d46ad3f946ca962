"""Making moves with keys, the mouse and typed lines, in turn and out of it."""

import asyncio

from plain_keyboard import moves_of
from screen.driving import BAZAAR, at_table, in_a_loop, sit

from houserules.presenter.input.draft import Spot
from houserules.sitting.thinking import Plan

WAIT = 60  # a pace at which no bot moves during a test


def hijoputa(hand=("4-oros", "4-copas", "4-bastos", "6-espadas"), **more):
    deal = {"Ana.hand": list(hand), "discard": ["5-oros"]}
    return sit("hijoputa", deal=deal, hand_size=len(hand), **more)


@in_a_loop
async def test_several_cards_fall_in_the_order_that_they_were_picked():
    sitting = hijoputa()
    async with at_table(sitting, pace=WAIT) as hands:
        assert [spot.word for spot in hands.screen.view.usable] == ["4-oros"]
        for card in ("4-oros", "4-copas", "4-bastos"):
            await hands.go_to(hands.spot(card))
            await hands.press("space")
        assert "[play 4 oros, 4 copas, 4 bastos]" in hands.shown()
        await hands.press("enter")
    assert moves_of(sitting) == [(0, "play 4-oros 4-copas 4-bastos")]


@in_a_loop
async def test_clicks_pick_cards_put_one_back_and_play_the_rest():
    sitting = hijoputa()
    async with at_table(sitting, pace=WAIT) as hands:
        for word in ("4-oros", "4-copas", "4-copas", "4-bastos", "play 4-oros 4-bastos"):
            assert not moves_of(sitting)
            await hands.click(hands.spot(word))
    assert moves_of(sitting) == [(0, "play 4-oros 4-bastos")]


@in_a_loop
async def test_twins_are_picked_one_at_a_time():
    sitting = hijoputa(["4-oros", "4-oros", "6-espadas"], decks=2)
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("space", "right", "space", "enter")
    assert moves_of(sitting) == [(0, "play 4-oros 4-oros")]


@in_a_loop
async def test_a_card_that_cannot_be_played_quotes_the_rule():
    sitting = hijoputa()
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.click(hands.spot("6-espadas"))
        assert "Match the last card in number or suit." in hands.shown()
        await hands.click(hands.spot("4-oros"))
        await hands.click(hands.spot("6-espadas"))
        assert "of one number" in hands.shown()
    assert not moves_of(sitting)


@in_a_loop
async def test_a_player_is_chosen_by_clicking_their_seat():
    sitting = hijoputa(["1-oros", "6-espadas", "7-espadas"])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("enter")
        y, x, _ = hands.screen.table.block.areas()[Spot("Player", "Marta")][0]
        await hands.pilot.click(hands.screen.table, offset=(x + 2, y + 1))
    assert moves_of(sitting) == [(0, "play 1-oros"), (0, "name Marta")]


@in_a_loop
async def test_a_claim_takes_its_number_before_the_cards_or_after():
    for number_first in (True, False):
        sitting = sit("mentiroso")
        async with at_table(sitting, pace=WAIT) as hands:
            cards = [spot for spot in hands.screen.view.usable if spot.kind == "Card"][3:1:-1]
            number = [spot for spot in hands.screen.view.usable if spot.kind == "Rank"][-1]
            for spot in [number, *cards] if number_first else [*cards, number]:
                await hands.click(spot)
            await hands.click(next(spot for spot in hands.screen.view.usable if spot.kind == "<move>"))
        assert moves_of(sitting) == [(0, f"claim {number.word} {cards[0].word} {cards[1].word}")]


@in_a_loop
async def test_two_places_are_chosen_in_either_order():
    sitting = sit("rumba", deal={"stock": ["10-oros"]})
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.type("draw, discard")
        await hands.click(hands.spot("Marta.2"))
        await hands.click(hands.spot("Ana.4"))
    assert moves_of(sitting)[-1] == (0, "swap Ana.4 Marta.2")


@in_a_loop
async def test_a_wrong_place_is_refused_and_is_not_taken_for_a_move_out_of_turn():
    sitting = sit("rumba", deal={"stock": ["8-oros"]})
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.type("draw, discard")
        await hands.click(hands.spot("Marta.2"))
        assert "No: " in hands.shown()
        assert len(moves_of(sitting)) == 2
        await hands.press("!")
        await hands.click(hands.spot("Marta.2"))
    assert moves_of(sitting)[-1] == (0, "match Marta.2")


@in_a_loop
async def test_a_call_is_one_key_away_and_enter_never_makes_it():
    sitting = hijoputa(["4-oros", "6-espadas"])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("enter", "enter", "enter")
        assert "[! última]" in hands.shown()
        assert moves_of(sitting) == [(0, "play 4-oros")]
        await hands.press("!")
    assert moves_of(sitting)[-1] == (0, "ultima")


@in_a_loop
async def test_a_twin_is_played_out_of_turn_with_one_click():
    sitting = hijoputa(["4-oros", "4-oros", "6-espadas"], houses=["jump-in"])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("enter")
        await hands.click(hands.spot("4-oros"))
    assert moves_of(sitting) == [(0, "play 4-oros")] * 2


@in_a_loop
async def test_bots_wait_while_a_person_types_and_go_on_afterwards():
    sitting = hijoputa()
    async with at_table(sitting) as hands:
        screen = hands.screen
        screen.line.value = "ult"
        screen.presenter.moves.make(0, "play 4-oros")
        await hands.press("i")
        screen.carry_on()
        await hands.until(lambda: screen._game.clock.plan)
        await asyncio.sleep(0.05)
        assert len(moves_of(sitting)) == 1
        await hands.press("escape")
        await hands.until(lambda: len(moves_of(sitting)) > 1)


@in_a_loop
async def test_typed_lines_make_moves_and_a_bad_one_says_why():
    sitting = hijoputa(["4-oros", "6-espadas"])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.type("[b]x")
        assert 'There is no move "[b]x"' in hands.shown()
        await hands.type("4 oros, ultima")
    assert moves_of(sitting) == [(0, "play 4-oros"), (0, "ultima")]


@in_a_loop
async def test_a_long_run_of_values_is_paged(tmp_path):
    house = tmp_path / "wishes.rules"
    house.write_text(
        "house wishes for bazaar\n  action wish(rank: ranks): offered = rank\n"
        '  rule wishing "Wish.": offer wish with haggle\n'
    )
    sitting = sit(BAZAAR, houses=[house])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.click(Spot("<more>"))
        await hands.click(hands.spot("20"))
        assert "[red]Offer[/]: 20" in hands.shown()
    assert moves_of(sitting) == [(0, "wish 20")]


@in_a_loop
async def test_up_and_down_cross_between_the_hand_and_the_buttons():
    async with at_table(hijoputa(houses=["free-draw"]), pace=WAIT) as hands:
        await hands.press("down")
        assert hands.screen.view.cursor == Spot("<move>", "draw")
        await hands.press("up")
        assert hands.screen.view.cursor.kind == "Card"


@in_a_loop
async def test_enter_after_the_cards_of_a_claim_goes_on_to_its_number():
    sitting = sit("mentiroso")
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("space", "right", "space", "enter", "right", "enter")
    assert moves_of(sitting)[0][1].split()[:2] == ["claim", "2"]
    assert len(moves_of(sitting)[0][1].split()) == 4


@in_a_loop
async def test_a_bot_waits_longest_when_a_person_could_beat_it_to_a_move():
    sitting = hijoputa(["4-oros", "6-espadas"])
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("enter")
        now, wait_before = sitting.now, hands.screen.presenter.out_of_turn.wait_before
        catch, usual = Plan(now, now.match.resolve(1, "catch Ana")), Plan(now, now.match.asked_moves()[0])
        race, chance = wait_before(catch), wait_before(usual)
        await hands.press("!")
        assert race > chance > wait_before(usual) == 1
