"""Whatever can be tapped together is a rule: it checks, reads back as itself, and plays or is reported."""

import pytest
from sentences import random_sentence, table_of, tried, words_of

from houserules.bots import Bot, next_move
from houserules.bots.driver import Driver
from houserules.loader import Loader, from_text, game_names
from houserules.model.errors import PlayError
from houserules.translations.languages import LANGUAGES

# Too many cards taken out, or too many players for the deck: the words make sense, and the workshop gives the reason.
OUT_OF_BOUNDS = {"requirement", "bad-players", "bad-value"}


def assert_is_a_rule(game, seed):
    words, table, lang = words_of(game), table_of(game), LANGUAGES[seed % len(LANGUAGES)]
    sentence = random_sentence(words, f"{game} {seed}")
    rule = words.written([sentence], lang, "ours")
    for each in LANGUAGES:
        read, _ = words.read([words.said([sentence], each)], each)
        assert words.written(read, lang, "ours") == rule
    assert words.written(*words.sentences_of(rule.text, lang), "ours") == rule
    diagnostics, _ = table.check(from_text("ours.rules", rule.text), Loader(table.store))
    errors = [each for each in diagnostics if each.severity == "error"]
    is_equipment = sentence.form.role in ("without", "players", "setting", "pairs")
    assert not [str(each) for each in errors if not (is_equipment and each.code in OUT_OF_BOUNDS)], rule.text
    return rule, table


@pytest.mark.parametrize("game", game_names())
def test_a_random_sentence_checks_and_reads_back_as_itself(game):
    for seed in range(6):
        assert_is_a_rule(game, seed)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(100, 102))
@pytest.mark.parametrize("game", game_names())
def test_a_random_sentence_plays_to_the_end_or_is_reported(game, seed):
    report = tried(*assert_is_a_rule(game, seed))
    if not report.is_playable:
        assert report.troubles
        return
    driver, bots = Driver(report.program, seed, most_rounds=40), [Bot(seed)] * len(report.program.players)
    try:
        sum(1 for _ in driver.play(lambda match: next_move(match, bots)))
    except PlayError as error:
        pytest.fail(f"{report.rule.text}\n{error}")
    assert driver.match.over or report.troubles, report.rule.text
