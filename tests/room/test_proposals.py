"""Making a house rule on a phone, proposing it, and the table's answer."""

from pathlib import Path

import pytest
from room.evening import Evening

from houserules.model import limits

FIRST, SPANISH = "After a 3 is played, every rival takes 2 cards.", "Tras jugar un 3, cada rival roba 2 cartas."
HIJOPUTA = "game: hijoputa\nplayers: [Ana, Luis]\n"
TINY = "game: tiny.rules\nplayers: [Ana, Luis]\n"
BONUS = 'house bonus for tiny\n  rule bonus "A knock scores 1.": after knock: score += 1\n'


def lobby(table=HIJOPUTA, files=None, lang="en"):
    evening = Evening(table, files)
    return evening, evening.join("Ana", hosts=True), evening.join("Luis", lang=lang)


def enter(phone):
    return phone.tap("open workshop") if phone.look().key("open workshop") else phone.tap("open more", "open workshop")


def say(phone, sentence):
    return enter(phone).tap("search", value=sentence).tap("word")


def write(phone, text):
    return enter(phone).tap("open workshop text").tap("type", value=f"{len(text)} {text}")


def own_files(evening):
    return {path.name for path in evening.store.files_in(Path())} - {"tiny.rules", "ours.yaml"}


def houses(evening):
    return [Path(house).stem for house in evening.room.lobby.houses]


def test_a_guests_rule_is_kept_once_the_host_accepts_and_is_there_next_time():
    evening, ana, luis = lobby(lang="es")
    say(luis, SPANISH).tap("propose")
    assert own_files(evening) == set() and not luis.tap("open proposal").key("accept")
    assert "Luis proposes a house rule." in ana.text and FIRST in ana.tap("open proposal").text
    ana.tap("accept")
    assert own_files(evening) == {"tres-roba-cartas.rules", "tres-roba-cartas.en.yaml", "tres-roba-cartas.yaml"}
    assert f"Three takes cards : {FIRST}" in ana.text and SPANISH in luis.text
    assert not ana.key("start") and luis.tap("agree") and ana.tap("start")
    assert evening.sitting.program.house_rules == ["tres-roba-cartas"]
    again = Evening("game: hijoputa\nplayers: [Eva, Pau]\n", store=evening.store)
    again.room.close_game()
    assert FIRST in again.join(hosts=True).text


def test_two_rules_of_one_name_are_both_kept_and_both_played():
    evening, ana, _ = lobby()
    for sentence in FIRST, "After a 3 is played, the dealer takes 2 cards.":
        say(ana, sentence).tap("propose")
    assert houses(evening) == ["three-takes-cards", "three-takes-cards-2"] and not evening.room.lobby.faults


def test_a_rule_that_is_turned_down_goes_back_to_its_author_and_leaves_no_file():
    evening, ana, luis = lobby()
    say(luis, FIRST).tap("propose")
    ana.tap("open proposal", "decline")
    assert "not agreed to" in luis.text and "every rival" in enter(luis).text and own_files(evening) == set()


def test_a_rule_that_comes_to_clash_cannot_be_accepted():
    _, ana, luis = lobby()
    say(luis, "The match ends when somebody has 30 points.").tap("propose")
    ana.tap("with pip-scoring", "open proposal")
    assert "It clashes with pip-scoring" in ana.text and not ana.key("accept")


def test_the_bundled_rule_that_says_the_same_can_be_taken_instead():
    evening, ana, luis = lobby()
    assert "free-draw played just the same" in say(luis, "The rule must play is off").text
    luis.tap("twin")
    ana.tap("open proposal", "accept")
    assert evening.room.lobby.houses == ["free-draw"] and own_files(evening) == set()


def test_a_changed_copy_of_a_bundled_rule_takes_its_place_and_keeps_the_translations_that_still_hold():
    evening, ana, _ = lobby(HIJOPUTA + "with: [bomb]\n")
    enter(ana).tap("open workshop ready", "copy bomb")
    text = evening.room.workshop.benches[ana.device].text.replace("take(p, 1)", "take(p, 0 + 1)")
    ana.tap("type", value=f"0 {text}").tap("try", "propose")
    assert houses(evening) == ["our-bomb"] and "0 + 1" in evening.read("our-bomb.rules")
    assert "After three or more cards" in evening.read("our-bomb.es.yaml")


def test_a_text_that_has_outgrown_its_sentence_stays_text():
    evening, _, luis = lobby()
    say(luis, FIRST).tap("open workshop text")
    text = evening.room.workshop.benches[luis.device].text
    luis.tap("type", value=f"0 {text.replace('take(p, 2)', 'take(p, count(cards))')}")
    assert 'Line 3: there is no "cards" here' in luis.text and 'class="variable error"' in luis.html
    assert "stays text" in luis.tap("open workshop").text and not luis.key("part")


def test_the_text_box_completes_as_the_language_server_does():
    _, _, luis = lobby()
    write(luis, 'house x for hijoputa\n  rule x "X.":\n    after pow')
    assert 'data-insert="power"' in luis.html and 'data-insert="play"' not in luis.html


