"""Whether what has been chosen in a lobby can be played, and if so its compiled rules. Finding out is slow work."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from houserules.compile.cache import checked_once, compiled, settled_once
from houserules.compile.setup import Range, Setup
from houserules.engine import Program
from houserules.files.bundled import is_bundled_path
from houserules.files.names import as_named
from houserules.files.store import Store
from houserules.model import limits, types
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.message import verbatim
from houserules.model.recipe import Recipe
from houserules.model.text import Name, Text
from houserules.model.words import option_key
from houserules.tablefile.file import Reference, TableFile
from houserules.translations.languages import ENGLISH, catalog


class OptionField(NamedTuple):
    name: str
    about: Text | None
    usual: str  # its value if nobody sets it
    words: tuple[str, ...]  # all that it can be, if they are few and have names
    bounds: Range | None
    is_number: bool


class Verdict(NamedTuple):
    table: TableFile  # as it was chosen, but for any options that these rules do not have
    recipe: Recipe | None = None  # the very text that was read, whatever becomes of its files
    digest: str = ""  # of that text and the options, which is what people agree to
    player_counts: Sequence[int] = range(1, limits.PLAYERS + 1)
    options: Sequence[OptionField] = ()
    program: Program | None = None  # None if there are faults
    faults: Sequence[Diagnostic] = ()


def verdict_on(table: TableFile, store: Store, lang: str) -> Verdict:
    """A damaged translation into `lang` counts as a fault."""
    verdict = Verdict(table)
    with suppress(RulesError):  # The game's own options stay on show while its house rules are at fault.
        verdict = _with_options(verdict, replace(table, houses=()).recipe(store))
    try:
        recipe = table.recipe(store)
        with suppress(RulesError):
            verdict = _with_options(verdict, recipe)
        known = {option_key(field.name) for field in verdict.options}
        options = {name: value for name, value in table.options.items() if value and option_key(name) in known}
        recipe = recipe._replace(options={name: recipe.options[name] for name in options})
        content = [source.text for source in recipe.bundle.sources], sorted(options.items())
        digest = hashlib.sha256(ascii(content).encode()).hexdigest()
        verdict = verdict._replace(table=replace(table, options=options), recipe=recipe, digest=digest)
        catalog(recipe.bundle, lang, store)
        return verdict._replace(program=compiled(recipe, traced=True))
    except RulesError as error:
        return verdict._replace(faults=error.errors)


def house_name(house: Reference) -> str:
    return as_named(Path(house)).stem


def at_fault(houses: Sequence[Reference], faults: Sequence[Diagnostic]) -> set[Reference]:
    """Those of some house rules that these faults point into."""
    places = [span for fault in faults for span in (fault.span, *(span for span, _ in fault.related))]
    files = {as_named(span.source.path).stem for span in places if span.source.path}
    return {house for house in houses if house_name(house) in files}


def fault_text(fault: Diagnostic, clashing: Collection[Reference], lang: str) -> object:
    """In another language, the house rules that clash are named as that language lists them."""
    if fault.code == "conflict" and len(clashing) > 1 and lang != ENGLISH:
        names, reason = (
            [*map(Name, sorted(map(house_name, clashing)))],
            fault.problem.values.get("reason", fault.problem),
        )
        return Text("✗ {rules} cannot be played together: {reason}", rules=names, reason=reason)
    has_hint = fault.hint and "--" not in fault.hint  # A flag is of no use on a screen.
    path = fault.span.source.path
    place = (
        [Text("{file}, line {line}", file=path.name, line=fault.line), ": "]
        if path and not is_bundled_path(path)
        else []
    )
    return verbatim("✗ ", *place, fault.problem, *([" (", fault.remedy, ")"] if has_hint else []))


def _with_options(verdict: Verdict, recipe: Recipe) -> Verdict:
    """With the options as these rules have them, for this number of players or else for the usual one."""
    try:
        setup = settled_once(recipe._replace(options={}))
    except RulesError:
        setup = settled_once(Recipe(recipe.bundle))
    return verdict._replace(player_counts=checked_once(recipe.bundle).player_counts, options=[*_fields(setup)])


def _fields(setup: Setup) -> Iterator[OptionField]:
    for option in setup.offered_options:
        choices, kind = setup.choices(option), option.type
        words = ("yes", "no") if kind == types.FLAG else kind.members
        if choices and not isinstance(choices, Range) and not kind.item:
            words = tuple(setup.typed(choice, kind) for choice in choices)
        about = setup.text(option.sentence) if option.sentence else None
        bounds = choices if isinstance(choices, Range) else None
        yield OptionField(
            option.name, about, setup.typed(setup.option(option), kind), words, bounds, kind == types.NUMBER
        )
