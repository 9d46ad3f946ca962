"""What formulas come to, both as constants and when worked out in play."""

from fractions import Fraction

import pytest

import houserules

CASES = [
    ("1 + 2 * 3 - -1", 8),
    ("7 / 2", Fraction(7, 2)),
    ("0.1 + 0.2 == 0.3", True),
    ("1 / 3 * 3", 1),
    ("[floor(-0.5), mod(-1, 3), abs(-2), min(1, 2), max([1, 5, 2])]", [-1, 2, 2, 1, 5]),
    ("[7.5 in 1..7.5, 8 in 1..7.5, 5 not in 1..unlimited]", [True, False, False]),
    ("(2..4) + [1] * 2 - [3, 1]", [2, 4, 1]),
    ("(5..9)[2]", 6),
    ("[first(5..9, 2), last(5..9, 2), last(5..9, 0), reversed(1..2)]", [[5, 6], [8, 9], [], [2, 1]]),
    ("[n * n for n in 1..5 if n != 3 sorted by -n]", [25, 16, 4, 1]),
    ("[first(n for n in [3, 1, 4, 2] sorted by mod(n, 2)), last(n for n in [3, 1, 4, 2] sorted by mod(n, 2))]", [4, 1]),
    ("[all(n > 0 for n in 1..0), any(n > 0 for n in 1..0)]", [True, False]),
    (
        "[count(n for n in 1..20 if n > 5), sum(n / 2 for n in 1..3), position(4, [3, 4]), position(5, [3])]",
        [15, 3, 2, 0],
    ),
    ("distinct(combined([[1, 2], [2, 3]]))", [1, 2, 3]),
    ("[rey-copas.rank, as + 1, joker.rank]", [12, 2, "joker"]),
    ("[7-oros.suit, joker.suit]", ["oros", None]),
    ("[seat_after(dealer, 1), seat_after(dealer, -1), 7-espadas.owner, 1-bastos.owner]", ["P1", "P2", "P2", None]),
    ("rivals.seat", [2, 3]),
    ("hand - [2-oros]", ["1-oros", "7-copas"]),
    ("[hand == [1-oros, 2-oros, 7-copas], discard == [], 7-copas in hand, joker in hand]", [True, True, True, False]),
    ("top(hand, 2) + top(discard, 2) + top(hand, -1)", ["7-copas", "2-oros"]),
    ("[consecutive([6-oros, 7-copas, 10-oros]), consecutive([1-oros, 3-oros])]", [True, False]),
    ("[me can play, first(rivals) can play]", [True, True]),
    ("count(discard) > 0 and top(discard).rank == 1", False),
    ("1 if no else 2 if yes else 1 / 0", 2),
    ("[10 * a + b for a in 1..3 if a != 2 for b in 1..a]", [11, 31, 32, 33]),
    ("[[1, 2] < [1, 3], [2] > [1, 9], [1] < [1, 0], [1, 2] <= [1, 2]]", [True, True, True, True]),
    ("[n for n in 1..4 sorted by [mod(n, 2), -n]]", [4, 2, 3, 1]),
    ("[distinct(hand.suit) == hand.suit, distinct(hand.rank) == hand.rank]", [False, True]),
    ("subsets([1, 2, 3], 2)", [[1, 2], [1, 3], [2, 3]]),
    ("subsets([1, 2])", [[1], [2], [1, 2]]),
    ("[each.rank for each in sets([1-oros, 1-copas, 5-oros], 2, [5-oros])]", [[1, 1], [1, 5], [1, 5], [1, 1, 5]]),
    ("[each.rank for each in runs([10-oros, 6-oros, 7-oros, 11-copas], 2)]", [[6, 7], [6, 7, 10], [7, 10]]),
    ("[each.rank for each in leftovers(hand, [[1-oros, 2-oros], [2-oros]])]", [[1, 2, 7], [1, 7], [7]]),
    ("ranks", [1, 2, 3, 4, 5, 6, 7, 10, 11, 12]),
]


@pytest.mark.parametrize(("formula", "expected"), CASES, ids=[formula for formula, _ in CASES])
def test_a_formula(tiny, formula, expected):
    more = f'let _it = {formula}\nvar result = [_it for n in 1..0], per player\nrule r "x": after deal: result = [_it]'
    if isinstance(expected, list) and isinstance(expected[0], list):
        more = f'var result: list of list of Number, per player\nrule r "x": after deal: result = {formula}'
        assert tiny.start(more).referee_view().vars["P1.result"] == expected
    else:
        assert tiny.start(more).referee_view().vars["P1.result"] == [expected]


