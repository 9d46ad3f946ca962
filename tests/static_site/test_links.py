"""A family's rules in a link: making one, opening one, and what a stranger's cannot do."""

import base64
import json
import os
import random
import zlib

import pytest
from room.evening import TINY
from static_site.visitor import URL, Visitor

from houserules.model import limits
from houserules.ui.site.links import GameLink, RulesLink, fragment_of, read_link

THREE = 'house three for hijoputa\n  rule three "A 3 costs a card.": after power of 3: take(me, 1)\n'
SPANISH = '"A 3 costs a card.": "Un 3 cuesta una carta."\n'
OURS = RulesLink("game: hijoputa\nwith: [three.rules]", {"three.rules": THREE})


def packed(data):
    return "rules=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_carries_the_game_the_options_and_the_own_rules_and_no_names():
    ana = (
        Visitor("game=hijoputa")
        .sit("Anastasia")
        .bring({"three.rules": THREE, "three.es.yaml": SPANISH, "x.rules": TINY})
    )
    link = ana.tap("close", "with three.rules", "with stack-twos", "add").tap("set rounds", value="2").link
    carried = read_link(link.removeprefix(f"{URL}#"))
    assert set(carried.files) == {"three.rules", "three.es.yaml"} and "Anastasia" not in carried.table
    luis = Visitor(link, "es")
    assert "Un 3 cuesta una carta." in luis.text and "Doses acumulados" in luis.text and luis.shows_link
    assert luis.own_files == {}
    luis.tap("play by link").sit("Luis").tap("start")
    program = luis.sitting.program
    assert (program.house_rules, program.rounds, len(program.players)) == (["three", "stack-twos"], 2, 4)
    assert not luis.shows_link and luis.link == link


def test_a_link_to_a_game_of_ones_own_carries_its_library():
    files = {"tiny.rules": TINY.replace("turns", "turns, luck"), "luck.rules": "library luck\nlet lucky = 7\n"}
    luis = Visitor(Visitor("game=brisca").bring(files).tap("load tiny.rules").link)
    assert luis.tap("play by link").sit("Luis").tap("start").sitting.program.name == "tiny"


def test_a_saved_game_gives_a_link_though_its_rule_files_have_gone():
    ana = Visitor(fragment_of(OURS)).tap("play by link").sit("Ana").tap("start", "open more", "open files")
    [save] = ana.tap(next(key for key in ana.keys if key.startswith("download /state"))).downloads.items()
    assert "A 3 costs a card." in Visitor(Visitor("game=brisca").bring(dict([save])).tap("load").link).text


def test_a_link_has_a_code_only_if_it_fits_in_one_and_there_is_none_past_the_limit(monkeypatch):
    noise = base64.b32encode(random.Random(1).randbytes(3000)).decode()
    ana = Visitor(fragment_of(OURS)).tap("play by link", "open link")
    assert "<svg" in ana.parts["dialog"].partition('role="img"')[2]
    ana.tap("close").follow(fragment_of(OURS._replace(files={"three.rules": f"{THREE}# {noise}\n"})))
    assert "too long for a code" in ana.tap("play by link", "open link").text and 'role="img"' not in ana.html
    monkeypatch.setattr(limits, "LINK_CHARACTERS", 3000)
    assert "too long for a link" in ana.reload().tap("open link").text and "data-print" in ana.html


def test_opening_a_link_leaves_the_game_under_way_until_its_rules_are_played_by():
    ana = Visitor("game=brisca").sit("Ana").tap("start")
    assert ana.follow(fragment_of(OURS)).tap("close").sitting.program.name == "brisca" and ana.own_files == {}
    assert "is saved" in ana.follow(fragment_of(OURS)).tap("play by link").text and ana.room.game is None


def test_a_link_replaces_no_file_and_is_not_kept_twice():
    theirs = OURS._replace(files={"three.rules": THREE.replace("me, 1", "me, 9")})
    ana = Visitor(fragment_of(OURS)).tap("play by link").sit("Ana")
    for link in theirs, OURS, theirs:
        ana.follow(fragment_of(link)).tap("play by link")
    names = [
        f"{folder}{name}" for folder in ("", "from-elsewhere-1/") for name in ("three.rules", "hijoputa-table.yaml")
    ]
    assert sorted(ana.own_files) == sorted(names) and ana.own_files["three.rules"] == THREE
    assert "me, 9" in ana.reload().tap("start").sitting.program.recipe.bundle.houses[0].text


