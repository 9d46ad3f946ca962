"""Right values that an optimisation, or a short cut, has every chance to get wrong."""

from itertools import permutations
from pathlib import Path

import pytest
from command_line import run

import houserules

CASES = Path(__file__).with_name("cases")


def hijoputa(case, **settings):
    return houserules.load("hijoputa", house_rules=[CASES / f"{case}.rules"], **settings)


def test_the_target_of_an_assignment_is_worked_out_once():
    game = hijoputa("lottery")
    for seed in range(10):
        gains = [score - start for score, start in zip(game.start(seed).scores, (10, 20, 30), strict=True)]
        assert sorted(gains) == [0, 0, 1], seed


def test_an_argument_uses_chance_once_however_the_let_reads_it(tmp_path):
    text = (CASES / "dice.rules").read_text(encoding="utf-8")
    stocks = []
    for body in ("n if dice else 0", "max(n, n) if dice else 0", "n", "n + n", "0"):
        (path := tmp_path / "dice.rules").write_text(text.replace("n if dice else 0", body), encoding="utf-8")
        stocks.append(houserules.load("hijoputa", house_rules=[path]).start(1).referee_view().zones["stock"])
    assert all(stock == stocks[0] for stock in stocks)


def test_a_legal_list_of_cards_is_found_whatever_the_order_of_the_hand():
    game = hijoputa("run", players=2, options={"hand_size": 3})
    for hand in permutations(["3-copas", "1-oros", "2-oros"]):
        state = game.start(0, {"P1.hand": hand, "discard": ["5-copas"]})
        assert [str(move) for move in state.moves() if not move.anytime] == ["play 3-copas ..."], hand
        state.command(0, "play 3-copas 2-oros 1-oros")


@pytest.mark.parametrize("spelt", ["cards.rank", "[c.rank for c in cards sorted by c.rank]"])
def test_a_choice_among_lists_is_searched_within_the_limit_in_a_large_hand(tiny, spelt):
    rules = f"""
    replace to deal: deal_out([leader.hand], 20)
    action dump(cards: some of hand), anytime
    rule r "R.": forbid dump unless {spelt} in [[1, 2, 99], [3, 2, 99]]
    """
    assert not [move for move in tiny.start("", rules, deal=None).moves() if move.anytime]


def test_twins_are_equal_inside_nested_lists():
    log = houserules.load(CASES / "twins.rules").start().referee_view().log
    assert log[-2].endswith("distinct 1; position 1; minus 0")
    assert log[-1].endswith("distinct 1; position 1")


def test_only_a_range_that_is_written_after_in_tests_bounds(tiny):
    assert houserules.load(CASES / "within.rules").start().referee_view().log[-1] == "x in span: no; inside(x): no"
    assert tiny.notes('rule r "R.":\n  after deal if 2.5 in 1..count(hand): note(1)') == [1]


def test_a_value_that_is_named_like_its_enum_does_not_hide_it(tiny):
    checked = run("check", CASES / "enum-name.rules")
    assert checked.status == 0 and "warning" not in checked.text, checked.text
    state = houserules.load(CASES / "enum-name.rules").start()
    state.command(0, "go")
    assert state.scores == [2, 0]
    rules = """
    enum Size: small, large
    var size = large
    let last_of(sizes) = position(last(sizes), Size)
    rule r "R.":
      after deal if size in Size:
        note(position(size, Size) + 10 * count(Size) + 100 * last_of(Size))
    """
    assert tiny.notes(rules) == [222]


def test_a_fixed_deal_is_honoured_when_set_up_deals_until_something_holds():
    game = hijoputa("plain-start", players=2)
    for seed in range(60):
        cards = ["2-oros", "7-copas", "4-bastos"]
        assert game.start(seed, {"discard": cards}).view(0).zones["discard"] == cards
    with pytest.raises(houserules.PlayError, match="names 2 cards for discard, but set-up deals 1 there"):
        game.start(0, {"discard": ["4-bastos", "2-oros"]})


def test_a_fixed_deal_is_honoured_when_its_length_hangs_on_cards_that_it_does_not_name(tiny):
    rules = 'rule r "R.":\n  after deal if first(leader.hand).suit == oros: move(top(stock), discard)'
    game = tiny.load(rules)
    assert all(game.start(seed, {"discard": ["5-copas"]}).view(0).zones["discard"] == ["5-copas"] for seed in range(20))


@pytest.mark.parametrize("example", ["run.yaml", "plain-start.yaml"])
def test_the_examples_pass(example):
    assert run("test", CASES / example).status == 0


@pytest.mark.parametrize(
    "statement",
    [
        "note(ignoring(top(discard)))",
        "if top(discard).rank == 3 and off: note(1)",
        "note(count([top(discard)]))",
        "note(count(top(discard) for p in players))",
        "if any(tops): note(1)",
        "if all(yes for c in hand if c.rank > nothing): note(1)",
        "note(nobody.constant)",
        "if not all(c.rank > 0 for c in hand sorted by nothing): note(1)",
    ],
)
def test_a_failure_is_not_optimised_away(tiny, statement):
    rules = f"""
    option off = no
    var nothing: Number
    var nobody: Player
    let ignoring(card) = 1
    let tops = [p == leader or top(discard).rank > 0 for p in players]
    let constant = count(hand) if off else 1
    rule r "R.":
      after deal:
        {statement}
    """
    assert tiny.refused(rules).code == "rule-failed"


def test_a_condition_that_fails_is_not_skipped_for_a_later_one_that_forbids_every_move(tiny):
    rules = 'rule a "A.": forbid play if card.rank > top(discard).rank\nrule b "B.": forbid play if round_number == 1'
    assert "no top card" in tiny.refused(rules).message


def test_a_condition_on_several_cards_is_not_reached_sooner_than_it_is_written(tiny):
    rules = """
    action dump(cards: some of hand), anytime
    rule a "A.": forbid dump unless sum(cards.rank) == 99
    rule b "B.": forbid dump unless first(cards).rank == top(discard).rank
    """
    assert not [move for move in tiny.start(rules).moves() if move.anytime]


def test_a_refusal_quotes_the_ban_and_not_an_offer_that_does_not_apply(tiny):
    rules = """
    action knock
    rule plainly "Knock at any time.": offer knock anytime
    rule grabbing "Or for the turn.": offer knock anytime if round_number > 1, taking the turn
    rule quiet "Not yet.": forbid knock
    """
    with pytest.raises(houserules.IllegalMove) as refusal:
        tiny.start(rules).command(1, "knock")
    assert refusal.value.rule == "quiet"
