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
    text = dedent("\n".join(small_rule().render(own_catalog(lang)).splitlines()[1:4])) + "\n"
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


# ---- Lines that are nearly right

PENALTY = "instead of refusing play out of turn: take(me, 2)"
WHISPER = 'after draw: say("psst", next_player)'


def only(text):
    [found] = found_in(text)
    return found


def declared(*lines):
    return "\n  ".join(["house mine for hijoputa", *lines]) + "\n"


def assert_mended(wrong, right):
    assert mended(wrong) == right
    assert found_in(right) == []


# ---- Moves out of turn


@pytest.mark.parametrize(
    "start",
    [
        "after play out of turn",
        "before play out of turn",
        "instead of play out of turn",
        "after refusing play out of turn",
        "when play out of turn",
        "if play out of turn",
        "after play if out of turn",
        "After play out-of-turn",
        "after play fuera de turno",
    ],
)
def test_another_clause_that_says_out_of_turn(start):
    assert '"instead of refusing play out of turn:"' in only(house(f"{start}: take(me, 2)")).hint
    assert_mended(house(f"{start}: take(me, 2)"), house(PENALTY))


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("after play or draw out of turn: skip()", "instead of refusing play, draw out of turn: skip()"),
        ("instead of refusing play of 7 out of turn: skip()", "instead of refusing play out of turn of 7: skip()"),
        ("after play if out of turn and called: skip()", "instead of refusing play out of turn if called: skip()"),
        ("allow play out of turn if called", "offer play anytime if called"),
        ("after play if me != player: take(me, 2)", PENALTY),
        ("after play if me <> player: take(me; 2)", PENALTY),
        ("before play unless player == me: take(me, 2)", PENALTY),
        ("instead of play if me != player: take(me, 2)", PENALTY),
        ("after play before rey if me != player: take(me, 2)", PENALTY),
        (
            "after play of 7 if called and me != player: skip()",
            "instead of refusing play out of turn of 7 if called: skip()",
        ),
        ("after play, draw if me != player: skip()", "instead of refusing play, draw out of turn: skip()"),
    ],
)
def test_other_ways_to_speak_of_a_move_out_of_turn(wrong, right):
    assert_mended(house(wrong), house(right))


def test_a_move_out_of_turn_needs_no_forbid():
    found = only(house("forbid play out of turn"))
    assert "refused already" in found.hint and "instead of refusing play out of turn:" in found.hint


def test_a_clause_that_waits_for_a_refused_move_never_fires(write, check):
    [found] = check(write("mine.rules", house("after play if me != player: take(me, 2)")))
    assert (found["code"], found["severity"]) == ("never-fires", "warning")
    assert '"play" out of turn is refused' in found["message"] and PENALTY in found["hint"]


@pytest.mark.parametrize(
    "clauses",
    [
        ["after ultima if me != player: skip()"],
        ["after play, ultima if me != player: skip()"],
        ["after take if me != player: skip()"],
        ["after play if me != player or called: skip()"],
        ["offer play anytime", "after play if me != player: skip()"],
        ["after power of 3: ask next_player to play", "after play if me != player: skip()"],
        ["after power of 3: player = next_player", "after play if me != player: skip()"],
        ["before turn: player = next_player", "after play if me != player: skip()"],
        ["after catch: ask me to play", "after play if me != player: skip()"],
        ["after catch: ask me to suit", "offer draw with suit", "after draw if me != player: skip()"],
        ["instead of refusing play out of turn: ask me to draw", "after draw if me != player: skip()"],
    ],
)
def test_a_clause_that_may_hear_of_another_player_gets_no_warning(clauses):
    assert found_in(house(*clauses)) == []


# ---- Sentences


