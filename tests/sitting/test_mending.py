"""A game can go on after a rule has failed."""

import os
import shutil
from pathlib import Path

import pytest
from command_line import run
from plain_keyboard import moves_of, play_on, real_terminal, seat

from houserules.engine import REFEREE
from houserules.files.disk import DISK
from houserules.model.errors import PlayError, RulesError
from houserules.sitting.rule_changes import changed, read_edits
from houserules.sitting.saves import save_as
from houserules.sitting.sitting import Sitting

BOTS = "Ana:random,Luis:random,Eva:random"
BOOM = """house boom for {game}
  var fuse = 0
  rule boom "Boom.":
    {clause}
    after round if round_number == 2: fuse += 1 / 0
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def stuck(clause, game="hijoputa", seats=BOTS, others=()):
    """Saved, at the last move of the second round of three."""
    Path("boom.rules").write_text(BOOM.format(game=game, clause=clause))
    sitting = seat(game, seats, "rounds=3", houses=[*others, "boom.rules"])
    save_as(sitting, Path("game.yaml"))
    with pytest.raises(PlayError):
        play_on(sitting)
    return sitting


def without(sitting, house):
    return changed(sitting.record, read_edits(sitting.record, DISK, dropped=[house]), DISK)


def table(match):
    return [pile.cards for pile in match.scene(REFEREE).piles], match.scores, match.scene(REFEREE).round


def test_the_failure_names_a_line_of_the_save_and_says_how_to_go_on():
    shutil.copy(Path(__file__).with_name("stuck.yaml"), ".")
    ran = run("play", "stuck.yaml")
    file, line, column = ran.err.split(":")[:3]
    assert Path(file).read_text().splitlines()[int(line) - 1][int(column) - 1 :] == "top(p.hand).rank"
    assert ran.status == 1 and "To go on without boom: houserules play stuck.yaml --without boom" in ran.out
    before = moves_of(seat("stuck.yaml", None, seed=None))
    assert run("play", "stuck.yaml", "--without", "boom").status == 0
    after = seat("stuck.yaml", None, seed=None)
    assert after.match.over and moves_of(after)[: len(before)] == before and os.listdir() == ["stuck.yaml"]


def test_the_rule_can_be_mended_in_the_save():
    text = Path(__file__).with_name("stuck.yaml").read_text()
    Path("ours.yaml").write_text(
        text.replace("players: p.score += top(", "players if count(p.hand) > 0: p.score += top(")
    )
    assert run("play", "ours.yaml").status == 0


def test_a_mended_file_keeps_every_move_and_the_same_save():
    old = stuck("after play of 3: take(me, 1)")
    assert "houserules play game.yaml --with boom.rules" in run("play", "game.yaml").out
    Path("boom.rules").write_text(Path("boom.rules").read_text().replace("1 / 0", "1"))
    assert "Play goes on from where it was" in run("play", "game.yaml", "--with", "boom.rules").out
    new = seat("game.yaml", None, seed=None)
    assert new.match.over and moves_of(new)[: old.now.number] == moves_of(old)


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["hijoputa", "tresillo", "oh-hell", "culo", "siete-y-media"])
def test_what_a_dropped_rule_scored_in_earlier_rounds_stands(game):
    old = stuck("after round: leader.score += 100", game)
    new = without(old, "boom")
    assert (new.lost, table(new.record.match)) == (0, table(old.match))
    assert play_on(Sitting(new.record, DISK)).match.scene(REFEREE).round == 3


def test_play_goes_back_to_where_a_dropped_rule_last_made_no_difference_and_the_old_save_is_kept():
    old, kept = stuck("after play of 3: take(me, 1)"), Path("game.yaml").read_bytes()
    new = without(old, "boom")
    reached, following = old.history[-new.lost - 1 :][:2]
    assert reached.match.round == 2 and " 3-" in str(following.move)
    assert table(new.record.match) == table(reached.match)
    ran = run("play", "game.yaml", "--without=boom")
    assert f"Moves undone: {new.lost}." in ran.out and Path("game.yaml").read_bytes() == kept
    assert seat("game-2.yaml", None, seed=None).match.over


def test_an_agreement_from_a_game_whose_rules_changed_starts_at_the_beginning():
    mended = without(stuck("after round: leader.score += 100"), "boom")
    save_as(Sitting(mended.record, DISK), Path("middle.yaml"))
    assert run("agree", "middle.yaml", "-o", "ours.yaml").status == 0
    match = seat("ours.yaml", None).match
    assert (match.round, match.scores) == (1, [0, 0, 0])


def test_a_round_whose_deal_no_longer_fits_is_dealt_again_with_the_scores_kept():
    old = stuck("after deal: for p in players: take(p, 1)")
    new = without(old, "boom").record
    assert table(new.match)[1:] == table(old.match)[1:] and not new.now.move


def test_other_house_rules_stay_and_an_unknown_one_is_named():
    old = stuck("after turn: fuse += 1", others=["stack-twos"])
    assert without(old, "Boom.rules").record.match.program.house_rules == ["stack-twos"]
    with pytest.raises(RulesError, match='did you mean "boom"'):
        without(old, "bom")
    assert run("play", "hijoputa", "--without=boom").status == 2


@pytest.mark.parametrize(("answer", "told"), [("drop", "Play goes on from"), ("undo", "> "), ("mend", "Play goes on")])
def test_at_a_terminal_people_go_on_without_leaving(answer, told):
    rule = Path("boom.rules")
    rule.write_text('house boom for siete-y-media\n  rule boom "Boom.": before stand: score += 1 / 0\n')
    with real_terminal("play", "siete-y-media", "--plain", "--seats=Ana,bot", "--seed=1", "--with", rule) as terminal:
        terminal.type("bet 1\nstand\n")
        terminal.wait_for("quit, to stop here")
        rule.write_text(rule.read_text().replace("1 / 0", "1"))
        terminal.type(f"{answer}\n")
        terminal.wait_for(told)
        terminal.type("undo\nbet 3\n" if answer == "undo" else "stand\n")
        terminal.wait_for("Ana bets 3." if answer == "undo" else "Ana stands.")
