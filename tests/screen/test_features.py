"""Sides, rows, secrets, dials, sealed asks and races, as they look and work at 80x24."""

import re

import pytest
from plain_keyboard import ODDMENTS, moves_of, play_on
from screen.driving import at_table, in_a_loop, opened, sit

from houserules.engine import REFEREE
from houserules.presenter.input.draft import Spot
from houserules.ui.screen.replay import ReplayScreen

WAIT = 60  # a pace at which no bot moves during a test, but for those that need not wait
ODD = {"Ana.hand": ["0-stars", "5-moons", "wild"], "market": ["1-stars", "2-stars", "3-stars"], "vault": ["9-moons"]}
HEARTS = {"Ana.hand": [f"{rank}-clubs" for rank in range(2, 11)]}
ONES = {"Luis.hand": ["1-oros", "1-copas", "1-espadas", "1-bastos"]}


@pytest.mark.parametrize(("lang", "partner"), [("en", "partner"), ("es", "pareja")])
@in_a_loop
async def test_each_side_is_shown_once_with_its_score_and_vars(lang, partner):
    sitting = sit(ODDMENTS, 4)
    sitting.make(0, "bid 1 2")
    async with at_table(sitting, pace=WAIT, lang=lang) as hands:
        shown = hands.shown()
    assert "Ana + Marta ★0  Pot: 12  │  Luis + Íñigo ★0  Pot: 0" in shown
    assert (shown.count("Pot"), shown.count("★"), shown.count(partner)) == (2, 2, 1)


@in_a_loop
async def test_a_side_wins_together():
    async with at_table(sit(ODDMENTS, 4), pace=WAIT) as hands:
        await hands.type("claim")
        await hands.press("enter")
        assert "Ana and Marta win." in hands.shown()
        assert re.search(r"Side +This round.*\n.*Ana and Marta +0 +0.*\n.*Luis and Íñigo", hands.shown())


@in_a_loop
async def test_the_four_rows_keep_each_number_in_its_column():
    deal = {"Ana.hand": ["5-oros", "7-oros"], "Luis.hand": ["6-oros", "5-bastos"], "Marta.hand": ["5-copas"]}
    sitting = sit("cinquillo", 3, deal=deal)
    for at, card in [(0, "5o"), (1, "6o"), (2, "5c"), (0, "7o"), (1, "5b")]:
        sitting.make(at, card)
    async with at_table(sitting, pace=WAIT) as hands:
        rows = re.findall(r"(?:oros|copas|espadas|bastos) +·.*·", hands.shown())
    assert rows == [
        "oros      ·  ·  ·  ·  5  6  7  ·  ·  ·",
        "copas     ·  ·  ·  ·  5  ·  ·  ·  ·  ·",
        "espadas   ·  ·  ·  ·  ·  ·  ·  ·  ·  ·",
        "bastos    ·  ·  ·  ·  5  ·  ·  ·  ·  ·",
    ]


@in_a_loop
async def test_deadwood_and_a_private_var_are_shown_to_their_owner_alone():
    async with at_table(sit("chinchon", 2, people=2)) as hands:
        assert "Deadwood" not in hands.shown()
        await hands.press("enter")
        assert len(re.findall(r"Ana ★0 +Deadwood: \d+", hands.shown())) == hands.shown().count("Deadwood") == 1
    sitting = sit(ODDMENTS, 2, people=2)
    sitting.make(0, "plot 3")
    async with at_table(sitting) as hands:
        await hands.press("enter")
        assert "plan" not in hands.shown()
        assert "Ana: plot a secret." in hands.shown()
        await hands.type("plot 1")
        await hands.press("enter")
        assert re.findall(r"plan \(secret\): (\d)", hands.shown()) == ["3"]


@in_a_loop
async def test_a_seat_that_is_out_and_cards_that_lie_face_up_among_others():
    sitting = sit(ODDMENTS, 3, people=3, deal=ODD)
    for at, move in enumerate(["flash", "resign"]):
        sitting.make(at, move)
    async with at_table(sitting) as hands:
        table = str(hands.screen.table.block)
        assert [table.count(words) for words in ("0 stars", "9 moons", "wild", " Out ")] == [1, 1, 0, 1]
        await hands.type("Marta: plot 0")
        await hands.press("enter")
        assert "Face up: 0 stars" in hands.shown()
        assert re.search(r"┃0 +┃ ┃5 +┃ ┃wild", hands.shown())


@in_a_loop
async def test_hands_that_are_shown_lie_at_their_seats():
    sitting = sit("mus", 4, people=4, deal={"Luis.hand": ["1-oros", "4-copas", "5-bastos", "7-espadas"]})
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.type("Ana: cut, ordago")
        await hands.type("Luis: accept")
        assert {"1-oros", "7-espadas"} <= {s.word for s in hands.screen.view.areas if s.where == "Luis.hand"}
        assert not hands.screen.presenter.view.table.held_up


@pytest.mark.parametrize(
    "keys",
    [["right", "pageup", "up", "up", "down", "enter"], ["1", "3", "enter"], ["right", "1", "3", "enter"]],
    ids=["stepped", "typed", "typed on the dial"],
)
@in_a_loop
async def test_a_bet_is_stepped_or_typed(keys):
    sitting = sit("mus", 4)
    sitting.make(0, "cut")
    async with at_table(sitting, pace=WAIT) as hands:
        assert re.search(r"▶pass◀ +− +\[bet  2\] +\+ +2\.\.40 +\[órdago\]", hands.shown())
        await hands.press(*keys)
    assert moves_of(sitting)[-1] == (0, "bet 13")


