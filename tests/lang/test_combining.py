"""House rules that stack, use each other, add to who sees a zone, choose their place, and hear of refusals."""

from pathlib import Path

import pytest
from command_line import run

import houserules

CASES = Path(__file__).parent / "cases"
SIZE = "let size = 3\nto mark: note(size)\nrule marking 'x': after deal: mark()\n".replace("'", '"')
ORDER = 'rule a "x": after deal: note(1)\nrule b "x": after deal: note(2)\n'
FUSSY = 'rule fussy "No sevens.": forbid play of 7\n'
HEARS = 'rule hears "x": instead of refusing play: note(card.rank)'


def start(game, *houses, deal, **settings):
    paths = [CASES / f"{house}.rules" if (CASES / f"{house}.rules").exists() else house for house in houses]
    return houserules.load(game, house_rules=paths, **settings).start(0, deal)


def test_replacements_that_build_on_the_old_stack_in_the_order_given(tiny):
    double, more = "replace let size = size * 2", "replace let size = size + 1"
    assert (tiny.notes(SIZE, double, more), tiny.notes(SIZE, more, double)) == ([7], [8])
    first, second = (f"replace to mark:\n  note({n})\n  mark()" for n in (1, 2))
    assert tiny.notes(SIZE, first, second) == [2, 1, 3]


@pytest.mark.parametrize("order", [1, -1])
def test_a_replacement_that_does_not_build_on_the_old_conflicts(tiny, order):
    error = tiny.refused(SIZE, *["replace let size = 9", "replace let size = size + 1"][::order])
    assert error.code == "conflict" and "they would stack if" in error.hint


def test_a_house_rule_that_uses_another_sees_its_names_and_has_the_last_word(tiny):
    assert tiny.notes(SIZE, "let extra = 4\nreplace let size = 9", "use h1\nreplace let size = extra") == [4]
    assert 'add the line "use h1"' in tiny.refused(SIZE, "let extra = 4", "replace let size = extra").hint


def test_a_bridge_settles_a_conflict_and_brings_both_in_once(tiny):
    houses = "replace let size = 1", "replace let size = 2", "use h1, h2\nreplace let size = 5"
    assert tiny.notes(SIZE, *houses) == [5]
    for given in (["h3"], ["h3", "h2"], ["h1", "h3"]):
        game = houserules.load(
            tiny.folder / "tiny.rules", house_rules=[tiny.folder / f"{name}.rules" for name in given]
        )
        assert list(game.house_rules) == ["h1", "h2", "h3"]
    assert tiny.refused(SIZE, *houses[:2], "use h1, h2").code == "conflict"


def test_house_rules_that_use_each_other_are_refused(tiny):
    assert tiny.refused("", "use h2", "use h1").code == "cycle"


def test_a_per_player_let_can_be_replaced_by_a_constant_and_a_constant_by_one_for_each(tiny):
    game = 'let size = 3, per player\nlet own = count(hand)\nrule r "{size}":\n'
    game += "  after deal: notes = players.size + players.own"
    assert tiny.notes(game) == [3] * 6
    assert tiny.notes(game, "replace let size = position(me, players)\nreplace let own = 0") == [1, 2, 3, 0, 0, 0]


@pytest.mark.parametrize(
    ("clause", "notes"),
    [
        ("", [1, 2, 3]),
        ("before a", [3, 1, 2]),
        ("before b", [1, 3, 2]),
        ("after a", [1, 3, 2]),
        ("before b, a", [3, 1, 2]),
    ],
)
def test_a_clause_runs_beside_the_rule_that_it_names(tiny, clause, notes):
    assert tiny.notes(ORDER, f'rule c "x": after deal {clause}: note(3)') == notes


def test_clauses_that_name_the_same_place_keep_their_order(tiny):
    for place, notes in (("before a", [3, 4, 1, 2]), ("after a", [1, 3, 4, 2])):
        assert tiny.notes(ORDER, *(f'rule c{n} "x": after deal {place}: note({n})' for n in (3, 4))) == notes


def test_clauses_that_cannot_both_have_their_place_conflict(tiny):
    house = 'rule c "x": after deal before d: note(3)\nrule d "x": after deal before c: note(4)'
    assert tiny.refused(ORDER, house).code == "conflict"


def test_reveals_add_up(tiny):
    houses = 'rule c "x": reveal hand if owner == dealer', 'rule d "x": reveal hand if me == leader'
    state = tiny.start("", *houses)
    seen = [[name for name in ("P1", "P2", "P3") if all(state.view(seat).zones[f"{name}.hand"])] for seat in range(3)]
    assert seen == [["P1", "P2", "P3"], ["P2", "P3"], ["P3"]]


