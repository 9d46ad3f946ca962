"""A rule that is added, edited or dropped in mid-match holds from the next round, and undoes no move."""

import os
import re
from pathlib import Path

import pytest
from command_line import run
from plain_keyboard import moves_of, play_on, seat, seats_for

from houserules.engine import REFEREE
from houserules.engine.events import RoundOver
from houserules.files.disk import DISK
from houserules.loader import game_names
from houserules.model.errors import PlayError, RulesError
from houserules.sitting.rule_changes import adopt, changed, read_edits
from houserules.sitting.saves import save_as
from houserules.sitting.why import why

SAVE = Path("game.yaml")
FIRST_RELEASE = Path(__file__).parents[1] / "promises"
BOTS = "Ana:random,Luis:random"
LAPS = """game laps
  players 2
  use spanish
  deck spanish40
replace option rounds = 4 in 1..9 "Rounds."
enum Mood: calm, cross
var mood = calm, resets never
var kept: Card, resets never
action wait:
  score += 1
  mood = cross
  kept = 7-copas
to round: for p in from_leader: ask p to wait
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("laps.rules").write_text(LAPS)


def change(sitting, text=None, dropped=()):
    added = [Path(f"{text.split()[1]}.rules")] if text else []
    for path in added:
        path.write_text(text)
    return adopt(sitting, changed(sitting.record, read_edits(sitting.record, DISK, added, dropped), DISK))


def bonus(points):
    return f'house bonus for laps\n  rule bonus "Bonus.": after wait: score += {points}\n'


def gains(sitting):
    return [event.gained[0] for moment in sitting.history for event in moment.public if isinstance(event, RoundOver)]


def reopened():
    return seat(SAVE, None, seed=None)


def test_each_round_is_played_by_its_own_rules_in_one_file():
    sitting = play_on(seat("laps.rules", BOTS), 1)
    save_as(sitting, SAVE)
    change(sitting, bonus(10))
    change(play_on(sitting, 4), bonus(100))
    change(play_on(sitting, 7), dropped=["bonus"])
    assert gains(play_on(sitting)) == gains(reopened()) == [1, 11, 101, 1] and sitting.match.scores == [114, 114]
    assert [seat for seat, _ in moves_of(sitting)] == [0, 1, 1, 0, 0, 1, 1, 0]
    assert sorted(os.listdir()) == ["bonus.rules", "game.yaml", "laps.rules"]
    for command in (["test"], ["test", "--trace"], ["check"], ["replay"], ["replay", "--trace"], ["rules"]):
        assert run(*command, SAVE).status == 0
    assert [str(heading) for heading, _ in why(sitting.record, 0, whole=True)] == ["Move 8"]


def test_the_command_adds_a_rule_that_would_have_acted_earlier_and_undoes_nothing():
    save_as(play_on(seat("laps.rules", "Ana,Luis"), 3), SAVE)
    Path("bonus.rules").write_text(bonus(10))
    ran = run("play", SAVE, "--with", "bonus.rules", stdin="wait\n" * 5)
    assert "The new rules hold from the next round." in ran.out and "undone" not in ran.out
    assert gains(reopened()) == [1, 1, 11, 11]


@pytest.mark.parametrize("is_waiting", [True, False], ids=["a rule that was waiting", "a rule in play"])
def test_a_rule_that_fails_as_the_next_round_is_dealt_is_mended_from_that_round(is_waiting):
    failing = bonus(10) + "  rule boom: before round if round_number == 2: dealer.score += 1 / 0\n"
    Path("bonus.rules").write_text(failing)
    sitting = play_on(seat("laps.rules", BOTS, houses=[] if is_waiting else ["bonus.rules"]), 1)
    change(sitting, failing)
    save_as(sitting, SAVE)
    with pytest.raises(PlayError):
        play_on(sitting)
    sitting = reopened()
    assert "from the next round" in str(change(sitting, bonus(100))[0]) and sitting.now.moves_made == 1
    assert gains(play_on(sitting)) == [1 if is_waiting else 11, 101, 101, 101]


def test_mending_one_rule_does_not_bring_forward_another_that_is_waiting():
    Path("boom.rules").write_text("house boom for laps\n  rule boom: after wait if me == dealer: score += 1 / 0\n")
    sitting = play_on(seat("laps.rules", BOTS, houses=["boom.rules"]), 1)
    change(sitting, bonus(10))
    with pytest.raises(PlayError):
        play_on(sitting)
    change(sitting, bonus(100), dropped=["boom"])
    assert gains(play_on(sitting)) == [1, 101, 101, 101]


def test_in_the_last_round_a_change_is_said_to_be_for_the_next_game():
    assert "from the next game" in str(change(play_on(seat("laps.rules", BOTS), 6), bonus(10))[0])


def test_a_change_that_is_called_off_or_changes_nothing_leaves_one_set_of_rules():
    sitting = seat("laps.rules", BOTS)
    change(sitting, bonus(10))
    assert "the same as before" in str(change(sitting, bonus(10))[0])
    change(sitting, dropped=["bonus"])
    assert len(sitting.record.schedule.stages) == 1 and gains(play_on(sitting)) == [1] * 4


def test_what_lasts_keeps_its_meaning_when_the_new_rules_number_it_otherwise():
    sitting = play_on(seat("laps.rules", BOTS), 1)
    change(sitting, "house few for laps\n  deck -= [1-oros, 2-oros]\n  var extra = 5, resets never\n")
    values = {var.key: value.plain for var, value in play_on(sitting, 2).match.scene(REFEREE).vars}
    assert [values[key] for key in ("mood", "kept", "extra", "dealer", "round_number")] == [
        "cross",
        "7-copas",
        5,
        "Ana",
        2,
    ]


def test_alone_with_bots_a_move_can_be_taken_back_across_the_change():
    sitting = play_on(seat("laps.rules", "Ana,Luis:random"), 1)
    change(sitting, bonus(10))
    play_on(sitting, 4).undo([0])
    assert sitting.program.house_rules == [] and gains(play_on(sitting)) == [1, 11, 11, 11]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("house own for laps\n  replace to game: for lap in 1..4: round()\n", 'own "game" step'),
        ("house own for laps\n  rule first: before game: ask dealer to wait\n", 'own "game" step'),
        ("house own for laps\n  players 3\n", "is for 3 players"),
        ("house own for laps\n  rule boom: before round: dealer.score += 1 / 0\n", "zero"),
    ],
)
def test_rules_that_cannot_take_a_match_on_are_refused_and_nothing_changes(text, reason):
    sitting = play_on(seat("laps.rules", BOTS), 1)
    save_as(sitting, SAVE)
    before = SAVE.read_bytes()
    with pytest.raises(RulesError, match=reason):
        change(sitting, text)
    assert SAVE.read_bytes() == before


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_a_rule_that_does_nothing_changes_no_bundled_match(game):
    """So all that lasts between rounds is carried over, and the new rules deal the cards that the old would have."""
    table = game, seats_for(game), "hand_sizes=1,2,3" if game == "pocha" else "rounds=3"
    unchanged, sitting = play_on(seat(*table), 400), seat(*table)
    change(sitting, f'house idle for {game}\n  rule idle "Nothing."\n')
    for player, move in moves_of(unchanged):
        sitting.make(player, move)

    def position(match):
        scene = match.scene(REFEREE)
        return [pile.cards for pile in scene.piles], [(var.key, value.plain) for var, value in scene.vars]

    assert position(sitting.match) == position(unchanged.match) and gains(sitting) == gains(unchanged)
    assert sitting.program.house_rules == (["idle"] if unchanged.match.round > 1 else [])


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(FIRST_RELEASE.glob("saved-1/*.yaml")), ids=lambda path: path.stem)
def test_a_save_of_release_1_0_0_that_is_the_same_game_today_is_upgraded(path):
    save_as(seat(path, None, seed=None), SAVE)
    assert "begun_in" not in SAVE.read_text() and "format: 3" in SAVE.read_text() and run("test", SAVE).status == 0


def test_otherwise_its_rounds_so_far_replay_as_they_were_and_the_next_has_todays_meaning():
    text = (FIRST_RELEASE / "with-chance/format-1/dice.yaml").read_text()
    lines = (
        re.sub(r"(?m)^options:.*\n", "", text).replace("\nplayers:", "\noptions: {rounds: 3}\nplayers:").splitlines()
    )
    SAVE.write_text("\n".join([*lines[:-6], lines[-1]]) + "\n")
    sitting = reopened()
    begun, played = sitting.match.round, moves_of(sitting)
    save_as(play_on(sitting), Path("later.yaml"))
    later = seat("later.yaml", None, seed=None)
    assert moves_of(later)[: len(played)] == played and later.match.scores == sitting.match.scores
    meanings = {(each.match.round <= begun, each.match.program.recipe.first_release) for each in later.history}
    assert meanings == {(True, True), (False, False)}
