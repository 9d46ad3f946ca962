"""Diagnostics in the reader's language."""

import json
import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import run

import houserules
from houserules.model.message import Message, all_of, any_of
from houserules.model.text import spell
from houserules.room.verdict import fault_text
from houserules.translations.languages import own_catalog

untranslated = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "untranslated.py"))

MISSPELT = 'house mine for hijoputa\n  rule mine "Mine.":\n    after play: for p in rivalz: take(p, 1)\n'
FAILING = 'house mine for hijoputa\n  rule mine "Mine.":\n    after deal: take(player, 1 / (count(players) * 0))\n'


@pytest.mark.parametrize(
    "command",
    [
        "check mine.rules",
        "test table.yaml",
        "list table.yaml",
        "rules table.yaml",
        "show table.yaml",
        "new other --for table.yaml",
        "agree table.yaml -o other.yaml",
        "play table.yaml --plain",
        "replay table.yaml",
        "simulate table.yaml",
        "compare hijoputa --try mine.rules",
    ],
)
def test_each_command_tells_of_a_mistake_in_spanish(command, write):
    write("mine.rules", MISSPELT)
    write("table.yaml", "game: hijoputa\nwith: [mine.rules]\nmoves: [P1: draw]\n")
    ran = run(*command.split(), "--lang", "es")
    assert ran.status == 1
    assert "error[unknown-name]: aquí no existe «rivalz»" in ran.text and "¿querías decir «rivals»?" in ran.text


def test_the_locale_is_the_default_but_not_for_json(write, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    write("mine.rules", MISSPELT)
    assert run("check", "mine.rules").out.endswith("Revisado 1 archivo: 1 error.\n")
    [english] = json.loads(run("check", "mine.rules", "--json").out)["diagnostics"]
    [spanish] = json.loads(run("check", "mine.rules", "--json", "--lang", "es").out)["diagnostics"]
    assert english["message"] == 'there is no "rivalz" here'
    assert spanish == english | {"message": "aquí no existe «rivalz»", "hint": "¿querías decir «rivals»?"}


def test_a_failure_in_play_is_told_in_spanish(write):
    ran = run("play", "hijoputa", "--with", write("mine.rules", FAILING), "--plain", "--lang", "es")
    assert "esto divide entre cero" in ran.err and 'en la regla "mine"' in ran.err


def test_a_failed_example_tells_its_refusal_and_its_log_in_spanish(write):
    deal = "game: hijoputa\nplayers: [Ana, Luis]\ndeal: {Ana.hand: [3-oros, 5-copas], discard: [4-oros]}\n"
    out = run("test", write("table.yaml", deal + "moves: [Ana: play 5-copas]\n"), "--lang", "es").out
    assert "Ana no puede hacer «play 5-copas»" in out and "Match the last card" not in out
    assert "Empieza la ronda 1." in out and out.endswith("Bien: 0. Mal: 1.\n")
    # What was `said` is looked for in the English log, so that is the one to copy from.
    out = run("test", write("table.yaml", deal + "moves: [expect: {said: nada}]\n"), "--lang", "es").out
    assert "Round 1 begins." in out


@pytest.mark.parametrize("line", ['require hand_size > 9 "Not so."', 'conflicts with stack-twos "Not so."'])
def test_a_files_own_sentence_is_translated_by_that_file(line, write):
    arguments = "check", write("mine.rules", f"house mine for hijoputa\n  {line}\n"), "--with", "stack-twos"
    assert "Not so." in run(*arguments, "--lang", "es").out
    write("mine.es.yaml", '"Not so.": "Así no."\n')
    assert "Así no." in run(*arguments, "--lang", "es").out
    write("mine.es.yaml", "[damaged")
    assert "Not so." in run(*arguments, "--lang", "es").out


def test_a_lobby_tells_each_reader_in_their_language():
    with pytest.raises(houserules.RulesError) as raised:
        houserules.load("hijoputa", options={"hand_size": 99})
    told = {lang: spell(fault_text(raised.value.errors[0], [], lang), own_catalog(lang)) for lang in ("en", "es")}
    assert told == {
        "en": '✗ "hand_size" cannot be 99 (it can be 1 to 12)',
        "es": "✗ «hand_size» no puede ser 99 (puede ser de 1 a 12)",
    }


def test_what_a_message_quotes_is_left_as_it_is():
    words = "de el {name} y isla †"
    assert Message('there is no "{name}" here', name=words).render(own_catalog("es")) == f"aquí no existe «{words}»"
    example = Message('as in: say("{me} takes {owed} cards.")')
    assert re.findall("{.*?}", example.render(own_catalog("es"))) == ["{me}", "{owed}"]


def test_a_list_is_joined_as_its_language_does():
    spanish = own_catalog("es")
    assert any_of(["copas", "bastos", "oros"]).render(spanish) == "copas, bastos u oros"
    assert all_of(["Ana", "Irene"]).render(spanish) == "Ana e Irene"
    assert str(all_of(["Ana", "Irene"])) == "Ana and Irene"


def test_python_gets_english_strings_that_pickle_and_hash(write, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    with pytest.raises(houserules.RulesError) as raised:
        houserules.load("hijoputa", house_rules=[write("mine.rules", MISSPELT)])
    [found] = raised.value.diagnostics
    assert (type(found.message), type(found.hint)) == (str, str)
    assert (found.message, found.hint) == ('there is no "rivalz" here', 'did you mean "rivals"?')
    copy = pickle.loads(pickle.dumps(found))
    assert str(copy) == str(found) and copy.render(own_catalog("es")) == found.render(own_catalog("es"))
    assert len({found, found, copy}) == 2  # a copy has a source of its own


def test_the_spanish_of_diagnostics_is_read_only_for_one():
    code = (
        "from houserules.translations import languages as each; from houserules.model.text import Text;"
        "Text('yes').render(each.own_catalog('es')); print(each._messages.cache_info().currsize)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "0\n"


def test_a_diagnostic_made_from_a_bare_string_is_found(tmp_path):
    lines = [
        'refuse(span, "code", Message("fine"), Message("so is {this}", this=name))',
        'refuse(span, "code", "bare")',
        'Diagnostic(span, "code", Message("fine"), f"bare {hint}")',
        'Fault(Message(f"glued {in_}"))',
        'Message("it is {what}", what="a fragment")',
    ]
    (tmp_path / "words.py").write_text("\n".join(lines))
    assert [re.search(r":(\d) ", each)[1] for each in untranslated["bare_strings"](tmp_path)] == ["2", "3", "4", "5"]
