"""House rules as somebody writes them who knows only a spreadsheet: what `check` says, and where its hints lead."""

import re
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest
from command_line import run

import houserules
from houserules.files.disk import DISK
from houserules.lang.hints.mend import small_rule
from houserules.loader import Loader, from_text, game_names
from houserules.playtest.checkup import Checkup
from houserules.playtest.rule_files import check_rule_file
from houserules.translations.languages import own_catalog

FILES = {path.stem: path for path in sorted(Path(__file__).with_name("beginners").glob("*.rules"))}
RIGHT_AS_THEY_ARE = ("capitals", "curly-quotes")
EACH_RIVAL, EVERYBODY = "for r in rivals: take(r, 1)", "after power of 3: for r in players: take(r, 1)"

# The clause that was meant, for each file that its fixes mend with no more help.
MEANT = {
    "and-function": "after power of 6 if count(hand) in 2..3: take(me, 1)",
    "card-in-words": f"after power if card == 6-oros: {EACH_RIVAL}",
    "contar-si": "after power of 6 unless oros in hand.suit: take(me, 1)",
    "countif": "after power of 6 unless oros in hand.suit: take(me, 1)",
    "draw-for-all": EVERYBODY,
    "equals-or": "after power of 6 if count(hand) in 1..2: take(me, 1)",
    "everybody": EVERYBODY,
    "for-each": f"after power of 6: {EACH_RIVAL}",
    "if-function": "after power of 6: take(me, 1 if count(hand) != 1 else 2)",
    "king": f"after power of 12: {EACH_RIVAL}",
    "leading-equals": "after power of 6: take(me, count(hand))",
    "next-player": "after power of 6: take(next_player, 2)",
    "no-event": "after turn if count(hand) == 1: take(me, 1)",
    "not-equal": "after power of 6: for r in rivals unless count(r.hand) == count(hand): take(r, 1)",
    "one-equals": "after power of 6: for r in rivals if count(r.hand) == 1: take(r, 2)",
    "own-hand-in-loop": "after power of 6: for r in rivals if count(r.hand) == 1: take(r, 2)",
    "semicolons": "after power of 6: take(me, 2)",
    "six-and-seven": "after power if card.rank in 6..7: take(me, 1)",
    "spanish-keywords": f"after power of 6: {EACH_RIVAL}",
    "spanish-si": "after power of 6 if count(hand) == 1: take(me, 1)",
    "sum-of-hand": "after power of 6 if sum(c.rank for c in hand) > 20: take(me, 1)",
    "swapped-arguments": "after power of 6: take(me, 2)",
    "take-no-brackets": "after power of 6: take(me, 2)",
    "take-no-player": "after power of 6: take(me, 2)",
    "take-players": EVERYBODY,
    "then": "after power of 6 if count(hand) == 1: take(me, 1)",
    "tres": f"after power of 3: {EACH_RIVAL}",
    "unused-player": EVERYBODY,
}


def house(*clauses, game="hijoputa"):
    return "\n    ".join([f'house mine for {game}\n  rule mine "Mine.":', *clauses]) + "\n"


def found_in(text):
    return check_rule_file(from_text("mine.rules", text), Loader(DISK))[0]


def mended(text):
    """With one fix after another, as an editor would make them."""
    for _ in range(10):
        first = next((each for each in found_in(text) if each.fix is not None), None)
        if first is None:
            return text
        text = text[: first.span.start] + first.fix + text[first.span.end :]
    raise AssertionError(f"the fixes never end: {text}")


def game_with(*rules):
    """The moves and the scores of some seeded random play."""
    state, luck, made = houserules.load("hijoputa", house_rules=rules).start(seed=1), Random(1), []
    while not state.over and len(made) < 2000:
        state.apply(move := luck.choice(state.moves()))
        made.append((move.seat, str(move)))
    return made, state.scores


@pytest.mark.parametrize("name", FILES)
def test_what_check_says(name, write, snapshot):
    found = Checkup(decisions=900).check(Path(write(f"{name}.rules", FILES[name].read_text(encoding="utf-8"))))
    assert bool(found) != (name in RIGHT_AS_THEY_ARE)
    assert "\n\n".join(each.render(own_catalog(lang)) for lang in ("en", "es") for each in found) == snapshot


