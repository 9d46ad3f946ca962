"""What Windows does differently, by its own documents. These run on mocks."""

import errno
import io
import os
import signal
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from command_line import run

import houserules
from houserules.cli import main
from houserules.files.writing import write_atomically
from houserules.tablefile.write import play_command


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)


def held_by_an_indexer(monkeypatch, times):
    replace, tries = os.replace, []

    def held(old, new):
        tries.append(new)
        if len(tries) <= times:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(old, new)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)


def test_a_file_that_is_held_for_a_moment_is_written_and_one_held_for_good_is_left(windows, monkeypatch, tmp_path):
    held_by_an_indexer(monkeypatch, 3)
    write_atomically(tmp_path / "ours", b"one")
    held_by_an_indexer(monkeypatch, 99)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "ours", b"two")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("ours", b"one")]


def status_with(stdout, monkeypatch, *args):
    monkeypatch.setattr(sys, "stdout", stdout)
    with pytest.raises(SystemExit) as end:
        main(args)
    return end.value.code


def test_a_closed_pipe_ends_the_command_quietly(windows, monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    assert (status_with(Closed(), monkeypatch, "rules", "brisca"), capsys.readouterr().err) == (141, "")


def test_redirected_output_is_utf8(windows, monkeypatch):
    file = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    assert status_with(file, monkeypatch, "rules", "chinchon", "--lang=es") == 0
    assert "chinchón" in file.buffer.getvalue().decode().lower()


def test_the_console_is_told_to_obey_escape_codes_before_plain_play(monkeypatch):
    printed = []
    monkeypatch.setattr("colorama.just_fix_windows_console", lambda: printed.append(sys.stdout.getvalue()))
    run("play", "brisca")
    assert printed[0] == ""


def test_a_command_is_quoted_for_the_prompt(windows):
    assert play_command(Path("card night.yaml")) == 'houserules play "card night.yaml"'


def test_workers_ignore_ctrl_c_without_inheriting_that(monkeypatch):
    def deaf_bot(observer):
        assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
        return observer.moves()[0]

    monkeypatch.setattr("houserules.simulate.cores.on_interrupt", lambda _: nullcontext())
    assert houserules.simulate_games(houserules.load("brisca"), games=2, bots=deaf_bot, jobs=2)["games"] == 2
