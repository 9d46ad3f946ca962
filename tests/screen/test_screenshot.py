"""The command that makes the README's picture."""

import asyncio
import runpy
from pathlib import Path
from xml.etree import ElementTree


def test_the_screenshot_shows_two_cards_picked_and_fetches_nothing():
    script = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_screenshot.py"))
    svg = script["self_contained"](asyncio.run(script["photograph"]()))
    words = "".join(ElementTree.fromstring(svg).itertext()).replace("\xa0", " ")
    assert "[play 7 copas, 7 espadas]" in words
    assert "url(http" not in svg.replace('url("', "url(")
