"""Sides, rows, secrets, moves in parts, sealed asks and races, line by line."""

import re
from itertools import count

import pytest
from command_line import run
from plain_keyboard import ODDMENTS, WIPE, at_terminal, dealt, moves_of, seat

from houserules.sitting.saves import save_as

ODD = {"Ana.hand": ["0-stars", "5-moons", "wild"], "market": ["1-stars", "2-stars", "3-stars"], "vault": ["9-moons"]}
ONES = {"Luis.hand": ["1-oros", "1-copas", "1-espadas", "1-bastos"]}
HEARTS = {"Ana.hand": ["2-hearts", "3-hearts", "4-hearts"], "Marta.hand": ["2-spades", "3-spades", "4-spades"]}


def test_the_table_shows_sides_secrets_and_odd_zones():
    sitting = dealt(ODDMENTS, "Ana,Luis,Marta,Eva", ODD)
    for at, move in [(0, "flash"), (1, "plot 3"), (2, "resign"), (3, "bid 1 2"), (0, "put 5m 2")]:
        sitting.make(at, move)
    assert (
        "Side: Ana and Marta   score 0   Pot: 0\n"
        "Side: Luis and Eva    score 0   Pot: 12\n"
        "  Ana          2 cards   Face up: 0 stars\n"
        "* Luis (you)   3 cards   plan (secret): 3\n"
        "  Marta        3 cards   out of the match\n"
        "  Eva          3 cards\n"
        "Market:    1 stars   2 stars   3 stars\n"
        "Pile 1:    -\n"
        "Pile 2:    5 moons\n"
        "Pile 3:    -\n"
        "Face up in the vault: 9 moons\n"
    ) in at_terminal(sitting, [""])
    assert "plan" not in at_terminal(sitting, ["Eva: table", ""])


@pytest.mark.parametrize(("lang", "ending"), [("en", "Ana and Marta win.\n"), ("es", "Ganan Ana y Marta.\n")])
def test_named_winners(lang, ending):
    sitting = seat(ODDMENTS, "Ana,Luis,Marta,Eva")
    assert at_terminal(sitting, ["", "claim"], lang).endswith(ending)


def test_a_bet_is_offered_as_its_range():
    assert "Your move: pass  /  bet 2..40  /  ordago\n" in run("play", "mus", "--lang", "en", stdin="cut\n").out


def test_a_capture_is_asked_for_part_by_part():
    deal = {"Ana.hand": ["12-oros", "12-copas", "12-bastos"], "table": ["10-copas", "2-copas", "7-copas", "3-copas"]}
    sitting = dealt("escoba", "Ana,Luis:random", deal)
    text = at_terminal(sitting, ["12c", "", "12 oros", "2c 3c"])
    assert "> 12 oros\ncapture 12-oros, with: 2-copas   3-copas\nType the rest" in text
    assert moves_of(sitting)[0] == (0, "capture 12-oros 2-copas 3-copas")


def test_a_sealed_ask_goes_round_with_no_choice_left_on_the_screen():
    sitting = dealt("hearts", "Ana,Luis:random,Marta,Eva:random", HEARTS)
    _, second, *_ = at_terminal(sitting, ["", "give 2h 3h 4h", "", "undo", "quit", "no"]).split(WIPE)
    assert re.search(r"Ana has chosen\.\n\nPass the keyboard to Marta\.", second)
    assert re.search(r"  Ana .* has chosen.*\n\* Luis .*\n\* Marta \(you\) .*\n\* Eva ", second)
    assert not re.search("[234] hearts|[234]h", second)


def test_replay_of_a_game_that_stopped_in_a_sealed_ask(tmp_path):
    sitting = dealt("hearts", "Ana,Luis,Marta,Eva", HEARTS)
    sitting.make(0, "give 2h 3h 4h")
    save_as(sitting, tmp_path / "game.yaml")
    out = run("replay", tmp_path / "game.yaml", "--lang", "en").out
    assert "Ana has chosen.\n" in out
    assert "hearts" not in out


@pytest.mark.parametrize(("seconds", "lost"), [(2, 0), (7, 1)])
def test_a_race_goes_by_how_long_the_line_took(monkeypatch, seconds, lost):
    clock = count(step=seconds)
    monkeypatch.setattr("houserules.ui.plain.playing.monotonic", lambda: next(clock))
    sitting = dealt("burro", "Ana,Luis:random,Marta:random,Eva:random", ONES)
    sitting.make(1, "slap")
    text = at_terminal(sitting, ["slap"])
    assert "Keys: ! slap\nQuick> " in text
    assert (sitting.match.round, sitting.match.scores[0], "Too late!" in text) == (2, lost, bool(lost))


def test_people_race_with_their_keys_and_no_cards_on_the_screen():
    sitting = dealt("burro", "Ana,Luis,Marta", ONES)
    race = at_terminal(sitting, ["", "Luis: slap", "+!"]).split(WIPE)[1].partition("Quick> ")[0]
    assert "Keys: ! Ana: slap  /  + Marta: slap\n" in race
    assert "Your hand" not in race
    assert sitting.match.scores == [1, 0, 0]


@pytest.mark.parametrize("marta", ["Marta", "Marta:random"])
def test_a_partner_is_told_of_the_chance_to_sing_before_the_lead_and_at_no_other_time(marta):
    martas = ["1-oros", "3-oros", "1-copas", "3-copas", "1-bastos", "3-bastos", "1-espadas", "3-espadas", "4-espadas"]
    deal = {"Ana.hand": ["2-oros", "11-copas", "12-copas"], "Marta.hand": martas}
    sitting = dealt("tute", f"Ana,Luis,{marta},Eva:random", {**deal, "Luis.hand": ["6-oros"], "Eva.hand": ["7-oros"]})
    for at, card in enumerate(["2o", "6o", "1o"]):
        sitting.make(at, card)
    text = at_terminal(sitting, ["Ana: sing copas"])
    assert "takes the trick." in text.partition("with your name and a colon first: sing SUIT  /  tute\n")[0]
    assert moves_of(sitting)[4] == (0, "sing copas")
