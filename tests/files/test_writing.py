"""Writing table files: they read back the same, and a failure loses nothing."""

import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
import yaml

from houserules.compile.build import build
from houserules.engine import Match
from houserules.files.disk import DISK
from houserules.loader import from_text
from houserules.model.chance import Stream
from houserules.model.errors import RulesError
from houserules.model.recipe import Bundle
from houserules.tablefile.file import Expected, Made, Refused, TableFile
from houserules.tablefile.read import read_table
from houserules.tablefile.schema import schema_path
from houserules.tablefile.write import table_text, write_table

FILE = Path("t.yaml")
AWKWARD = [
    *"No null ~ true 010 1e3 0x1F 1:30 2024-01-01 = << --- ... - ? : # , [ ] { } &a *a !a | > % @ ` ' \" \\".split(),  # noqa: SIM905
    *("expect", "refuse", "because", "Expect", "José", "Jose\u0301", "😀", "“a”", "\u0301", "a" * 200),
    *(" ", "\t", "\n", "\r", "\x1b", "\x85", "\u00a0", "\u2028", "\ufeff", "\u200b", "\0", "\n\t", "\n...\n", "\n\n"),
]


def awkward_texts(count):
    chance = Stream("awkward")
    return [*AWKWARD, *("".join(chance.choice(AWKWARD) for _ in range(2 + chance.below(4))) for _ in range(count))]


def test_any_text_reads_back(here):
    for text in awkward_texts(150):
        moves = (Made(text, text), Refused(text, text, text), Expected({text: text, "list": [text]}))
        table = TableFile("g", (), {text: text}, (text,), {text: text}, -1, ({text: [text]}, {}), moves, text)
        FILE.write_text(table_text(table, DISK), encoding="utf-8")
        assert read_table(FILE, DISK) == table, repr(text)


def test_any_rules_text_reads_back(here):
    for text in awkward_texts(150):
        source = from_text("g", f"{text}x{text}")
        table = TableFile("g", ("h",), rules=Bundle(source, (source,), {"no": source}))
        FILE.write_text(table_text(table, DISK), encoding="utf-8")
        game, [house], libraries = read_table(FILE, DISK).rules
        assert game.text == house.text == libraries["no"].text == source.text, repr(text)


def test_other_yaml_readers_see_the_same():
    table = TableFile(
        "g", options={"a": "3", "b": "true", "c": "010"}, players=("No",), moves=[Made("No", "3")], seed=0
    )
    assert yaml.safe_load(table_text(table, DISK)) == {
        "format": 1,
        "game": "g",
        "options": {"a": 3, "b": True, "c": "010"},
        "players": ["No"],
        "seed": 0,
        "moves": [{"No": "3"}],
    }


def test_the_schema_comment_names_a_file_that_is_there():
    comment, _, address = table_text(TableFile("g"), DISK).splitlines()[0].partition("=")
    assert comment == "# yaml-language-server: $schema"
    assert Path(url2pathname(urlparse(address).path)).read_bytes() == schema_path().read_bytes()


def test_a_saved_game_needs_no_other_file(here):
    Path("mine").mkdir()
    shutil.move("tiny.rules", "mine")
    Path("mine/bonus.rules").write_text("library bonus\nlet bonus = 4\n")
    Path("mine/gift.rules").write_text(
        'house gift for tiny\nuse bonus\nrule gift "A gift.": after deal: leader.score = bonus\n'
    )
    table = TableFile(Path("mine/tiny.rules"), (Path("mine/gift.rules"),))
    write_table(FILE, replace(table, rules=table.bundle(DISK)), DISK)
    shutil.rmtree("mine")
    assert Match.start(build(read_table(FILE, DISK).recipe(DISK)), 0).scores == [4, 0]


def test_paths_are_spelt_from_the_file_even_through_a_link(here):
    Path("a/b").mkdir(parents=True)
    Path("link").symlink_to("a/b")
    write_table(Path("link/t.yaml"), TableFile(here / "tiny.rules", (Path("a/b/bare"),)), DISK)
    assert "game: ../../tiny.rules\nwith: [./bare]\n" in Path("a/b/t.yaml").read_text()
    assert build(replace(read_table(Path("link/t.yaml"), DISK), houses=()).recipe(DISK)).name == "tiny"


def test_a_long_game_reads_back(here):
    table = TableFile("g", moves=tuple(Made("Ana", f"bid {number % 100}") for number in range(10_000)))
    write_table(FILE, table, DISK)
    again = read_table(FILE, DISK)
    assert again == table
    assert again.at("moves", 9_999).line == len(FILE.read_text().splitlines())


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_full_disk_leaves_the_old_file(here, monkeypatch, failing):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_table(FILE, TableFile("old"), DISK)
    monkeypatch.setattr(os, failing, full)
    with pytest.raises(RulesError, match=r"t\.yaml.*No space left"):
        write_table(FILE, TableFile("new"), DISK)
    assert read_table(FILE, DISK).game == "old"
    assert sorted(os.listdir()) == ["t.yaml", "tiny.rules"]


@pytest.mark.parametrize("move", ["a" * 2000, "\udcff"], ids=["too large", "not text"])
def test_nothing_is_written_that_could_not_be_read(here, move):
    with pytest.raises(RulesError):
        write_table(FILE, TableFile("g", moves=[Made("Ana", move)] * 1100), DISK)
    assert not FILE.exists()


def test_a_link_and_permissions_are_kept(here):
    FILE.touch(0o600)
    Path("link.yaml").symlink_to(FILE)
    write_table(Path("link.yaml"), TableFile("g"), DISK)
    assert Path("link.yaml").is_symlink()
    assert (read_table(FILE, DISK).game, FILE.stat().st_mode & 0o777) == ("g", 0o600)


def test_a_pipe_is_not_replaced(here):
    os.mkfifo(FILE)
    with pytest.raises(RulesError, match="a pipe"):
        write_table(FILE, TableFile("g"), DISK)
    assert FILE.is_fifo()
