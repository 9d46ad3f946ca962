"""`houserules play`: seat people and bots at a game, new or saved, and hand it to a front end."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import Selection, game_options, lang_option, seats_option, seed_option
from houserules.cli.sitting_down import (
    USUAL_PACE,
    choose_to_play,
    pace_option,
    save_option,
    start_saving,
    take_seats,
    without_option,
)
from houserules.files.disk import DISK
from houserules.model.errors import PlayError
from houserules.model.text import Catalog
from houserules.sitting.evening import next_file, next_game, same_table
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableFile
from houserules.translations.languages import catalog, own_catalog
from houserules.ui.plain.console import Console, is_dumb, on_terminal
from houserules.ui.plain.failing import after_failure
from houserules.ui.plain.leaving import another_game, leave
from houserules.ui.plain.playing import run

plain_option = click.option("--plain", "by_line", is_flag=True, help="Line by line. The default off a terminal.")


def fills_screen(by_line: bool) -> bool:
    return not by_line and on_terminal() and not is_dumb()


@click.command("play")
@click.argument("game", required=False)
@game_options
@without_option
@seats_option
@seed_option
@save_option
@plain_option
@pace_option
@lang_option
def command(
    game: str | None, seed: int | None, save: Path | None, by_line: bool, pace: float | None, lang: str, **flags: Any
) -> None:
    """Play GAME with friends or bots: by default, you against bots.

    If GAME is a saved game, go on with it. With no GAME, choose one on the screen.
    """
    if game is None and not fills_screen(by_line):
        raise click.UsageError('name a GAME; "houserules list" shows them')
    if (selection := choose_to_play(game, seed, flags)) is None:
        if (table := _pick(lang)) is None:
            return
        selection = Selection(table.recipe(DISK), replace(table, seed=seed), None)
    sitting, news = take_seats(selection, flags, save)
    for line in news:
        Console(own_catalog(lang)).say(line)
    while True:
        sentences = catalog(sitting.program.recipe.bundle, lang, DISK)
        try:
            if fills_screen(by_line):
                following = _fill_screen(sitting, sentences, USUAL_PACE if pace is None else pace, lang)
            else:
                run(sitting, sentences, pace or 0)
                following = another_game(Console(sentences), sitting)
        except PlayError as failure:
            if sitting.match.over:  # it was in the next game's deal
                raise
            if (following := after_failure(Console(sentences), sitting, failure)) is None:
                raise
        else:
            if following is None:
                return
            if save := next_file(sitting):
                start_saving(following, save)
        sitting = following


def _fill_screen(sitting: Sitting, sentences: Catalog, pace: float, lang: str) -> Sitting | None:
    """Gives the next game, if people want one."""
    from houserules.ui.screen.app import TableApp
    from houserules.ui.screen.game import GameScreen

    screen = GameScreen(sitting, sentences, pace)
    TableApp(screen).open()
    if sitting.failure:
        raise sitting.failure
    leave(Console(sentences), sitting, may_ask=False)
    if screen.wish == "change":
        table = _pick(lang, same_table(sitting))
        return next_game(sitting, table) if table else None
    return next_game(sitting) if screen.wish else None


def _pick(lang: str, last: TableFile | None = None) -> TableFile | None:
    from houserules.ui.screen.app import TableApp
    from houserules.ui.screen.picker import Picker

    picker = Picker(lang, last=last)
    TableApp(picker).open()
    return picker.picked
