"""A room needs no file, thread or socket, and shares nothing with another in the same process."""

import subprocess
import sys
from pathlib import Path

from room.evening import Evening

BOTS = "game: tiny.rules\nplayers: [Ana, Luis]\nbots: {Ana: random, Luis: random}\nwith: [mine.rules]\n"
# In a process of its own, since an audit hook cannot be taken away again.
WATCHED = """
import os, sys, threading
from room.evening import Evening
from houserules.files.bundled import bundled
from houserules.files.grammar import parser_cache

allowed = (sys.prefix, sys.base_prefix, str(bundled("variants").parent), os.path.dirname(parser_cache()))
touched = []

def watch(event, args):
    is_file = event in ("open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename")
    if is_file and not os.path.abspath(str(args[0])).startswith(allowed):
        touched.append((event, args[0]))
    elif event.startswith(("socket.", "subprocess.", "_thread.start")):
        touched.append((event, ""))

sys.addaudithook(watch)
mine = 'house mine for brisca\\n  rule mine "Mine.": after round: leader.score += 1\\n'
table = "game: brisca\\nplayers: [Ana, Luis]\\nbots: {Luis: easy}\\nwith: [mine.rules]\\n"
evening = Evening(table, {"mine.rules": mine})
ana = evening.join("Ana", hosts=True, lang="es").tap("start", "hint", "open rules", "close")
evening.restart()
ana.tap("open more", "open seats", "lend 0", "close")
evening.wait(2)
assert evening.saved.match.over and ana.look().key("again")
open("proof.txt", "w").close()
print(touched, threading.active_count())
"""


def test_a_whole_game_touches_no_file_thread_or_socket(tmp_path):
    """But for the package's own files and its parser's cache. The one file opened shows that the watch works."""
    command = [
        sys.executable,
        "-P",
        "-c",
        f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n{WATCHED}",
    ]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout == "[('open', 'proof.txt')] 1\n", ran.stderr


def test_two_rooms_in_one_process_each_play_their_own_file_of_one_name():
    rule = 'house mine for tiny\n  rule mine "Mine.": after round: for p in players: p.score += {points}\n'
    evenings = [Evening(BOTS, {"mine.rules": rule.format(points=points)}, seed=1) for points in (1000, 2000)]
    for evening in evenings:
        evening.join(hosts=True).tap("start")
    for evening in evenings:
        evening.wait(1)
    assert [evening.sitting.match.scores[0] // 1000 for evening in evenings] == [3, 6]
