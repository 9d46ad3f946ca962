"""`houserules show`: all that a house rule can hook, read or replace, and where each thing is defined."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

from houserules.cli.shared import choose, game_options, lang_option, say, say_rows
from houserules.compile.build import build, settle
from houserules.compile.setup import Setup
from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Constant, Named
from houserules.lang.rules import Rules
from houserules.loader import Loader
from houserules.model import types
from houserules.model.errors import refuse
from houserules.model.message import Message, suggestion
from houserules.model.source import outside
from houserules.model.words import fold, for_shell, listing
from houserules.rulebook.changes import versions

_WIDEST_HEAD = 52
_LONGEST_GIST = 200
_STRING_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|[“”][^“”"]*["”]|#.*')


class Row(NamedTuple):
    named: Named
    head: str
    sentence: t.Phrase | None = None


@click.command("show")
@click.argument("game")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@game_options
@lang_option
@click.option("--python", is_flag=True, help="Print the Python that the rules compile to instead.")
@click.option("--words", is_flag=True, help="Print the parts that a rule said in a sentence can have instead.")
def command(game: str, names: Sequence[str], python: bool, words: bool, lang: str, **flags: Any) -> None:
    """Show what a house rule for GAME can hook or replace: rules, events and values, each with its place.

    With a NAME, print that definition as it is written, and say where it is used; or print that house rule.
    """
    recipe = choose(game, **flags).recipe
    if python:
        return say(build(recipe).python().rstrip("\n"))
    if words:
        from houserules.cli.show_words import say_words

        return say_words(recipe.bundle, lang)
    setup = settle(recipe)
    if names:
        return say("\n\n".join(text for name in names for text in _definitions(setup.rules, name)))
    say(" + ".join([setup.rules.name, *(house.name for house in setup.rules.houses)]))
    if setup.layout.has_partners:
        sides = (listing(setup.seats[seat] for seat in team) for team in setup.layout.teams)
        say(f"\nSides, with {len(setup.seats)} players: team, partner, opponents, teams")
        say_rows(((side,) for side in sides), indent=2)
    for title, items in _sections(setup):
        if public := [item for item in items if not item.named.private]:
            say(f"\n{title}")
            _say_items(setup, public)
    suits = ", ".join(suit.name for suit in setup.rules.suits)
    ranks = ", ".join(_rank(rank.name, rank.alias) for rank in setup.rules.ranks if not rank.suitless)
    suitless = ", ".join(f"{rank.name}={rank.number}" for rank in setup.rules.ranks if rank.suitless)
    say("\nCards")
    say_rows([("suits", suits), ("ranks", ranks), *[("no suit", suitless)] * bool(suitless)], indent=2)
    say(f"\nTo read a definition whole: houserules show {for_shell(game)} NAME")
    say(f"To say a rule in a sentence: houserules show {for_shell(game)} --words")
    if any(Loader(DISK).is_bundled(unit.file.source) for unit in setup.rules.units):
        say(f"The bundled files are in {bundled('variants')}")


def _say_items(setup: Setup, items: Sequence[Row]) -> None:
    width = min(_WIDEST_HEAD, max(len(item.head) for item in items))
    for named, head, sentence in items:
        say(f"  {head:{width}}  {named.span.source.name}:{named.span.place[0]}")
        for meaning in filter(None, [sentence and str(setup.text(sentence)), _comment(named), _gist(named)]):
            say_rows([(meaning,)], indent=6)


def _gist(named: Named) -> str:
    """A let's formula, or the body of a step that is one line."""
    match named.definition:
        case tree.Let(value=formula) if named.name != "deck":
            text = f"= {formula.span.text}"
        case tree.Step(body=[line]) | tree.Action(body=[line]) if "\n" not in line.span.text.strip():
            text = f"does: {line.span.text}"
        case _:
            return ""
    code = _STRING_OR_COMMENT.sub(lambda part: "" if part[0].startswith("#") else part[0], text)
    return textwrap.shorten(code, _LONGEST_GIST, placeholder=" ...")


def _definitions(rules: Rules, name: str) -> Iterator[str]:
    """Each thing of this name, after all that it has replaced."""
    found = [named for named in rules.named if fold(named.name) == fold(name)]
    found = [named for named in found if not isinstance(named.definition, Constant)] or found
    if not found and (path := Loader(DISK).house_path(name, rules.game.file.source)):
        yield Loader(DISK).read(path).text.rstrip()
    elif not found:
        hint = suggestion(name, [named.name for named in rules.named if not named.private])
        raise refuse(
            outside(name),
            "unknown-name",
            Message('{game} has nothing called "{name}"', game=rules.name, name=name),
            hint,
        )
    for named in found:
        lines = []
        for version in reversed([*versions(named)]):
            span = version.definition.span
            last = span.source.locate(span.start + len(span.text.rstrip()))[0]
            written = "\n".join(span.source.line(number) for number in range(span.line, last + 1))
            lines += [f"{span.source.name}:{span.place[0]}", textwrap.indent(textwrap.dedent(written), "  ")]
        uses = (span for span, target in rules.references.items() if target is named)
        places = dict.fromkeys((span.source, span.line) for span in uses if not named.definition.span.holds(span))
        lines += [f"removed by {named.removed_by.name}"] if named.removed_by else ["used in:"] * bool(places)
        lines += [f"  {source.name}:{line + source.inset[0]}  {source.line(line).strip()}" for source, line in places]
        yield "\n".join(lines)


