"""`why` and `example`, typed at the table."""

import re
from pathlib import Path

import pytest
from command_line import run
from plain_keyboard import play_on, seat, seats_for, shortest

from houserules.files.disk import DISK
from houserules.loader import game_names
from houserules.presenter import requests
from houserules.presenter.presenter import Presenter
from houserules.tablefile.read import read_table

DEAL = {
    "Ana.hand": ["2-oros", "5-copas", "3-oros"],
    "Luis.hand": ["6-oros", "6-copas", "12-bastos"],
    "discard": ["4-oros"],
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(lines, bots="{Luis: random}", game="hijoputa", deal=DEAL, options="{hand_size: 3, rounds: 1}"):
    Path("t.yaml").write_text(
        f"game: {game}\noptions: {options}\nplayers: [Ana, Luis]\nbots: {bots}\nseed: 1\ndeal: {deal}"
    )
    return run("play", "t.yaml", stdin="\n".join(lines) + "\n").out


def test_why_tells_of_your_last_move_and_those_since_without_their_cards():
    told = play(["play 2-oros", "why"]).partition("> why\n")[2].partition("> \n")[0]
    assert told.startswith("Move 1:\n  > Ana plays the 2 of oros.") and "+ after power: rule dos acts" in told
    assert "> Luis takes 2 cards from the stock." in told and "12-bastos" not in told


def test_why_tells_of_a_refusal():
    told = play(["play 5-copas", "why"])
    assert "Refused:\n  > Ana cannot: play 5-copas.\n  + forbid play: rule matching applies" in told


def test_why_does_not_repeat_a_glimpse():
    deal = {"Ana.square": ["1-oros", "2-oros", "3-oros", "4-oros"]}
    before, _, after = play(["why all"], game="rumba", deal=deal, options="{}").partition("why all")
    assert "3 oros" in before and "Ana sees" in after and not re.search("3( of |[ -])oros", after)


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_the_game_so_far_is_an_example_that_passes_with_its_deal_and_position(game):
    sitting = play_on(seat(game, seats_for(game, "Ana")), 25)
    presenter = Presenter(sitting, sitting.people, {})
    requests.obey(presenter, requests.read(presenter, "example"))
    table = read_table(Path("example-1.yaml"), DISK)
    assert len(table.moves) == len(sitting.history) and len(table.deal) == sitting.match.round and table.rules is None
    assert len(table.moves[-1].facts) > 3 and run("test", "example-1.yaml").status == 0


def test_among_people_the_example_waits_for_the_end_of_the_game():
    [(option, value)] = shortest("brisca").items()
    sitting = play_on(seat("brisca", "Ana,Luis", f"{option}={value}"), 3)
    presenter = Presenter(sitting, sitting.people, {})
    requests.obey(presenter, requests.read(presenter, "example ours.yaml"))
    assert "would give cards away" in str(presenter.notice.text) and not Path("ours.yaml").exists()
    play_on(sitting)
    presenter.catch_up()
    assert len(read_table(Path("ours.yaml"), DISK).moves) == 4 and run("test", "ours.yaml").status == 0


@pytest.mark.parametrize(
    ("name", "words"), [("t.yaml", "left alone"), ("a.rules", "a name for rules"), ("no/a.yaml", "cannot be written")]
)
def test_an_example_replaces_no_file(name, words):
    assert words in play([f"example {name}"]) and Path("t.yaml").read_text().startswith("game:")
