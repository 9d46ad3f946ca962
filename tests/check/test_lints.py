"""The warnings: each is given where it should be, and not on the sensible file next to it."""

import pytest
from odd_games import MARKET
from small_game import SMALL_GAME

from houserules.files.disk import DISK
from houserules.loader import Loader, from_text
from houserules.playtest.rule_files import check_rule_file


@pytest.fixture
def lint(write, tmp_path):
    def lint(text, game=SMALL_GAME, name="mine.rules"):
        """Each diagnostic's code, and the text that it points at."""
        write("small.rules", game)
        diagnostics, _ = check_rule_file(from_text(name, text, tmp_path / name), Loader(DISK))
        return [(each.code, each.span.text) for each in diagnostics if each.code != "doubted-sentence"]

    return lint


def house(clause, *declarations):
    return "\n".join(["house mine for small", *declarations, f'rule mine "Mine.": {clause}'])


@pytest.mark.parametrize(
    ("condition", "blamed"),
    [
        ("card.rank == 8", "card.rank == 8"),
        ("8 == card.rank", "8 == card.rank"),
        ("card.rank in [8, 9]", "card.rank in [8, 9]"),
        ("card.rank in 8..9", "card.rank in 8..9"),
        ("card.rank > 12", "card.rank > 12"),
        ("card.rank == joker", "card.rank == joker"),
        ("card == 9-oros", "card == 9-oros"),
        ("card.rank == 7 and card.rank == 2", "card.rank == 2"),
        ("card.suit == oros and card.suit == copas", "card.suit == copas"),
        ("(card.rank == 1 or card.rank == 2) and card.rank > 2", "card.rank > 2"),
        ("not (card.rank != 7 or card.rank != 2)", "card.rank != 2"),
        ("any(c.rank == 8 for c in hand)", "c.rank == 8"),
        ("not all(c.rank != 8 for c in hand)", "c.rank != 8"),
        ("count(players) == 5", "count(players) == 5"),
        ("count(rivals) > 3", "count(rivals) > 3"),
        ("count(hand) < 0", "count(hand) < 0"),
        ("count(hand) > 40", "count(hand) > 40"),
        ("count(hand) > 2 and count(hand) < 3", "count(hand) < 3"),
        ("hand_size > 12", "hand_size > 12"),
        ("hand_size * count(players) > 48", "hand_size * count(players) > 48"),
        ("score > 5 and score <= 5", "score <= 5"),
        ("turn_begun and not turn_begun", "not turn_begun"),
        ("1 > 2", "1 > 2"),
    ],
)
def test_a_condition_that_is_never_true(lint, condition, blamed):
    assert lint(house(f"after play if {condition}: skip()")) == [("never-fires", blamed)]


@pytest.mark.parametrize(
    "condition",
    [
        "card.rank in [as, 8, joker]",
        "card.rank == 8 or card.rank == 7",
        "card.rank == 7 and top(discard).rank == 2",
        "any(c.rank == 7 for c in hand) and any(c.rank == 2 for c in hand)",
        "all(c.rank == 8 for c in hand)",  # true of an empty hand
        "any(c.rank == 8 for c in every_card)",
        "count(players) == 4",
        "count(hand) == 40",
        "hand_size == 12",
        "hand_size * count(players) == 48",
        "score > 2 and score < 3",
        "score != 0 and score != 1 and score < 0",
        "round_number == 7",
        "direction == -1",
        "count(hand) == 1 and count(next_player.hand) == 2",
    ],
)
def test_a_condition_that_can_be_true(lint, condition):
    assert lint(house(f"after play if {condition}: skip()")) == []


def test_a_rank_that_only_some_option_or_number_of_players_brings_in(lint):
    for deck in ("spanish48 if hand_size > 9 else spanish40", "[c for c in spanish48 if count(players) + 5 > c.rank]"):
        assert lint(house("after play of 8: skip()"), SMALL_GAME.replace("deck spanish40", f"deck {deck}")) == []
    doubled = SMALL_GAME.replace("deck spanish40", "deck spanish40 * hand_size")
    assert lint(house("after play of 8: skip()"), doubled) == [("never-fires", "8")]
    assert lint(house("after play of joker: skip()", "deck += [joker]")) == []


def test_conditions_are_followed_into_lets_vars_and_branches(lint):
    assert lint(house("after play if eight(card): skip()", "let eight(card) = card.rank == 8"))[0][0] == "never-fires"
    assert lint(house("after play if armed: skip()", "var armed = no")) == [("never-fires", "armed")]
    assert lint(house("after play:\n  if armed: skip()\n  armed = yes", "var armed = no")) == []
    assert lint(house("after play:\n  if card.rank == 9: skip()")) == [("never-fires", "card.rank == 9")]
    assert lint(house("after play:\n  if random(1..2) == 1 and random(1..2) == 2: skip()")) == []