@pytest.mark.parametrize(
    "wrong",
    [
        'say("psst") to next_player',
        'say("psst"), to next_player',
        'say("psst") only to the next_player',
        'say("psst" to next_player)',
        'say("psst", to next_player)',
        'say("psst", to: next_player)',
        'say("psst", to=next_player)',
        'say "psst" to next_player',
        'say to next_player "psst"',
        'say to next_player: "psst"',
    ],
)
def test_who_is_told(wrong):
    assert only(house(f"after draw: {wrong}")).hint.endswith('say("psst", next_player)')
    assert_mended(house(f"after draw: {wrong}"), house(WHISPER))


def test_who_is_told_on_the_next_line_or_as_several():
    right = house("after draw:", '  say("psst", next_player)')
    assert_mended(house("after draw:", '  say("psst")', "  to next_player"), right)
    right = house('after draw: say("to you", [me, dealer])  # both')
    assert_mended(house('after draw: say("to you") to me and dealer  # both'), right)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ('say("You owe " & owed & " cards")', 'say("You owe {owed} cards")'),
        ('say(me&" & you owe " + owed, dealer)', 'say("{me} & you owe {owed}", dealer)'),
        ('say(“Take ” & 2 & ".")', 'say("Take 2.")'),
        ('say("You owe " + owed + " cards")', 'say("You owe {owed} cards")'),
        ('score += 1, for "owing " + owed', 'score += 1, for "owing {owed}"'),
    ],
)
def test_joined_text(wrong, right):
    assert_mended(house(f"after draw: {wrong}"), house(f"after draw: {right}"))


def test_a_formula_that_is_joined_is_first_given_a_name():
    found = only(house('after draw: say("You have " & count(hand) & " cards")'))
    assert '"You have {value} cards"' in found.hint and '"let value = count(hand)"' in found.hint
    assert found.fix is None
    assert found_in(house("after draw:", "  let value = count(hand)", '  say("You have {value} cards")')) == []


def test_text_that_is_joined_with_a_plus_is_shown_blanks():
    assert "{owed}" in only(house('after draw: say("You owe " + owed)')).hint
    assert '"Deal {hand_size}."' in only(declared('rule deal "Deal " + hand_size + ".", custom')).hint


@pytest.mark.parametrize("condition", ["called & answered", 'sign == "wink" & called', 'called & "wink" == sign'])
def test_an_ampersand_between_conditions_is_still_and(condition):
    assert only(house(f'after draw if {condition}: say("Hm.")')).hint == 'write "and"'


@pytest.mark.parametrize("wrong", ["[card/cards]", "[card / cards]", "(card|cards)", "{card|cards}"])
@pytest.mark.parametrize(
    "line",
    [
        'rule mine "Mine.": after take: say("{who} takes {number} WORD.")',
        'rule mine "Hold {hand_size} WORD.", custom',
        'reword say "{owed} [card is|cards are] owed." to "Owed: {owed} WORD."',
    ],
)
def test_a_plural_with_the_wrong_signs(line, wrong):
    found = only(text := declared(line.replace("WORD", wrong)))
    assert (found.code, found.severity) == ("not-plural", "warning") and '"[card|cards]"' in found.hint
    assert_mended(text, declared(line.replace("WORD", "[card|cards]")))


@pytest.mark.parametrize(
    "words", ["Take [one/two].", "{me} has [1/2].", "{me} is at [{draws}/{max_draws}].", "{me} (he/she) [and/or] you."]
)
def test_brackets_that_are_no_plural(words):
    assert found_in(house(f'after draw: say("{words}")')) == []


@pytest.mark.parametrize("word", ["nobody", "nothing", "true", "eleven", "Skipper"])
def test_a_blank_that_is_not_there_is_shown_those_that_are(word):
    found = only(declared(f'reword say "{{who}} misses a turn." to "{{player}} is skipped by {{{word}}}."'))
    assert found.fix is None and found.hint.startswith("the blanks here are {me} and {who}\n")


def test_a_blank_that_is_nearly_right_is_mended():
    assert_mended(house('after draw: say("{you} owe {owedd}.")'), house('after draw: say("{me} owe {owed}.")'))


