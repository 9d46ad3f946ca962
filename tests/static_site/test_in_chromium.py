"""The built site in Chromium. HOUSERULES_SITE names the folder that docs/make_site.py has written."""

import html
import os
import re
from pathlib import Path

import pytest
from command_line import run
from static_site.served import Served, SitePhone

from houserules.loader import bundled_houses
from houserules.ui.site.links import read_link

SAID = "After a 3 is played, every rival takes 2 cards."


@pytest.fixture
def built():
    if not (folder := os.environ.get("HOUSERULES_SITE")):
        (pytest.fail if os.environ.get("HOUSERULES_NEEDS_BROWSER") else pytest.skip)("HOUSERULES_SITE is not set")
    return Path(folder)


@pytest.fixture
def served(built):
    yield (served := Served(built))
    served.close()


@pytest.fixture
def visit(browser, served):
    phones, errors = [], []

    def visit(link=served.url, **more):
        phones.append(SitePhone(browser, link, errors, **more))
        return phones[-1]

    yield visit
    for phone in phones:
        phone.context.close()
    assert errors == []
    assert [
        url for phone in phones for url in phone.asked if not url.removeprefix("blob:").startswith(served.url[:22])
    ] == []


def test_a_rule_is_made_and_its_link_is_played_by_through_a_reload_and_offline(visit, served):
    ana = visit()
    assert ana.page.is_visible("#door progress") and ana.page.is_visible("text=Hijoputa") and ana.faults() == []
    ana.page.tap('[data-lang=en] [href="#game=hijoputa"]')
    ana.has("#lobby").taps("open workshop").has("[data-type=search]").page.fill("[data-type=search]", SAID)
    ana.page.press("[data-type=search]", "Enter")
    ana.taps("propose", "less hand_size", "less hand_size")
    link = ana.taps("open link").has(".link svg").page.input_value(".link input")
    assert ana.faults() == [] and link.startswith(f"{served.url}#rules=")
    ana.context.close()

    luis = visit(link, lang="es")
    assert luis.page.is_visible("text=Abriendo el enlace") and not luis.page.is_visible("#door [data-lang=es] li")
    luis.has(".printed").sees("Tras jugar un 3, cada rival roba 2 cartas.")
    assert luis.page.url == link and luis.faults() == []
    luis.page.emulate_media(media="print")
    assert luis.page.is_visible(".printed") and not luis.page.is_visible("#lobby") and not luis.page.is_visible(".foot")
    luis.page.emulate_media(media="screen")
    luis.taps("play by link").has("#lobby").sit("Luis")
    luis.page.workers[0].evaluate("crypto.getRandomValues = (bytes) => bytes.fill(19); 0")  # for a short round
    luis.taps("start").has("#table.turn")
    assert len(luis.hand) == 3 and luis.page.url == served.url
    luis.make_a_move()
    luis.has("#table.turn, dialog[open] .summary")
    hand = luis.hand

    luis.until_it_works_offline()
    served.close()
    luis.page.reload()
    assert luis.has("#table").hand == hand
    while luis.make_a_move():
        pass
    assert "1" in luis.page.inner_text("dialog[open] h2")
    luis.page.goto(f"{served.url}docs/jugadores/empezar.html")
    luis.sees("Tu primera partida")


