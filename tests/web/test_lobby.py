import html
import re

import pytest
from command_line import run
from hosting import HIJOPUTA, seated, wait_until

MINE = 'house mine for hijoputa\n  rule mine "A <b>3</b> skips.": after power of 3: skip()\n'


def ready(hosted):
    ana, luis = hosted.host("Ana"), hosted.guest("Luis")
    return ana.tap("fill"), luis.tap("agree")


def test_guests_sit_down_and_agree_and_the_host_deals(host):
    table = host("hijoputa")
    ana, luis = table.host("Ana"), table.guest("Luis")
    assert "fill the empty seats" in ana.text and not ana.key("start")
    assert "Waiting for Luis to agree" in ana.tap("fill").text and not ana.key("start")
    luis.tap("agree")
    ana.tap("start")
    assert table.sitting.names == ("Ana", "Luis", "Bot1") and table.sitting.people == [0, 1]
    assert len(luis.cards) >= 6


@pytest.mark.parametrize("change", [("with stack-twos", ""), ("set hand_size", "7"), ("game rumba", "")])
def test_a_change_asks_everybody_again_and_a_late_agreement_does_not_count(host, change):
    table = host("hijoputa")
    ana, _ = ready(table)
    late = table.guest("Eva").aim("agree")
    ana.tap(change[0], value=change[1])
    late()
    assert "Waiting for Luis and Eva to agree" in ana.text


def test_a_house_rule_from_the_folder_is_marked_on_every_sheet_and_an_edit_asks_again(host, folder):
    (folder / "mine.rules").write_text(MINE, encoding="utf-8")
    table = host("hijoputa")
    ana, luis = ready(table)
    ana.tap("with mine.rules")
    assert 'class="changed"' in luis.look().html and "A &lt;b&gt;3&lt;/b&gt; skips." in luis.html
    luis.tap("agree")
    (folder / "mine.rules").write_text(MINE.replace("skip()", "reverse()"), encoding="utf-8")
    wait_until(lambda: luis.look().key("agree"))
    luis.tap("agree")
    ana.tap("start")
    assert "reverse()" in table.sitting.program.recipe.bundle.houses[0].text


def test_a_clash_shows_as_it_is_ticked_to_the_host_who_can_mend_it_and_in_their_language(host):
    table = host("hijoputa")
    ana, luis = table.host("Ana", "es-ES,es"), table.guest("Luis")
    ana.tap("fill", "with deflect", "with swap-on-seven")
    assert ana.html.count("house clashes") == 2 and not ana.key("start") and "no se pueden jugar" in ana.text
    assert "✗" not in luis.text and "Waiting for the host" in luis.text and not luis.key("agree")
    assert "✗" not in ana.tap("without deflect").text


def changes(guest):
    return re.findall("<li>(.*?)</li>", html.unescape(re.search('class="changes".*?</ul>', guest.look().html)[0]))


def test_a_guest_is_shown_just_what_has_changed_since_they_agreed(host, folder):
    (folder / "ours.rules").write_text('house ours for hijoputa\n  rule no_reyes "No reyes.": forbid play of rey\n')
    table = host("hijoputa", "--with", "ours.rules")
    ana, luis = table.host("Ana"), table.guest("Luis")
    assert changes(luis) == ["Added: No reyes."] and changes(luis.tap("agree")) == []
    (folder / "ours.rules").write_text('house ours for hijoputa\n  rule no_reyes "No reyes!": forbid play of sota\n')
    assert wait_until(lambda: changes(luis)) == ["A rule has been edited. Read the rules again."]
    luis.tap("agree")
    ana.tap("without ours.rules").tap("set hand_size", value="4")
    assert changes(luis) == ["Dropped: No reyes!", "Hand size is now 4."]
    luis.tap("agree")
    ana.tap("set hand_size", value="")
    assert changes(luis) == ["Hand size is now 5."]
    ana.tap("game rumba")
    assert changes(luis) == ["It is another game now."]


def test_a_bad_option_and_too_many_players_are_explained(host):
    table = host("hijoputa", "--players", 5)
    ana = table.host("Ana")
    for typed in ("99", "0", "many"):
        assert "Hand size must be 1 to 12." in ana.tap("set hand_size", value=typed).text and "✗" not in ana.text
    assert "Hand size must be a whole number." in ana.tap("set hand_size", value="2.5").text
    assert "too few cards" in ana.tap("set decks", value="1").tap("set hand_size", value="12").text.partition("✗")[2]
    for name in ("Luis", "Eva", "Pepe", "Rosa"):
        table.guest(name)
    assert "not 5" in ana.tap("game mus").text
    assert "✗" not in ana.tap("open removing Rosa", "remove 4").text


def test_the_host_orders_seats_and_so_partners(host):
    table = host("mus")
    ana = table.host("Ana")
    luis = table.guest("Luis").tap("agree")
    assert not luis.look().key("agree") and ana.tap("fill").key("start")
    assert not ana.tap("up 2").key("start") and changes(luis) == ["You play with Ana."]
    luis.tap("agree")
    ana.tap("kind 1", value="hard")
    assert "Ana and Luis against Bot1 and Bot2" in luis.text and "Luis you · with Ana" in luis.text
    ana.tap("start")
    assert table.sitting.names == ("Ana", "Bot1", "Luis", "Bot2") and table.sitting.bots == {1: "hard", 3: "normal"}


