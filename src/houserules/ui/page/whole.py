"""A device's whole view, in parts that are sent only when they change."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from houserules.files.templates import render
from houserules.model.text import Text
from houserules.translations.languages import own_catalog
from houserules.ui.page.canvas import Canvas, Handler
from houserules.ui.page.dialogs import dialog_html
from houserules.ui.page.lobby import lobby_html
from houserules.ui.page.rules import Printed
from houserules.ui.page.table import table_html
from houserules.ui.page.words import words
from houserules.ui.web.devices import Device
from houserules.ui.web.room import Room

_PRINTED: WeakKeyDictionary[Room, tuple[object, dict[str, Printed]]] = WeakKeyDictionary()


class PageView(NamedTuple):
    lang: str
    parts: Mapping[str, str]  # HTML, by the id of the element that holds it
    marks: list[str]  # a digest of each
    offers: Mapping[str, Handler]

    def beyond(self, have: Sequence[str]) -> dict[str, object]:
        """For a page that has the parts with these marks."""
        pairs = zip(self.parts.items(), self.marks, strict=True)
        lacking = {name: html for at, ((name, html), mark) in enumerate(pairs) if have[at : at + 1] != [mark]}
        return {"have": ".".join(self.marks), "lang": self.lang, "parts": lacking}


def view_for(room: Room, device: Device, load: str) -> PageView:
    """Devices that would be shown the same are drawn for once."""
    chair = room.chair(device)
    looks = bool(chair and load == chair.looker)
    key = device.lang, device.is_host, device.seat, device.asks_for, device.dialog, device.dismissed, looks
    if device.notice or (view := room.views.get(key)) is None:
        view = _draw(room, device, load)
        room.views |= {} if device.notice else {key: view}
    return cast(PageView, view)


def _draw(room: Room, device: Device, load: str) -> PageView:
    printed = _printed(room, device.lang)
    canvas = Canvas(device.lang, printed.catalog)
    if game := room.game:
        presenter, deck = game.chairs[room.playing(device)].presenter, printed.deck(game.sitting.program)
        if presenter.seats and presenter.catalog is not printed.catalog:
            presenter.speak(printed.catalog)
        parts = {"deck": deck.html, "main": table_html(canvas, deck, room, game, device, load)}
    else:
        parts = {"deck": "", "main": lobby_html(canvas, room, device, printed)}
    parts["dialog"] = dialog_html(canvas, room, device, printed)
    marks = [hashlib.blake2b(html.encode(), digest_size=8).hexdigest() for html in parts.values()]
    return PageView(device.lang, parts, marks, canvas.offers)


def _printed(room: Room, lang: str) -> Printed:
    recipe = room.game.sitting.program.recipe if room.game else room.lobby.recipe
    rules = room.game.sitting.program if room.game else room.lobby.rules
    if _PRINTED.get(room, (None,))[0] != rules:
        _PRINTED[room] = rules, {}
    kept = _PRINTED[room][1]
    if lang not in kept:
        kept[lang] = Printed(recipe, lang)
    return kept[lang]


def shell(lang: str) -> str:
    """The page that fetches the view."""
    return render("web/shell.html", lang=lang, w=words(lang), refusal="")


def closed_door(why: Text, lang: str) -> str:
    return render("web/shell.html", lang=lang, w=words(lang), refusal=why.render(own_catalog(lang)))
