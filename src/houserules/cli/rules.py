"""`houserules rules`: the agreed rules as a sheet for people."""

from typing import Any

import click

from houserules.cli.shared import choose, game_options, lang_option, say, seats_option
from houserules.files.disk import DISK
from houserules.rulebook.formats import as_html, as_markdown, as_text
from houserules.rulebook.sheet import make_sheet
from houserules.translations.languages import catalog


@click.command("rules")
@click.argument("game")
@game_options
@seats_option
@lang_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html"], case_sensitive=False),
    default="text",
    show_default=True,
    help="html is one page, ready to print.",
)
@click.option("--score-grid", is_flag=True, help="Add a grid to keep the score in, with the names from --seats.")
def command(game: str, lang: str, form: str, score_grid: bool, **flags: Any) -> None:
    """Print the agreed rules as a sheet for people, with the house's changes marked.

    Unless --players or a table file says how many play, the sheet is for any number.
    """
    recipe = choose(game, **flags).recipe
    sheet = make_sheet(recipe, catalog(recipe.bundle, lang, DISK), score_grid=score_grid)
    page = as_html(sheet, lang) if form == "html" else as_markdown(sheet) if form == "markdown" else as_text(sheet)
    say(page.rstrip("\n"))
