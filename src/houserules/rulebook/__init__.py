"""The agreed rules as a sheet for people, made from the rules' own sentences."""

import textwrap

from houserules.api.load import Recipe, settle
from houserules.model.text import Catalog
from houserules.model.words import printable


def sheet_text(recipe: Recipe, catalog: Catalog, width: int = 80) -> str:
    """The sheet as plain lines of at most `width` columns, safe to print."""
    setup = settle(recipe)
    phrases = [*setup.rules.about[setup.rules.game], *(rule.sentence for rule in setup.rules.rules)]
    return printable("\n".join(textwrap.fill(setup.text(phrase).render(catalog), width) for phrase in phrases))