def test_a_links_library_cannot_stand_in_for_a_bundled_one_in_the_visitors_own_rules():
    game = TINY.replace("spanish, turns", "spanish, turns, discards")
    link = RulesLink("game: theirs.rules", {"theirs.rules": game, "discards.rules": "library discards\nlet x = 1\n"})
    assert "discards.rules" not in (kept := Visitor(fragment_of(link)).tap("play by link").own_files)
    assert "from-elsewhere-1/discards.rules" in kept


def test_a_link_cannot_fix_the_cards_name_the_seats_or_leave_other_files():
    table = f"{OURS.table}\nseed: 5\nplayers: [Eva, Leo]\nbots: {{Leo: random}}\ndeal: {{Eva.hand: [1-oros]}}"
    ana = Visitor(fragment_of(RulesLink(table, {**OURS.files, "stray.rules": TINY}))).tap("play by link")
    assert ana.sit("Ana").tap("start").sitting.record.schedule.seed != 5 and not ana.sitting.record.schedule.deal
    assert list(ana.sitting.names) == ["Ana", "Bot1"] and sorted(ana.own_files) == [
        "hijoputa-table.yaml",
        "three.rules",
    ]


def test_a_link_cannot_read_the_visitors_files():
    ana = Visitor("game=hijoputa").bring({"three.rules": THREE}).follow(fragment_of(OURS._replace(files={})))
    assert "there is no such file" in ana.text and not ana.key("play by link")


def test_a_links_text_stays_text():
    hostile = "<img src=x onerror=alert(1)></textarea>"
    rule = THREE.replace("A 3 costs a card.", hostile)
    for link in (
        OURS._replace(files={"three.rules": rule}),
        OURS._replace(table=hostile),
        GameLink("hijoputa", text=rule),
    ):
        visitor = Visitor(fragment_of(link))
        assert "<img" not in visitor.html and "&lt;img" in visitor.html