def test_can_asks_about_one_move(tiny):
    house = 'rule c "x": before turn: notes = [c.rank for c in hand if me can play(c)]'
    assert tiny.notes(FUSSY, house) == [1, 2]


def test_a_refused_attempt_is_a_move_only_where_a_rule_hears_of_it(tiny):
    with pytest.raises(houserules.IllegalMove, match="No sevens"):
        tiny.start(FUSSY, moves=["play 7-copas"])
    state = tiny.start(FUSSY, HEARS, moves=["play 7-copas"] * 2)
    view = state.referee_view()
    assert (view.vars["notes"], state.to_act, len(view.zones["P1.hand"])) == ([7, 7], 0, 3)
    assert "play 7-copas" not in map(str, state.moves())
    assert state.view(0).log[-1] == "P1 tries: play the 7 of copas. That is not allowed. No sevens."
    assert state.view(1).log[-1] == "P1 tries: play 1 card. That is not allowed."


@pytest.mark.parametrize("move", [(1, "play 7-espadas"), (0, "play 7-oros"), (0, "play")])
def test_a_move_out_of_turn_or_of_a_card_not_held_is_not_heard_of(tiny, move):
    with pytest.raises(houserules.IllegalMove):
        tiny.start(FUSSY, HEARS, moves=[move])


def test_a_refusal_is_true_with_the_order_turned_over():
    deal = {"P1.hand": ["3-oros", "11-oros"], "P2.hand": ["12-oros", "4-oros"]}
    state = start("culo", "revolution", "eleven-back", deal=deal)
    state.command(0, "play 11-oros")
    with pytest.raises(houserules.IllegalMove) as refusal:
        state.command(1, "play 12-oros")
    assert "higher" not in str(refusal.value) and "An 11 turns the order over" in str(refusal.value)
    state.command(1, "play 4-oros")


@pytest.mark.parametrize("house", ["try-it", "try-it-by-hand"])
def test_an_illegal_play_can_cost_a_card(house):
    state = start("hijoputa", house, "stack-twos", deal={"P1.hand": ["3-oros", "5-copas"], "discard": ["4-oros"]})
    assert any(str(move).startswith("play 5-copas") for move in state.moves()) == (house != "try-it")
    state.command(0, "play 5-copas")
    assert (state.to_act, len(state.referee_view().zones["P1.hand"])) == (1, 6)


def test_a_hand_is_open_by_either_of_two_house_rules():
    for size, seen in ((1, True), (2, False), (10, True)):
        state = start("hijoputa", "open-ten", "open-last-card", deal=None, options={"hand_size": size})
        assert all(state.view(1).zones["P1.hand"]) == seen


def test_one_player_can_be_dealt_fewer_cards(tmp_path):
    (example := tmp_path / "e.yaml").write_text(
        f"game: hijoputa\nwith: ['{CASES / 'head-start.rules'}']\nplayers: [Ana, Luis, Marta]\n"
        "start: {Ana.wins: 2, Luis.wins: 9}\nmoves:\n  - expect: {Ana.hand: 3, Luis.hand: 1, Marta.hand: 5}\n"
    )
    assert run("test", example).status == 0


@pytest.mark.parametrize(
    ("name", "code", "line"), [("dead", "note[never-fired]", 5), ("poke", "warning[hidden-cards]", 3)]
)
def test_check_finds_a_dead_clause_and_choices_that_give_cards_away(name, code, line):
    [found] = [each for each in run("check", CASES / f"{name}.rules").out.splitlines() if code in each]
    assert f"{name}.rules:{line}:" in found


def test_two_house_rules_can_both_switch_a_rule_off(tiny):
    assert tiny.notes(ORDER, "remove rule a", 'replace rule a "Off."') == [2]
    assert tiny.notes(ORDER, 'replace rule a "Off."', "remove rule a") == [2]


def test_a_sentence_is_reworded_and_nothing_else_changes(tiny):
    house = 'let worst = 7\nreword rule fussy "No {worst}s here."\nreword to deal "Three each."\nreword game "Tiny."'
    with pytest.raises(houserules.IllegalMove, match=r"^No 7s here\.$"):
        tiny.start(FUSSY, house, moves=["play 7-copas"])
    sheet = run("rules", tiny.folder / "tiny.rules", "--with", tiny.folder / "h1.rules").out
    assert "Tiny." in sheet and "Three each. [" in sheet and "No sevens" not in sheet


