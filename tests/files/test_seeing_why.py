"""What an example can start from and expect, and what is shown when it fails."""

from pathlib import Path

import pytest
from command_line import run
from small_game import SMALL_GAME

HEAD = """\
game: hijoputa
options: {hand_size: 2}
players: [Ana, Luis]
deal: {Ana.hand: [7-oros, 3-oros], Luis.hand: [6-oros, 5-copas], discard: [4-oros]}
"""
LUCKY = 'house lucky for small\n  rule lucky "A 7 is a point.": after play of 7: score += 1\n'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def example(*moves, head=HEAD, more=""):
    Path("e.yaml").write_text(head + more + "moves:\n" + "".join(f"  - {move}\n" for move in moves))
    return run("test", "e.yaml")


def test_an_example_starts_in_the_middle_of_a_match():
    more = "start: {Ana.score: 95, round_number: 5, dealer: Ana, owed: 2}\n"
    ran = example(
        "expect: {Ana.score: 95, to_act: Luis, round_number: 5}", "Luis: draw", "expect: {Luis.hand: 4}", more=more
    )
    assert ran.status == 0, ran.text


def test_an_example_starts_late_in_a_round():
    start = "{Ana.hand: [1-oros], Luis.hand: [2-oros], Ana.won: [3-oros], trump: [], Luis.won: rest, trumps: oros}"
    head = f"game: brisca\nplayers: [Ana, Luis]\nstart: {start}\n"
    moves = "expect: {stock: 0}", "Ana: play 1-oros", "Luis: play 2-oros", "expect: {Ana.score: 21, Luis.score: 99}"
    assert (ran := example(*moves, head=head)).status == 0, ran.text


def test_a_zone_that_start_takes_a_card_from_keeps_its_size():
    more = "start: {Ana.hand: [6-oros], stock: [7-oros, 4-oros]}\n"
    facts = "expect: {Ana.hand: [6-oros], Luis.hand: 2, discard: 1, stock.top: 7-oros, stock: 36}"
    assert (ran := example(facts, more=more)).status == 0, ran.text


def test_a_match_that_starts_in_its_middle_counts_from_there():
    example("Ana: play 3-oros", more="start: {Ana.score: 95, round_number: 4, Ana.hand: [3-oros], Luis.score: 7}\n")
    shown = run("replay", "e.yaml").out
    assert shown.startswith("Round 4 begins.") and "Round 5 begins." in shown
    assert [line.split()[:3] for line in shown.partition("From\n")[2].splitlines()[:2]] == [
        ["Ana", "0", "95"],
        ["Luis", "2", "9"],
    ]


def test_a_start_is_for_a_whole_side_and_is_kept_by_a_saved_game():
    head = "game: tute\nplayers: [A, B, C, D]\nstart: {A.score: 2}\n"
    assert example("expect: {C.score: 2, B.score: 0}", head=head).status == 0
    run("play", "e.yaml", "--save", "s.yaml")
    assert "A + C" not in (shown := run("play", "s.yaml").out) and "Side: A and C   score 2" in shown
    assert run("test", "s.yaml").status == 0


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("score: 1", 'write "Ana.score"'),
        ("Ana.scor: 1", 'did you mean "Ana.score"'),
        ("Ana.score: many", "must be a number"),
        ("Ana.score: null", "cannot be null"),
        ("Ana.hand: [1-oros, 1-oros]", "1-oros is named more often than the deck has it"),
        ("Ana.hand: 3", "takes a list of cards"),
        ("max_draws: 1", 'options go under "options"'),
        ("Pepe.score: 1", "there is no var"),
    ],
)
def test_a_start_that_cannot_be_is_refused_at_its_line(start, words):
    ran = example("Ana: play 3-oros", more=f"start: {{{start}}}\n")
    assert ran.status == 1 and "e.yaml:5:9: error[bad-example]" in ran.out and words in ran.out


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("Ana.earned: 2", "1 passed"),
        ("fits(3-oros): yes", "1 passed"),
        ("player_after(Ana): Luis", "1 passed"),
        ("Luis.cards_dealt: 2", "1 passed"),
        ("fits(5-copas): yes", "expected fits(5-copas) to be true, but it is false"),
        ("earned: 2", 'say whose, as in "Ana.earned"'),
        ("fits: yes", "its form is fits(Card)"),
        ("fits(99): yes", "must be a card"),
        ("fits(null): yes", "while this was checked"),
        ("Ana.erned: 2", 'did you mean "Ana.earned"'),
    ],
)
def test_an_example_expects_a_let(fact, words):
    assert words in example(f"expect: {{{fact}}}").out