@pytest.mark.parametrize("name", MEANT)
def test_the_fixes_lead_to_the_rule_that_was_meant(name, write):
    text = mended(FILES[name].read_text(encoding="utf-8"))
    assert found_in(text) == []
    assert game_with(write("mended.rules", text)) == game_with(write("meant.rules", house(MEANT[name]))) != game_with()


@pytest.mark.parametrize("name", ["half", "percent"])
def test_a_half_is_mended_and_then_told_to_be_rounded(name, write, check):
    text = mended(FILES[name].read_text(encoding="utf-8"))
    [failure] = check(write("mine.rules", text))
    assert "put it in floor(...)" in failure["hint"]
    assert check(write("mine.rules", re.sub(r"take\(me, (.*)\)", r"take(me, floor(\1))", text))) == []


@pytest.mark.parametrize("name", ["oot-silent", "oot-double"])
def test_a_penalty_out_of_turn_is_mended_to_the_clause_for_it(name, write, check):
    text = mended(FILES[name].read_text(encoding="utf-8"))
    assert text.splitlines()[2:] == ["    instead of refusing play out of turn: take(me, 2)"]
    example = """
        game: hijoputa
        with: [mine.rules]
        players: [Ana, Luis, Marta]
        deal: {Ana.hand: [1-oros, 5-oros, 6-oros], Luis.hand: [4-copas], discard: [4-oros]}
        moves:
          - Luis: play 4-copas
          - expect: {Luis.hand: 7}
          - Ana: play 1-oros
          - refuse: {Ana: play 5-oros}
    """
    assert check(write("mine.rules", text), write("example.yaml", example)) == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("after power of seis-oros: take(me, 1)", "after power of 6-oros: take(me, 1)"),
        ("after power of el rey de copas: take(me, 1)", "after power of rey-copas: take(me, 1)"),
        ('after power of "sota de bastos": take(me, 1)', "after power of 10-bastos: take(me, 1)"),
        ('after power if card.suit == "oros": take(me, 1)', "after power if card.suit == oros: take(me, 1)"),
        ("after power of a 6: take(me, two)", "after power of 6: take(me, 2)"),
        ("after power of 3, 4 or 5: take(yo, dos)", "after power of [3, 4, 5]: take(me, 2)"),
        ("after power of ace: take(me, 1)", "after power of as: take(me, 1)"),
        ("after jugar if count(mano) => 2: take(me, 1)", "after play if count(hand) >= 2: take(me, 1)"),
        ("after play: for each p in rivals: take(p, 1)", "after play: for p in rivals: take(p, 1)"),
        ("after play: take(rivals, 1)", "after play: for p in rivals: take(p, 1)"),
        ("after play: for p in rivals: score += 1", "after play: for p in rivals: p.score += 1"),
        (
            'after play if COUNTIF(hand, "<>7") > 1: skip()',
            "after play if count(c for c in hand if c.rank != 7) > 1: skip()",
        ),
        ("after play if O(owed > 1; called): skip()", "after play if (owed > 1 or called): skip()"),
        ('tras play si no called: say("si y no")', 'after play if not called: say("si y no")'),
        (
            "instead of refusing play, draw unless player == me: take(me, 1)",
            "instead of refusing play, draw out of turn: take(me, 1)",
        ),
        (
            "instead of refusing play of 7 if (called or owed > 0) and me != player: skip()",
            "instead of refusing play out of turn of 7 if (called or owed > 0): skip()",
        ),
    ],
)
def test_other_mistakes_of_the_same_kinds(wrong, right):
    assert mended(house(wrong)) == house(right)
    assert found_in(house(right)) == []


def test_a_letter_that_only_looks_like_one_of_a_spanish_word():
    assert [each.code for each in found_in(house("after play:", "  s\u0131 called: skip()"))] == ["syntax"]