@in_a_loop
async def test_a_grave_move_must_be_chosen_twice():
    sitting = sit("mus", 4)
    sitting.make(0, "cut")
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.click(Spot("<move>", "ordago"))
        assert "If you are sure, choose órdago again." in hands.shown() and moves_of(sitting) == [(0, "cut")]
        await hands.press("enter")
    assert moves_of(sitting)[-1] == (0, "ordago")


@in_a_loop
async def test_a_zone_and_a_number_are_chosen_by_mouse():
    sitting = sit(ODDMENTS, 2, people=2, deal=ODD)
    async with at_table(sitting) as hands:
        await hands.press("enter")
        await hands.click(hands.spot("wild"))
        await hands.click(Spot("Zone", "2.pile"))
        assert re.search(r"pile 2 +wild", hands.shown())
        await hands.press("enter")
        await hands.click(Spot("Player", "Ana"))
        for kind in ("<up>", "<up>", "<down>", "<dial>"):
            await hands.click(Spot(kind, "stake PLAYER NUMBER"))
    assert moves_of(sitting) == [(0, "put wild 2.pile"), (1, "stake Ana 2")]


@in_a_loop
async def test_enter_goes_from_a_card_to_those_that_it_takes_and_does_not_lay_it(tmp_path):
    house = tmp_path / "free.rules"
    house.write_text("house free for escoba\n  remove rule must_capture\n")
    deal = {"Ana.hand": ["12-oros", "12-copas", "12-bastos"], "table": ["10-copas", "2-copas", "7-copas", "3-copas"]}
    sitting = sit("escoba", 2, houses=[house], deal=deal)
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("enter")
        assert re.search(r"capture: choose cards \(table\) +\[lay rey oros\]", hands.shown())
        await hands.press("enter", "enter")
    assert moves_of(sitting) == [(0, "capture 12-oros 2-copas 3-copas")]


@in_a_loop
async def test_enter_on_one_more_card_adds_it():
    sitting = sit("mus", 4, people=4, deal={"Ana.hand": ["1-oros", "4-copas", "5-bastos", "7-espadas"]})
    for at in range(4):
        sitting.make(at, "mus")
    async with at_table(sitting) as hands:
        await hands.press("enter", "space", "right", "enter")
    assert moves_of(sitting)[-1] == (0, "throw 1-oros 4-copas")


@in_a_loop
async def test_a_sealed_ask_goes_round_the_keyboard_unseen_and_new_cards_are_marked():
    sitting = sit("hearts", 4, people=2, deal=HEARTS)
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.until(lambda: hands.shown().count("✓") == 2)
        assert hands.shown().count("▶ ") == 2
        await hands.press("enter", "enter", "enter", "enter")
        assert moves_of(sitting)[-1] == (0, "give 2-clubs 3-clubs 4-clubs")
        assert "Pass the keyboard to Luis." in hands.shown()
        assert "club" not in hands.shown()
        await hands.press("enter", "f5")
        assert "2 clubs" not in hands.shown()
        await hands.press("escape", "enter", "enter", "enter")
        assert hands.shown().count("•") == 3


@in_a_loop
async def test_a_race_is_run_with_the_key_that_slaps_at_any_time_and_never_with_enter():
    sitting = sit("burro", 4, deal=ONES)
    sitting.make(1, "slap")
    async with at_table(sitting, pace=WAIT) as hands:
        assert "A race!" in hands.shown()
        await hands.press("enter")
        assert len(moves_of(sitting)) == 1
        await hands.press("!")
        assert "The game is waiting for Marta and Íñigo." in hands.shown()


@in_a_loop
async def test_a_key_that_comes_after_the_race_is_no_false_slap():
    sitting = sit("burro", 3, people=3, deal=ONES)
    async with at_table(sitting, pace=WAIT) as hands:
        await hands.press("*", "+", "!")
    assert (moves_of(sitting), sitting.match.scores) == ([(1, "slap"), (2, "slap")], [1, 0, 0])


@in_a_loop
async def test_a_bot_that_is_to_lead_waits_for_a_partner_who_can_sing():
    martas = ["1-oros", "3-oros", "1-copas", "3-copas", "1-bastos", "3-bastos", "1-espadas", "3-espadas", "4-espadas"]
    deal = {"Ana.hand": ["2-oros", "11-copas", "12-copas"], "Marta.hand": martas}
    sitting = sit("tute", 4, deal={**deal, "Luis.hand": ["6-oros"], "Íñigo.hand": ["7-oros"]})
    for at, card in enumerate(["2o", "6o", "1o", "7o"]):
        sitting.make(at, card)
    async with at_table(sitting) as hands:
        await hands.until(lambda: "Last chance for: sing." in hands.shown())
        await hands.press("!")
        await hands.until(lambda: len(moves_of(sitting)) > 5)
    assert moves_of(sitting)[4] == (0, "sing copas")


@pytest.mark.parametrize("finished", [False, True])
@in_a_loop
async def test_a_replay_shows_a_sealed_move_only_once_the_game_is_over(finished):
    sitting = sit("hearts", 4, people=4, deal=HEARTS)
    sitting.make(0, "give 2c 3c 4c")
    viewer = REFEREE if finished and play_on(sitting) else sitting.bystander
    async with opened(ReplayScreen(sitting, viewer, {})) as hands:
        await hands.press("right")
        assert (hands.shown().count("✓ Ana"), hands.shown().count("▶ ")) == (1, 3)
        assert ("2 clubs, 3 clubs and 4 clubs" in hands.shown()) == finished