def _comment(named: Named) -> str:
    """What the author wrote for other authors, at the end of the definition's first line."""
    parts = _STRING_OR_COMMENT.findall(named.span.source.line(named.span.line))
    return next((part for part in parts if part.startswith("#")), "")


def _sections(setup: Setup) -> Iterator[tuple[str, list[Row]]]:
    rules = setup.rules
    yield (
        "Rules: replace rule NAME, remove rule NAME, allow ACTION despite NAME",
        [Row(rule.named, f"{rule.name}: {_clauses(rule)}".removesuffix(": "), rule.sentence) for rule in rules.rules],
    )
    for kind, title in (
        ("action", "Actions: forbid, allow, offer, before, after, instead of, replace action NAME"),
        ("step", "Steps: before, after, instead of, replace to NAME"),
    ):
        events = [(event.named, event) for event in rules.events if event.kind == kind and not event.removed]
        yield title, [Row(named, _event(event), event.sentence) for named, event in events if named]
    for sort, title in (
        (t.Zone, "Zones: after NAME grows, after NAME shrinks, replace zone NAME"),
        (t.Option, "Options: set NAME = VALUE"),
        (t.Var, "Vars: NAME = VALUE, in a clause"),
        (t.Let, "Formulas: replace let NAME"),
    ):
        values = [value for value in rules.values if type(value) is sort and value.named.kind != "enum"]
        values = [value for value in values if sort is not t.Option or value in setup.offered_options]
        yield title, [Row(value.named, _value(setup, value), value.sentence) for value in values]
    advice = [named for named in rules.named if named.kind == "advice" and not named.removed_by]
    yield "Advice to bots: replace advice NAME, remove advice NAME", [Row(named, named.name) for named in advice]
    enums = [value for value in rules.values if value.named.kind == "enum"]
    yield (
        "Enums",
        [Row(each.named, f"{each.type.innermost}: {', '.join(each.type.innermost.members)}") for each in enums],
    )


def _clauses(rule: t.Rule) -> str:
    """`forbid play, draw; after power`"""
    events: dict[str, dict[str, None]] = {}
    for clause in rule.clauses:
        events.setdefault(clause.verb.replace("instead", "instead of"), {})[clause.event.name] = None
    return "; ".join(f"{verb} {listing(names)}" for verb, names in events.items())


def _event(event: t.Event) -> str:
    notes = [", anytime"] * any(clause.rule is None for clause in event.having("offer"))
    notes += [f', typed "{event.word}"'] * (event.word != event.name)
    return event.name + _params(event.params) + "".join(notes)


def _params(params: Sequence[t.Local]) -> str:
    listed = ", ".join(f"{param.name}: {param.type}" for param in params if param is not t.ME)
    return f"({listed})" if listed else ""


def _value(setup: Setup, value: t.Value) -> str:
    each = (
        ", per team"
        if isinstance(value, t.Var) and value.per_team
        else ", per player" * (value.per_player or value.owned)
    )
    match value:
        case t.Option():
            return f"{value.name} = {setup.typed(setup.option(value), value.type)}"
        case t.Zone():
            traits = f"{', slots' * value.slots}{each}{_keys(value)}{', sorted' * bool(value.order)}"
            return f"{value.name}: {value.sight.replace('seen if', 'seen if ...')}{traits}"
        case t.Var():
            resets = {"turn": ", resets each turn", "never": ", resets never"}.get(value.resets, "")
            return f"{value.name}: {value.type}{each}{', private' * bool(value.secret_among)}{resets}"
    assert isinstance(value, t.Let)
    return f"{value.name}{_params(value.params)}: {value.type}{each}{', shown' * bool(value.label)}"


def _keys(zone: t.Zone) -> str:
    if zone.key_type == types.NUMBER:
        return f", per {zone.keys[0]}..{zone.keys[-1]}"
    return "" if zone.key_type is None else ", per suit" if zone.key_type == types.SUIT else f", per {zone.key_type}"


def _rank(name: str, alias: str) -> str:
    return name if alias in (name, "") else f"{name}={alias}"
