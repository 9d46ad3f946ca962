"""The real command in a process of its own, killed and run again."""

import json
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from command_line import run
from hosting import HIJOPUTA, LOOPBACK, RUMBA, Client, wait_until


class Process:
    def __init__(self, state, *args):
        command = [sys.executable, "-m", "houserules", "host", *LOOPBACK, "--port", "0", "--pace", "0", *args]
        env = os.environ | {"XDG_STATE_HOME": str(state), "HOME": str(state)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        # A shell's background job ignores Ctrl-C, and so would whatever it starts.
        heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        self.process = subprocess.Popen(command, env=env, preexec_fn=heed, **pipes)
        self.links = json.loads(self.process.stdout.readline())

    def client(self, role, name=None):
        return Client(*self.links[role].split("/?")).sit(name)

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.communicate(timeout=20)[1]


@pytest.fixture
def start(tmp_path):
    started = []

    def start_one(*args):
        started.append(Process(tmp_path / "state", *args))
        return started[-1]

    yield start_one
    for each in started:
        each.stop()


def test_after_a_kill_the_same_command_brings_back_the_lobby_and_then_the_game(start, tmp_path):
    first = start("rumba", "--seed", "4")
    ana, luis = first.client("host", "Ana"), first.client("join", "Luis")
    ana.tap("with snap", "remove 2")
    luis.tap("agree")
    first.stop()
    second = start("rumba", "--seed", "4")
    assert second.links == first.links and ana.look().key("without snap")
    assert len(ana.tap("start", "look").cards) == 2
    before = ana.go_on().tap("make draw").cards
    second.stop()
    start("rumba", "--seed", "4")
    assert ana.cards == before and not ana.key("look")
    assert len(luis.tap("look").cards) == 2
    assert "Ana discards" in ana.tap("make discard").text
    files = [
        path
        for path in (tmp_path / "state").rglob("*")
        if path.is_file() and path.suffix != ".lock" and "houserules" in path.parts[-3]
    ]
    assert len(files) == 2 and {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}


def test_ctrl_c_stops_it_with_a_poll_open_and_says_where_the_game_is(start, folder):
    (folder / "table.yaml").write_text(RUMBA, encoding="utf-8")
    table = start("table.yaml", "--save", "game.yaml")
    ana = table.client("join", "Ana").go_on().tap("make draw")
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(ana.http.get, f"/view?have={ana.have}")
        wait_until(poll.running)
        ana.reloaded()
        said = table.stop(signal.SIGINT)
        assert poll.result().status_code == 204
    assert table.process.returncode == 130 and said.strip() == 'The table is closed. Its game is in "game.yaml".'
    assert "6 espadas" in start("game.yaml").client("join", "Ana").cards


def test_the_same_command_twice_at_once_opens_two_tables(start):
    assert start("rumba").links["join"] != start("rumba").links["join"]


def test_run_again_while_it_is_open_the_command_gives_that_tables_links(start, free_port):
    first = start("rumba", "--port", str(free_port))
    again = start("rumba", "--port", str(free_port))
    assert again.links == first.links and again.process.wait(20) == 0
    assert again.client("host").key("fill")


def test_new_opens_a_fresh_table_with_fresh_links(host):
    first = host("rumba")
    first.guest("Ana")
    first.close()
    second = host("rumba", "--new")
    assert second.room.join_secret != first.room.join_secret and "Ana" not in second.guest().text


def test_an_edited_table_file_is_played_and_the_game_under_way_is_offered(host, folder, capsys):
    first = host("game: hijoputa\nplayers: [Ana, Luis]\n")
    ana, luis = first.host("Ana"), first.guest("Luis").tap("agree")
    ana.tap("start")
    hand = luis.cards
    first.close()
    second = host("game: hijoputa\nplayers: [Ana, Luis]\nwith: [stack-twos]\n")
    assert "To go on with it: houserules host" in capsys.readouterr().err
    assert second.port == first.port and ana.look().key("without stack-twos") and luis.look().key("agree")
    ana.tap("resume")
    wait_until(lambda: second.room.game)
    assert luis.cards == hand and second.sitting.program.house_rules == []


MINE = 'house mine for hijoputa\n  rule mine "Mine.": after play: score += 100\n'


def saved_game(folder, *houses, name="s.yaml", table=HIJOPUTA):
    (folder / "mine.rules").write_text(MINE, encoding="utf-8")
    (folder / "deal.yaml").write_text(table.replace("rounds: 1", "rounds: 2"), encoding="utf-8")
    assert run("play", "deal.yaml", *houses, "--save", name).status == 0


def test_after_an_edit_a_saved_game_that_has_moved_to_another_file_is_offered_from_there(host, folder):
    saved_game(folder, "--with=mine.rules")
    first = host("s.yaml", "--save", "b.yaml")
    ana = first.host("Ana")
    first.make("Ana: play 3-oros")
    first.close()
    (folder / "mine.rules").write_text(MINE.replace("100", "5"), encoding="utf-8")
    second = host("s.yaml", "--save", "b.yaml")
    ana.tap("resume")
    wait_until(lambda: second.room.game)
    assert second.moves == ["Ana: play 3-oros"] and "4 copas" in ana.cards


def test_a_rule_that_the_command_adds_to_a_saved_game_is_read_afresh_after_an_edit(host, folder):
    saved_game(folder)
    first = host("s.yaml", "--with", "mine.rules")
    ana = first.host("Ana")
    first.make("Ana: play 3-oros")
    first.close()
    (folder / "mine.rules").write_text(edited := MINE.replace("100", "5"), encoding="utf-8")
    second = host("s.yaml", "--with", "mine.rules")
    assert "4 copas" in ana.cards and second.moves == ["Ana: play 3-oros"]
    assert second.saved.rules.houses[0].text == edited


def test_a_saved_game_that_has_been_replaced_is_opened_with_nobody_seated(host, folder):
    saved_game(folder)
    saved_game(folder, name="other.yaml", table=HIJOPUTA.replace("seed: 1", "seed: 2"))
    first = host("s.yaml")
    ana = first.host("Ana").tap("open more", "open end", "lobby")
    first.close()
    (folder / "other.yaml").replace(folder / "s.yaml")
    second = host("s.yaml")
    assert second.sitting.record.schedule.seed == 2 and ana.cards == ["6 oros"]


def test_a_damaged_state_opens_a_new_table(host, tmp_path):
    first = host("rumba")
    first.guest("Ana")
    first.close()
    [state] = (tmp_path / "state" / "tables").glob("*.json")
    state.write_text(state.read_text().replace("Ana", "Eva"))
    assert "Eva" not in host("rumba").guest().text


def test_the_state_of_an_evening_that_is_over_is_deleted(host, tmp_path, monkeypatch):
    first = host("rumba")
    first.close()
    monkeypatch.setattr("houserules.room.room_store._EVENING_SECONDS", 0)
    host("brisca")
    kept = [path.read_text() for path in (tmp_path / "state" / "tables").iterdir()]
    assert kept and not any(first.room.host_secret in text for text in kept)
