"""Seeded mutations of valid table files: each runs, or is refused with its place.

HOUSERULES_FUZZ sets how many. Run pytest with -s for the counts.
"""

import os
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from houserules.compile.build import build
from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.model.chance import Stream
from houserules.model.errors import RulesError
from houserules.model.words import printable
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import read_tables
from houserules.tablefile.write import table_text

COUNT = int(os.environ.get("HOUSERULES_FUZZ", 2000 if os.environ.get("HOUSERULES_ALL") else 100))
FILE = Path("t.yaml")
SIGNS = r"""[ ] { } , : - ? # & * ! | > ' " \ % @ ~ . .. / “ ” é 😀 --- ... [] {} &a *a !!int <<: [[a]] "" """
WORDS = "game with options players bots seed deal moves rules format refuse because expect winners stock.top"
VALUES = r"""null "\0" "/\0" No 010 -1 1e999 0.5 "\ud800" "\U00110000" "\e[2J" [null] [null,joker]"""
SCRAPS = [
    *f"{SIGNS} {WORDS} {VALUES}".split(),
    *("\n", " ", "\t", "\0", "\x85", "\u2028", "\ufeff", "\n- ", ": ", "{a: {b: c}}"),
    *("9" * 5000, "a" * 5000, "a/" * 3000, "[" * 3000, "\n%YAML 1.1\n---\n", "\n%TAG ! %ff\n---\n"),
]


def originals():
    paths = sorted(bundled("variants").glob("*/examples/rules.yaml"))
    texts = [text for path in paths for text in path.read_text(encoding="utf-8").split("\n---\n")[:3]]
    FILE.write_text(
        "game: tiny.rules\nplayers: [A, B]\nbots: {B: random}\nseed: 1\nmoves:\n- expect: {laid: [], half: 0.5}"
    )
    [table] = read_tables(FILE, DISK)
    return [*texts, *[table_text(table, DISK), table_text(replace(table, rules=table.bundle(DISK)), DISK)] * 3]


def mutate(text, chance):
    for _ in range(1 + chance.below(3)):
        parts = re.findall(chance.choice([r"(?s).", r".*\n?", r"(?s)[\w.-]+|.", r"(?s)[\w.-]+|."]), text) or [""]
        at = chance.choice([index for index, part in enumerate(parts) if part != " "] or [0])
        scrap, other = chance.choice(SCRAPS), chance.choice(parts)
        parts[at] = chance.choice(["", scrap, scrap, other, other, parts[at] * 2, parts[at] + scrap, parts[at].upper()])
        text = "".join(parts[: at + 1] if chance.chance(0.05) else parts)
    return text


def with_real_paths(table):
    game, *houses = (os.path.abspath(each) if isinstance(each, Path) else each for each in (table.game, *table.houses))
    return replace(table, game=game, houses=houses)


def outcome(games):
    tables = read_tables(FILE, DISK)
    for table in tables:
        Path("again.yaml").write_text(table_text(table, DISK), encoding="utf-8")
        assert list(map(with_real_paths, read_tables(Path("again.yaml"), DISK))) == [with_real_paths(table)]
        key = repr((table.game, table.houses, table.options, table.players))
        if table.rules or key not in games:
            games[key] = build(table.recipe(DISK))
        if failure := run_example(table, DISK, games.pop(key) if table.rules else games[key]).failure:
            raise RulesError([failure])
    return "passed"


def test_mutated_table_files(here):
    texts, counts, games = originals(), Counter(), {}
    for number in range(COUNT):
        chance = Stream("table fuzz", number)
        FILE.write_text(mutate(chance.choice(texts), chance), encoding="utf-8")
        try:
            counts[outcome(games)] += 1
        except RulesError as error:
            assert all(fault.file and fault.message and fault.line >= 1 for fault in error.diagnostics)
            assert printable(str(error)) == str(error)
            counts[error.diagnostics[0].code] += 1
        except Exception as error:
            error.add_note(f"mutation {number}, kept in {FILE.resolve()}")
            raise
        if len(games) > 200:
            games.clear()
    print(dict(counts.most_common()))
    assert {"passed", "bad-yaml", "bad-table", "bad-example"} <= set(counts)
