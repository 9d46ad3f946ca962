"""`houserules check` as a whole: what it takes, what it prints and what the playtest finds."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from command_line import run
from odd_games import AUCTION, CHOICES, MARKET, PRIVATE, RACE, SEALED
from small_game import SMALL_GAME

from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.loader import Loader
from houserules.playtest.checkup import Checkup
from houserules.playtest.rule_files import Flags, check_rule_file

TYPO = 'house typo for small\n  rule typo "Typo.": after play of cabalo: skip()\n'


@pytest.fixture(autouse=True)
def small(write):
    return write("small.rules", SMALL_GAME)


def codes(diagnostics):
    return [each["code"] for each in diagnostics]


def mine(write, *lines):
    return write("mine.rules", "\n".join(["house mine for small", *lines]))


def test_a_clean_file():
    assert run("check", "small.rules")[:2] == (0, "Checked 1 file: no mistakes found.\n")


def test_json_has_the_place_of_each_of_several_mistakes(write, check):
    write("typo.rules", TYPO + "  set hand_sise = 4\n  var = 3\n")
    found = [[each[key] for key in ("file", "line", "column", "severity", "code")] for each in check("typo.rules")]
    assert found == [
        ["typo.rules", 2, 36, "error", "unknown-name"],
        ["typo.rules", 3, 7, "error", "unknown-name"],
        ["typo.rules", 4, 7, "error", "syntax"],
    ]


def test_a_folder_reports_each_mistake_once_however_many_files_meet_it(write, check, tmp_path):
    write("typo.rules", TYPO)
    write("examples/one.yaml", "game: ../small.rules\nwith: [../typo.rules]\n")
    write("typo.es.yaml", '"Typo.": "Errata {n}."\n')
    found = check(".", tmp_path / "typo.rules", "--no-playtest")
    assert codes(found) == ["unknown-name", "bad-translation"]


def test_a_bad_path_does_not_hide_the_other_files(write, check):
    write("typo.rules", TYPO)
    found = check("missing.rules", "typo", "jump-inn", "typo.rules")
    assert codes(found) == ["unreadable-file", "unknown-file", "unknown-file", "unknown-name"]
    assert [each["hint"] for each in found[1:3]] == ['did you mean "typo.rules"?', 'did you mean "jump-in"?']


def test_bundled_names(check):
    assert check("hijoputa", "Jump-In", "turns", "--no-playtest") == []


def test_flags_apply_to_rule_files_and_table_files(write, check):
    write("typo.rules", TYPO)
    for path in ("small.rules", write("table.yaml", "game: small.rules\nplayers: 2\n")):
        assert check(path, "--set", "hand_size=9", "--players", "4", "--no-playtest") == []
        assert codes(check(path, "--set", "hand_size=10", "--players", "4")) == ["requirement"]
        assert codes(check(path, "--set", "hand_sise=10")) == ["unknown-name"]
        assert codes(check(path, "--players", "5")) == ["bad-players"]
        assert codes(check(path, "--with", "typo.rules")) == ["unknown-name"]
    assert run("check").status == run("check", "small.rules", "--set", "x").status == 2


def test_requirements_are_tried_at_each_number_of_players(write, check):
    [warning] = check(mine(write, "set hand_size = 10"), "--no-playtest")
    assert warning["severity"] == "warning" and "4 players cannot play" in warning["hint"]
    assert check(mine(write, 'require count(players) == 2 "For two."')) == []
    [error] = check(mine(write, 'require count(players) == 5 "For five."'))
    assert (error["severity"], error["code"]) == ("error", "requirement")
    [error] = check(mine(write, "set hand_size = 3 * count(players) - 6"))
    assert error["code"] == "bad-value" and "with 2 players" in error["hint"]


def test_a_library_that_no_game_uses_is_still_checked(write, check):
    assert check(write("extras.rules", "library extras\n  needs hand\nlet size = count(hand)\n")) == []
    assert codes(check(write("extras.rules", "library extras\n  needs hand\nlet size = cont(hand)\n"))) == [
        "unknown-name"
    ]


def test_events_nested_past_the_limit_are_refused_without_a_playtest(write, check):
    steps = [f"to s{n}: s{n + 1}()" for n in range(101)]
    assert codes(check(mine(write, *steps, "to s101", 'rule r "R.": after play: s0()'), "--no-playtest")) == ["limit"]


def test_without_a_playtest_nothing_heavy_is_imported():
    script = """
        import sys
        from houserules.cli import main
        try:
            main(["check", "--no-playtest", "jump-in"])
        except SystemExit as end:
            print(end.code, *sorted({"yaml", "jsonschema", "rich", "pygls", "textual"} & set(sys.modules)))
    """
    printed = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "0"


# ---- The playtest


@pytest.mark.parametrize(
    ("clause", "code", "failure"),
    [
        ("forbid draw if count(hand) == 2", "no-move", "example-failed"),
        ("forbid draw, play", "no-move", "limit"),
        ("after play if count(players) == 4: score += 1 / (count(hand) - 1)", "rule-failed", "rule-failed"),
        (
            "after deal: move(top(stock, 40), discard)\n  after deal: move(top(stock), hand)",
            "rule-failed",
            "rule-failed",
        ),
        ("after draw: draw()", "limit", "limit"),
    ],
)
def test_a_fault_comes_with_a_short_table_that_reproduces_it(write, check, clause, code, failure):
    path = mine(write, f'rule mine "Mine.":\n  {clause}')
    [fault] = [each for each in check(path, "--set", "hand_size=4") if each["severity"] != "note"]
    assert (fault["code"], fault["file"]) == (code, "mine.rules")
    table = fault["hint"].partition('fault.yaml":\n')[2]
    assert len(table.splitlines()) < 20
    ran = run("test", write("fault.yaml", table))
    assert ran.status == 1 and f"[{failure}]" in ran.text
    assert code not in codes(check(path, "--no-playtest"))


def test_the_table_of_an_endless_round_does_not_finish(write, check):
    [fault] = check(mine(write, "remove rule going_out"))
    write("fault.yaml", fault["hint"].partition('10":\n')[2])
    assert '"unfinished": 1' in run("simulate", "fault.yaml", "--bots", "random", "--games", "1", "--json").out


def test_moves_out_of_turn_are_tried(write, check):
    assert codes(check(mine(write, "action shout, anytime: score = 1 / score"))) == ["rule-failed"]


def test_a_turn_with_an_optional_ask_is_no_fault(write, check):
    optional = 'action boast\nrule rare "Rare.": forbid boast unless count(hand) == 1'
    turn = "replace to turn:\n  ask me to boast\n  ask me to play or draw\n  ask me to boast"
    assert set(codes(check(mine(write, optional, turn)))) <= {"doubted-sentence"}


def test_a_table_of_agreed_rules_is_playtested_and_the_seed_repeats(write, check):
    mine(write, 'rule mine "Mine.": forbid draw if count(hand) == 1')
    write("friday.yaml", "game: small.rules\nwith: [mine.rules]\nplayers: [Ana, Luis]\n")
    first = check("friday.yaml", "--seed", "5")
    assert codes(first) == ["no-move"] and "[Ana, Luis]" in first[0]["hint"]
    assert first == check("friday.yaml", "--seed", "5") != check("friday.yaml", "--seed", "5000")


def test_a_rule_that_only_keeps_count_gets_no_note(write, check):
    counting = 'var _plays = 0\nrule counting "Counts.": after play: _plays += 1'
    assert check(mine(write, counting, 'rule third "Third.": after play if _plays == 3: skip()')) == []


def test_an_example_answers_the_note_on_a_rare_rule(write, check):
    path = mine(write, 'rule rare "Rare.": after play if count(hand) == 11 and round_number == 1 and not drew: skip()')
    write(path, Path(path).read_text() + '\nvar drew = no, per player\nrule d "D.": after draw: drew = yes')
    assert [(each["code"], each["severity"], each["line"]) for each in check(path)] == [("never-fired", "note", 2)]
    write(
        "examples/rare.yaml",
        """
        game: ../small.rules
        with: [../mine.rules]
        options: {hand_size: 12}
        players: 2
        deal: {P1.hand: [3-oros], discard: [4-oros]}
        moves: [P1: play 3-oros]
        """,
    )
    assert check(path) == []


@pytest.mark.parametrize("text", [SEALED, PRIVATE, RACE, CHOICES, AUCTION.replace("5000", "50"), MARKET], ids=range(6))
def test_odd_games_play_without_a_fault(write, check, text):
    assert [each for each in check(write("odd.rules", text)) if each["severity"] == "error"] == []


def test_any_seat_may_win_a_race(write, check):
    [fault] = check(write("race.rules", RACE.replace("score += 1", "score = 1 / (4 - me.seat)")))
    assert "P4: grab" in fault["hint"]


def test_a_fault_after_sealed_moves_is_reproduced(write, check):
    [fault] = check(write("throws.rules", SEALED.replace("p.score += 1", "p.score += 1 / p.score")))
    assert "[rule-failed]" in run("test", write("fault.yaml", fault["hint"].partition('yaml":\n')[2])).text


def test_a_fault_in_picking_cards_says_which(write, check):
    rules = "action pair(cards: some of hand)", 'rule pairs "Pairs.":', "  offer pair with play"
    [fault] = check(mine(write, *rules, "  forbid pair unless 1 / (3 - count(cards + cards) / 2) > 0"))
    assert re.search(r"it happens when P1 picks \d+-\w+ for pair, after the moves of this table", fault["hint"])


def test_a_condition_that_play_never_comes_to_is_no_fault(write, check):
    guarded = 'rule guarded "Guarded.": forbid draw if me can play and 1 / score > 0'
    assert "rule-failed" not in codes(check(mine(write, guarded)))


def test_a_seat_that_is_out_needs_no_move(write, check):
    turns = "replace to round:\n  deal()\n  for p in players + players:\n    player = p\n    turn()"
    assert check(mine(write, turns, 'rule gone "Draw and you are out.": after draw: in_match = no')) == []


def test_a_round_of_all_at_once_is_not_endless_if_advice_ends_it(write, check):
    counting = """
        game counting
          players 2
          use spanish
          deck spanish40
        var streak = 0
        to round:
          while streak < 30: ask players to call, together
        action call(number: 1..9): streak = streak + 1 if number == 7 else 0
    """
    assert codes(check(write("counting.rules", counting))) == ["endless-round"]
    assert check(write("counting.rules", counting + '    rule sevens "Call 7.": prefer call if number == 7')) == []


def test_rules_on_sealed_moves_and_races_are_seen_to_fire(write, check):
    write("throws.rules", SEALED)
    write("race.rules", RACE)
    ban = 'house mine for throws\nrule ban "Ban.": forbid throw if me.seat == 2 and choice == rock'
    bonus = 'house bonus for race\nrule late "Late.": after grab if me.seat == 4: score += 1'
    assert check(write("mine.rules", ban), write("bonus.rules", bonus)) == []


# ---- The bundled files

VARIANTS = bundled("variants")


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(VARIANTS.rglob("*.rules")), ids=lambda path: str(path.relative_to(VARIANTS)))
def test_bundled_files_check_clean(path):
    """The property tests play every number of players at length. With so little play here, a rule needs its example."""
    diagnostics, verdicts = check_rule_file(Loader(DISK).read(path), Loader(DISK))
    if path.parent.name != "lib" and not diagnostics:
        diagnostics = Checkup(Flags(players=verdicts[0].playable[0].players), decisions=300).check(path)
    assert [str(diagnostic) for diagnostic in diagnostics] == []
