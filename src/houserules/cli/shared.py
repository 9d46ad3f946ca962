"""The arguments and flags that commands have in common, and the table that they add up to."""

import json
import os
import re
import shutil
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from houserules.files.disk import DISK
from houserules.files.names import as_saved, kind_of
from houserules.loader import game_names, is_path
from houserules.model import limits
from houserules.model.errors import refuse
from houserules.model.message import Message, any_of
from houserules.model.recipe import Recipe
from houserules.model.source import outside
from houserules.model.words import did_you_mean, fold, listing, option_key, printable
from houserules.tablefile.file import TableFile, is_table_file
from houserules.translations.languages import ENGLISH, LANGUAGES, default_language, is_translation

F = TypeVar("F", bound=Callable[..., Any])

_NARROWEST, _WIDEST = 30, 120


def _check_settings(context: click.Context, flag: click.Parameter, settings: tuple[str, ...]) -> tuple[str, ...]:
    for setting in settings:
        if "=" not in setting.strip()[1:]:
            raise click.BadParameter(f"{setting!r} is not OPTION=VALUE")
    return settings


def _check_seed(context: click.Context, flag: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and not -limits.NUMBER - 1 <= seed <= limits.NUMBER:
        raise click.BadParameter("it is past the limit of 64 bits")
    return seed


def _keep_language(context: click.Context, flag: click.Parameter, lang: str) -> str:
    """For `main`, which tells of any error that ends the command."""
    context.ensure_object(dict)["lang"] = lang
    return lang


def json_language(lang: str) -> str:
    """Programs read JSON, so it does not change with the locale."""
    is_unasked = click.get_current_context().get_parameter_source("lang") is click.core.ParameterSource.DEFAULT
    return ENGLISH if is_unasked else lang


with_option = click.option(
    "--with", "houses", multiple=True, metavar="HOUSE_RULE", help="A house rule's name or path. Repeatable."
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="OPTION=VALUE",
    callback=_check_settings,
    help="Set one of the game's options. Repeatable.",
)
players_option = click.option("--players", type=int, metavar="N", help="How many play.")
seats_option = click.option(
    "--seats",
    metavar="SEAT,...",
    help="Who sits where: NAME, bot, bot:LEVEL or NAME:LEVEL (easy, normal, hard), as in Ana,Luis,bot:hard.",
)
seed_option = click.option(
    "--seed", type=int, callback=_check_seed, metavar="N", help="Fix all chance, so that a run can be repeated."
)
lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=default_language,
    callback=_keep_language,
    help="The language. Default: from the locale.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def trace_options(command: F) -> F:
    """`--trace` and `--trace-all`, as the parameter `trace`: None, "short" or "whole"."""
    short = "For each move, show what the house rules' clauses did and why, and whatever else acted."
    whole = click.option("--trace-all", "trace", flag_value="whole", help="The same, with every event and clause.")
    return click.option("--trace", "trace", flag_value="short", help=short)(whole(command))


def at_line(path: Path) -> tuple[Path, int | None]:
    """`FILE:LINE`, as `test` prints it, means the example that holds that line."""
    file, _, line = str(path).rpartition(":")
    return (Path(file), int(line)) if re.fullmatch("[0-9]{1,9}", line) and not os.path.lexists(path) else (path, None)


def game_options(command: F) -> F:
    """`--with`, `--set` and `--players`, as the parameters `houses`, `settings` and `players`."""
    return with_option(set_option(players_option(command)))


class Selection(NamedTuple):
    recipe: Recipe
    table: TableFile  # the same selection with its seed, bots and moves, ready to write
    path: Path | None  # if GAME was a table file


def choose(
    game: str,
    houses: Sequence[str] = (),
    settings: Sequence[str] = (),
    players: int | None = None,
    seed: int | None = None,
    seats: str | None = None,
) -> Selection:
    """GAME, with the flags laid over it."""
    path = Path(game) if is_path(game) and is_table_file(Path(game)) else None
    if path:
        from houserules.tablefile.read import read_table

        table = read_table(path, DISK)
    else:
        _check_not_a_file(game)
        table = TableFile(Path(game) if is_path(game) else game, spans={(): outside(game or "GAME")})
    table = table.with_houses(houses)
    spans, options = dict(table.spans), dict(table.options)
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        options = {other: kept for other, kept in options.items() if option_key(other) != option_key(name)}
        options[name], spans["options", name] = value, outside(f"--set {setting}")
    if seats is not None:
        names, bots = read_seats(seats)
        if players not in (None, len(names)):
            raise click.UsageError(f"--seats names {len(names)} seats, but --players is {players}")
        table, spans["players",] = replace(table, players=names, bots=bots), outside("--seats")
    elif players is not None and players != (
        len(table.players) if isinstance(table.players, Sequence) else table.players
    ):
        table, spans["players",] = replace(table, players=players, bots={}), outside(f"--players {players}")
    table = replace(table, options=options, seed=table.seed if seed is None else seed, spans=spans)
    return Selection(table.recipe(DISK), table, path and as_saved(path, DISK))


def _check_not_a_file(game: str) -> None:
    """Say so if a name that is no bundled game's is that of a file here, without its extension."""
    if not is_path(game) and fold(game) not in game_names():
        for file in filter(_is_file, (f"{game}.yaml", f"{game}.rules", f"./{game}")):
            hint = Message('for your own file, write "{file}"', file=file)
            raise refuse(outside(game), "unknown-file", Message('there is no game called "{name}"', name=game), hint)


def _is_file(name: str) -> bool:
    return os.path.isfile(as_saved(Path(name), DISK))


def read_seats(text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    """`Ana,bot,bot:hard` as the players' names and, by name, the kind of each bot."""
    from houserules import bots

    seats = [
        (name.strip(), colon, fold(kind.strip())) for name, colon, kind in (s.partition(":") for s in text.split(","))
    ]
    taken = {fold(name) for name, _, _ in seats}
    free = (f"Bot{number}" for number in count(1) if f"bot{number}" not in taken)
    names, kinds = [], {}
    for name, colon, kind in seats:
        if colon and kind not in bots.NAMES:
            hint = did_you_mean(kind, bots.NAMES) or f"the kinds are {listing(bots.NAMES)}"
            raise click.BadParameter(f"there is no bot {kind!r}; {hint}", param_hint="--seats")
        names.append(next(free) if fold(name) == "bot" else name)
        if colon or fold(name) == "bot":
            kinds[names[-1]] = kind or bots.DEFAULT
    return tuple(names), kinds


def files_in(paths: Iterable[Path], suffixes: Sequence[str]) -> list[Path]:
    """The files named, and those of these kinds under the folders named, but for hidden ones and translations."""
    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):  # if that cannot be told, reading it will say why
            found.append(path)
            continue
        inside = [
            each
            for each in sorted(path.rglob("*"))
            if kind_of(each) in suffixes
            and not any(part.startswith(".") for part in each.relative_to(path).parts)
            and not is_translation(each)
            and not os.path.isdir(each)
        ]
        if not inside:
            raise refuse(
                outside(str(path)),
                "unreadable-file",
                Message("this folder has no {kinds} files", kinds=any_of(suffixes)),
            )
        found += inside
    return list(dict.fromkeys(found))


def say(text: object = "") -> None:
    """Print a line that may hold users' text."""
    print(printable(str(text)), flush=True)  # not click.echo, which sends UTF-8 to a terminal that is set to ASCII


def say_rows(rows: Iterable[Sequence[str]], indent: int = 0) -> None:
    """Print columns. The last one wraps, to the width of the terminal."""
    rows = list(rows)
    widths = [max(len(cell) * (len(cell) <= _NARROWEST) for cell in column) for column in zip(*rows, strict=True)]
    for *heads, last in rows:
        start = " " * indent + "".join(f"{head:{width}}  " for head, width in zip(heads, widths, strict=False))
        if len(start) > (margin := indent + sum(widths[:-1]) + 2 * len(heads)):  # one long head moves no column
            say(start.rstrip())
            start = " " * margin
        room = max(_NARROWEST, min(shutil.get_terminal_size((100, 24)).columns, _WIDEST) - len(start))
        say(
            start + f"\n{' ' * len(start)}".join(textwrap.wrap(last, room, break_on_hyphens=False))
            if last
            else start.rstrip()
        )


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, default=float))
