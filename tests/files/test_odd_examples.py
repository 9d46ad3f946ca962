"""Examples of games with sides, sealed moves, secrets and keyed zones."""

from dataclasses import replace

import pytest
from odd_games import CHOICES, MARKET, RACE, SEALED, written

from houserules.compile.cache import compiled
from houserules.files.disk import DISK
from houserules.model.source import Source
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import parse_tables, read_table
from houserules.tablefile.write import write_table

DEAL = "deal: {P1.hand: [0-red, 3-red, wild, 1-blue], P2.hand: [2-red], 2.pile: [5-blue], far.bank: [wild]}"
OPENING = "P1: lay 3-red", "P2: lay 2-red", "P3: plan green", "P4: plan red", "P1: reveal wild"


@pytest.fixture
def example(here):
    def example(text, *steps, more=""):
        moves = "".join(f"- {step}\n" for step in steps)
        return parse_tables(Source("t.yaml", f"game: {written(here, text).name}\n{more}\nmoves:\n{moves}"), DISK)[0]

    return example


@pytest.fixture
def failure(example):
    def failure(*args, **more):
        table = example(*args, **more)
        return run_example(table, DISK, compiled(table.recipe(DISK))).failure

    return failure


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("P3.team", "[P3, P1]", "[P3]"),
        ("P1.plan", "green", "red"),
        ("P1.wealth", "10", "13"),
        ("red.row", "[3-red, 2-red]", "[3-red]"),
        ("red.row.top", "3-red", "2-red"),
        ("2.pile", "1", "0"),
        ("far.bank.top", "wild", "0-red"),
        ("P1.hand.face_up", "[wild]", "[]"),
        ("waiting", "P2", "[P1, P2]"),
    ],
)
def test_each_fact_can_pass_and_can_fail(failure, key, true, false):
    assert failure(MARKET, *OPENING, f"expect: {{{key}: {true}}}", more=DEAL) is None
    assert failure(MARKET, *OPENING, f"expect: {{{key}: {false}}}", more=DEAL).code == "example-failed"


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("row: 0", 'say which, as in "red.row"'),
        ("4.pile: 0", 'no "4.pile"'),
        ("team: [P1]", 'say whose, as in "P1.team"'),
        ("P1.welth: 1", 'did you mean "P1.wealth"?'),
        ("waiting: [P1, P9]", '"P9" is not'),
        ("P1.plan: pink", "red, blue or green"),
    ],
)
def test_a_typo_cannot_pass(failure, fact, words):
    wrong = failure(MARKET, f"expect: {{{fact}}}")
    assert wrong.code == "bad-example" and words in str(wrong)


def test_who_is_waited_for_in_any_order(failure):
    assert (
        failure(RACE, "expect: {waiting: [P4, P2, P1, P3]}", "P3: grab", "expect: {waiting: [], winners: P3}") is None
    )
    assert "but it is [P1, P2, P3, P4]" in failure(RACE, "expect: {waiting: [P1]}").message


def test_named_winners_and_seats_that_are_out(failure):
    steps = "P1: leave", "P2: claim", "expect: {winners: [P4, P2], P1.in_match: no, P3.score: 9}"
    assert failure(CHOICES, *steps, more="options: {in_pairs: yes}") is None


def test_a_failure_shows_sealed_moves_and_face_up_cards(failure):
    text = str(failure(SEALED, "P2: throw rock", "P2: throw paper"))
    assert all(part in text for part in ("waiting: [P1]", "P2 has chosen: throw rock", "on offer to P1: throw rock"))
    assert "P1.hand.face_up: [wild]" in str(failure(MARKET, *OPENING, "expect: {over: yes}", more=DEAL))


def test_a_save_keeps_sealed_moves_and_moves_of_two_lists(example, here):
    sealed = example(SEALED, "P2: throw rock", "expect: {waiting: [P1], P2.sign: null}")
    deal = "deal: {P1.hand: [1-red, 2-red], stall: [3-blue], 2.pile: [wild]}"
    traded = example(MARKET, "P1: trade 1-red 2-red / 3-blue", "expect: {P3.score: 1, 2.pile.top: wild}", more=deal)
    for table in sealed, traded:
        write_table(here / "save.yaml", replace(table, rules=table.bundle(DISK), release="1.1.0"), DISK)
        saved = read_table(here / "save.yaml", DISK)
        assert (saved.moves, run_example(saved, DISK).failure) == (table.moves, None)
