"""From a recipe to a program, a stage at a time: check, settle, compile."""

import unicodedata
from collections.abc import Sequence

from houserules.compile.setup import Setup
from houserules.lang.rules import Rules, analyse
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, any_of
from houserules.model.recipe import Bundle, Given, Recipe
from houserules.model.source import Span
from houserules.model.words import printable
from houserules.runtime.program import Program

_LONGEST_NAME = 40
_MOST_NAME_WORDS = 6


def checked(bundle: Bundle) -> Rules:
    """The checked rules, or a `RulesError`."""
    rules, diagnostics = analyse(bundle)
    if rules is None or any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise RulesError(diagnostics)
    return rules


def settle(recipe: Recipe, rules: Rules | None = None) -> Setup:
    """The seats, options and deck, with no code generated. Pass `rules` if the bundle has been checked already."""
    rules = rules or checked(recipe.bundle)
    return Setup(rules, seat_names(rules, recipe.players), recipe)


def build(recipe: Recipe, rules: Rules | None = None, traced: bool = False, explained: bool = False) -> Program:
    """A `traced` program also records what the rules do, and each round's closing table.

    One that is `explained` is traced, and records all that `Match.trace` needs too. It is many times slower.
    """
    from houserules.compile.compiler import compile_game  # here, so that a check that plays nothing starts sooner

    setup = settle(recipe, rules)
    try:
        return compile_game(setup, traced, explained)
    except (RecursionError, SyntaxError, MemoryError):  # Python's own limits on nesting
        raise refuse(
            setup.rules.game.header.span, "limit", Message("these rules are nested too deeply to compile")
        ) from None


def seat_names(rules: Rules, players: Given | None) -> list[str]:
    value, span = players or (rules.usual_players, rules.players_span)
    if isinstance(value, bool | str) or not isinstance(value, int | Sequence):
        raise refuse(span, "bad-players", Message("the players are a number, or a list of names"))
    count, allowed = value if isinstance(value, int) else len(value), rules.player_counts
    if count not in allowed:
        message = Message(
            "{game} is for {least} to {most} players, not {count}",
            game=rules.name,
            least=allowed[0],
            most=allowed[-1],
            count=count,
        )
        if len(allowed) == 1 or len(allowed) <= allowed[-1] - allowed[0]:
            only = any_of(map(str, allowed))
            message = Message("{game} is for {only} players, not {count}", game=rules.name, only=only, count=count)
        hint = Message("the limit for any game is {limit}", limit=limits.PLAYERS) if count > limits.PLAYERS else None
        raise RulesError([Diagnostic(span, "bad-players", message, hint)])
    if isinstance(value, int):
        return [f"P{number}" for number in range(1, count + 1)]
    names: dict[str, str] = {}
    for name in (tidy_name(each, span) for each in value):
        if name.casefold() in names:
            raise refuse(span, "bad-players", Message('two players are called "{name}"', name=name))
        names[name.casefold()] = name
    return list(names.values())


def tidy_name(given: object, span: Span) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(str(given))).split())
    if not isinstance(given, str) or not name[:1].isalpha():
        raise refuse(
            span,
            "bad-players",
            Message('a name starts with a letter, and "{name}" does not', name=name[:_LONGEST_NAME]),
        )
    if len(name) > _LONGEST_NAME or len(name.split()) > _MOST_NAME_WORDS:
        raise refuse(
            span,
            "limit",
            Message(
                "the limit for a name is {letters} characters in {words} words",
                letters=_LONGEST_NAME,
                words=_MOST_NAME_WORDS,
            ),
        )
    if "," in name or ":" in name:
        raise refuse(span, "bad-players", Message('a name cannot have "," or ":" in it, as "{name}" does', name=name))
    return name