def test_there_can_be_fewer_rivals_once_a_seat_can_go_out(lint):
    alone = "after play if count(rivals) == 0: skip()"
    assert lint(house(alone)) == [("never-fires", "count(rivals) == 0")]
    assert lint(house(alone, 'rule gone "Gone.": after draw: in_match = no')) == []


@pytest.mark.parametrize(
    ("condition", "never"),
    [
        ("card.rank == 0", False),
        ("card == wild", False),
        ("card.rank == wild", False),
        ("card.suit == none", False),
        ("count(team) == 2 and partner != none", False),
        ("count(teams) == 3", False),
        ("plan == red and partner.plan == red", False),
        ("count(red.row) == 1 and count(blue.row) == 2", False),
        ("card.rank == 6", True),
        ("plan == red and plan == blue", True),
        ("count(2.pile) == 1 and count(2.pile) == 2", True),
    ],
)
def test_conditions_on_sides_secrets_and_odd_cards(lint, write, condition, never):
    write("market.rules", MARKET)
    found = lint(f'house mine for market\nrule mine "Mine.": after stack if {condition}: score += 1')
    assert [code for code, _ in found] == ["never-fires"] * never


def test_a_game_may_keep_a_let_for_house_rules_to_replace(lint):
    game = SMALL_GAME + 'let wild(card) = no\nrule wilds "Wild.": allow play despite matching if wild(card)\n'
    assert lint(game, name="small.rules") == []
    assert lint(house("after play if wild(card): skip()"), game)[0][0] == "never-fires"


@pytest.mark.parametrize(
    ("declarations", "clause", "found"),
    [
        (["to rest: skip()"], "after rest: reverse()", ["never-fires"]),
        (["to rest: skip()"], "after play: rest()", []),
        (["remove action draw"], "after draw: skip()", ["never-fires"]),
        (["action pass"], "forbid pass if count(hand) > 1", ["never-offered"]),
        (["action pass"], "offer pass with draw", []),
        (["action pass"], "after play: ask me to pass", []),
        (["action pass, anytime"], "after pass: skip()", []),
        (["action a", "action b"], "offer a with b", ["never-offered", "never-offered"]),
        ([], "allow draw despite matching", ["never-fires"]),
        ([], "allow play, draw despite matching", ["never-fires"]),
        ([], "allow play, draw despite matching, must_play", []),
        ([], "instead of draw despite matching: skip()", ["never-fires"]),
        ([], "after hand grows: skip()", []),
    ],
)
def test_what_play_never_comes_to(lint, declarations, clause, found):
    assert [code for code, _ in lint(house(clause, *declarations))] == found


@pytest.mark.parametrize(
    ("declaration", "statement", "unused"),
    [
        ("option x = 1", "skip()", True),
        ("option x = 1", "take(me, x)", False),
        ("let x = 1", "skip()", True),
        ("let x = 1", 'say("{x}")', False),
        ("var x = 0, per player", "next_player.x += 1", True),
        ('var x = 0, shown "X"', "x += 1", False),
        ("zone x: open", "skip()", True),
        ("zone x: open", "move(card, x)", False),
        ("to x: x()", "skip()", True),
        ("enum x: a, b", "skip()", True),
        ("enum x: a, b", "ask me to pick(choice: x)", False),
        ("", "let x = 1", True),
        ("replace let playing(who: Player) = yes", "skip()", False),
    ],
)
def test_unused_names(lint, declaration, statement, unused):
    assert lint(house(f"after play: {statement}", declaration)) == [("unused-name", "x")] * unused


def test_public_names_that_other_files_may_use(lint, write):
    write("extras.rules", "library extras\n")
    library = "library extras\nlet open_to_all = 1\nlet _own = 2\n"
    assert lint(library, SMALL_GAME + "use extras\n", "extras.rules") == [("unused-name", "_own")]
    game = SMALL_GAME + "let faces = [sota, caballo, rey]\n"
    assert lint(game, name="small.rules") == [("unused-name", "faces")]
    write("house/court.rules", house("forbid play of faces"))
    assert lint(game, name="small.rules") == []


SLOTS = "zone row: hidden, slots, per player", "action flip(place: row), anytime"


