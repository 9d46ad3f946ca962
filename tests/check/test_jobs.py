"""Checking many files: on several cores, with a bar, and up to Ctrl-C."""

import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest
from command_line import run
from small_game import SMALL_GAME

from houserules.cli import main

CLAUSES = ["after play: take(mee, 1)", "after play of 8: skip()", "after draw: score += 1", "after play: score = 1 / 0"]


@pytest.fixture
def folder(write):
    write("small.rules", SMALL_GAME)
    for number, clause in enumerate(CLAUSES):
        write(f"h{number}.rules", f'house h{number} for small\n  rule mine "Mine.":\n    {clause}\n')
    write("table.yaml", "game: small.rules\nwith: [h0.rules]\n")


@pytest.mark.parametrize("flags", [["--lang", "es"], ["--json"]])
def test_the_output_is_the_same_whatever_the_jobs(flags, folder):
    one, two = (run("check", "h3.rules", "nowhere", ".", *flags, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and (one.status, one.err) == (1, "")
    codes = ["rule-failed", "unknown-file", "unknown-name", "never-fires"]
    assert sorted(codes, key=one.out.index) == codes


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_is_shown_the_progress_apart_from_the_output(folder, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    out, err = io.StringIO(), Terminal()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit):
        main(["check", "."])
    assert "6/6" in err.getvalue() and "files checked" in err.getvalue()
    assert out.getvalue() == run("check", ".").out


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a group of processes")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_it_quietly(jobs, folder, write):
    for number in range(200):
        write(f"more{number}.rules", SMALL_GAME.replace("game small", f"game more{number}"))
    command = [sys.executable, "-m", "houserules", "check", ".", "--jobs", jobs]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, start_new_session=True, **pipes, **heeding) as process:
        try:
            assert "unknown-name" in process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
            out, err = process.communicate(timeout=120)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, err.strip()) == (130, "") and "Checked" not in out
