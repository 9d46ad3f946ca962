"""One short game in WebKit."""

import os

import pytest
import webkit
from hosting import HIJOPUTA

FITS = """return [...document.querySelectorAll("#felt, #dock")].every((each) =>
  each.scrollHeight <= each.clientHeight + 1 && each.scrollWidth <= each.clientWidth + 1)"""


def test_a_game_is_played_to_its_end(host, free_port):
    if not webkit.is_installed():
        (pytest.fail if os.environ.get("HOUSERULES_NEEDS_BROWSER") else pytest.skip)("WebKit's driver is not installed")
    table = host(HIJOPUTA)
    with webkit.window(free_port) as ana:
        ana.open(table.shared.links.join)
        ana.press("claim 0")
        ana.sees("Match the last card")
        assert ana.run(FITS)
        ana.press("pick Card 3-oros")
        ana.press("make play")
        ana.press("call ultima")
        ana.sees("Ana calls última!")
        table.make("Luis: play 5-oros", "Eva: play 4-oros")
        ana.press("pick Card 4-copas", dragged_by=250)
        ana.sees("The match is over.")
        assert table.moves[-1] == "Ana: play 4-copas"
        assert ana.run("return document.querySelector('dialog[open] .outcome').textContent") == "Ana wins."
        assert ana.run("return document.getElementById('broken').hidden")
