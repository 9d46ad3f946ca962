"""Reading table files: what people really type is understood, and the rest is refused at its place."""

import json
import os
import unicodedata
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from houserules.files import documents
from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.model import limits
from houserules.model.errors import RulesError
from houserules.model.source import Source
from houserules.tablefile.file import SAVE_BEGINS, SAVE_ENDS, Expected, Made, Refused, TableFile
from houserules.tablefile.read import parse_tables, read_table
from houserules.tablefile.schema import schema_path

CLEAN = """\
format: 1
title: "Año nuevo"
game: tiny.rules
with: [one, house/two.rules]
options:
  size: 3
  sizes: [1, 2]
players: [José, Luis]
bots: {Luis: random}
seed: 7
deal:
  José.hand: [7-oros]
moves:
  - refuse: {Luis: lay 7-oros}
    because: no_kings
  - José: lay 7-oros
  - expect: {to_act: Luis, pile: 1}
"""
MEANT = TableFile(
    Path("tiny.rules"),
    ("one", Path("house/two.rules")),
    {"size": "3", "sizes": ["1", "2"]},
    ("José", "Luis"),
    {"Luis": "random"},
    7,
    ({"José.hand": ["7-oros"]},),
    (Refused("Luis", "lay 7-oros", "no_kings"), Made("José", "lay 7-oros"), Expected({"to_act": "Luis", "pile": "1"})),
    "Año nuevo",
)


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(documents, "_LOADER", yaml.SafeLoader)


def parse(text):
    return parse_tables(Source("t.yaml", text), DISK)


def faults(text):
    with pytest.raises(RulesError) as caught:
        parse(text)
    return caught.value.diagnostics


SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "tabs": CLEAN.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
    "some tabs": CLEAN.replace("\n    ", "\n\t").encode(),
    "tab after a colon": CLEAN.replace(": ", ":\t").encode(),
    "curly quotes": CLEAN.replace('"Año nuevo"', "“Año nuevo”").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "no last newline": CLEAN.rstrip().encode(),
    "capitals": CLEAN.replace("game:", "Game:").replace("refuse", "REFUSE").replace("expect", "Expect").encode(),
    "backslashes": CLEAN.replace("house/", "house\\").encode(),
    "fenced": f"```yaml\n{CLEAN}```\n".encode(),
    "empty documents": f"---\n{CLEAN}---\n# no more\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it(here, form, either_parser):
    Path("t.yaml").write_bytes(SAVED[form])
    assert read_table(Path("t.yaml"), DISK) == MEANT


def test_no_type_is_guessed():
    [table] = parse("game: g\ntitle: 1:30\nplayers: [No, null, True]\nseed: 010\nmoves: [No: 010, True: on]")
    assert (table.title, table.players, table.seed) == ("1:30", ("No", "null", "True"), 10)
    assert table.moves == (Made("No", "010"), Made("True", "on"))


def test_keys_left_blank_are_left_out():
    assert parse("game: g\ntitle:\nwith:\noptions: ~\nplayers:\nbots:\nseed: null\ndeal:\nmoves:\n") == [TableFile("g")]


