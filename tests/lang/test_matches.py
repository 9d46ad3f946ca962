"""How many can play, when a match ends, where scores start, and seats that sit a hand out."""

from pathlib import Path

import pytest
from command_line import run

import houserules
from houserules.compile.build import build
from houserules.engine import REFEREE, Match
from houserules.engine.events import RoundOver, Scored
from houserules.files.disk import DISK
from houserules.tablefile.file import TableFile

CASES = Path(__file__).with_name("cases")
ONE_TURN = 'rule r "R.":\n  after turn:\n    score += 1\n    end round\n'
TO_FIVE = f"{ONE_TURN}replace let finished = sum(players.score) >= 5\n"


def played(game, **table):
    """To its end, with the first move each time."""
    match = Match.start(build(TableFile(game, **table).recipe(DISK), traced=True), 1)
    while not match.over:
        match.apply(match.moves(match.waiting[0])[0])
    return match


def rounds_of(tiny, rules, *houses, **options):
    tiny.load(rules, *houses)
    paths = [tiny.folder / f"h{number}.rules" for number in range(1, len(houses) + 1)]
    return played(tiny.folder / "tiny.rules", houses=paths, options=options).round


@pytest.mark.parametrize(
    ("name", "why"), [("two-or-four", "for 2 or 4 players, not 3"), ("two-or-four-require", "For two or four")]
)
def test_a_game_can_be_for_some_numbers_only(name, why):
    path = CASES / f"{name}.rules"
    assert run("check", path).status == 0 and len(houserules.load(path, players=4).teams) == 2
    with pytest.raises(houserules.RulesError, match=why):
        houserules.load(path, players=3)


@pytest.mark.parametrize("line", ["4, 2", "2, 4, usually 3", "2, usually 2, usually 2", "0, 2", "2, 2.5", "2, 99"])
def test_numbers_of_players_that_make_no_sense_are_refused(tiny, line):
    with pytest.raises(houserules.RulesError, match=r"h1\.rules:2"):
        tiny.load("", f"players {line}")


def test_rounds_ends_a_match_at_the_latest_only_where_somebody_has_set_it(tiny):
    assert rounds_of(tiny, TO_FIVE) == rounds_of(tiny, TO_FIVE, rounds="9") == 5
    assert rounds_of(tiny, TO_FIVE, rounds="1") == 1
    assert rounds_of(tiny, TO_FIVE, "set rounds = 2") == 2
    assert rounds_of(tiny, f"{TO_FIVE}replace option rounds = 3 in 1..9\n") == 5


def test_a_game_that_builds_on_the_number_of_rounds_can_go_past_it(tiny):
    assert rounds_of(tiny, f"{ONE_TURN}replace let finished = finished and sum(players.score) >= 4\n", rounds="2") == 4


def test_the_sheet_tells_of_a_last_round_only_if_there_is_one():
    assert "at the latest" not in run("rules", "tute").out
    assert "The match ends after 2 rounds at the latest." in run("rules", "tute", "--set", "rounds=2").out


def test_an_option_that_nothing_reads_is_not_offered(tiny):
    tiny.load(
        'option idle = 3 "Idle."\nlet unused = idle\noption used = 1 "Used."\nrule r "R.": after play: score += used\n'
    )
    listed = run("list", tiny.folder / "tiny.rules").out
    assert "used=1" in listed and "rounds=1" in listed and "idle" not in listed


def test_scores_can_start_elsewhere_and_a_summary_has_only_what_was_gained(tiny):
    tiny.load(f"{ONE_TURN}replace var score = 100, per player, resets never\n")
    summary = next(each for each in played(tiny.folder / "tiny.rules").events(REFEREE) if isinstance(each, RoundOver))
    assert (summary.gained, summary.scores) == ([1, 0, 0], [101, 100, 100])


def test_points_for_nothing_are_in_neither_the_log_nor_the_summary(tiny):
    tiny.load(f'{ONE_TURN}rule quiet "Q.": before turn: score += 10, for ""\n')
    events = played(tiny.folder / "tiny.rules").events(REFEREE)
    assert [each.points for each in events if isinstance(each, Scored)] == [1]
    assert [(each.gained[0], each.scores[0]) for each in events if isinstance(each, RoundOver)] == [(1, 11)]


@pytest.mark.parametrize("dealt", ["1, 3", "2, 3", "1, 2"])
@pytest.mark.parametrize("says_trick_size", [True, False])
def test_a_seat_with_no_cards_is_passed_over(tmp_path, dealt, says_trick_size):
    one, other = dealt.split(", ")
    rules = (CASES / "sit-out.rules").read_text(encoding="utf-8")
    rules = rules.replace("[1].hand, players[3]", f"[{one}].hand, players[{other}]")
    (path := tmp_path / "sit-out.rules").write_text(
        rules if says_trick_size else rules.replace("replace let trick_size = 2", ""), encoding="utf-8"
    )
    match = played(path)
    assert match.moves_made == 6 and sum(match.scores) == 3
