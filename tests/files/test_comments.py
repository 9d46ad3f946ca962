"""A table file that is written again keeps the comments that people have put in it."""

from pathlib import Path

import pytest
from command_line import run
from plain_keyboard import moves_of, play_on, seat

from houserules.files.disk import DISK
from houserules.sitting.loading import resume
from houserules.sitting.saves import save_as
from houserules.tablefile.file import SAVE_ENDS, Made
from houserules.tablefile.write import entry_text

FILE = Path("ours.yaml")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def line_after(comment):
    lines = [line.strip() for line in FILE.read_text().splitlines()]
    assert lines.count(comment) == 1
    return lines[lines.index(comment) + 1]


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_those_in_a_saved_game_stay_where_they_were_as_it_goes_on(encoding, line_end):
    save_as(play_on(seat("hijoputa", "Íñigo #1,bot:random,bot:random"), 6), FILE)
    head, _, moves = FILE.read_text().partition("\nmoves:\n")
    first, second, third, *rest, _ = moves.splitlines()
    head = head.replace("\nrules:", "\n# Nochebuena, en Añora\nrules:").replace(
        "\n  libraries:", "\n# ours\n  libraries:"
    )
    lines = [head, "moves:", first, f"{second}  # a blunder", "\t# Oh!", third, *rest, "# Dinner.", SAVE_ENDS, ""]
    FILE.write_text("\n".join(lines), encoding, newline=line_end)
    for moves in 9, 12:
        sitting = play_on(resume(FILE, DISK)[0], moves)
    mover, move = moves_of(sitting)[6]
    seventh = entry_text(Made(sitting.names[mover], move)).strip()
    comments = "# Nochebuena, en Añora", "# ours", "# a blunder", "# Oh!", "# Dinner."
    assert [*map(line_after, comments)] == ["rules:", "libraries:", second.strip(), third.strip(), seventh]
    again = resume(FILE, DISK)[0]
    assert moves_of(again) == moves_of(sitting) and len(moves_of(again)) == 12
    assert [comment.text for comment in again.origin.comments] == [*comments]


def test_those_in_agreed_rules_outlast_a_new_agreement():
    FILE.write_text("```yaml\n# Grandma's way\ngame: hijoputa\noptions:\n  rounds: 3 # or it gets late\n```\n")
    assert run("agree", "hijoputa", "--with", "jump-in", "-o", "ours.yaml").status == 0
    assert FILE.read_text().splitlines()[1:] == [
        "format: 1",
        "# Grandma's way",
        "game: hijoputa",
        "with: [jump-in]",
        "# or it gets late",
    ]
