"""Rules and saves going out of the site and coming into it, and a whole game in its text box."""

from pathlib import Path

import pytest
from command_line import run
from room.evening import TINY
from static_site.visitor import Visitor

from houserules.model import limits

THREE = 'house three for hijoputa\n  rule three "Un 3 añade una carta.": after power of 3: take(me, 1)\n'
pytestmark = pytest.mark.usefixtures("brief_search")


def test_what_is_downloaded_works_at_the_command_line(tmp_path, monkeypatch):
    ana = Visitor("game=hijoputa").sit("Ana").tap("open workshop")
    ana.tap("search", value="After a 3 is played, every rival takes 2 cards.").tap("word", "propose", "keep", "start")
    ana.play_until(lambda: len(ana.moves) > 5).tap("open more", "open files")
    ana.tap(*(key for key in ana.keys if key.startswith("download")))
    monkeypatch.chdir(tmp_path)
    for name, data in ana.downloads.items():
        Path(name).write_bytes(data)
    [save] = Path().glob("hijoputa-2*.yaml")
    assert len(ana.downloads) == 5 and not any(b"file://" in data for data in ana.downloads.values())
    assert run("test", "three-takes-cards.yaml", save).status == 0
    assert "cada rival roba 2" in run("rules", "hijoputa-table.yaml", "--lang", "es").out
    assert "Your move" in run("play", save, "--plain").out


def test_what_the_command_line_writes_opens_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("three.rules").write_text(THREE, encoding="utf-8")
    run("agree", "hijoputa", "--with", "three.rules", "--seats", "Ana,Luis,bot:easy", "--seed", "1", "-o", "ours.yaml")
    run("play", "ours.yaml", "--plain", "--save", "friday.yaml", stdin="7 copas\n")
    ana = Visitor("game=brisca").bring({path.name: path.read_bytes() for path in Path().iterdir()})
    assert ana.tap("load friday.yaml").moves[0] == "Ana: play 7-copas"
    assert ana.room.seats.played_by(ana.site.visit.device) == (0, 1) and ana.sitting.bots == {2: "easy"}
    ana.tap("open more", "open files", "load ours.yaml", "start")
    assert list(ana.sitting.names[:2]) == ["Ana", "Luis"] and ana.sitting.program.house_rules == ["three"]


@pytest.mark.parametrize("save", sorted((Path(__file__).parents[1] / "promises").glob("saved-*/hijoputa.yaml")))
def test_a_save_of_each_format_opens_here(save):
    assert len(Visitor("game=hijoputa").bring({"old.yaml": save.read_bytes()}).tap("load old.yaml").moves) > 5


def test_a_save_that_is_cut_short_goes_on_from_its_last_whole_move():
    ana = Visitor("game=hijoputa").sit("Ana").tap("start")
    ana.play_until(lambda: len(ana.moves) > 5)
    torn = ana.sitting.save.text.rpartition("\n  - ")[0].encode() + b"\n  - An"
    luis = Visitor("game=brisca").bring({"torn.yaml": torn}).tap("load torn.yaml")
    assert "was cut short" in luis.text and luis.moves == ana.moves[:-1] and luis.kept["/home/torn.yaml"] == torn


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("three.rules", THREE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("three.rules.txt", THREE.encode("utf-16")),
        ("three.RULES", THREE.replace("  ", "\t").encode("cp1252")),
    ],
)
def test_a_rule_file_works_however_it_was_saved(name, data):
    ana = Visitor("game=hijoputa").bring({name: data}).tap("close", "with three.rules")
    assert "Un 3 añade una carta." in ana.text and "Un 3 añade una carta." in Visitor(ana.link).text


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"photo.png": b"x"}, '"photo.png" is not a file of rules'),
        ({"../three.rules": THREE}, "is not a file of rules"),
        ({"x.rules": b"\x00\x01\x02\xff\x00\x00\x81"}, "this is not a text file"),
        ({"x.rules": b" " * (limits.RULE_FILE_BYTES + 1)}, "larger than the limit"),
        ({f"{n}.rules": "" for n in range(limits.FILES_AT_ONCE)}, "The limit is 100 files"),
        ({"good.rules.txt": TINY}, 'Two of these files are called "good.rules"'),
    ],
    ids=lambda each: str(each)[:20],
)
def test_if_one_file_is_refused_none_comes_in(files, said):
    ana = Visitor("game=brisca").bring({"good.rules": THREE, **files})
    assert said in ana.text and ana.own_files == {}


def test_a_file_that_is_brought_in_replaces_none():
    ana = Visitor("game=brisca").bring({"three.rules": THREE}).bring({"three.rules": THREE.replace("\n", "\r\n")})
    assert ana.bring({"three.rules": TINY}).own_files == {"three.rules": THREE, "from-elsewhere-1/three.rules": TINY}


def test_a_table_whose_rule_is_missing_says_so_and_leaves_the_game_under_way():
    ana = Visitor("game=brisca").sit("Ana").tap("start").bring({"ours.yaml": "game: hijoputa\nwith: [three.rules]"})
    assert "three.rules" in ana.tap("load ours.yaml").text and "no such file" in ana.text
    assert ana.sitting.program.name == "brisca"


def test_deleting_asks_first_and_takes_the_rule_out_of_the_lobby():
    ana = Visitor("game=hijoputa").bring({"three.rules": THREE, "three.en.yaml": "a: b", "tiny.rules": TINY})
    ana.tap("close", "with three.rules", "game tiny.rules", "open files", "open deleting three.rules")
    assert "Delete three.rules and three.en.yaml?" in ana.text and len(ana.own_files) == 3
    ana.tap("delete", "open deleting tiny.rules", "delete", "close", "game hijoputa")
    assert ana.own_files == {} and ana.sit("Ana").key("start") and "three" not in ana.room.lobby.table.houses


