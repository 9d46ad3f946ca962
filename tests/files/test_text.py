"""Bytes become the text that was saved, however short or odd it is."""

import gzip

import pytest

from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.files.text import read_source, tidy
from houserules.model.errors import RulesError

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["", "a", "é", "ñ: b", "a: sí\r\n", "# ¿Qué?\n", '"a": "¡Ñam!"\n', "title: 5 €\n", "a: “1º” †\n", "ÁÉÍÓÚ"]
ODD = [
    "# ♠♥♦♣ ♠♥♦♣\ngame: brisca\n",
    "# " + "═" * 60 + "\ngame: brisca\n",
    "players: [😀, 👨‍👩‍👧, 🃏🂡]\n",
    '"→⇒★": "½²…—"\n',
    "title: 日本語 Привет العربية\n",
    "title: Ã©\n",
    "title: \x1b[2J\x07\u202e\u200b\n",
    "# coding: cp1252\ntitle: año\n",
]


@pytest.fixture
def read(tmp_path):
    def read_it(data):
        (tmp_path / "saved").write_bytes(data)
        return read_source(tmp_path / "saved", 2**20, DISK).text

    return read_it


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_texts_with_few_accents(read, encoding):
    for text in [*WESTERN, *(f"{text} " for text in WESTERN)]:  # only an even number of bytes can pass for UTF-16
        assert read(text.encode(encoding)) == tidy(text)


@pytest.mark.parametrize("encoding", UNICODE)
def test_texts_full_of_symbols(read, encoding):
    for text in [*ODD, *(f"{text}\n" for text in ODD)]:
        assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_every_bundled_file(read, encoding):
    paths = [*bundled("variants").rglob("*.rules"), *bundled("variants").rglob("*.yaml")]
    assert paths
    for path in paths:
        data = path.read_text(encoding="utf-8").encode(encoding, "replace")
        assert read(data) == data.decode(encoding), path


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\x06\0",
        b"\0\0\0\x18ftypmp42",
        b"\x81\x8d\x8f\x90",
        bytes(100),
        gzip.compress(b"game: brisca\n", mtime=0),
        "game: brisca\n".encode("utf-16")[:-1],
    ],
)
def test_what_is_not_text_is_refused(read, data):
    with pytest.raises(RulesError, match="this is not a text file"):
        read(data)