@pytest.mark.parametrize(
    ("clause", "declarations", "peeks"),
    [
        ("forbid play if top(stock).rank == 7", [], True),
        ("forbid play if top(stock) == 7-oros", [], True),
        ("forbid play if 7-oros in next_player.hand", [], True),
        ("forbid play if any(c.suit == oros for c in combined(rivals.hand))", [], True),
        ("forbid play if any(c.suit == oros for c in combined(players.hand))", [], True),
        ("forbid play if strong(next_player)", ["let strong(who: Player) = any(c.rank == 1 for c in who.hand)"], True),
        ("forbid play if high(top(stock))", ["let high(card) = card.rank > 7"], True),
        ("allow draw despite must_play if top(stock).rank == 7", [], True),
        ("offer draw anytime if any(c.rank == 7 for c in player.hand)", [], True),
        ("forbid flip if place.rank == 7", SLOTS, True),
        ("forbid flip if place.slot == 1 or place.owner != me or place.card == none", SLOTS, False),
        ("forbid play if count(stock) == 0 or count(next_player.hand) == 1", [], False),
        ("forbid play if count(combined(rivals.hand) + top(stock, 2)) == 3", [], False),
        ("forbid play if any(c.rank == 7 for c in hand) or top(discard).rank == 7", [], False),
        ("forbid play if any(c.rank == 7 for c in player.hand)", [], False),
        ("forbid play if me == dealer and any(c.rank == 7 for c in dealer.hand)", [], False),
        ("forbid play if strong(me)", ["let strong(who: Player) = any(c.rank == 1 for c in who.hand)"], False),
        ("forbid play if first(stock).rank == 7", ['rule up "Up.": after deal: show(first(stock), players)'], False),
        ("after play if top(stock).rank == 7: skip()", [], False),
    ],
)
def test_reading_hidden_cards(lint, clause, declarations, peeks):
    assert [code for code, _ in lint(house(clause, *declarations))] == ["hidden-cards"] * peeks


SIGN = "var sign: Suit, per player, private"
LOT = ["var lot = 0", 'rule lots "Lots.": after deal: lot = random(1..6)']


@pytest.mark.parametrize(
    ("declarations", "peeks"),
    [
        (['let pips = sum(hand.rank), shown "Pips"'], True),
        (['let pips = sum(hand.rank), shown "Pips" if me == owner'], False),
        (['let pips = sum(hand.rank), shown "Pips" if me != owner'], True),
        (['let pips = sum(first(rivals).hand.rank), shown "Pips" if me == owner'], True),
        (['let coming = top(stock).rank, shown "Next"'], True),
        (['let left = count(hand) + top(discard).rank, shown "Left"'], False),
        ([*LOT, 'rule r "R.": forbid play if card.rank == lot'], True),
        (
            [*LOT, 'rule r "R.": forbid play if card.rank == lot', 'rule w "W.": after deal: say("{lot}", dealer)'],
            False,
        ),
        ([*LOT, 'let drawn = lot, shown "Drawn"'], False),
        (['var die = 0, shown "Die"', 'rule r "R.": after turn: die = random(1..6)'], False),
        ([SIGN, 'let same = sign == oros, shown "Same"'], True),
        ([SIGN, 'rule r "R.": forbid play if card.suit == dealer.sign'], True),
        ([SIGN, 'rule r "R.": forbid play if card.suit == sign or dealer.sign == none'], False),
    ],
)
def test_showing_or_reading_a_secret(lint, declarations, peeks):
    assert [code for code, _ in lint(house("after play: skip()", *declarations))] == ["hidden-cards"] * peeks


@pytest.mark.parametrize(
    ("trait", "reader", "warned"),
    [
        ("", "after play if coming == 7: skip()", []),
        ("", "forbid play if coming == 7", ["coming"]),
        (', shown "Coming"', "after play if coming == 7: skip()", ["top(stock).rank"]),
    ],
)
def test_a_var_keeps_a_secret_unless_a_rule_gives_it_away(lint, trait, reader, warned):
    declarations = f"var coming = 0{trait}", "rule noting: before turn if count(stock) > 0: coming = top(stock).rank"
    assert [place for _, place in lint(house(reader, *declarations))] == warned


def test_a_file_for_several_games_is_warned_only_of_what_holds_in_all(lint, write):
    write("large.rules", SMALL_GAME.replace("game small", "game large").replace("spanish40", "spanish48"))
    text = 'house mine for small, large\nrule a "A.": after play of 8: skip()\nrule b "B.": after play of 13: skip()'
    assert lint(text) == [("never-fires", "13")]


def test_lets_that_double_at_each_level_do_not_hang_the_lints(lint):
    lets = [f"let f{n + 1}(card) = f{n}(card) and f{n}(top(discard))" for n in range(28)]
    assert lint(house("forbid play if f28(card)", "let f0(card) = card.rank == 7", *lets)) == []
