"""The examples runner passes what is so, and nothing else."""

from dataclasses import replace

import pytest

from houserules.compile.cache import compiled
from houserules.files.disk import DISK
from houserules.model.errors import RulesError
from houserules.model.source import Source
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import parse_tables

pytestmark = pytest.mark.usefixtures("here")

DEAL = "{Ana.hand: [12-oros, 3-copas], No.hand: [1-bastos, 5-oros], Ana.row: [7-oros], stock: [2-oros]}"
ROUND = ["Ana: lay 3-copas", "No: lay 5-oros", "Ana: lay 12-oros"]


def example(*steps, deal=DEAL, more="options: {rounds: 1}", players="[Ana, No]"):
    """Its first step is on line 6."""
    moves = "".join(f"- {step}\n" for step in steps)
    [table] = parse_tables(
        Source("t.yaml", f"game: tiny.rules\nplayers: {players}\n{more}\ndeal: {deal}\nmoves:\n{moves}"), DISK
    )
    return table


def failure(*steps, **parts):
    table = example(*steps, **parts)
    return run_example(table, DISK, compiled(table.recipe(DISK))).failure


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("to_act", "No", "Ana"),
        ("TO_ACT", "no", "null"),
        ("over", "false", "yes"),
        ("winners", "[]", "[Ana]"),
        ("ana.score", "0", "1"),
        ("Ana.hand", "1", "2"),
        ("No.hand", "[5-oros, as de bastos]", "[5-oros]"),
        ("No.hand", "[1b, 5o]", "[1-bastos, 5-oros, 5-oros]"),
        ("pile.top", "3-copas", "null"),
        ("stock.top", "2-oros", "2-copas"),
        ("Ana.hand.seen_by", "[Ana]", "[Ana, No]"),
        ("pile.seen_by", "[No, Ana]", "[]"),
        ("Ana.1", "7-oros", "null"),
        ("Ana.2", "null", "7-oros"),
        ("last_suit", "copas", "none"),
        ("last_by", "Ana", "No"),
        ("mood", "calm", "wild"),
        ("half", "0.5", "1"),
        ("half", "1/2", "0.25"),
        ("laid", "[3-copas]", "[]"),
        ("Ana.keen", "true", "no"),
    ],
)
def test_each_fact_can_pass_and_can_fail(key, true, false):
    assert failure(ROUND[0], f"expect: {{{key}: {true}}}") is None
    wrong = failure(ROUND[0], f"expect: {{{key}: {false}}}")
    assert (wrong.code, wrong.line, wrong.column) == ("example-failed", 7, 12)


def test_the_end_of_a_game():
    assert failure(*ROUND, "expect: {over: true, to_act: null, winners: [Ana], Ana.hand.top: ~}") is None
    assert "The game is over" in failure(*ROUND, "No: lay 1-bastos").message


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("Anna: lay 3-copas", 'did you mean "Ana"?'),
        ("Ana: lya 3-copas", 'no move "lya"'),
        ("refuse: {Anna: lay 3-copas}", 'did you mean "Ana"?'),
        ("refuse: {Ana: lya 3-copas}", 'no move "lya"'),
        ("refuse: {Ana: lay 3-copaz}", "not a card"),
        ("refuse: {Ana: lay 8-copas}", "has no 8 copas"),
        ("refuse: {Ana: lay}", "missing"),
        ("refuse: lay 3-copas", "refuse: {NAME: MOVE}"),
        ("because: no_kings", "refuse: {NAME: MOVE}"),
        ("{refuse: {Ana: lay 12-oros}, because: no_king}", 'did you mean "no_kings"?'),
        ("expect: {Ana.hnad: 2}", 'did you mean "Ana.hand"?'),
        ("expect: {hand: 2}", 'say whose, as in "Ana.hand"'),
        ("expect: {Anna.2: null}", 'no "Anna.2"'),
        ("expect: {to_act: Anna}", "a player of this game"),
        ("expect: {pile: 3-copas}", "pile.top"),
        ("expect: {pile: [3-copaz]}", '"3-copaz" is not'),
        ("expect: {pile: [null, 3-copas]}", "cannot have null"),
        ("expect: {pile.top: 8-oros}", "a card of this game"),
        ("expect: {over: [no]}", "not a list"),
    ],
)
def test_a_typo_cannot_pass(step, words):
    wrong = failure(step)
    assert (wrong.code, wrong.line) == ("bad-example", 6)
    assert words in str(wrong)


