"""What is drawn once for a set of rules in a language, and shown to every device."""

from contextlib import suppress
from functools import cache, lru_cache

import segno
from markupsafe import Markup

from houserules.compile.build import settle
from houserules.engine import Program
from houserules.files.disk import DISK
from houserules.files.templates import render
from houserules.model.errors import RulesError
from houserules.model.recipe import Given, Recipe
from houserules.model.source import outside
from houserules.rulebook.outline import Part
from houserules.rulebook.sheet import make_sheet
from houserules.translations.languages import catalog, own_catalog
from houserules.ui.page.deck import Deck


class Printed:
    """Rules that are at fault have no sheet, and a damaged translation leaves the game's own sentences in English."""

    def __init__(self, recipe: Recipe | None, lang: str) -> None:
        self._recipe = recipe
        self.catalog = own_catalog(lang)
        with suppress(RulesError):
            self.catalog = catalog(recipe.bundle, lang, DISK) if recipe else self.catalog
        self.sheet = cache(self._sheet)
        self.teams = cache(self._teams)
        self.deck = lru_cache(maxsize=1)(self._deck)

    def _for(self, players: int) -> Recipe | None:
        return self._recipe and self._recipe._replace(players=Given(players, outside("seats")))

    def _sheet(self, players: int) -> Markup:
        """For so many, or if they cannot play, for any number."""
        for recipe in filter(None, [self._for(players), self._recipe and self._recipe._replace(players=None)]):
            with suppress(RulesError):
                return Markup(render("web/sheet.html", sheet=make_sheet(recipe, self.catalog), Part=Part))
        return Markup()

    def _teams(self, players: int) -> int:
        """How many sides there are; 0 if each plays alone."""
        with suppress(RulesError):
            if (recipe := self._for(players)) and (layout := settle(recipe).layout).has_partners:
                return len(layout.teams)
        return 0

    def _deck(self, program: Program) -> Deck:
        return Deck(program, self.catalog)


@lru_cache(maxsize=4)
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=3))
