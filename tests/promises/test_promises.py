"""What a release has promised. Add to the files here; never change or remove what is in them."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest
from command_line import run
from promises.interface import PINNED, public, through_libraries
from static_site.visitor import Visitor

from houserules.lang.names import RESERVED
from houserules.loader import game_names

HERE = Path(__file__).parent
SAVED = sorted(HERE.glob("saved-*/*.yaml"))
LINKS = json.loads((HERE / "site" / "links.json").read_text(encoding="utf-8"))


def test_nothing_public_has_gone_or_changed_and_nothing_is_public_by_accident():
    pinned, now = set(PINNED.read_text(encoding="utf-8").splitlines()), public()
    assert sorted(pinned - now - through_libraries(now)) == [], "these were promised"
    assert sorted(now - pinned) == [], "make these private, or pin them: see interface.py"


def test_no_word_has_become_reserved():
    words = "after allow and ask before can else end for forbid if in instead let me no none not offer or prefer"
    assert set(f"{words} unless while yes".split()) == RESERVED


def test_rule_files_as_users_wrote_them_give_the_same_results():
    ran = run("test", HERE / "user-files")
    assert ran.status == 0, ran.text
    assert run("check", HERE / "user-files", "--no-playtest").status == 0


def test_a_users_own_words_are_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = "After you rap the table, unless you are unlucky, every rival suffers 2 curses."
    ran = run("new", "cursed", "--for", HERE / "user-files" / "sevens.rules", "--say", said)
    assert ran.status == 0 and "curse(p, 2)" in ran.out, ran.text


def test_there_is_a_saved_game_of_each_game():
    assert {path.stem for path in SAVED if path.parent.name != "saved-1"} == set(game_names())


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_saved_game_opens_whole_and_goes_on(path, tmp_path):
    """Each stops part of the way through, and ends with an `expect` of where every card then lies."""
    copy = Path(shutil.copy(path, tmp_path))  # All three commands read this one, and so share its checked rules.
    for command in ("test", "replay"):
        ran = run(command, copy)
        assert ran.status == 0, ran.text
    ran = run("play", copy, "--plain", stdin="quit\n")
    assert ran.status == 0 and "Ana" in ran.out, ran.text
    assert copy.read_text(encoding="utf-8").count("\n  - ") >= path.read_text(encoding="utf-8").count("\n  - ")


@pytest.mark.parametrize("path", sorted(HERE.glob("with-chance/*/*.yaml")), ids=lambda path: path.stem)
def test_a_saved_game_whose_rules_use_chance_replays_whole(path):
    """Each is a finished game, and ends with an `expect` of its scores."""
    for command in ("test", "replay"):
        ran = run(command, path)
        assert ran.status == 0, ran.text


@pytest.mark.parametrize("path", sorted(HERE.glob("with-chance/format-1/*.yaml")), ids=lambda path: path.stem)
def test_a_game_that_release_1_0_0_got_wrong_goes_on_as_it_began(path, tmp_path):
    """Cut short, it is played to its end and saved in today's format. As a game of today's it would be another."""
    text, copy = path.read_text(encoding="utf-8"), tmp_path / "game.yaml"
    copy.write_text(text.replace("format: 1", "format: 2\nrelease: 1.1.0"), encoding="utf-8")
    assert run("test", copy).status == 1
    lines = text.splitlines(keepends=True)
    copy.write_text("".join([*lines[:-6], lines[-1]]), encoding="utf-8")
    assert run("play", copy, "--plain").status == 0
    saved = copy.read_text(encoding="utf-8")
    assert f"format: 3\nrelease: {version('houserules')}\n" in saved and "begun_in: 1.0.0" in saved
    assert "over: true" in saved
    assert run("test", copy).status == 0


@pytest.mark.parametrize("fragment", LINKS, ids=lambda fragment: fragment[:30])
def test_a_link_to_the_site_opens_what_it_did(fragment):
    visitor = Visitor(fragment)
    assert [words for words in LINKS[fragment] if words not in visitor.text] == []
    assert 'class="error"' not in visitor.html


@pytest.mark.parametrize("path", sorted(HERE.glob("site/kept-*.json")), ids=lambda path: path.stem)
def test_what_a_browser_has_kept_opens_whole(path):
    """A game under way by a rule of one's own, a table file, and drafts of a house rule and of a new game."""
    kept, ana = json.loads(path.read_text(encoding="utf-8")), Visitor()
    ana.kept = {name: text.encode() for name, text in kept["files"].items()}
    assert ana.reload().moves == kept["moves"] and "Your move" in ana.text
    assert "you play again" in ana.tap("open more", "open workshop").text
    assert ana.tap("open more", "open files", "load hijoputa-table.yaml").key("without three-takes-cards.rules")
    assert "game half-written" in ana.tap("new game").text
