"""Adding a game or a language to a copy of the package, as CONTRIBUTING says, breaks nothing that was there."""

import os
import shutil
import subprocess
import sys

import pytest

from houserules.files.bundled import bundled


@pytest.fixture
def package(tmp_path):
    shutil.copytree(bundled("files").parent, tmp_path / "src" / "houserules")
    for folder in ("variants", "grammar"):
        shutil.copytree(bundled(folder), tmp_path / folder, dirs_exist_ok=True)
    return tmp_path


def python(package, *args):
    env = os.environ | {"PYTHONPATH": str(package / "src")}
    ran = subprocess.run([sys.executable, *args], env=env, capture_output=True, text=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_two_games_can_each_have_a_house_rule_of_one_name(package):
    for game in ("aaa", "zzz"):
        (folder := package / "variants" / game / "house").mkdir(parents=True)
        text = (package / "variants/brisca/game.rules").read_text(encoding="utf-8")
        (folder.parent / "game.rules").write_text(text.replace("game brisca", f"game {game}"), encoding="utf-8")
        (folder / "free-bids.rules").write_text(f'house free-bids for {game}\n  rule own "The rule of {game}."\n')
    assert "The rule of" not in python(package, "-m", "houserules", "rules", "pocha", "--with", "free-bids")
    assert "The rule of zzz." in python(package, "-m", "houserules", "rules", "zzz", "--with", "free-bids")


def test_a_third_language_can_be_added_before_any_of_it_is_translated(package):
    languages = package / "src/houserules/translations/languages.py"
    languages.write_text(languages.read_text(encoding="utf-8").replace('"es")', '"es", "fr")', 1), encoding="utf-8")
    languages.with_name("fr.yaml").touch()
    assert "en|es|fr" in python(package, "-m", "houserules", "host", "--help")
    names = "from houserules.translations.languages import *; print(ascii([*map(language_name, LANGUAGES)]))"
    assert python(package, "-c", names) == "['English', 'Espa\\xf1ol', 'fr']\n"
