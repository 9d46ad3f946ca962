"""Choosing a language, finding its translations, and keeping them whole."""

import runpy
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest
from command_line import run

import houserules
from houserules.files.disk import DISK
from houserules.loader import Loader, from_text, game_names
from houserules.model import limits
from houserules.model.recipe import Bundle
from houserules.model.text import MoveWord, Text
from houserules.translations.languages import LANGUAGES, catalog, default_language
from houserules.translations.reading import read_translation

untranslated = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "untranslated.py"))

MINE = 'house mine for hijoputa\n  rule r "No more than {hand_size}.†": forbid draw if count(hand) >= hand_size\n'


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.rules").write_text(MINE, encoding="utf-8")
    return tmp_path / "mine.rules"


def spanish_sheet(mine, translation=None):
    if translation is not None:
        mine.with_suffix(".es.yaml").write_bytes(
            translation if isinstance(translation, bytes) else translation.encode()
        )
    return run("rules", "hijoputa", "--players", "3", "--with", mine, "--lang", "es")


def test_every_sentence_is_translated_with_its_blanks_and_none_is_stale():
    assert list(untranslated["findings"]([])) == [], "run: python docs/untranslated.py"


def test_the_list_of_what_is_missing_can_be_pasted(mine):
    mine.with_suffix(".es.yaml").write_text("Gone.: Ya no está.\n", encoding="utf-8")
    others = {f"# {mine.with_suffix(f'.{lang}.yaml')}" for lang in LANGUAGES if lang != "es"}
    listed = list(takewhile(lambda line: line not in others, untranslated["findings"]([mine])))
    assert listed[1:] == ['"mine":', '"r":', '"No more than {hand_size}.":', "# stale: Gone."]
    assert "No more than 5." in spanish_sheet(mine, "\n".join(listed)).out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.es.yaml", "“No more than {hand_size}.”:\n  “Como mucho {hand_size}.”\n"),
        ("mine.es.yaml", '"NO more than {hand_size}": "Como mucho {hand_size}."\n'),
        ("mine.es.yaml", '"mine":\t"mía"\t\n"No more than {hand_size}.":\n\t"Como mucho {hand_size}."\n'),
        ("Mine.ES.YAML", '"No more than {hand_size}.": "Como mucho {hand_size}."\n'),
        ("mine.es.yml.txt", '"No more than {hand_size}.": "Como mucho {hand_size}."\n'),
    ],
)
def test_a_translation_as_people_type_and_name_it(mine, name, text):
    mine.with_name(name).write_text(text, encoding="utf-8")
    assert " Como mucho 5." in spanish_sheet(mine).out and "“" not in spanish_sheet(mine).out
    assert "translation" not in run("check", mine, mine.with_name(name), "--no-playtest").out


def test_a_translation_of_a_sentence_that_has_been_edited_is_warned_of_once(mine):
    mine.with_suffix(".es.yaml").write_text(
        '"No less than {hand_size}.": "{hand_size}."\nDraw: Coge\n', encoding="utf-8"
    )
    for path in mine, mine.with_suffix(".es.yaml"), mine.parent:
        out = run("check", path, "--no-playtest").out
        assert out.count("unused-translation") == 1 and "mine.es.yaml:1:1" in out


def test_the_programs_sentences_are_found(tmp_path):
    code = 'from houserules.model.text import Text\nText("One." if a else "Two.")\nf(Text("{n}" " more.", n=1))\n'
    (tmp_path / "words.py").write_text(code)
    assert untranslated["program_sentences"](tmp_path)[-3:] == ["One.", "Two.", "{n} more."]


