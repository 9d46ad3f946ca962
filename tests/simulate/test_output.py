"""The files that a run writes, the flags that it refuses, and names that must stay text."""

import csv
import os
import re
import resource
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from command_line import run

NAMES = ["A<script>alert(1)</script>", "B[red]x[/]$\\frac$", 'C;=1+1"&ñ\x1b[2J']


def test_names_and_sentences_stay_text(high_card, house):
    loud = house("loud", 'rule loud "<img src=x> [bold]": after play: score += 1')
    table = "game: high-card.rules\nplayers:\n" + "".join(f"  - '{name}'\n" for name in NAMES[:2])
    Path("table.yaml").write_text(table + '  - "C;=1+1\\"&ñ\\e[2J"\n', encoding="utf-8")
    ran = run("compare", "table.yaml", "--try", loud, "--games=25", "--csv=games.csv", "--report=report.html")
    assert (ran.status, ran.err) == (0, "")
    assert NAMES[0] in ran.out and NAMES[1] in ran.out and "\x1b" not in ran.out

    page = Path("report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "&lt;img src=x&gt;" in page
    assert "<script" not in page and "\x1b" not in page and "://" not in page
    charts = [ElementTree.fromstring(chart) for chart in re.findall(r"<figure.*?</figure>", page, re.DOTALL)]
    assert len(charts) == 5 and "<img" not in page
    assert {NAMES[0], NAMES[1]} <= {*charts[0].itertext()}
    titles = [title.text for title in charts[0].iter("title")]
    assert titles[0].startswith(f"{NAMES[0]}, Base: ") and titles[3].startswith(f"{NAMES[1]}, Tried: ")

    lines = Path("games.csv").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 1 + 2 * 25
    assert not [cell for row in csv.reader(lines) for cell in row if cell.startswith(("=", "+", "@"))]
    assert ";" not in lines[0]


@pytest.mark.parametrize("flag", ["--csv", "--report"])
@pytest.mark.parametrize(
    ("path", "cause"),
    [("missing/out", "no such folder"), (".", "a folder"), ("fifo", "a pipe"), ("high-card.rules", "a rule file")],
)
def test_a_file_that_cannot_be_written_is_refused_before_the_first_game(high_card, flag, path, cause):
    os.mkfifo("fifo")
    ran = run("simulate", high_card, "--games=1000000000", flag, path)
    assert ran.status == 1
    assert ran.err.startswith(f"{path}: error[unwritable-file]") and cause in ran.err
    assert sorted(os.listdir()) == ["fifo", high_card]


def test_a_full_disk_names_the_file(high_card):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    command = [sys.executable, "-B", "-m", "houserules", "simulate", high_card, "--games=5000", "--csv=games.csv"]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_disk)
    assert ran.returncode == 1
    assert ran.stderr.startswith("games.csv: error[unwritable-file]")
    assert os.listdir() == [high_card]


def test_a_failed_run_leaves_earlier_files_alone(high_card, house):
    Path("games.csv").write_text("earlier")
    broken = house("broken", 'rule broken "Oops.": after play of rey: score = 1 / (card.rank - 12)')
    assert run("simulate", high_card, "--with", broken, "--seed=0", "--csv=games.csv", "--report=r.html").status == 1
    assert Path("games.csv").read_text() == "earlier"
    assert sorted(os.listdir()) == [broken, "games.csv", high_card]


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--games=0"], 2, "--games"),
        (["--jobs=0"], 2, "--jobs"),
        (["--bots=gredy"], 2, 'did you mean "greedy"?'),
        (["--bots=random,random,random"], 2, "2 seats and 3 bots"),
        (["--json", "--csv"], 2, "give --csv a FILE"),
        (["--csv=out", "--report=./out"], 2, "the same file"),
        (["--scheduler="], 2, "ADDRESS"),
        (["--scheduler=tcp://127.0.0.1:port"], 1, "no Dask scheduler"),
        (["--try=bonsu=1"], 1, "--try bonsu=1: error"),
        (["--try=bonus=101"], 1, "--try bonus=101: error"),
        (["--try=nothing"], 1, "--try nothing: error"),
    ],
)
def test_wrong_flags(high_card, flags, status, said):
    ran = run("compare", high_card, "--try=laps=2", *flags)
    assert ran.status == status
    assert said in ran.err