def test_the_game_under_way_cannot_be_deleted():
    ana = Visitor("game=brisca").sit("Ana").tap("start", "open more", "open files")
    assert ana.key("download") and not ana.key("open deleting")


@pytest.mark.parametrize(("lang", "said"), [("en", "Deal five cards each"), ("es", "Se reparten cinco cartas")])
def test_the_game_that_the_box_starts_with_can_be_played_as_it_is(lang, said):
    ana = Visitor("game=brisca", lang).sit("Ana").tap("new game")
    assert said in ana.text and 'class="error"' not in ana.html and not ana.key("keep file")
    assert said in ana.tap("try", "keep file").text and ana.tap("start").sitting.program.name == "our-game"


def test_a_game_is_kept_as_it_is_typed_and_its_mistakes_are_shown():
    broken = TINY.replace("move(card, pile)", "move(card, piel)")
    ana = Visitor("game=brisca").tap("new game").type(broken).reload().tap("new game")
    assert "Line 15:" in ana.text and 'did you mean "pile"' in ana.text and not ana.key("try") and ana.own_files == {}
    assert ana.type(TINY).tap("try", "keep file").own_files == {"tiny.rules": TINY}
    assert "our-game" in ana.tap("new game").text


def test_a_game_that_fails_in_play_cannot_be_kept():
    ana = Visitor("game=brisca").tap("new game").type(TINY.replace("card.rank", "1 / (count(pile) - 2)")).tap("try")
    assert "Bots have played it, and found this" in ana.text and not ana.key("keep file")


def test_starting_again_can_be_taken_back():
    ana = Visitor("game=brisca").tap("new game").type(TINY).tap("start again")
    assert "game tiny" not in ana.text and "game tiny" in ana.tap("draft back").text


def test_a_new_game_takes_no_name_that_there_is_and_an_edit_changes_nothing_until_it_is_kept():
    ana = Visitor("game=brisca").bring({"tiny.rules": TINY}).tap("close", "new game").type(TINY).tap("try", "keep file")
    assert sorted(ana.own_files) == ["tiny-2.rules", "tiny.rules"]
    ana.tap("open files", "edit tiny.rules").type(TINY + "# more\n").tap("close", "open files")
    assert "changes that you have not kept" in ana.text and ana.own_files["tiny.rules"] == TINY
    assert ana.tap("edit tiny.rules", "try", "keep file").own_files["tiny.rules"].endswith("# more\n")


def test_a_text_past_the_limit_is_refused():
    ana = Visitor("game=brisca").tap("new game").type("#" * (limits.TYPED_FILE_CHARACTERS + 1))
    assert "The limit for a rule's text is 40000" in ana.text.replace(",", "") and "our-game" in ana.text


def test_a_save_goes_on_after_a_reload_without_its_rule_files_and_leaves_nothing_to_the_next_game():
    ana = Visitor("game=hijoputa").sit("Ana").bring({"three.rules": THREE}).tap("close", "with three.rules", "start")
    luis = Visitor("game=brisca").bring({"friday.yaml": ana.sitting.save.text}).tap("load").reload()
    assert luis.sitting.program.house_rules == ["three"]
    luis.tap("open more", "open end", "lobby", "game brisca", "start")
    assert len(luis.sitting.names) == 2 and luis.sitting.save.path.name.startswith("brisca-")
    assert "With the rule" in luis.follow("game=hijoputa&rule=one-card").text


def test_each_choice_that_is_kept_has_a_file_of_its_own_which_comes_back_as_itself():
    ana = Visitor("game=hijoputa").tap("with stack-twos", "keep", "without stack-twos", "keep", "open files")
    assert sorted(ana.own_files) == ["hijoputa-table-2.yaml", "hijoputa-table.yaml"]
    assert len(ana.bring(ana.tap("download").downloads).own_files) == 2
    assert ana.tap("open deleting hijoputa-table-2.yaml", "delete", "close").key("keep")


def test_a_table_with_the_name_of_a_rule_can_be_opened():
    ana = Visitor("game=brisca").bring({"three.rules": THREE, "three.yaml": "game: hijoputa\nwith: [three.rules]"})
    assert ana.tap("load three.yaml").key("without three.rules")


def test_to_edit_a_rule_that_is_not_in_play_changes_no_game():
    ana = Visitor("game=hijoputa").sit("Ana").tap("start").bring({"three.rules": THREE}).tap("edit three.rules")
    ana.type(THREE + "#").type(THREE)
    assert not ana.key("draft back") and not ana.tap("try", "keep file").sitting.record.schedule.agreed.house_rules


def test_a_changed_copy_of_a_rule_is_brought_in_beside_it_and_can_be_played_by():
    rule = 'house three for hijoputa\n  rule three "A 3 is worth {0}.": after power of 3: score += {0}\n'
    ana = Visitor("game=hijoputa").bring({"three.rules": rule.format(2)}).bring({"three.rules": rule.format(4)})
    assert "Brought in: from-elsewhere-1/three.rules." in ana.parts["dialog"]
    ana.tap("use from-elsewhere-1/three.rules")
    assert "score += 4" in ana.room.lobby.verdict.recipe.bundle.houses[0].text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("game: hijoputa\nwith: [gone.rules]\n", "need a file that is not here"),
        ("- milk\n", "cannot be read as agreed"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_in_plain_words(text, said):
    assert said in Visitor("game=hijoputa").bring({"ours.yaml": text}).tap("load ours.yaml").text


def test_an_empty_file_is_not_brought_in():
    ana = Visitor("game=hijoputa").bring({"ours.rules": "\ufeff\r\n"})
    assert '"ours.rules" is empty' in ana.text and ana.own_files == {}