@pytest.mark.parametrize("name", ["", "7up", "a,b", "x" * 100, "ANA", " ána "])
def test_a_name_that_cannot_be_had_is_refused(host, name):
    table = host("rumba")
    table.guest("Ana")
    other = table.guest().tap("sit", value=name)
    assert other.key("sit") and 'class="alarm"' in other.html


def test_seats_named_on_the_command_line_wait_for_their_people(host):
    table = host("rumba", "--seats", "Ana,Luis,bot:greedy")
    luis = table.guest("luis")
    assert "Ana not here yet Luis you Bot1 bot" in luis.text.replace("This is my seat", "").replace("Stand up ", "")
    assert "Waiting for Ana and Luis" in table.host().text


def test_the_agreement_is_kept_as_a_table_file_that_plays(host, folder):
    ana, _ = ready(host("hijoputa"))
    ana.tap("with stack-twos").tap("set rounds", value="2")
    assert "houserules host hijoputa-table.yaml" in ana.tap("keep").text
    assert not ana.key("keep") and "hijoputa-table.yaml" in ana.tap("open more", "close").text
    ana.tap("more rounds", "keep")
    assert [path.name for path in folder.iterdir()] == ["hijoputa-table.yaml"]
    kept = folder / "hijoputa-table.yaml"
    assert "rounds: 3" in kept.read_text(encoding="utf-8")
    kept.write_text(f"# Edited.\n{kept.read_text(encoding='utf-8')}", encoding="utf-8")
    assert "hijoputa-table-2.yaml" in ana.tap("more rounds", "keep").text
    assert kept.read_text(encoding="utf-8").startswith("# Edited.")
    assert "Stack twos" in run("rules", "hijoputa-table.yaml").out
    again = host("hijoputa-table.yaml").host()
    assert again.key("without stack-twos") and "Luis not here yet" in again.text


def test_a_rematch_changed_rules_and_the_tally(host):
    table = host(HIJOPUTA)
    ana, luis, _ = seated(table)
    table.make("Ana: play 3-oros", "Luis: play 5-oros", "Eva: play 4-oros", "Ana: play 4-copas")
    assert "Ana wins." in luis.text and not luis.go_on().key("again")
    first = table.sitting
    ana.go_on().tap("again")
    assert table.sitting is not first and not table.sitting.match.over
    assert "Wins this evening 1 0 0" in luis.tap("open log").text
    ana.tap("open more", "open end", "lobby")
    assert "Wins this evening Ana 1 Luis 0 Eva 0" in luis.text and luis.key("agree")


def test_with_no_game_the_host_chooses_one_and_a_broken_one_says_why(host, folder):
    (folder / "odd.rules").write_text("game odd\n  players 2..3\n  use nothing_at_all\n", encoding="utf-8")
    ana = host().host("Ana")
    assert "nothing_at_all" in ana.tap("game odd.rules").text and not ana.key("start")
    assert ana.tap("game burro", "fill").key("start")


def test_house_rules_have_titles_and_groups_and_a_new_file_is_offered(host, folder):
    ana = host("hijoputa").host("Ana")
    assert re.search(
        "The deck and the deal.* Wild jokers.* What cards do.* Swap on seven.* Ending and scoring", ana.text
    )
    (folder / "mine.rules").write_text(MINE.replace("hijoputa", 'hijoputa called "Grandma’s <3"'), encoding="utf-8")
    wait_until(lambda: "Your own Grandma’s <3" in ana.text)


def test_every_game_has_its_name_in_the_readers_language(host):
    table = host("hijoputa")
    assert "Chinchón" in table.host().text and "Corazones" in table.host(lang="es").text


def test_a_number_is_stepped_within_its_range(host):
    table = host("hijoputa")
    ana = table.host("Ana")
    assert "1 to 4" in ana.text and not ana.key("less decks")
    ana.tap("more decks", "more decks", "more decks", "unlimited max_draws")
    assert not ana.key("more decks") and table.room.lobby.table.options == {"decks": "4", "max_draws": "unlimited"}
    assert (
        table.room.lobby.verdict.program and ana.tap("less max_draws") and table.room.lobby.option("max_draws") == "1"
    )


def test_an_option_that_overrides_a_house_rule_leaves_a_sheet_that_says_one_thing(host):
    ana = host("hijoputa").host("Ana").tap("with draw-until-playable").tap("set max_draws", value="3")
    sheet = ana.html.partition('class="sheet"')[2]
    assert "would set max draws to unlimited, but here that is 3" in sheet and "no limit on draws" not in sheet


def test_a_fault_in_a_file_names_it_to_the_host_alone(host, folder):
    (folder / "mine.rules").write_text(MINE.replace("skip()", "skipp()"), encoding="utf-8")
    table = host("hijoputa")
    ana, luis = table.host("Ana", lang="es"), table.guest("Luis")
    assert "✗ mine.rules, línea 2: " in ana.tap("with mine.rules").text and "✗" not in luis.text


def test_three_changes_give_every_pairing(host):
    table = host("mus", "--seats", "Ana,Luis,Eva,Pepe")
    ana = table.host("Ana")
    assert {re.search(r"Ana and (\w+) against", ana.tap("partners").text)[1] for _ in range(3)} == {
        "Luis",
        "Eva",
        "Pepe",
    }


def test_a_table_that_is_kept_with_an_empty_seat_has_its_names_and_that_seat(host):
    table = host("hijoputa")
    table.guest("Luis")
    table.host("Ana").tap("keep")
    again = host("hijoputa-table.yaml")
    again.guest("Eva")
    assert again.room.seats.names == ["Luis", "Ana", "Eva"]