@pytest.mark.parametrize(
    ("fragment", "said"),
    [
        (fragment_of(OURS)[:-12], "damaged"),
        ("rules=%%%é", "damaged"),
        (packed(b"\xff"), "damaged"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(b'{"table": 1, "files": {}}'), "damaged"),
        (packed(b'{"table": "\\ud800", "files": {}}'), "damaged"),
        (packed(b'{"table": "", "files": []}'), "damaged"),
        *(
            (fragment_of(OURS._replace(files={name: ""})), "damaged")
            for name in ("../x.rules", "/state/x.yaml", "x.js")
        ),
        (packed(b" " * 50_000_000)[: limits.LINK_CHARACTERS], "larger than the limit"),
        ("x" * (limits.LINK_CHARACTERS + 1), "larger than the limit"),
        (fragment_of(OURS._replace(files={f"{n}.rules": "" for n in range(101)})), "larger than the limit"),
        (fragment_of(OURS).replace("v=1", "v=2"), "a later version"),
        (fragment_of(OURS._replace(table="game: hijoputa\nformat: 99")), "format 99"),
        (fragment_of(OURS._replace(files={"three.rules": THREE.replace("take", "tkae")})), "three.rules:2"),
        (fragment_of(OURS._replace(table="game: hijoputa\nplayers: 99")), "players"),
        (fragment_of(OURS._replace(files={"three.rules": "#" + "\u0958" * 30_000})), "larger than the limit"),
        (fragment_of(OURS._replace(files={**OURS.files, "three.en.yaml": "- a\n- [b"})), "three.en.yaml"),
        ("game=../etc", "no game called"),
        ("game=hijoputa&rule=../x", "no house rule called"),
        (fragment_of(GameLink("hijoputa", text="x" * 4001)), "The limit"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_link_says_what_is_wrong_and_keeps_nothing(fragment, said):
    visitor = Visitor(fragment)
    assert said in visitor.text and not visitor.key("play by link") and visitor.own_files == {}


def test_no_change_to_a_link_does_worse_than_be_refused():
    ana, first = Visitor("game=brisca"), int(os.environ.get("HOUSERULES_FUZZ_FROM", 0))
    whole = json.dumps(
        {"table": f"{OURS.table}\noptions: {{rounds: 2}}", "files": {**OURS.files, "three.es.yaml": SPANISH}}
    )
    outcomes = set()
    for seed in range(first, first + int(os.environ.get("HOUSERULES_FUZZ", 30))):
        luck = random.Random(seed)
        at = luck.randrange(len(whole))
        added = luck.choice(["", "../", "\\n", "\\u0000", "9" * 30, "{", " ", "é", '\\"', "/", ":"])
        ana.follow(packed((whole[:at] + added + whole[at + luck.randrange(4) :]).encode()))
        outcomes.add(is_playable := bool(ana.key("play by link")))
        assert is_playable or 'class="error"' in ana.html, seed
        ana.tap("play by link" if is_playable else "close")
    assert outcomes == {True, False}


def test_a_link_opens_a_bundled_rule_in_the_workshop():
    ana = Visitor("game=hijoputa&rule=stack-twos")
    assert "house our-stack-twos for hijoputa" in ana.text and "With the rule" in ana.text
    assert ana.tap("propose").key("without our-stack-twos.rules")


def test_a_link_opens_a_rule_as_its_sentence_if_it_is_one_even_from_another_game():
    said = "After a 3 is played, every rival takes 2 cards."
    text = f'house three for hijoputa\n  rule three "{said}":\n    after power of 3: for p in rivals: take(p, 2)\n'
    ana = Visitor("game=rumba").sit("Ana").tap("start", "open more", "open workshop")
    ana.follow(fragment_of(GameLink("hijoputa", text=text)))
    assert "every rival" in ana.text and "<textarea" not in ana.html and ana.key("propose")


def test_a_link_made_after_a_reload_still_has_the_games_own_library():
    files = {"tiny.rules": TINY.replace("turns", "turns, luck"), "luck.rules": "library luck\nlet lucky = 7\n"}
    ana = Visitor("game=brisca").sit("Ana").bring(files).tap("load tiny.rules", "start")
    assert ana.link == ana.reload().link


def test_a_link_cannot_give_the_visitors_rule_a_translation():
    ana = Visitor(fragment_of(OURS)).tap("play by link")
    ana.follow(fragment_of(OURS._replace(files={**OURS.files, "three.es.yaml": SPANISH}))).tap("play by link")
    assert "three.es.yaml" not in ana.own_files and "from-elsewhere-1/three.es.yaml" in ana.own_files
    ana.tap("keep")
    assert "with: [three.rules]" in ana.own_files["from-elsewhere-1/hijoputa-table-2.yaml"]


def test_a_formula_of_any_depth_in_a_links_rule_is_only_a_mistake():
    ana = Visitor(fragment_of(GameLink("hijoputa", text="house x for hijoputa\nlet a = " + "1+" * 1900 + "1")))
    assert "the limit of 100" in ana.text and not ana.key("propose")


@pytest.mark.parametrize("kind", ["sentence", "text"])
def test_a_rule_in_the_making_outlasts_a_reload_and_a_link(kind):
    ana = Visitor("game=hijoputa").tap("open workshop")
    if kind == "text":
        ana.tap("open workshop text").type(THREE.replace("costs a card", "is played"))
    else:
        ana.tap("search", value="After a 3 is played, every rival takes 2 cards.").tap("word")
    assert "3 is played" in ana.reload().tap("open workshop").text and ("<textarea" in ana.html) == (kind == "text")
    assert "The rule that you were making is kept" in ana.follow("game=hijoputa&rule=stack-twos").text
    [kept] = ana.follow("game=hijoputa&rule=one-card").own_files.values()
    assert "3 is played" in kept and "one-card" in ana.text


def test_a_rule_that_has_been_started_again_does_not_come_back():
    ana = Visitor("game=hijoputa").tap("open workshop", "open workshop text").type(THREE).tap("start again")
    assert "costs a card" not in ana.tap("open workshop text").text
    assert "costs a card" not in ana.reload().tap("open workshop", "open workshop text").text


@pytest.mark.parametrize("after", [".", ").", "!"])
def test_a_link_opens_with_the_punctuation_of_a_message_after_it(after):
    assert Visitor().follow(Visitor("game=brisca").link + after).key("play by link")
