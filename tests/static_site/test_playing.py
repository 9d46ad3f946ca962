"""Playing on the site, and finding it all as it was after a reload."""

import pytest
from static_site.visitor import Visitor

from houserules.ui.site.door import door_html

BOOM = 'house boom for hijoputa\n  rule boom "Boom.": after play: score += 1 / (count(hand) - count(hand))\n'
pytestmark = pytest.mark.usefixtures("brief_search")


def dealt(fragment="game=hijoputa"):
    return Visitor(fragment).sit("Ana").tap("start")


def test_a_first_visit_has_a_seat_to_take_among_bots_and_no_invitation():
    ana = Visitor("game=brisca")
    assert "Type your name, and sit down." in ana.text and not ana.key("start")
    assert ana.sit("Ana").key("start") and ana.room.seats.names[0] == "Ana"
    assert set(ana.room.seats.bots.values()) == {"normal"} and len(ana.room.seats.bots) == len(ana.room.seats) - 1
    assert not any(words in ana.tap("open more").text for words in ("Scan", "Invite", "Host from"))


def test_it_speaks_the_browsers_language_until_another_is_chosen():
    ana = Visitor("game=brisca", "es-MX")
    assert "Escribe tu nombre" in ana.text
    assert "Type your name" in ana.tap("open more", "speak en").reload().text


def test_a_game_outlasts_a_reload_after_any_time(monkeypatch):
    ana = dealt()
    ana.play_until(lambda: len(ana.moves) > 8)
    moves, cards = ana.moves, ana.cards
    monkeypatch.setattr("time.time", lambda: 10**11)
    assert (ana.reload().moves, ana.cards) == (moves, cards)


def test_what_a_view_shows_has_been_handed_over_to_be_kept():
    ana = dealt()
    while len(ana.moves) < 12:
        if ana.sitting.match.to_act == 0:
            ana.sitting.make(0, str(ana.sitting.thinker().hint(0)))
            ana.room.update()
        ana.now += ana.step()
        [save] = (data.decode() for path, data in ana.kept.items() if "/games/" in path)
        assert save.partition("\nmoves:")[2].count("\n  - ") == len(ana.moves)


def test_the_lobby_outlasts_a_reload():
    ana = Visitor("game=hijoputa").sit("Ana").tap("with stack-twos").tap("set rounds", value="2").reload()
    assert ana.key("without stack-twos") and ana.room.lobby.option("rounds") == "2" and ana.key("start")


def test_a_game_is_still_among_the_files_if_the_tables_state_cannot_be_read():
    ana = dealt()
    ana.play_until(lambda: len(ana.moves) > 3)
    moves = ana.moves
    ana.kept["/state/tables/site.json"] = b'{"format": 99}'
    assert ana.reload().room.game is None
    assert ana.tap("open files", "load").moves[: len(moves)] == moves and ana.cards


def test_a_save_that_cannot_be_opened_is_left_alone_and_the_reason_is_given():
    ana = dealt()
    [path] = (path for path in ana.kept if "/games/" in path)
    ana.kept[path] = damaged = ana.kept[path].replace(b"seed:", b"sead:")
    assert 'Under More, "What went wrong" says why.' in ana.reload().text
    assert 'there is no key "sead"' in ana.tap("open more", "open trouble").text and ana.kept[path] == damaged


def test_two_people_pass_the_phone_and_still_do_after_a_reload():
    ana = Visitor("game=cinquillo").sit("Ana").tap("open share").tap("sit", value="Luis").tap("start").reload()
    assert ana.room.seats.played_by(ana.site.visit.device) == (0, 4)
    assert "I am " in ana.wait(30).text and not ana.html.partition('<div class="own">')[2].count("data-card")


def test_bots_wait_for_as_long_as_a_glimpse_has_not_been_looked_at():
    table = "game: rumba\nplayers: [Luis, Ana]\nbots: {Luis: easy}"
    ana = Visitor("game=rumba").bring({"ours.yaml": table}).tap("load", "start")
    assert ana.wait(120).moves == [] and ana.go_on().wait(5).moves


def test_a_link_to_the_game_under_way_goes_on_with_it_and_one_to_another_leaves_it_saved():
    ana = dealt()
    sitting = ana.sitting
    assert ana.follow("game=hijoputa").sitting is sitting
    assert "was under way" in ana.follow("game=Rumba").wait(600).reload().text and ana.room.lobby.game == "rumba"
    assert ana.tap("resume").sitting.record.schedule.seed == sitting.record.schedule.seed
    assert ana.room.seats.held_by(ana.site.visit.device)
    assert (
        ana.follow("game=rumba").tap("open files", "load").sitting.record.schedule.seed == sitting.record.schedule.seed
    )


def test_a_rule_that_is_made_in_mid_match_needs_nobody_elses_word():
    ana = dealt().tap("open more", "open workshop")
    ana.tap("search", value="After a 3 is played, every rival takes 2 cards.").tap("word")
    assert "Add the rule" in ana.text
    assert ana.tap("propose").sitting.record.schedule.agreed.house_rules == ["three-takes-cards"]
    assert "three-takes-cards.rules" in ana.own_files and ana.reload().room.game


def test_a_rule_that_fails_is_mended_in_the_text_box():
    table = "game: hijoputa\nwith: [boom.rules]\nplayers: [Ana, Luis]\ndeal: {Ana.hand: [3-oros], discard: [4-oros]}"
    ana = Visitor("game=hijoputa").bring({"boom.rules": BOOM, "ours.yaml": table}).tap("load ours.yaml")
    assert ana.go_on().tap("pick Card 3-oros", "make play").sitting.failure
    assert "boom.rules:2" in ana.tap("open more", "open trouble").text
    ana.tap("close", "open more", "open files", "edit boom.rules").type(BOOM.partition(" /")[0]).tap("try", "keep file")
    assert not ana.sitting.failure and ana.sitting.program.recipe.bundle.houses[0].text.endswith("score += 1\n")


def test_a_table_files_seed_is_for_that_table_alone():
    ana = Visitor("game=brisca").sit("Ana").bring({"ours.yaml": "game: hijoputa\nseed: 7"}).tap("load", "start")
    assert ana.sitting.record.schedule.seed == 7
    assert ana.follow("game=rumba").tap("start").sitting.record.schedule.seed not in (7, 8)
    ana.tap("open more", "open files", "load ours.yaml", "game brisca", "start")
    assert ana.sitting.record.schedule.seed not in (7, 8)


def test_a_fault_in_opening_the_table_does_not_keep_a_visitor_from_their_files(monkeypatch):
    ana = dealt()
    monkeypatch.setattr("houserules.room.restart.resume", lambda *_: 1 / 0)
    assert "division by zero" in ana.reload().tap("open more", "open trouble").text
    assert ana.tap("close", "open files").key("download")


def test_a_dialog_that_cannot_be_drawn_is_closed(monkeypatch):
    ana = Visitor("game=brisca")
    monkeypatch.setattr("houserules.ui.site.files_page.listed_files", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ana.tap("open files")
    assert ana.tap("open more").key("speak es")


def test_the_first_page_lists_the_games_in_a_language_that_has_no_manual(monkeypatch):
    monkeypatch.setattr("houserules.ui.site.door.LANGUAGES", ("en", "fr"))
    monkeypatch.setattr("houserules.ui.site.door.game_names", lambda: ["brisca"])
    page = door_html("app", "python", 1)
    assert page.count('href="docs/games/brisca.html"') == page.count('href="docs/README.html"') == 2