def test_paths_are_relative_to_the_file(here):
    Path("in").mkdir()
    Path("in/t.yaml").write_text("game: ../tiny.rules")
    assert read_table(Path("in/t.yaml"), DISK).bundle(DISK).game.path.resolve() == here / "tiny.rules"


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("", "bad-table", (1, 1), "empty"),
        ("# nothing\n", "bad-table", (1, 1), "empty"),
        ("just words", "bad-table", (1, 1), "a mapping"),
        ("seed: 1", "bad-table", (1, 1), '"game" is missing'),
        ("gaem: g", "unknown-key", (1, 1), 'did you mean "game"?'),
        ("game: g\nplayer: 3", "unknown-key", (2, 1), 'did you mean "players"?'),
        ("game: g\n<<: {seed: 1}", "unknown-key", (2, 1), "the keys are"),
        ("game: g\nseed: 1\nSeed: 2", "duplicate-key", (3, 1), "twice"),
        ("game: g\noptions: {a: 1, a: 2}", "duplicate-key", (2, 17), "twice"),
        ("game: &a g\ntitle: *a", "bad-yaml", (2, 8), "alias"),
        ("game: !!python/object/apply:os.getcwd []", "bad-yaml", (1, 7), "tag"),
        ("game: g\n[a]: b", "bad-yaml", (2, 1), "a key must be text"),
        ("game: g\ntitle: a: b", "bad-yaml", (2, 9), "quotes"),
        ("game: g\nseed:1\nplayers: 3", "bad-yaml", (2, 1), "with the space"),
        ("game: g\ntitle: \x1b[2J", "bad-yaml", (2, 8), "U+001B"),
        ("format: 4\nnew_key: 1", "newer-format", (1, 1), "upgrade"),
        ("format: 0\ngame: g", "bad-table", (1, 1), "must be 1"),
        ("game: g\nseed: 1.5", "bad-table", (2, 1), "whole number"),
        (f"game: g\nseed: {2**63}", "bad-table", (2, 1), "64 bits"),
        ("game: g\nseed: " + "9" * 5000, "bad-table", (2, 1), "64 bits"),
        ("game: g\nplayers: Ana, Luis", "bad-table", (2, 1), "a list of names"),
        ("game: g\nwith: one", "bad-table", (2, 1), "a list of house rules"),
        ("game: g\ndeal: [{stock: 7-oros}]", "bad-table", (2, 9), "a list of cards"),
        ("game: g\nmoves:\n- Ana: draw\n  Luis: draw", "bad-table", (3, 3), "each step"),
        ("game: g\nmoves:\n- Ana: [draw]", "bad-table", (3, 3), "must be text"),
        ("game: g\nmoves:\n- Ana:", "bad-table", (3, 3), "must be text"),
        ("game: g\nmoves:\n- expect: {}", "bad-table", (3, 3), "something to expect"),
        ("game: g\nmoves:\n- expect: {to_act: {a: b}}", "bad-table", (3, 12), "one value"),
        ("game: g\nmoves:\n- refuse: {A: x, B: x}", "bad-table", (3, 3), "one move"),
        ("game: g\nmoves:\n- refuse: {A: x}\n  becuase: r", "unknown-key", (4, 3), 'did you mean "because"?'),
        ("game: g\nmoves:\n- expcet: {over: true}", "unknown-key", (3, 3), 'did you mean "expect"?'),
        ("game: g\nrules: {game: a, libraries: {}}", "bad-table", (2, 1), "cut short"),
        (f"{SAVE_BEGINS}\ngame: g\nmoves:\n- A: pl", "bad-table", (4, 7), "cut short"),
        ("game: g\nwith: [h]\nrules: {game: a, libraries: {}}\nmoves: []", "bad-table", (2, 1), "the text of 0"),
        ("game: g\n---\n{title: 😀é, game: g, sed: 1}", "unknown-key", (3, 22), '"seed"'),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_is_refused_at_its_place(text, code, place, words, either_parser):
    [fault] = faults(text + "\n" * bool(text))
    assert (fault.code, (fault.line, fault.column)) == (code, place)
    assert words in str(fault)


def test_several_mistakes_are_found_in_one_run():
    assert [fault.line for fault in faults("game: g\nsed: 1\nwith: 3\n---\ngame: [g]\n")] == [2, 3, 5]


def test_the_limit_on_nesting(either_parser):
    def nested(depth):
        return "game: g\noptions:\n  a: " + "[" * (depth - 2) + "]" * (depth - 2)

    assert parse(nested(limits.NESTING))
    for depth in (limits.NESTING + 1, 500_000):
        assert [(fault.code, "limit of 20" in fault.message) for fault in faults(nested(depth))] == [("limit", True)]


def test_the_limit_on_size(here):
    path = Path("t.yaml")
    path.write_text("game: g\n#".ljust(limits.TABLE_FILE_BYTES))
    assert read_table(path, DISK).game == "g"
    path.write_text("game: g\n#".ljust(limits.TABLE_FILE_BYTES + 1))
    with pytest.raises(RulesError, match="limit of 2 MB"):
        read_table(path, DISK)


def test_the_limit_on_a_saves_size(here, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", size := limits.TABLE_FILE_BYTES + 2**20)
    path, text = Path("t.yaml"), f"{SAVE_BEGINS}\ngame: g\n{SAVE_ENDS}"
    path.write_text(text.ljust(size))
    assert read_table(path, DISK).game == "g"
    path.write_text(text.ljust(size + 1))
    with pytest.raises(RulesError, match="limit of 3 MB"):
        read_table(path, DISK)


def test_what_is_no_file_is_refused(here):
    os.mkfifo("pipe.yaml")
    Path("binary.yaml").write_bytes(b"\x89PNG\0\0\0\r")
    for name, words in {
        "pipe.yaml": "a pipe",
        ".": "a folder",
        "no.yaml": "no such",
        "binary.yaml": "not a text",
    }.items():
        with pytest.raises(RulesError, match=words):
            read_table(Path(name), DISK)


def test_a_missing_rule_file_is_traced_to_its_line(here):
    with pytest.raises(RulesError, match=r"(?s)gone\.rules: error.*no such file.*t\.yaml:2:8: named here"):
        parse("game: tiny.rules\nwith: [gone.rules]\n")[0].bundle(DISK)


def test_one_table_is_wanted_of_several(here):
    Path("t.yaml").write_text("game: g\n---\ngame: g\n")
    with pytest.raises(RulesError, match=r"t\.yaml:3:1.*2 tables"):
        read_table(Path("t.yaml"), DISK)


def test_the_published_schema_serves_other_tools():
    schema = json.loads(schema_path().read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    assert all(each["description"] for each in schema["properties"].values())
    validator = Draft7Validator(schema)
    texts = [CLEAN, *(path.read_text(encoding="utf-8") for path in bundled("variants").glob("*/examples/rules.yaml"))]
    for text in texts:
        for document in yaml.load_all(text, documents._LOADER):
            validator.validate(document)
    assert not validator.is_valid({"game": "g", "moves": [{"Ana": "draw", "Luis": "draw"}]})
