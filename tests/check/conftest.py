"""Checking files that a test writes in its own folder."""

import json
from textwrap import dedent

import pytest
from command_line import run


@pytest.fixture(autouse=True)
def brief_playtest(monkeypatch):
    monkeypatch.setattr("houserules.cli.check.DECISIONS", 900)


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    return write


@pytest.fixture
def check():
    def check(*args):
        ran = run("check", "--json", *args)
        diagnostics = json.loads(ran.out)["diagnostics"]
        assert ran.status == any(each["severity"] == "error" for each in diagnostics)
        return diagnostics

    return check
