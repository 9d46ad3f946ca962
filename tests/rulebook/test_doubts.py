"""Which sentences and log lines a house rule is taken to bear on, and the note that shows how to reword each."""

import random
from pathlib import Path

import pytest
import yaml
from command_line import run

import houserules
from houserules.compile.build import checked, settle
from houserules.compile.log_texts import log_text
from houserules.files.disk import DISK
from houserules.lang import typed as t
from houserules.lang.lints.doubted import doubted_sentences
from houserules.loader import Loader, game_names
from houserules.model.recipe import Recipe
from houserules.rulebook.sheet import make_sheet

CASES = Path(__file__).parent / "cases"
MARKS = yaml.safe_load((Path(__file__).parent / "marks.yaml").read_text(encoding="utf-8"))
MARKING = [case for case in MARKS if case["marks"] and case["marks"] != ["Scores add up"]]


def title(case):
    return f"{case['game']}: {case['rule'][:50]}"


def bundle(game, *houses):
    loader = Loader(DISK)
    source = loader.game(game)
    return loader.bundle(source, [loader.house(str(house), source) for house in houses])


def marked(game, *houses):
    """The sentences of the sheet that are marked as in doubt, and then the lines of the log."""
    recipe = Recipe(bundle(game, *houses))
    setup = settle(recipe)
    sentences = [item.text for item in make_sheet(recipe, {}, False).items() if "but see" in item.mark + item.text]
    events = setup.rules.events
    phrases = [line.phrase for event in events for line in event.statements() if isinstance(line, t.Say)]
    phrases += [event.told for event in events if event.told]
    return sentences + [each.template for each in phrases if "[but see" in str(log_text(setup, each))]


def notes(game, *houses):
    rules = checked(bundle(game, *houses))
    return list(doubted_sentences(rules, rules.houses[-1]))


def has_just(found, starts):
    return len(found) == len(starts) and all(any(each.startswith(start) for each in found) for start in starts)


