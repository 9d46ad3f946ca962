"""Time the built site in Chromium, served on loopback: `python benchmarks/in_a_browser.py DIR [GAME...]`.

The times of a visit are by the clock, and are medians of 3. A bot's moves are timed in the site's own Python, within
its worker, and each game that the bots play there is compared with the same seed's game here.
"""

import gzip
import json
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from phones import chromium_path
from static_site.served import Served, SitePhone

from houserules.loader import game_names

# The first moves of a game between `normal` bots, and the seconds for each at which there was a choice.
BOTS_PLAY = """
import json, time, houserules
from houserules.api.state import match_of
from houserules.bots import make_bot, next_move

def played(name):
    match, moves, seconds = match_of(houserules.load(name).start(1)), [], []
    while not match.over and len(moves) < 40:
        has_choice, began = len(match.asked_moves()) > 1, time.perf_counter()
        move = next_move(match, [make_bot("normal", 1)] * len(match.scores))
        seconds += [time.perf_counter() - began] if has_choice and not move.anytime else []
        moves.append(f"{move.seat}: {move}")
        match.command(move.seat, str(move))
    return json.dumps([moves, seconds])
"""
IN_PYODIDE = """async ([python, app, code]) => {
  self.timed = await (await import(`${python}pyodide.js`)).loadPyodide({indexURL: python});
  timed.unpackArchive(await (await fetch(`${app}houserules.zip`)).arrayBuffer(), "zip", {extractDir: "/"});
  timed.runPython(`import gc; gc.set_threshold(50_000)\n${code}`);
}"""


def sizes(folder: Path) -> None:
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    to_play = [path for path in files if path.relative_to(folder).parts[0].startswith(("app-", "python-", "index."))]
    for name, paths in ("to play", to_play), ("the whole site", files):
        plain, packed = (sum(len(pack(files[path])) for path in paths) / 1e6 for pack in (bytes, gzip.compress))
        print(f"{name}: {plain:.1f} MB, or {packed:.1f} MB with gzip")


def visits(browser: Browser, url: str) -> None:
    errors: list[object] = []
    phone = SitePhone(browser, f"{url}#game=hijoputa", errors)
    phone.has("#lobby").sit("Ana").until_it_works_offline()
    marks = {"the list of games": "#door", "the lobby": "#lobby", "ready to deal": '[data-do^="start"]'}
    found: dict[str, list[float]] = {name: [] for name in (*marks, "a tap that opens a page")}
    for _ in range(3):
        phone.page.close()
        phone.page, began = phone.context.new_page(), time.perf_counter()
        phone.page.goto(url, wait_until="commit")
        for name, selector in marks.items():
            phone.page.wait_for_selector(selector)
            found[name].append(time.perf_counter() - began)
        began = time.perf_counter()
        phone.tap("open more")
        found["a tap that opens a page"].append(time.perf_counter() - began)
    for name, seconds in found.items():
        print(f"a second visit, {name}: {median(seconds):.2f} s", flush=True)
    assert not errors, errors
    phone.context.close()


def bots(browser: Browser, url: str, folder: Path, names: list[str]) -> None:
    exec(BOTS_PLAY, here := {})
    phone = SitePhone(browser, url, []).has("#door.choosing")
    [worker] = phone.page.workers
    worker.evaluate(
        IN_PYODIDE, [*(f"{url}{next(folder.glob(each)).name}/" for each in ("python-*", "app-*")), BOTS_PLAY]
    )
    for name in names:
        moves, seconds = json.loads(worker.evaluate("(name) => timed.globals.get('played')(name)", name))
        verdict = "the same game" if moves == json.loads(here["played"](name))[0] else "ANOTHER GAME"
        print(f"{name:<16}median {median(seconds):.3f} s, slowest {max(seconds):.2f} s; {verdict}", flush=True)


def main() -> None:
    folder, served = Path(sys.argv[1]), Served(sys.argv[1])
    sizes(folder)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        visits(browser, served.url)
        bots(browser, served.url, folder, sys.argv[2:] or game_names())


if __name__ == "__main__":
    main()
