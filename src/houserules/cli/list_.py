"""`houserules list`: the games, or one game's options and house rules."""

from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import choose, game_options, json_language, json_option, lang_option, say, say_json, say_rows
from houserules.compile.build import settle
from houserules.compile.setup import Range, Setup
from houserules.files.disk import DISK
from houserules.lang import tree
from houserules.lang.parser import parse
from houserules.lang.typed import Option
from houserules.loader import Loader, game_names
from houserules.model.errors import RulesError
from houserules.model.limits import UNLIMITED
from houserules.model.recipe import Bundle, Recipe
from houserules.model.text import Catalog, Text, Title, spaced
from houserules.rulebook.changes import summary
from houserules.rulebook.seats import so_many
from houserules.translations.languages import catalog, catalog_for, own_catalog

Entry = dict[str, Any]


@click.command("list")
@click.argument("game", required=False)
@game_options
@json_option
@lang_option
def command(game: str | None, as_json: bool, lang: str, **flags: Any) -> None:
    """List the games, or the options and house rules of GAME."""
    lang = json_language(lang) if as_json else lang
    if game is not None:
        _list_one(choose(game, **flags).recipe, as_json, lang)
    elif any(value not in (None, ()) for value in flags.values()):
        raise click.UsageError("--with, --set and --players need a GAME")
    else:
        _list_games(as_json, lang)


def _list_games(as_json: bool, lang: str) -> None:
    games, words = [_game(name, lang) for name in game_names()], own_catalog(lang)
    if as_json:
        return say_json({"games": games})
    say_rows((game["name"], so_many(game["players"]).render(words), game["about"]) for game in games)
    say("\n" + Text('For a game\'s options and house rules, run "houserules list GAME".').render(words))


def _game(name: str, lang: str) -> Entry:
    """Read off the game's own file, since checking them all would keep people waiting."""
    loader = Loader(DISK)
    lines = parse(source := loader.game(name))[0].declarations
    seats = next(line for line in lines if isinstance(line, tree.Players))
    about = Text(next((line.text for line in lines if isinstance(line, tree.String)), ""))
    if "{" in about.template:
        about = _about(settle(Recipe(loader.bundle(source))))
    return {"name": name, "players": seats.counts, "about": about.render(catalog(Bundle(source, (), {}), lang, DISK))}


def _about(setup: Setup) -> Text:
    return next((setup.text(phrase) for phrase in setup.rules.about[setup.rules.game]), Text(""))


def _list_one(recipe: Recipe, as_json: bool, lang: str) -> None:
    setup, words = settle(recipe), catalog(recipe.bundle, lang, DISK)
    rules, options = setup.rules, setup.offered_options
    about, offered = _about(setup).render(words), Loader(DISK).house_rules_for(recipe.bundle, rules.name)
    houses = {name: _house(name, path, recipe, lang) for name, path in offered.items()}
    if as_json:
        game = {"name": rules.name, "players": [*rules.player_counts], "about": about}
        listed = [{"name": name, "about": says} for name, (_, says) in houses.items()]
        return say_json({**game, "options": [_option(setup, each, words) for each in options], "house_rules": listed})
    heading = Text("{game}, for {players}.", game=rules.name, players=so_many([*rules.player_counts]))
    say(f"{heading.render(words)} {about}".rstrip())
    heading = Text("Options, as they stand for {players} (--set OPTION=VALUE)", players=so_many([len(setup.seats)]))
    say(f"\n{heading.render(words)}")
    say_rows((_option_row(setup, option, words) for option in options), indent=2)
    say(f"\n{Text('House rules (--with NAME)').render(words)}")
    say_rows(((name, title + says) for name, (title, says) in houses.items()), indent=2)
    say("" if houses else f"  {Text('none yet').render(words)}")
    say(Text('To write your own, run "houserules new NAME --for GAME".').render(words))


def _title(name: str, words: Catalog) -> str:
    """A name in the reader's language, to stand before what is said of it; nothing if it is as it is typed."""
    return f"{Title(name).render(words)}: " if words.get(spaced(name), spaced(name)) != spaced(name) else ""


def _option(setup: Setup, option: Option, words: Catalog) -> Entry:
    value = setup.option(option)
    return {
        "name": option.name,
        "value": "unlimited" if value == UNLIMITED else setup.layout.plain(value, option.type),
        "about": setup.text(option.sentence).render(words) if option.sentence else "",
    }


def _option_row(setup: Setup, option: Option, words: Catalog) -> tuple[str, str]:
    listed = setup.describe_choices(option)
    choices = listed.render(words) if listed else ", ".join(option.type.innermost.members)
    if isinstance(bounds := setup.choices(option), Range) and words:
        choices = Text("from {low} to {high}", low=bounds[0], high=bounds[1]).render(words)
    about = _title(option.name, words) + _option(setup, option, words)["about"]
    value = setup.typed(setup.option(option), option.type)
    return f"{option.name}={value}", f"{about} ({choices})".strip() if choices else about


def _house(name: str, path: Path, recipe: Recipe, lang: str) -> tuple[str, str]:
    """Its title, and what it says."""
    loader, bundle = Loader(DISK), recipe.bundle
    try:
        house = loader.read(path)
        alone = loader.with_houses(bundle._replace(houses=()), [house])
        setup, words = settle(Recipe(alone, recipe.players)), catalog(alone, lang, DISK)
    except RulesError as error:
        fault = next(each for each in error.diagnostics if each.severity == "error")
        return "", Text("Cannot be played at this table: {reason}", reason=fault.problem).render(
            catalog_for(fault, lang, DISK)
        )
    return _title(name, words), " ".join(each.render(words) for each in summary(setup, setup.rules.houses[-1]).values())