@pytest.fixture
def house(tmp_path):
    def write(game, text, name="mine"):
        lines = "".join(f"  {line}\n" for line in text.splitlines())
        (path := tmp_path / f"{name}.rules").write_text(f"house {name} for {game}\n{lines}", encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("case", MARKS, ids=title)
def test_a_house_rule_marks_what_it_bears_on_and_nothing_else(case, house):
    found = marked(case["game"], path := house(case["game"], case["rule"]))
    assert has_just(found, case["marks"]), found
    assert case["marks"] or not notes(case["game"], path)


@pytest.mark.parametrize("case", MARKING, ids=title)
def test_pasting_what_the_notes_show_takes_away_the_notes_and_the_marks(case, house):
    game = case["game"]
    found = notes(game, house(game, case["rule"]))
    assert len(found) == len(case["marks"]) and {note.severity for note in found} == {"note"}
    mended = house(game, case["rule"] + "".join(note.hint.splitlines()[-1] + "\n" for note in found))
    assert (notes(game, mended), marked(game, mended)) == ([], [])


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_no_bundled_house_rule_leaves_a_sentence_in_doubt(game):
    for name in Loader(DISK).house_files(Loader(DISK).game(game)):
        assert notes(game, name) == [], name


@pytest.mark.parametrize(
    ("game", "name", "starts"),
    [
        ("siete-y-media", "five-cards", ["The first player who wins", "At the end the bank pays"]),
        ("culo", "no-tribute", ["After each later deal", "The Presidente gives back any two cards"]),
        ("culo", "culo-runs", ["The opener plays one to four cards", "Cards played together"]),
        ("chinchon", "lay-off", []),
    ],
)
def test_the_sheet_marks_what_the_notes_name(game, name, starts):
    path = CASES / f"{name}.rules"
    assert has_just(marked(game, path), starts)
    assert has_just([note.message.partition('"')[2] for note in notes(game, path)], starts)


def test_a_note_is_at_the_clause_and_quotes_the_sentence():
    [_, note] = notes("culo", CASES / "no-tribute.rules")
    sentence = '"The Presidente gives back any two cards, and the second any one."'
    assert note.span.text.startswith("forbid give") and note.code == "doubted-sentence"
    assert note.message.endswith(sentence) and note.hint.endswith(f"\nreword rule giving {sentence}")


def test_a_win_with_fewer_points_is_told_truly():
    told = run("test", CASES / "five-cards.yaml", "--trace-all").out
    assert "Ana has 3, and the bank has 7." in told and "Ana wins." in told and "but see" not in told


def logs(game, *houses, seeds=1, players=None):
    loaded = houserules.load(game, house_rules=[str(each) for each in houses], players=players)
    for seed in range(seeds):
        state, chance = loaded.start(seed=seed), random.Random(seed)
        while not state.over:
            state.apply(chance.choice(state.moves()))
        yield state.view(0).log


def test_a_tribute_that_is_refused_is_not_told_as_paid():
    lines = [line for log in logs("culo", CASES / "no-tribute.rules", seeds=3, players=3) for line in log]
    tributes = [line for line in lines if "tribute" in line]
    assert len(tributes) == 3 * 4  # one line for each deal but the first
    assert {"refuses" in line for line in tributes} == {True, False}


def test_a_line_in_doubt_is_marked_in_play_with_its_blanks_filled(house):
    [log] = logs("oh-hell", house("oh-hell", 'rule r "Spades are trumps.": after deal: trumps = spades'))
    [line] = [line for line in log if line.startswith("Trumps are")]
    assert line.endswith(". [but see Mine]") and "{" not in line


def test_a_move_is_marked_only_if_what_is_done_in_its_place_is_another_thing(house):
    rule = 'rule r "Sometimes.": instead of catch if round_number == 2: take({}, 3)'
    assert "{me} catches {target}!" in marked("hijoputa", house("hijoputa", rule.format("me")))
    assert "{me} catches {target}!" not in marked("hijoputa", house("hijoputa", rule.format("target")))


def test_a_zones_line_gets_a_note_if_cards_come_to_it_for_another_reason(house):
    rule = 'rule r "Sotas go out.": after claim if number == sota: move(pile, out)\n'
    [note] = notes("mentiroso", house("mentiroso", rule))
    [log] = logs("mentiroso", house("mentiroso", rule))
    assert {line.endswith("[but see Mine]") for line in log if line.startswith("Four of a number")} == {True}
    assert note.hint.endswith('reword say "Four of a number go out: {cards}." to "Four of a number go out: {cards}."')
    assert notes("mentiroso", house("mentiroso", rule + note.hint.splitlines()[-1])) == []


def test_a_rewording_does_not_cover_a_house_rule_that_it_knows_nothing_of(house):
    text = " ".join(run("rules", "hijoputa", "--with", "stack-twos", "--with", "deflect", "--lang", "en").out.split())
    assert "only once" not in text and "what is owed. [house rule: Stack twos; but see Deflect]" in text
    assert "Stack twos: Every dos can be answered" in text
    bridge = house("hijoputa", 'use stack-twos, deflect\nreword rule one_answer "Answer as often as you can."')
    assert marked("hijoputa", bridge) == []


def test_a_line_that_another_house_rule_has_reworded_is_named_by_the_games_words(house):
    other = house("oh-hell", 'reword say "Trumps are {trumps}." to "Say \\"{trumps}\\"."', "other")
    rule = 'rule r "Spades are trumps.": after deal: trumps = spades\n'
    pasted = [note.hint.splitlines()[-1] for note in notes("oh-hell", other, house("oh-hell", rule))]
    assert 'reword say "Trumps are {trumps}." to "Say \\"{trumps}\\"."' in pasted
    assert marked("oh-hell", other, house("oh-hell", rule + "\n".join(pasted))) == []


@pytest.mark.parametrize("rule", ["allow draw despite must_play", "instead of deal: turn_up()"])
def test_there_is_no_note_for_a_sentence_that_has_left_the_sheet(house, rule):
    assert notes("hijoputa", house("hijoputa", f'rule r "Always.": {rule}')) == []
