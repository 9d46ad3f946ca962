"""The same figures on any workers, and runs that are stopped: by a rule, a dead worker, Ctrl-C or a closed pipe."""

import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from command_line import run
from distributed import LocalCluster

import houserules
from houserules.simulate import workers
from houserules.simulate.interrupts import uninterrupted

BROKEN = 'rule broken "Oops.": after play of rey if card.suit == oros: score = 1 / (card.rank - 12)'


def local_cluster(**settings):
    """On free ports of loopback. Dask serves HTTP even with its dashboard off, by default on a fixed port."""
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0", "allowed_failures": 0}
    address = {"host": "127.0.0.1", "protocol": "tcp", "scheduler_port": 0, "dashboard_address": None}
    return LocalCluster(**address, scheduler_kwargs=scheduler, silence_logs=logging.CRITICAL, **settings)


@pytest.fixture(scope="module")
def cluster():
    """It starts in another folder than the tests' rule files, so their text has to be sent."""
    with local_cluster(n_workers=2, threads_per_worker=2) as started:
        yield started


def test_any_workers_give_the_same_figures_and_rows(cluster, high_card):
    def results(*flags):
        ran = run("compare", high_card, "--try=laps=3", "--games=150", "--seed=9", "--json", "--csv=out.csv", *flags)
        return json.loads(ran.out), Path("out.csv").read_text()

    assert results() == results("--jobs=2") == results("--scheduler", cluster.scheduler_address)


def test_a_failing_rule_names_the_seed_that_repeats_it(cluster, high_card, house):
    flags = ("simulate", high_card, "--with", house("broken", BROKEN))
    ran = run(*flags, "--seed=0")
    assert ran.status == 1
    assert ran.err.startswith("broken.rules:2:")
    assert (
        ran == run(*flags, "--seed=0", "--jobs=2") == run(*flags, "--seed=0", "--scheduler", cluster.scheduler_address)
    )
    again = re.search(r"--seed [1-9]\d* --games 1", ran.err)[0]
    assert run(*flags, *again.split()).err.splitlines()[0] == ran.err.splitlines()[0]


@pytest.mark.parametrize("where", ["jobs", "scheduler"])
def test_a_dead_worker_names_the_seed(cluster, high_card, where):
    def fatal(observer):
        os._exit(1)

    flags = {where: 2 if where == "jobs" else cluster.scheduler_address}
    with pytest.raises(houserules.Error, match=r"(?s)(died|dying).*--seed 77 --games \d+ --jobs 1"):
        houserules.simulate_games(houserules.load(high_card), games=2, bots=fatal, seed=77, **flags)


def test_a_bot_that_a_worker_cannot_load_says_why(high_card):
    class Stranded:
        def __call__(self, observer):
            return observer.moves()[0]

        def __reduce__(self):
            return __import__, ("only_at_home",)

    with pytest.raises(houserules.Error, match="No module named 'only_at_home'"):
        houserules.simulate_games(houserules.load(high_card), games=2, bots=Stranded(), jobs=2)


def test_a_cluster_with_no_worker_or_no_scheduler_is_an_error(high_card, monkeypatch):
    monkeypatch.setattr(workers, "CLUSTER_PATIENCE", 1)
    with local_cluster(n_workers=0, processes=False) as empty:
        ran = run("simulate", high_card, "--scheduler", empty.scheduler_address)
        assert ran.status == 1
        assert "no worker" in ran.err
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ran = run("simulate", high_card, "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert "no Dask scheduler answers" in ran.err


@contextmanager
def endless_run(game, *flags):
    command = [sys.executable, "-m", "houserules", "simulate", game, "--games=1000000000", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A test run that was started in the background would pass on that Ctrl-C is ignored.
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, start_new_session=True, **pipes, **heeding) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_figures_of_a_shorter_run(high_card, jobs):
    with endless_run(high_card, "--seed=3", "--json", "--csv=out.csv", f"--jobs={jobs}") as process:
        while process.poll() is None and not any(path.stat().st_size for path in Path().glob(".*")):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        out, err = process.communicate(timeout=120)
    games = json.loads(out)["games"]
    assert (process.returncode, err.strip()) == (130, f"Stopped after {games:,} games of 1,000,000,000.")
    assert out == run("simulate", high_card, "--seed=3", "--json", f"--games={games}").out
    assert len(Path("out.csv").read_text().splitlines()) == 1 + games


def test_ctrl_c_waits_for_a_game_to_be_counted():
    counted, usual = False, signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt), uninterrupted():
        signal.raise_signal(signal.SIGINT)
        counted = True
    signal.signal(signal.SIGINT, usual)
    assert counted


def test_a_closed_pipe_ends_the_run_quietly(high_card):
    with endless_run(high_card, "--jobs=2", "--csv") as process:
        assert process.stdout.readline().startswith("game,seed,")
        process.stdout.close()
        assert (process.wait(timeout=120), process.stderr.read()) == (141, "")