def test_a_rewording_takes_the_place_of_every_sentence_that_is_built_on(tiny):
    game = SIZE.replace("= 3", '= 3 "It is three."')
    for more, kept in (("", True), ('\nreword let size "It is four."', False)):
        assert tiny.notes(game, f'replace let size = size + 1 "One more."{more}') == [4]
        assert (
            "It is three." in run("rules", tiny.folder / "tiny.rules", "--with", tiny.folder / "h1.rules").out
        ) == kept


def test_only_a_rule_that_can_refuse_needs_a_sentence(tiny):
    assert tiny.notes("", "rule noting: after deal: note(1)") == [1]
    assert "needs a sentence" in tiny.refused("", "rule banning: forbid pass").message


def test_a_replaced_action_is_told_as_before():
    state = start("hijoputa", "slow-draw", "free-draw", deal=None)
    state.command(0, "draw")
    assert "P1 draws." in state.view(1).log


def test_a_round_that_is_dealt_again_is_not_scored_or_counted(tiny):
    game = 'rule over "x":\n  after turn: end round\n  after round: note(10 * round_number + dealer.seat)'
    house = 'rule again "x": after play of 7: redeal()'
    state = tiny.start(game, house, moves=["play 7-copas", "pass", "pass"], options={"rounds": 2})
    assert state.over and state.referee_view().vars["notes"] == [13, 21]
    assert [line for line in state.view(0).log if "begins" in line] == [f"Round {n} begins." for n in (1, 1, 2)]


def test_cards_go_under_a_zone(tiny):
    house = 'rule bury "x": after play of 7: move_under([card], discard)'
    state = tiny.start("", house, moves=["play 1-oros", "play 3-oros", "pass", "play 7-copas"])
    assert state.referee_view().zones["discard"] == ["7-copas", "1-oros", "3-oros"]
    assert not [line for line in state.view(0).log if "to the discard" in line]


def test_anybodys_rivals_can_be_read(tiny):
    assert tiny.notes('rule r "x": after deal: notes = dealer.rivals.seat') == [1, 2]


@pytest.mark.parametrize(
    ("game", "lines", "others", "words"),
    [
        ("mus", 'rule r "x": after cut: say("Cut.")', [], '"cut" ends "changing"'),
        ("rumba", "replace let earned = 2 * earned", ["replace to tally: dealer.score += 1"], 'nothing uses "earned"'),
        ("hearts", "set passing = hold", ["replace let passing = right"], "changed by this house rule"),
        ("hijoputa", "replace let hand_size = score", [], "mine.rules:2:15: error[no-player]"),
        ("pocha", "replace zone trump: seen if card.rank == 1", [], "turn_face_up(card)"),
    ],
)
def test_a_message_names_the_real_cause(tmp_path, game, lines, others, words):
    for name, text in zip(("mine", "other"), (lines, *others), strict=False):
        (tmp_path / f"{name}.rules").write_text(f"house {name} for {game}\n  {text}\n")
    houses = [word for name in ["other"] * len(others) + ["mine"] for word in ("--with", tmp_path / f"{name}.rules")]
    assert words in run("check", game, *houses, "--no-playtest").out


def test_show_prints_a_definition_with_what_it_replaced_and_its_uses():
    shown = run("show", "hijoputa", "--with", "pip-scoring", "points").out
    assert (
        "  let points(card) = 1 " in shown and "replace let points" in shown and "let earned = sum(points(c)" in shown
    )
    assert 'did you mean "points"' in run("show", "hijoputa", "pionts").err


def test_a_clause_can_run_before_or_after_all_the_others(tiny):
    houses = (
        'rule c "x": after deal after all: note(9)',
        'rule d "x":\n  after deal: note(3)\n  after deal before all: note(0)',
    )
    assert tiny.notes(ORDER, *houses) == [0, 1, 2, 3, 9]


def test_a_dropped_round_counts_and_the_deal_moves_on(tiny):
    game = 'rule over "x":\n  after turn: end round\n  after round: note(10 * round_number + dealer.seat)'
    assert tiny.notes(
        game, 'rule on "x": after play: next_round()', moves=["play 7-copas", "pass"], options={"rounds": 2}
    ) == [21]


def test_a_let_can_build_on_an_option_that_the_game_sets(tmp_path):
    (tmp_path / "more.rules").write_text("house more for guinote\n  replace let games = games + round_number\n")
    (tmp_path / "more.yaml").write_text("game: guinote\nwith: [more.rules]\nmoves:\n  - expect: {games: 4}\n")
    assert "1 passed" in run("test", tmp_path / "more.yaml").out