def test_a_table_takes_its_first_row_that_matches(tiny):
    more = """
        let worth(card) = {7-copas: 100, [as, 3]: 11, oros: 1, else: 0}
        rule r "x": after deal: for c in hand + dealer.hand: note(worth(c))
    """
    assert tiny.notes(more) == [11, 1, 100, 1, 1, 0]


def test_a_let_that_reads_me_belongs_to_a_player(tiny):
    assert tiny.notes('let pips = sum(hand.rank)\nrule r "x": after deal: notes = [pips] + rivals.pips') == [10, 14, 23]


def test_a_let_is_called_for_another_player(tiny):
    more = (
        'let over(number) = count(c for c in hand if c.rank > number)\nrule r "x": after deal: notes = rivals.over(4)'
    )
    assert tiny.notes(more) == [1, 3]


def test_an_item_of_a_var_is_changed(tiny):
    assert tiny.notes('rule r "x":\n  after deal:\n    notes = [1, 2, 3]\n    notes[2] *= 5') == [1, 10, 3]
    assert "no item number 1" in tiny.refused('rule r "x": after deal: notes[1] = 0').message


def test_twins_are_equal_and_a_named_card_is_the_movers_own(tiny):
    deal = {"P1.hand": ["7-oros"], "P2.hand": ["7-oros"]}
    house = 'deck *= 2\nrule r "x": after pass if first(hand) == first(leader.hand): move(7-oros, discard)'
    view = tiny.start("", house, deal=deal, moves=["pass"]).referee_view()
    assert (view.zones["discard"], len(view.zones["P1.hand"]), view.zones["P2.hand"][0]) == (["7-oros"], 2, "7-oros")


def test_a_game_can_have_suits_and_ranks_of_its_own(tiny):
    text = """
        game cielo
          players 2
          use tricks
          suits soles: yellow, lunas
          ranks 1..2, niño = 3
          deck every_card
        zone hand: open, per player
        to deal: deal_out(players.hand)
    """
    state = houserules.load(tiny.write("cielo", text)).start(0, {"P1.hand": ["niño-lunas"]})
    state.command(0, "play NINO de Lunas")
    assert state.view(1).zones["trick"] == ["niño-lunas"]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("note(1 / count(discard))", "divides by zero"),
        ("note(top(discard).rank)", "the zone is empty"),
        ("move(top(discard), hand)", "the zone is empty"),
        ("note(max(discard.rank))", "no largest"),
        ("note(hand[4].rank)", "no item number 4"),
        ("note(count(1-bastos.owner.hand))", "is none"),
        ("note(count(top(stock, count(hand) / 2)))", "a whole number is needed"),
        ("move(8-oros, hand)", "the deck has no 8-oros"),
        ("deal_out(players.hand, 20)", "this deals 60 cards"),
        ("end turn", 'no "turn" under way'),
        ("ask me to steal(card: dealer.hand)", "cannot see"),
        ("take(1-bastos.owner, 1)", "is none"),
        ("note(count(leftovers([first(hand) if score > 0 else none], sets(hand, 4))))", "is none"),
    ],
)
def test_a_rule_that_fails_in_play_names_its_own_line(tiny, statement, message):
    failure = tiny.refused("", f'rule mine "x":\n  after deal:\n    {statement}\n')
    assert message in failure.message
    assert (failure.file.endswith("h1.rules"), failure.line) == (True, 4)
    assert 'rule "mine"' in failure.hint


def test_a_member_is_spoken_and_can_be_typed_with_a_space_for_its_underscore(tiny):
    state = tiny.start("enum Prize: most_cards\naction claim(prize: Prize), anytime", moves=["claim most cards"])
    assert (state.view(1).log[-1], str(state.moves(1)[0])) == ("P1: claim most cards.", "claim most_cards")


def test_lists_have_a_largest_and_a_smallest(tiny):
    lets = "let best = max([c.rank, 1] for c in hand)\nlet least = min([2, 5], [n for n in [2, 4]])\n"
    assert tiny.notes(lets + "rule r: after pass: notes = best + least", moves=["pass"]) == [7, 1, 2, 4]