@pytest.mark.parametrize("game", game_names())
def test_no_two_moves_of_a_game_share_a_word(game):
    loaded = houserules.load(game)
    spanish = catalog(loaded._program.recipe.bundle, "es", DISK)
    words = {action.word for action in loaded._program.actions}
    assert len({MoveWord(word).render(spanish) for word in words}) == len(words)
    assert all(word.replace("_", " ") in spanish for word in words)


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({"LANG": "es_ES.UTF-8"}, "es"),
        ({"LANG": "es"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "es_MX", "LC_ALL": ""}, "es"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "es"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, settings, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert default_language() == language
    assert ("Jugadas" in run("rules", "brisca", "--players", "2").out) == (language == "es")


def test_english_text_does_without_yaml_and_jinja():
    code = "import sys; from houserules.cli import commands"
    code += "; commands(['rules', 'brisca', '--lang', 'en'], standalone_mode=False)"
    code += "; sys.exit('yaml' in sys.modules or 'jinja2' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ran.returncode == 0 and "Brisca" in ran.stdout


def test_a_rule_without_a_translation_shows_its_own_sentence(mine):
    out = spanish_sheet(mine).out
    assert "No more than 5. [regla de la casa: Mine]" in out and "Tras un caballo" in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_translation_as_people_save_it(mine, encoding):
    text = '# mío\r\n"No more than {hand_size}.†": Como mucho {hand_size}, señores.\r\nno: no'
    assert "Como mucho 5, señores." in spanish_sheet(mine, text.encode(encoding)).out


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Draw: Roba\ndraw: robar\nno: no\n010: ~", {"Draw": "Roba", "draw": "robar", "no": "no", "010": "~"}),
        ("```yaml\nDraw: Roba\n```", {"Draw": "Roba"}),
        ("“Go”: «Ya»", {"“Go”": "«Ya»"}),
        ('"a\u00a0b": "c\td\u202fe"', {"a\u00a0b": "c\td\u202fe"}),
        ('a:\nb: ""\nc: d', {"c": "d"}),
        ("a: |\n  b\n  \tc", {"a": "b\n\tc\n"}),
        ('a: "b\x85c"', {"a": "b c"}),
        ('{"a": "b \\ud83d\\ude00"}', {"a": "b \ufffd\ufffd"}),
    ],
)
def test_sentences_are_read_as_they_were_typed(tmp_path, text, entries):
    (tmp_path / "mine.es.yaml").write_text(text, encoding="utf-8")
    assert read_translation(tmp_path / "mine.es.yaml", DISK) == entries


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "{}"])
def test_an_empty_translation_is_no_mistake(mine, text):
    assert spanish_sheet(mine, text).status == 0


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('a: b\n"No more than {hand_size}.": Como mucho {mano}.\n', "2:30", "the English has {hand_size}"),
        ("a: b\na: c\n", "2:1", "given twice"),
        ("a: b\na†: c\n", "2:1", "given twice"),
        ('a: "b\n', "1:6", "not valid YAML"),
        ("a: b: c\n", "1:5", "not valid YAML"),
        ("a: b\n\tc: d\n", "2:3", "not valid YAML"),
        ("a: \x07\n", "1:4", "U+0007"),
        ("a: {me} roba\n", "1:4", "with the quotes"),
        ("a:\n  - b\n", "2:3", "with the quotes"),
        ("a:\n  b: c\n", "2:3", "with the quotes"),
        ("- a\n", "1:1", "with the quotes"),
        ("just words\n", "1:1", "with the quotes"),
        ("a: &x b\nc: *x\n", "2:4", "with the quotes"),
        ("a: !!python/name:os.system b\n", "1:4", "with the quotes"),
        ("a: b\n---\nc: d\n", "3:1", "only one document"),
        pytest.param("a: " + "[" * 50_000, "1:4", "with the quotes", id="deep"),
    ],
)
def test_a_damaged_translation_is_refused_with_its_place(mine, text, place, cause):
    ran = spanish_sheet(mine, text)
    assert ran.status == 1
    assert f"mine.es.yaml:{place}: error[bad-translation]" in ran.err
    assert cause in run("check", mine.with_suffix(".es.yaml")).out


def test_a_damaged_translation_does_not_hinder_english(mine):
    assert "no es un archivo de texto" in spanish_sheet(mine, b"\x89PNG\0\0").err
    assert run("rules", "hijoputa", "--players", "3", "--with", mine, "--lang", "en").status == 0


def test_the_size_limit(tmp_path):
    path = tmp_path / "big.es.yaml"
    path.write_text("a: b\n".ljust(limits.RULE_FILE_BYTES, "#"))
    assert read_translation(path, DISK) == {"a": "b"}
    path.write_text("a: b\n".ljust(limits.RULE_FILE_BYTES + 1, "#"))
    with pytest.raises(houserules.RulesError, match="limit"):
        read_translation(path, DISK)


def test_rules_that_came_from_no_file_find_the_bundled_translations():
    loader = Loader(DISK)
    game = loader.game("hijoputa")
    bundle = loader.bundle(game, [loader.house("bomb", game)])
    saved = Bundle(
        from_text("save[game]", game.text),
        tuple(from_text("save[house]", house.text) for house in bundle.houses),
        {name: from_text("save[library]", library.text) for name, library in bundle.libraries.items()},
    )
    assert catalog(saved, "es", DISK) == catalog(bundle, "es", DISK) != catalog(loader.bundle(game), "es", DISK)


def test_spanish_has_genders_and_contractions():
    spanish = catalog(houserules.load("hijoputa")._program.recipe.bundle, "es", DISK)
    stock, pot = (Text("the {zone}", zone=Text(name)) for name in ("stock", "pozo"))
    hand = Text("{owner}'s {zone}", owner="Ana", zone=Text("hand"))

    def moved(source, target):
        return Text("{cards} [goes|go] from {source} to {target}.", source=source, target=target, cards="7").render(
            spanish
        )

    assert moved(stock, hand) == "7 pasa del mazo a la mano de Ana."
    assert moved(pot, stock) == "7 pasa de pozo al mazo."
    assert Text("Pasa de el.").render(spanish) == "Pasa de el."


def test_games_options_and_house_rules_are_listed_in_spanish(tmp_path):
    assert "Quédate sin cartas antes que nadie." in run("list", "--lang=es").out
    text = " ".join(run("list", "hijoputa", "--lang=es").out.split())
    assert "stack-twos Doses acumulados: " in text and "hand_size=5 Cartas en mano: " in text
    assert run("agree", "brisca", "-o", tmp_path / "ours.yaml", "--lang=es").out.startswith("Se ha escrito")


def test_json_does_not_follow_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert "Quédate" in run("list").out
    assert "Be first to get rid" in run("list", "--json").out