def test_refusals():
    assert failure("refuse: {No: lay 5-oros}", "{refuse: {Ana: lay 12-oros}, because: no_kings}") is None
    assert "should be refused" in failure("refuse: {Ana: lay 3-copas}").message
    assert "not by out: A rey is not laid first." in failure("{refuse: {Ana: lay 12-oros}, because: out}").message
    assert "not by no_kings: It is Ana's move." in failure("{refuse: {No: lay 5-oros}, because: no_kings}").message


def test_a_failure_shows_the_move_what_was_expected_and_the_position():
    text = str(failure(ROUND[0], "expect: {to_act: Ana, pile: 2}"))
    for part in (
        "t.yaml:7:12: error[example-failed]: expected to_act to be Ana, but it is No",
        "t.yaml:6:3: after this move\n  6 | - Ana: lay 3-copas",
        "also expected pile to be 2 cards, but it is 1 card",
        "No.hand: [1-bastos, 5-oros]",
        "Ana.row: [1: 7-oros]",
        "last_suit: copas",
        "on offer: lay ",
    ):
        assert part in text


def test_a_rule_that_fails_names_its_line_and_the_move():
    wrong = failure("No: crash")
    assert (wrong.file, "1 / count" in str(wrong), "t.yaml:6:3: during this move" in str(wrong)) == (
        "tiny.rules",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("deal", "marked", "words"),
    [
        ("{stock: [1-oros], Ana.hnad: []}", "Ana.hnad: []", 'did you mean "Ana.hand"?'),
        ("{Ana.hand: [1-oros, 2-oros, 3-oros]}", "Ana.hand: [1-oros, 2-oros, 3-oros]", "set-up deals 2"),
        (f"[{DEAL}, {{pile: [1-oros]}}]", "pile: [1-oros]", "set-up deals 0"),
        (f"[{DEAL}, {{}}, {{stock: [1-oros]}}]", "{stock: [1-oros]}", "round 3, which the moves never reach"),
    ],
)
def test_a_deal_that_is_not_honoured(deal, marked, words):
    wrong = failure(*ROUND, deal=deal, more="options: {rounds: 3}")
    assert (wrong.code, wrong.span.text) == ("bad-deal", marked)
    assert words in str(wrong)


def test_a_saved_game_may_have_deals_to_come():
    table = example(ROUND[0], deal=f"[{DEAL}, {{}}]", more="options: {rounds: 2}")
    assert run_example(replace(table, rules=table.bundle(DISK)), DISK).failure is None


def test_a_player_may_have_a_keyword_for_a_name():
    deal = "{Expect.hand: [3-copas], Null.hand: [5-oros]}"
    steps = "Expect: lay 3-copas", "expect: {to_act: Null}", "refuse: {Expect: lay 3-copas}"
    assert failure(*steps, deal=deal, players="[Expect, Null]") is None


@pytest.mark.parametrize(
    ("more", "words"),
    [("options: {siz: 1}", '"size"'), ("bots: {Anna: random}", '"Ana"'), ("bots: {Ana: randon}", '"random"')],
)
def test_a_table_that_cannot_be_set(more, words):
    with pytest.raises(RulesError, match=f"(?s)t.yaml:3:.*did you mean {words}"):
        failure(more=more)


def test_a_traced_run_tells_which_rules_had_a_say():
    def names(*steps):
        return {clause.rule.name for clause in run_example(example(*steps), DISK, traced=True).clauses}

    assert names("refuse: {Ana: lay 12-oros}", *ROUND) == {"no_kings", "out"}
    assert names(ROUND[0], "No: lay 1-bastos") == {"idle"}