# ---- A spreadsheet's functions


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("RANDBETWEEN(1,6)", "random(1..6)"),
        ("ALEATORIO.ENTRE(1; owed + 1)", "random(1..owed + 1)"),
        ('SUMIF(hand, "oros", 2)', "sum(2 for c in hand if c.suit == oros)"),
        ('SUMIF(hand, ">7")', "sum(c.rank for c in hand if c.rank > 7)"),
        ('SUMIF(hand.suit, "oros", hand.rank)', "sum(c.rank for c in hand if c.suit == oros)"),
        ('SUMIF(rivals.score, "<-1")', "sum(p.score for p in rivals if p.score < -1)"),
        ('SUMIFS(hand, hand, "oros", hand, ">7")', "sum(c.rank for c in hand if c.suit == oros and c.rank > 7)"),
        ('COUNTIF(hand.suit, "oros")', "count(c for c in hand if c.suit == oros)"),
        ("COUNTIF(dealer.hand, 7-oros)", "count(c for c in dealer.hand if c == 7-oros)"),
        ('COUNTIF(hand, ">" & owed)', "count(c for c in hand if c.rank > owed)"),
        ('COUNTIFS(hand, "oros", hand, "<4")', "count(c for c in hand if c.suit == oros and c.rank < 4)"),
        ('MAXIFS(hand, hand, "oros")', "max(c.rank for c in hand if c.suit == oros)"),
    ],
)
def test_a_function_of_a_spreadsheet(wrong, right):
    assert_mended(house(f"after draw: score += {wrong}"), house(f"after draw: score += {right}"))


@pytest.mark.parametrize(
    "wrong", ["SUMIF(hand)", "SUMIFS(hand)", "SUMIF(hand, 7, stock)", "COUNTIF(hand, rank > 7)", "AVERAGEIF(hand)"]
)
def test_criteria_that_cannot_be_followed_are_shown_the_form(wrong):
    found = only(house(f"after draw: score += {wrong}"))
    assert found.fix is None and "for c in hand if" in found.hint
    assert found_in(house("after draw: score += " + found.hint.split('"')[1])) == []


# ---- The words after a comma


@pytest.mark.parametrize(
    "wrong",
    [
        'rule quiet "No talking." custom',
        'rule quiet "No talking.": custom',
        'rule quiet "No talking." (custom)',
        'rule quiet custom "No talking."',
        'custom rule quiet "No talking."',
    ],
)
def test_a_custom(wrong):
    assert '", custom"' in only(declared(wrong)).hint
    assert_mended(declared(wrong), declared('rule quiet "No talking.", custom'))


@pytest.mark.parametrize(
    "right",
    [
        'rule mine "Mine.", seldom: after draw: skip()',
        'var bet = 0, per player, resets never, shown "Bet"',
        'action knock "Knock.", anytime, told "{me} knocks.": score += 1',
        'rule mine "Mine.": after draw: score += 1, for "drawing"',
        'rule mine "Mine.": offer play anytime if called, taking the turn',
    ],
)
def test_any_other_word_that_lacks_its_comma(right):
    assert_mended(declared(right.replace(",", "")), declared(right))


def test_a_loop_after_its_statement_lacks_no_comma():
    assert "comma" not in only(house("after draw: take(p, 1) for p in rivals")).hint


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("game Juego de Papá", "juego-de-papá"),
        ("house big hands for hijoputa", "big-hands"),
        ("house big hijoputa", ""),
    ],
)
def test_a_name_of_several_words_is_given_with_hyphens(header, name, tmp_path):
    (tmp_path / "mine.rules").write_text(f"{header}\n", encoding="utf-8")
    hints = re.findall('a name has no spaces: write "(.*)"', run("check", tmp_path / "mine.rules").text)
    assert hints == ([name] if name else [])
