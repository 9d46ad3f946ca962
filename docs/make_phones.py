"""Write phones.png and workshop.png: `python docs/make_phones.py [FOLDER]`. It needs Chromium."""

import base64
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from hosting import Hosted
from phones import Night, Phone, chromium_path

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
PHONE = {"size": {"width": 360, "height": 700}, "device_scale_factor": 1.5}
FRAME = "width: 360px; margin: 10px; border: 8px solid #222; border-radius: 28px"


def screen(phone: Phone) -> bytes:
    phone.until("() => !document.querySelector('[data-busy]')")
    return phone.page.screenshot()


def table_screens(browser: Browser) -> list[bytes]:
    lobby = Night(Hosted("hijoputa", "--with", "clean-finish", "--with", "stack-twos"), browser)
    lobby.phone(hosts=True).sit("Abuela")
    lobby.phone().sit("Luis").tap("agree")
    guest = lobby.phone(**PHONE).sit("Ana")
    found = [screen(guest)]
    lobby.close(), lobby.hosted.close()

    Path("table.yaml").write_text(TABLE, encoding="utf-8")
    table = Night(Hosted("table.yaml"), browser)
    ana, luis, *_ = (table.seat(seat, **PHONE, lang="es" if seat == 1 else "en") for seat in range(4))
    table.catch_up(0).page.tap("[data-learnt]")
    for card in ("7-copas", "7-espadas"):
        table.catch_up(0).tap(f"pick Card {card}")
    luis.tap("open rules")
    found += [screen(ana), screen(luis)]
    table.close(), table.hosted.close()
    return found


def workshop_screens(browser: Browser) -> list[bytes]:
    night = Night(Hosted("hijoputa"), browser)
    night.phone(hosts=True).sit("Ana")
    guest = night.phone(**PHONE).sit("Luis")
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


def main(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["XDG_STATE_HOME"] = folder
        os.chdir(folder)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        for name, screens in ("phones.png", table_screens), ("workshop.png", workshop_screens):
            sources = [f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in screens(browser)]
            page = browser.new_page(viewport={"width": 1188, "height": 740})
            page.set_content('<body style="margin: 0">' + "".join(f'<img style="{FRAME}" src="{x}">' for x in sources))
            page.screenshot(path=target / name, omit_background=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else Path(__file__).resolve().parent)
