"""Help, rules, hints, undo, saving, leaving, and what happens when a save or a rule fails."""

import threading
from pathlib import Path

import pytest
from plain_keyboard import moves_of
from screen.driving import at_table, in_a_loop, opened, sit

from houserules import PlayError
from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.sitting.saves import save_as
from houserules.sitting.thinking import Thinker
from houserules.tablefile.read import read_table
from houserules.ui.screen.replay import ReplayScreen

DEAL = {"Ana.hand": ["4-oros", "6-copas", "7-copas"], "discard": ["5-oros"]}


def hijoputa(**more):
    return sit("hijoputa", deal=DEAL, hand_size=3, **more)


@in_a_loop
async def test_help_rules_and_the_table_open_and_close():
    async with at_table(hijoputa(houses=["clean-finish"]), size=(100, 90)) as hands:
        await hands.press("?")
        assert "play CARD..." in hands.shown()
        await hands.press("escape", "f2")
        assert "You cannot go out on a power card" in hands.shown()
        await hands.press("enter")
        await hands.type("table")
        assert "Ana, hand (3) 4 oros, 6 copas and 7 copas" in hands.shown()


@in_a_loop
async def test_a_hint_names_a_move_and_undo_takes_one_back():
    sitting = hijoputa()
    async with at_table(sitting, pace=60) as hands:
        await hands.press("f3")
        await hands.until(lambda: "A bot would try" in hands.shown())
        assert "4" in hands.screen.presenter.notice.text.render()
        await hands.press("enter")
        assert moves_of(sitting)
        await hands.press("f4")
        assert "Ana takes back" in hands.shown()
        assert "Ana plays" not in hands.shown()
    assert not moves_of(sitting)


@in_a_loop
async def test_the_screen_answers_while_a_bot_thinks(monkeypatch):
    let_go, plan = threading.Event(), Thinker.plan
    monkeypatch.setattr(Thinker, "plan", lambda thinker: let_go.wait(30) and plan(thinker))
    sitting = hijoputa()
    async with at_table(sitting) as hands:
        await hands.press("enter", "f1")
        assert "Make the move." in hands.shown()
        await hands.press("escape")
        assert "Luis is thinking" in hands.shown()
        let_go.set()
        await hands.until(lambda: len(moves_of(sitting)) > 1)


@in_a_loop
async def test_leaving_offers_to_keep_the_game_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes").write_text("mine")
    async with at_table(hijoputa(), pace=60) as hands:
        await hands.press("enter", "ctrl+q", "escape")
        assert hands.app.is_running
        await hands.press("ctrl+c")
        await hands.type("notes")
        assert "left alone" in hands.shown()
        await hands.press("ctrl+u")
        await hands.type("g.yaml")
        assert hands.app.return_code == 0
    assert Path("notes").read_text() == "mine"
    assert read_table(Path("g.yaml"), DISK).moves[0] == ("Ana", "play 4-oros")


@in_a_loop
async def test_a_game_can_be_left_unsaved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with at_table(hijoputa(), pace=60) as hands:
        await hands.press("enter", "ctrl+q", "down", "right", "enter")
        assert hands.app.return_code == 0
    assert not list(tmp_path.iterdir())


@in_a_loop
async def test_if_the_save_is_changed_play_goes_on_in_another_file_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sitting = hijoputa()
    save_as(sitting, Path("a.yaml"))
    Path("a.yaml").write_text("somebody else's")
    async with at_table(sitting, pace=60) as hands:
        await hands.press("enter")
        assert 'goes on in "a-2.yaml"' in hands.shown()
    assert len(read_table(Path("a-2.yaml"), DISK).moves) == 1 and Path("a.yaml").read_text() == "somebody else's"


@in_a_loop
async def test_a_rule_that_fails_is_shown_with_its_place(tmp_path):
    house = tmp_path / "broken.rules"
    house.write_text('house broken for hijoputa\n  rule broken "Oops.":\n    after play: score = 1 / draws\n')
    async with at_table(hijoputa(houses=[house]), size=(200, 24), pace=60) as hands:
        await hands.press("enter")
        assert "3 | " in hands.shown()
        assert hands.screen.sitting.failure


@in_a_loop
async def test_the_table_speaks_spanish():
    async with at_table(hijoputa(), lang="es") as hands:
        shown = hands.shown()
    assert "Ronda 1" in shown
    assert not {"stock", "cards", "move", "help", "Round"} & set(shown.replace(".", " ").split())


@in_a_loop
async def test_a_replay_steps_forward_and_back_and_by_rounds():
    sitting = sit("siete-y-media", people=0, rounds=3)
    while plan := sitting.thinker().plan():
        sitting.follow(plan)
    async with opened(ReplayScreen(sitting, REFEREE, {})) as hands:
        start = hands.shown()
        await hands.press("right", "right")
        assert f"Move 2 of {len(moves_of(sitting))}." in hands.shown()
        await hands.press("left", "left", "left")
        assert hands.shown() == start
        await hands.press("down")
        assert "Round 2 of 3" in hands.shown()
        await hands.press("end")
        assert " win" in hands.shown()
        await hands.press("up")
        assert "Round 3 of 3" in hands.shown()
        assert hands.screen.at < len(moves_of(sitting))


@in_a_loop
async def test_a_bystanders_replay_shows_no_hand():
    sitting = hijoputa()
    sitting.make(0, "play 4-oros")
    async with opened(ReplayScreen(sitting, sitting.bystander, {})) as hands:
        await hands.press("end")
        assert "Ana plays the 4 of oros." in hands.shown()
        assert "cop" not in hands.shown()


@in_a_loop
async def test_bots_go_on_after_a_move_out_of_turn_is_taken_back():
    sitting = sit("rumba", 2, deal={"stock": ["1-oros"]})
    sitting.make(0, "draw", "discard", "done")
    async with at_table(sitting, pace=60) as hands:
        await hands.type("match 1")
        hands.screen._game.clock._pace = 0
        await hands.press("f4")
        await hands.until(lambda: moves_of(sitting)[-1][0] == 1)


@in_a_loop
async def test_a_rule_that_fails_while_moves_are_listed_closes_the_screen_with_its_error(tmp_path, capsys):
    house = tmp_path / "broken.rules"
    rule = 'rule broken "Oops.":\n    forbid ultima if 1 / (count(hand) - 1) > 5\n'
    house.write_text(f"house broken for hijoputa\n  {rule}")
    sitting = sit("hijoputa", deal={**DEAL, "Ana.hand": ["4-oros", "6-copas"]}, hand_size=2, houses=[house])
    with pytest.raises(PlayError, match=r"broken\.rules:3"):
        async with at_table(sitting, pace=60) as hands:
            hands.app.simulate_key("enter")  # the pilot would wait for a screen that is closing
            await hands.until(lambda: hands.app.failure)
    assert "Traceback" not in capsys.readouterr().err


@in_a_loop
async def test_why_opens_a_page_once_it_has_been_worked_out():
    async with at_table(hijoputa(), pace=60) as hands:
        await hands.press("enter", "f7")
        await hands.until(lambda: "Move 1:" in hands.shown() and "> Ana plays" in hands.shown())