def test_said_looks_at_the_moves_since_the_expect_before_them():
    moves = "Ana: play 7-oros", "Luis: play 6-oros", "expect: {said: [CHANGES direction, Luis plays]}"
    assert example(*moves, "expect: {said: Ana plays}").status == 0
    assert 'expected the log to say "Luis plays"' in example(*moves, "Ana: ultima", moves[-1]).out
    assert "bad-example" in example('expect: {said: ""}').out


def test_a_failing_example_shows_its_log_and_is_replayed_up_to_its_failure():
    ran = example("Ana: play 7-oros", "Luis: play 5-copas", "Ana: play 3-oros")
    assert "the log:\n    Round 1 begins.\n    Turned up: the 4 of oros.\n    Ana plays the 7 of oros." in ran.out
    assert "houserules replay e.yaml:1" in ran.out
    replayed = run("replay", "e.yaml:1")
    assert replayed.status == 1 and "Ana plays the 7 of oros." in replayed.out and "5 copas" in replayed.out
    assert "e.yaml:7:5: error[example-failed]" in replayed.err
    for command in ("test", "replay"):
        assert "> Luis cannot: play 5-copas.\n" in (traced := run(command, "e.yaml", "--trace").out)
        assert "+ forbid play: rule matching applies" in traced and "plays the 3 of oros" not in traced


def test_one_example_of_several_is_chosen_by_its_line_or_by_its_failure():
    good, bad = (f"{HEAD}moves: [{{Ana: play {card}}}]\n" for card in ("7-oros", "5-copas"))
    Path("e.yaml").write_text(f"{good}---\n{bad}")
    assert [run("test", f"e.yaml:{line}").status for line in (1, 5, 7, 99)] == [0, 0, 1, 1]
    assert "e.yaml:11" in run("replay", "e.yaml").err
    Path("e.yaml").write_text(f"{good}---\n{good}")
    assert "e.yaml:1\n  e.yaml:7" in run("replay", "e.yaml").err


def test_the_trace_of_an_unfinished_saved_game_gives_no_card_away():
    example("Ana: play 3-oros")
    run("play", "e.yaml", "--save", "s.yaml")
    traced = run("replay", "s.yaml", "--trace-all").out
    assert "Ana plays the 3 of oros" in traced and not [
        card for card in ("7-oros", "6-oros", "5-copas") if card in traced
    ]


@pytest.mark.parametrize("named", ["lucky.rules", "lucky.rules.txt"])
def test_a_file_that_notepad_has_named_works(named):
    Path("small.rules").write_text(SMALL_GAME)
    Path("lucky.rules.txt").write_text(LUCKY)
    Path("lucky.es.yaml.txt").write_text('"A 7 is a point.": "Un 7 es un punto."')
    head = HEAD.replace("hijoputa", "small.rules")
    assert example("Ana: play 7-oros", "expect: {Ana.score: 1}", head=head, more=f"with: [{named}]\n").status == 0
    assert run("check", named).out == "Checked 1 file: no mistakes found.\n"
    assert run("check", ".", "--no-playtest").out == "Checked 4 files: no mistakes found.\n"
    assert "Un 7 es un punto." in run("rules", "small.rules", "--with", named, "--lang", "es").out


@pytest.mark.parametrize("command", ["check", "play", "rules", "simulate"])
@pytest.mark.parametrize("table", ["game: hijoputa\noptions: {hand_size: 12}\nplayers: 4\n"])
def test_a_table_whose_options_cannot_be_dealt_is_named(command, table):
    Path("friday.yaml").write_text(table)
    ran = run(command, "friday.yaml")
    assert ran.status == 1 and 'friday.yaml:2:11: "hand_size" is set here' in ran.text