def test_between_rounds_everybody_must_agree_and_the_rule_holds_from_the_next():
    evening = Evening(TINY)
    ana, luis = evening.dealt("Ana", "Luis")
    write(ana, BONUS).tap("try", "propose")
    assert own_files(evening) == set() and "A knock scores 1." in luis.tap("open proposal").text
    luis.tap("accept")
    assert "hold from the next round" in luis.text and evening.sitting.program.house_rules == []
    assert evening.saved.record.schedule.agreed.house_rules == ["bonus"]
    enter(luis).tap("open workshop ready", "drop bonus")
    ana.tap("open proposal", "accept")
    assert evening.saved.record.schedule.agreed.house_rules == []


def test_in_a_game_any_player_can_say_no_and_a_watcher_has_no_say():
    evening = Evening(TINY)
    ana, luis = evening.dealt("Ana", "Luis")
    watcher = evening.join()
    write(ana, BONUS).tap("try", "propose")
    watcher.tap("open more")
    assert not watcher.key("open workshop")
    assert not (watcher.tap("open proposal").key("accept") or watcher.key("decline"))
    luis.tap("open proposal", "decline")
    assert own_files(evening) == set() and evening.room.workshop.proposals == []


# ---- A guest's text is not trusted


@pytest.mark.parametrize(
    "text", ["house x for tiny\n  use secret\n", "house x for tiny\n  use ../secret\n", "game x\n", "library x\n"]
)
def test_a_guests_text_cannot_reach_a_file(text):
    _, _, luis = lobby(TINY, {"secret.rules": 'library secret\n  "The safe opens with 1234."\n'})
    write(luis, text).tap("try")
    assert "cannot be played" in luis.text and "1234" not in luis.html and not luis.key("propose")


def test_a_guest_is_not_shown_the_hosts_own_files():
    _, ana, luis = lobby(TINY, {"bonus.rules": BONUS})
    assert enter(ana).tap("open workshop ready").key("copy bonus")
    assert "bonus" not in enter(luis).tap("open workshop ready").html


def test_a_guests_text_stays_text_on_every_page_and_names_no_file():
    evening, ana, luis = lobby(TINY)
    write(
        luis, 'house CON for tiny # </textarea><b id=x>\n  rule x "<img src=x> & [b]": after knock: say("<b id=x>")\n'
    )
    pages = [
        luis.html,
        luis.tap("try").html,
        luis.tap("propose").html,
        ana.tap("open proposal").html,
        ana.tap("accept").html,
    ]
    assert not any("<img" in page or "<b id" in page for page in pages) and "<img src=x> & [b]" in luis.text
    assert own_files(evening) == {"con-rule.rules", "con-rule.yaml"}


def test_limits_of_size_and_rate():
    evening, ana, luis = lobby(TINY)
    longest = BONUS.ljust(limits.TYPED_RULE_CHARACTERS, "#")
    assert "limit" not in write(luis, longest).text
    assert "4000 characters" in luis.tap("type", value=f"0 {longest}#").text
    for _ in range(limits.PROPOSALS + 1):
        (luis if luis.key("type") else write(luis, BONUS)).tap("try", "propose")
    assert "3 proposals waiting" in luis.text and len(evening.room.workshop.proposals) == limits.PROPOSALS
    for _ in range(limits.PROPOSALS_A_MINUTE - limits.PROPOSALS + 1):
        ana.tap("open proposal", "decline")
        (luis if luis.look().key("propose") else enter(luis)).tap("propose")
    assert "6 proposals a minute" in luis.text
    evening.wait(60)
    assert "a minute" not in luis.tap("propose").text


def test_nothing_is_checked_or_played_while_a_tap_waits(monkeypatch):
    evening, _, luis = lobby(TINY)
    write(luis, BONUS)
    for slow in "playtest.rule_files.analyse", "compile.build.analyse", "engine.match.Match.begin":
        monkeypatch.setattr(f"houserules.{slow}", lambda *_: pytest.fail("this is the runner's work"))
    luis.send("type", f"0 {BONUS} ").glance().send("try").glance()
    assert " data-busy" in luis.html and not luis.key("propose")
    monkeypatch.undo()
    evening.runner.finish_jobs()
    assert luis.look().key("propose")


def test_a_second_tap_on_a_choice_does_not_fill_the_next_blank():
    evening, _, luis = lobby()
    say(luis, FIRST).tap("part 0 effect.n")
    again = luis.aim("word 3")
    again()
    luis.tap("part 0 effect.n", "word 4")
    again()
    assert "take(p, 4)" in evening.room.workshop.benches[luis.device].text


def test_enter_takes_a_sentence_that_can_be_read_and_one_that_cannot_gets_the_nearest():
    _, ana, _ = lobby()
    enter(ana).tap("enter", value="A king counts 20")
    assert "Nothing has all of those words" in ana.text and not ana.key("propose")
    assert ana.text.index("counts how much") < ana.text.index("You may not")
    assert ana.tap("enter", value="A rey is worth 20 points").key("propose") and "counts 20" in ana.text
