"""Every command that takes a rule file meets every kind of bad one with a clear error, and keeps words as words."""

import os
import re
from pathlib import Path

import pytest
from command_line import run

READING = {
    "list": ["list"],
    "rules": ["rules"],
    "show": ["show"],
    "check": ["check"],
    "agree": ["agree", "-o", "agreed.yaml"],
}
PLAYING = {
    "play": ["play", "--plain", "--seats", "bot:random,bot:random"],
    "simulate": ["simulate", "--games", "2"],
    "compare": ["compare", "--games", "2", "--try", "rounds=2"],
    "check": ["check"],
}
GAME = """\
game mine
  players 2
  use spanish, tricks
  deck spanish40
zone hand: private, per player
to deal: deal_out(players.hand, 2)
"""
UNREADABLE = {
    "missing": lambda path: None,
    "empty": lambda path: path.write_bytes(b""),
    "binary": lambda path: path.write_bytes(bytes(range(256))),
    "fifo": os.mkfifo,
    "too large": lambda path: path.write_text(GAME + "#" * 2**18),
    "too deep": lambda path: path.write_text(GAME + "let x = " + "(" * 5000),
    "cycle of use": lambda path: (path.write_text(GAME + "use a"), Path("a.rules").write_text("library a\n use a")),
    "cannot be dealt": lambda path: path.write_text(GAME + 'require count(deck) > 40 "Too few cards."'),
    "option fails": lambda path: path.write_text(GAME + "option x = 1 / 0"),
}
FAILING = {
    "endless": "after deal:\n    while yes: score += 0",
    "by zero": "after play: score = 1 / count(won)",
    "empty zone": "after deal: move(top(trick), hand)",
    "each other": "after trick grows: move(cards, hand)\n  after hand grows: move(cards, trick)",
}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_clear_error(ran):
    assert ran.status == 1, ran.text
    assert re.search(r"^\S*\.rules(:\d+:\d+)?: error\[[a-z-]+\]: ", ran.text, re.MULTILINE), ran.text


@pytest.mark.parametrize("kind", UNREADABLE)
@pytest.mark.parametrize("command", {**READING, **PLAYING}.values(), ids=lambda command: command[0])
def test_a_file_that_cannot_be_played(command, kind):
    UNREADABLE[kind](Path("mine.rules"))
    assert_clear_error(run(*command, "mine.rules"))
    assert not Path("agreed.yaml").exists()


@pytest.mark.parametrize("kind", FAILING)
@pytest.mark.parametrize("command", PLAYING.values(), ids=PLAYING)
def test_a_rule_that_fails_in_play(command, kind):
    Path("mine.rules").write_text(f'{GAME}rule bad "Bad.":\n  {FAILING[kind]}\n')
    ran = run(*command, "mine.rules")
    assert_clear_error(ran)
    assert 'rule "bad"' in ran.text


@pytest.mark.parametrize("command", {**READING, **PLAYING}.values(), ids=lambda command: command[0])
def test_escape_codes_in_a_sentence_never_reach_the_terminal(command):
    words = "\x1b[31m\x07\x9b2J [bold]<b>=1+1"
    Path("mine.rules").write_text(
        f'{GAME}"{words}"\nrule loud "{words}": after play: say("{words}")\n', encoding="utf-8"
    )
    ran = run(*command, "mine.rules")
    assert ran.status == 0, ran.text
    assert not re.search("[\x1b\x07\x9b]", ran.text)
    assert command[0] not in ("rules", "show", "play") or "[bold]<b>=1+1" in ran.out