def test_a_second_tab_takes_the_game_over_and_an_update_keeps_it(visit, served, built, tmp_path):
    ana = visit(f"{served.url}#game=brisca").has("#lobby").sit("Ana").taps("start").has("#table.turn")
    hand, first = ana.hand, ana.page
    ana.until_it_works_offline()
    for name, old, new in ("offline.js", '{"name": "', '{"name": "new-'), ("index.html", "<head>", '<head id="new">'):
        served.changed[name] = str(tmp_path / name)
        (tmp_path / name).write_text((built / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    first.evaluate(
        """() => new Promise((done) => {
          navigator.serviceWorker.oncontrollerchange = () => done();
          navigator.serviceWorker.ready.then((each) => each.update());
        })"""
    )
    ana.open(served.url)
    assert ana.has("#new").has("#table").hand == hand
    first.wait_for_selector("#elsewhere")
    assert first.query_selector("#table") is None


def test_a_tab_that_has_been_superseded_can_write_nothing(visit, served, built):
    """It asks the storage itself, since a tab that sleeps does not hear that another has opened."""
    [app] = built.glob("app-*")
    page = visit().page
    script = """async (address) => {
      const {Storage, Superseded} = await import(address);
      const [old, latest, next] = [1, 2, 3].map(() => new Storage("http://x/test/", () => {}));
      await old.open();
      const wasKept = await old.keep([["/game", new Uint8Array([1])]]);
      await latest.open();
      const isRefused = await old.keep([["/game", new Uint8Array([2])]]).catch((error) => error instanceof Superseded);
      return [wasKept, isRefused, (await next.open()).map(([path, data]) => [path, ...data])];
    }"""
    assert page.evaluate(script, f"{served.url}{app.name}/site/workers/storage.js") == [True, True, [["/game", 1]]]


def test_one_seed_gives_the_same_game_as_at_the_command_line(visit, served, tmp_path):
    table = (
        "game: siete-y-media\noptions: {rounds: 1}\nplayers: [A, B, C]\nbots: {A: hard, B: normal, C: easy}\nseed: 3\n"
    )
    (tmp_path / "bots.yaml").write_text(table, encoding="utf-8")
    assert run("play", tmp_path / "bots.yaml", "--plain", "--save", tmp_path / "game.yaml").status == 0
    ana = visit(f"{served.url}#game=siete-y-media").has("#lobby").bring("bots.yaml", table)
    ana.taps("load bots.yaml", "start").has("[data-ending]").page.tap("#closer button")
    ana.taps("open more", "open files")
    assert ana.faults() == []
    assert ana.downloaded("/state/games") == (tmp_path / "game.yaml").read_text(encoding="utf-8")


def test_the_manual_is_searched_and_a_game_from_it_is_changed_in_the_text_box(visit, served):
    ana = visit()
    ana.page.goto(f"{served.url}search.html?q=Sevens")
    ana.page.click('#search-results a:has-text("Writing a new game")')
    ana.page.click('article a:text("Play it")')
    ana.has(".printed").taps("play by link", "open files", "edit sevens.rules").has(".editor .keyword")
    ana.page.fill("textarea", ana.page.input_value("textarea").replace("card.rank == 7", "card.rnak == 7"))
    ana.sees('did you mean "rank"?')
    assert ana.faults() == []
    ana.page.keyboard.press("Control+End")
    ana.page.keyboard.type("ru")
    words = ana.has('[data-insert="rule"]').page.locator(".completions").bounding_box()
    last_line = ana.page.locator(".editor pre > span").last.bounding_box()
    assert words["height"] > 30 and last_line["y"] + last_line["height"] <= words["y"]


def test_a_search_of_the_manual_gives_the_guides_first(visit, served):
    page = visit().page
    page.goto(f"{served.url}search.html?q=undo")
    assert "docs/players/" in page.locator("#search-results li a").first.get_attribute("href")


def test_each_house_rule_in_the_manual_has_a_link_to_the_table(built):
    pages = {page: html.unescape(page.read_text(encoding="utf-8")) for page in built.glob("docs/**/*.html")}
    links = {
        page: [*map(read_link, re.findall(r'class="to-play[^"]*" href="[./]*index.html#([^"]*)"', text))]
        for page, text in pages.items()
    }
    for page, text in pages.items():
        assert text.count('class="highlight-rules') <= len(links[page]), page
    assert {house.stem for house in bundled_houses()} <= {
        getattr(link, "rule", "") for each in links.values() for link in each
    }
