"""The site's first page. It lists the games in plain HTML while Python loads, and then becomes the table."""

from typing import NamedTuple

from houserules.files.memory import MemoryStore
from houserules.files.templates import render
from houserules.loader import game_names
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.room.catalogue import offer_of, titles_of
from houserules.tablefile.file import TableFile
from houserules.translations.languages import ENGLISH, LANGUAGES, catalog, language_name, own_catalog
from houserules.ui.page.words import words
from houserules.ui.site.links import GameLink, fragment_of
from houserules.ui.site.venue import MANUAL, manual_page

#: The folder of the games' rule pages in each language that has its own.
GAME_PAGES = {"en": "docs/games", "es": "docs/juegos"}
SPANISH_FOLDERS = GAME_PAGES["es"], "docs/jugadores"

_WORDS = {
    "motto": Text("Every family plays cards its own way. Choose a game, and make it yours."),
    "loading": Text("Getting the table ready…"),
    "linked": Text("Opening the link…"),
    "ready": Text("Choose a game."),
    "manual": MANUAL,
    "needs_scripts": Text("To play, this page needs JavaScript. The rules and the manual do not."),
    "unloaded": Text("The table could not be loaded. Check your connection, and reload the page."),
    "elsewhere": Text("The table has been opened in another tab."),
    "play_here": Text("Play here"),
    "unsaved": Text('This browser is not keeping your game. To keep it, download it from "Your files".'),
}


class ListedGame(NamedTuple):
    name: str
    title: str
    about: str
    fragment: str  # of the link to its lobby
    page: str  # that has its rules


def door_html(app: str, python: str, size: int) -> str:
    """`app` and `python` are the folders of houserules and of Pyodide. The worker fetches `size` bytes from them."""
    languages = {
        lang: {
            "w": words(lang) | {name: text.render(own_catalog(lang)) for name, text in _WORDS.items()},
            "name": language_name(lang),
            "manual": manual_page(lang),
            "games": listed_games(lang),
        }
        for lang in LANGUAGES
    }
    return render("site/door.html", lang=ENGLISH, languages=languages, app=app, python=python, size=size, refusal="")


def listed_games(lang: str) -> list[ListedGame]:
    return sorted((_described(name, lang) for name in game_names()), key=lambda game: fold(game.title))


def _described(name: str, lang: str) -> ListedGame:
    store = MemoryStore()
    said = catalog(TableFile(name).bundle(store), lang, store)
    about = " ".join(each.render(said) for each in offer_of(name, store).description)
    title = titles_of([name], lang)[name]
    return ListedGame(
        name, title, about, fragment_of(GameLink(name)), f"{GAME_PAGES.get(lang, GAME_PAGES[ENGLISH])}/{name}.html"
    )
