"""Write the pictures of phones in each language: `python docs/make_phones.py SITE [FOLDER]`.

SITE is a folder that make_site.py has written. It needs Chromium.
"""

import base64
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from hosting import Hosted
from phones import Night, Phone, chromium_path
from static_site.served import Served, SitePhone

TABLE = """
game: hijoputa
with: [clean-finish]
options: {hand_size: 6}
players: [Ana, Luis, Marta, Abuela]
seed: 1
deal:
  Ana.hand: [3-oros, 7-copas, 7-espadas, 12-bastos, 11-copas, 5-oros]
  Luis.hand: [6-oros, 6-bastos, 6-espadas, 6-copas, 10-copas, 2-bastos]
  Marta.hand: [1-espadas, 10-bastos, 3-espadas, 4-copas, 5-copas, 12-oros]
  Abuela.hand: [4-oros, 4-bastos, 4-espadas, 3-copas, 11-oros, 12-copas]
  discard: [10-oros]
moves:
  - Ana: play 5-oros
  - Luis: play 6-oros 6-bastos 6-espadas 6-copas
  - Marta: play 4-copas
  - Abuela: play 3-copas
"""
SAID = {"en": "After a 3 is played, every rival takes 2 cards.", "es": "Tras jugar un 3, cada rival roba 2 cartas."}
PHONE = {"size": {"width": 360, "height": 700}, "device_scale_factor": 1.5}
FRAME = "width: 360px; margin: 10px; border: 8px solid #222; border-radius: 28px"


def screen(phone: Phone) -> bytes:
    phone.until("() => !document.querySelector('[data-busy]')")
    return phone.page.screenshot()


def table_screens(browser: Browser, lang: str) -> list[bytes]:
    lobby = Night(Hosted("hijoputa", "--with", "clean-finish", "--with", "stack-twos", "--new"), browser)
    lobby.phone(hosts=True).sit("Abuela")
    lobby.phone().sit("Luis").tap("agree")
    guest = lobby.phone(**PHONE, lang=lang).sit("Ana")
    found = [screen(guest)]
    lobby.close(), lobby.hosted.close()

    Path(f"{lang}.yaml").write_text(TABLE, encoding="utf-8")
    table = Night(Hosted(f"{lang}.yaml"), browser)
    ana, luis, *_ = (table.seat(seat, **PHONE, lang=lang) for seat in range(4))
    table.catch_up(0).page.tap("[data-learnt]")
    for card in ("7-copas", "7-espadas"):
        table.catch_up(0).tap(f"pick Card {card}")
    luis.tap("open rules")
    found += [screen(ana), screen(luis)]
    table.close(), table.hosted.close()
    return found


def workshop_screens(browser: Browser, lang: str) -> list[bytes]:
    night = Night(Hosted("hijoputa", "--new"), browser)
    night.phone(hosts=True).sit("Ana")
    guest = night.phone(**PHONE, lang=lang).sit("Luis")
    night.phone().sit("Marta")
    found = []
    for keys in (
        ["open workshop", "word After", "word [which cards] is played #1"],
        ["word a 3", "word [who] takes [how many] cards", "word every rival", "word 2"],
        ["open workshop text"],
    ):
        for key in keys:
            guest.tap(key)
        guest.until("() => !document.querySelector('[data-busy]')")
        guest.page.evaluate("document.querySelector('.demonstration')?.scrollIntoView()")
        found.append(guest.page.screenshot())
    night.close(), night.hosted.close()
    return found


def site_screens(browser: Browser, lang: str, url: str) -> list[bytes]:
    """Three of a first game, and three of sharing."""
    ana = SitePhone(browser, url, [], lang, **PHONE).has("#door.choosing")
    found = [screen(ana)]
    ana.page.tap(f'[data-lang={lang}] [href="#game=hijoputa"]')
    found.append(screen(ana.has("#lobby").sit("Ana")))
    ana.bring("hijoputa-table.yaml", "game: hijoputa\nseed: 1").taps("load", "open workshop").has("[data-type=search]")
    ana.page.fill("[data-type=search]", SAID[lang])
    ana.taps(f"word {SAID['en']}", "propose", "start").has("#table.turn").page.tap("[data-learnt]")
    found += [screen(ana), screen(ana.taps("open more", "open link").has(".link svg"))]
    link, files = ana.page.input_value(".link input"), screen(ana.taps("close", "open more", "open files"))
    ana.page.goto(link)
    found += [screen(ana.has(".printed")), files]
    ana.context.close()
    return found


def main(site: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["XDG_STATE_HOME"] = folder
        os.chdir(folder)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        for lang, ending in ("en", ".png"), ("es", ".es.png"):
            visit = site_screens(browser, lang, Served(site).url)
            pictures = {"site": visit[:3], "sharing": visit[3:]}
            pictures |= {"phones": table_screens(browser, lang), "workshop": workshop_screens(browser, lang)}
            for name, screens in pictures.items():
                sources = [f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in screens]
                page = browser.new_page(viewport={"width": 1188, "height": 740})
                page.set_content(
                    '<body style="margin: 0">' + "".join(f'<img style="{FRAME}" src="{x}">' for x in sources)
                )
                page.screenshot(path=target / f"{name}{ending}", omit_background=True)


if __name__ == "__main__":
    main(
        Path(sys.argv[1]).resolve(),
        Path(sys.argv[2] if sys.argv[2:] else Path(__file__).with_name("pictures")).resolve(),
    )
