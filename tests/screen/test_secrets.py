"""What the screen shows only once, or only to one person."""

from plain_keyboard import PROBE, moves_of, seat
from screen.driving import at_table, in_a_loop, sit

SQUARES = {
    "Ana.square": ["1-oros", "2-oros", "3-copas", "4-copas"],
    "Luis.square": ["1-bastos", "2-bastos", "6-espadas", "7-espadas"],
    "stock": ["9-oros"],
}
HANDS = {"Ana.hand": ["4-oros", "6-copas"], "Luis.hand": ["4-espadas", "7-espadas"], "discard": ["5-oros"]}


@in_a_loop
async def test_a_glimpse_shows_once_and_is_then_neither_on_the_table_nor_in_the_log():
    async with at_table(sit("rumba", 2, deal=SQUARES), pace=60) as hands:
        assert hands.shown().count("copas") == 2
        await hands.press("enter")
        assert "copas" not in hands.shown()
        await hands.type("draw, discard, peek Luis.2")
        assert "bas" in hands.shown()
        await hands.press("enter")
        assert "bas" not in hands.shown()
        await hands.press("f5")
        assert "Luis's card 2" in hands.shown()
        assert "bas" not in hands.shown()
        assert "copas" not in hands.shown()


@in_a_loop
async def test_a_resumed_game_does_not_repeat_its_glimpses():
    sitting = sit("rumba", 2, deal=SQUARES)
    sitting.make(0, "draw", "discard", "peek Luis.2")
    async with at_table(sitting, pace=60) as hands:
        assert "bas" not in hands.shown()
        assert "copas" not in hands.shown()


@in_a_loop
async def test_each_person_at_a_keyboard_has_their_own_glimpse():
    async with at_table(sit("rumba", 2, people=2, deal=SQUARES)) as hands:
        seen = []
        for _ in range(5):
            seen.append([suit for suit in ("copas", "espadas") if suit in hands.shown()])
            await hands.press("enter")
    assert seen == [[], ["espadas"], [], ["copas"], []]  # Ana moves first, so she looks last


@in_a_loop
async def test_a_shared_keyboard_hides_the_cards_between_people():
    sitting = sit("hijoputa", 2, people=2, deal=HANDS, hand_size=2)
    async with at_table(sitting) as hands:
        assert "Pass the keyboard to Ana." in hands.shown()
        assert "copas" not in hands.shown()
        await hands.press("enter")
        assert "copas" in hands.shown()
        await hands.press("enter")
        assert "Pass the keyboard to Luis." in hands.shown()
        assert "copas" not in hands.shown()
        assert "espadas" not in hands.shown()
        assert "[! Ana: última]" in hands.shown()
        assert "Luis: catch Ana]" in hands.shown()
        await hands.press("!", "enter")
        assert "espadas" in hands.shown()
        assert "copas" not in hands.shown()
    assert moves_of(sitting) == [(0, "play 4-oros"), (0, "ultima")]


@in_a_loop
async def test_no_button_says_that_another_person_holds_a_twin():
    deal = {**HANDS, "Luis.hand": ["5-oros", "7-espadas"]}
    sitting = sit("hijoputa", 2, people=2, deal=deal, hand_size=2, houses=["jump-in"])
    async with at_table(sitting) as hands:
        await hands.press("enter")
        assert "Luis:" not in hands.shown()
        await hands.type("Luis: play 5o")
    assert moves_of(sitting) == [(1, "play 5-oros")]


@in_a_loop
async def test_a_refusal_that_others_read_gives_no_hand_away():
    async with at_table(seat(PROBE, None, seed=None)) as hands:
        await hands.press("enter")
        for card in ("1-oros", "2-oros"):
            await hands.type(f"Luis: play {card}")
            assert "No: Luis cannot make that move now." in hands.shown()
        await hands.type("Luis: hint")
        assert "copas" not in hands.shown()
        await hands.press("enter")
        await hands.until(lambda: "A bot would wait." in hands.shown())
        await hands.type("play 2-oros")
        assert "No: You have no 2 of oros to use for that." in hands.shown()
        await hands.press("enter")
        assert "Pass the keyboard to Ana." in hands.shown()
        assert "copas" not in hands.shown()


@in_a_loop
async def test_a_finished_trick_stays_on_the_table_until_play_goes_on():
    deal = {"Ana.hand": ["1-oros", "2-oros", "4-oros"], "Luis.hand": ["5-copas", "6-copas", "7-copas"]}
    sitting = sit("brisca", 2, people=2, deal=deal)
    async with at_table(sitting, pace=60) as hands:
        await hands.type("Ana: play 1o")
        await hands.type("Luis: play 5c")
        trick = next(pile for pile in hands.screen.view.scene.piles if pile.zone.key == "trick")
        assert [card.name for card in trick.cards] == ["1-oros", "5-copas"]
        await hands.press("enter")
        assert not next(pile for pile in hands.screen.view.scene.piles if pile.zone.key == "trick").cards


@in_a_loop
async def test_a_card_shown_to_everyone_turns_over_too_and_leaves_the_log():
    sitting = sit("rumba", 2, deal=SQUARES)
    async with at_table(sitting, pace=60) as hands:
        await hands.type("draw, discard, pass, match Luis.2")
        assert hands.screen.presenter.view.pause.turned["Luis.2"].name == "2-bastos"
        await hands.type("done")
        await hands.press("f5")
        assert "Luis's card 2" in hands.shown()
        assert "bas" not in hands.shown()


@in_a_loop
async def test_the_table_is_seen_as_the_round_left_it_before_the_summary_and_the_next_deal():
    deal = {"Ana.hole": ["7-oros"], "Luis.hole": ["1-copas"], "stock": ["6-bastos"]}
    async with at_table(sit("siete-y-media", 2, deal=deal), pace=60) as hands:
        await hands.type("bet 3, hit")
        scene = hands.screen.view.scene
        shown = next(pile for pile in scene.piles if pile.zone.key == "Ana.shown")
        assert (scene.round, scene.scores) == (1, [-3, 3])
        assert {card.name for card in shown.cards} == {"7-oros", "6-bastos"}
        await hands.press("enter")
        assert "This round" in hands.shown()
        await hands.press("enter")
        assert "Round 2 of" in hands.shown()