def test_a_card_of_another_deck_is_given_this_decks_name_or_its_cards_are_listed():
    assert mended(house("forbid play of rey", game="hearts")) == house("forbid play of king", game="hearts")
    assert mended(house("forbid play of picas", game="hearts")) == house("forbid play of spades", game="hearts")
    assert found_in(house("forbid play of queen"))[0].hint.endswith("this one has as, sota, caballo and rey")
    assert found_in(house("forbid play of corazones"))[0].hint.endswith("this one has oros, copas, espadas and bastos")


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("count-assigned", "after power of 6: for p in rivals: {}"),
        ("count-rivals-hand", "after play if {} > 1: skip()"),
        ("player-by-name", "after play: take({}, 1)"),
        ("take-negative", "after power of 6: {}"),
        ("wrong-event", "{}: skip()"),
    ],
)
def test_the_line_that_a_hint_shows_checks_and_plays(name, clause, write, check):
    [found] = found_in(FILES[name].read_text(encoding="utf-8"))
    shown = re.search(r'"([^"]*(?:[(\[]|grows)[^"]*)"', found.hint)[1]
    assert [each["code"] for each in check(write("mine.rules", house(clause.format(shown))))] == []


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_whole_rule_that_is_shown_checks_with_any_game(lang, write, check):
    text = dedent("\n".join(small_rule().render(own_catalog(lang)).splitlines()[1:-1])) + "\n"
    assert found_in(text) == []  # with each game
    assert check(write("mine.rules", text.replace("for core", f"for {game_names()[0]}"))) == []


@pytest.mark.parametrize(
    "lines",
    [
        'rule quiet "No talking.", custom',
        'replace rule must_play "Draw when you like."',
        'set hand_size = 7\n  rule seven "Seven cards each."',
        'deck += [joker]\n  rule jokers "There is a joker."',
        'remove rule must_play\n  rule free "Draw when you like."',
        'rule each "A card for each rival.":\n    after power of 6: for _ in rivals: take(me, 1)',
        'rule each "A card is turned up for each player.":\n    after deal: for p in players: turn_up()',
        'rule own "Call in your own turn.":\n    forbid ultima if me != player',
        'rule late "A late call costs a card.":\n    instead of refusing ultima if me != player: take(me, 1)',
        "var _plays = 0\n  rule tally:\n    after play: _plays += 1\n  replace let catch_cards = _plays",
    ],
)
def test_a_rule_that_is_right_gets_no_warning(lines):
    assert {each.code for each in found_in(f"house mine for hijoputa\n  {lines}\n")} <= {"doubted-sentence"}


def test_a_limit_among_stacked_replacements_brings_no_false_conflicts(write, check):
    houses = [write(f"h{n}.rules", f"house h{n} for hijoputa\n  replace to turn_up: turn_up()\n") for n in range(22)]
    flags = [word for each in houses for word in ("--with", each)]
    assert [each["code"] for each in check("hijoputa", *flags)] == ["limit"]
    other = write("other.rules", 'house other for hijoputa\n  replace to turn_up: say("No.")\n')
    assert "conflict" in [each["code"] for each in check("hijoputa", *flags, "--with", other)]


def test_a_start_value_that_the_rules_overwrite_is_an_error(write):
    table = "game: cinquillo\nplayers: [Ana, Luis, Marta, Pepe]\nstart: {player: Ana}\n"
    for command in ("test", "play --plain --seed 0"):
        ran = run(*command.split(), write("table.yaml", table))
        assert ran.status == 1 and "table.yaml:3:9: error[bad-example]: player does not stay Ana" in ran.text
    holding = table + "deal: {Ana.hand: [5-oros]}\nmoves: [expect: {player: Ana}]\n"
    assert run("test", write("table.yaml", holding)).status == 0


@pytest.mark.parametrize("indent", ["  ", "    ", "        "])
@pytest.mark.parametrize("tabbed", range(4))
def test_one_tab_among_spaces(indent, tabbed, write):
    starts = ["\t" if at == tabbed else indent for at in range(4)]
    lines = "game: hijoputa\nwith:\n{}- stack-twos\n{}- jump-in\n"
    lines += "moves:\n{}- expect: {{over: no}}\n{}- expect: {{owed: 0}}\n"
    assert run("test", write("table.yaml", lines.format(*starts))).out.endswith("1 passed, 0 failed\n")


def test_a_start_value_that_the_rules_build_on_is_no_error(write):
    write("ante.rules", 'house ante for hijoputa\n  rule ante "A point to play.": before turn: dealer.score += 1\n')
    table = "game: hijoputa\nwith: [ante.rules]\nplayers: [Ana, Luis]\nstart: {Luis.score: 10}\n"
    assert run("test", write("table.yaml", table + "moves: [expect: {Luis.score: 11}]\n")).status == 0
