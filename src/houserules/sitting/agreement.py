"""What a group has chosen in the picker so far, what else it could choose, and whether that can be played."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from houserules import bots
from houserules.compile.build import build, checked, settle
from houserules.compile.setup import Range, Setup
from houserules.files.disk import DISK
from houserules.files.names import as_named, rule_files
from houserules.lang import tree
from houserules.lang.parser import parse
from houserules.loader import Loader, game_names, is_for
from houserules.model import limits, types
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.recipe import Given, Recipe
from houserules.model.text import Catalog, Name, Text
from houserules.model.words import option_key
from houserules.rulebook.changes import summary
from houserules.tablefile.file import Reference, TableFile
from houserules.translations.languages import ENGLISH, catalog

PERSON = ""  # in place of a bot's kind
_MOST_FILES = 100


@dataclass(eq=False)
class Seat:
    name: str  # empty until somebody types one
    kind: str

    @property
    def kinds(self) -> dict[str, Text]:
        """Who can be chosen for it: a person, the levels, and any other bot that a table file has put there."""
        levels = Text("easy bot"), Text("normal bot"), Text("hard bot")
        kinds = {PERSON: Text("person"), **dict(zip(bots.LEVELS, levels, strict=True))}
        return kinds if self.kind in kinds else kinds | {self.kind: Text("bot: {kind}", kind=self.kind)}


class OptionField(NamedTuple):
    name: str
    about: Text | None
    usual: str  # its value if nobody sets it
    words: tuple[str, ...]  # all that it can be, if they are few and have names
    bounds: tuple[object, object] | None


def own_files(folder: Path) -> Iterator[tuple[Path, tree.Header]]:
    """The rule files in a folder, so that people's own games and house rules are on offer too."""
    with suppress(OSError):
        for path in islice(rule_files(folder, DISK), _MOST_FILES):
            with suppress(RulesError):
                if header := parse(Loader(DISK).read(path))[0].header:
                    yield path, header


def house_name(house: Reference) -> str:
    return as_named(Path(house)).stem


def seats_of(table: TableFile) -> list[Seat]:
    return (
        [Seat(name, table.bots.get(name, PERSON)) for name in table.players]
        if isinstance(table.players, Sequence)
        else []
    )


def games(folder: Path) -> list[Reference]:
    return [*game_names(), *(path for path, header in own_files(folder) if header.role == "game")]


class Agreement:
    """Raises `RulesError` if the game alone cannot be loaded."""

    def __init__(self, game: Reference, lang: str, folder: Path, seats: list[Seat]) -> None:
        loader = Loader(DISK)
        self.game = game
        source = loader.game(game)
        bundle = loader.bundle(source)
        rules = checked(bundle)
        self._setup = settle(Recipe(bundle), rules)
        self.name = rules.name
        self.player_counts = rules.player_counts
        self.usual_players = rules.usual_players
        self._about = [self._setup.text(phrase) for phrase in rules.about[rules.game][:1]]
        self._own_says = cache(_says)  # the files may have been edited by the next game
        self._settled_for: object = None
        self._compiled_for: object = None
        self.catalog: Catalog = catalog(bundle, lang, DISK)
        beside = {path.resolve() for path in Loader(DISK).house_files(source).values()}
        own = [
            path
            for path, header in own_files(folder)
            if header.role == "house" and path.resolve() not in beside and is_for(header, rules.name, bundle)
        ]
        self.offered: list[Reference] = [*own, *Loader(DISK).house_rules_for(bundle, rules.name)]
        self.lang = lang
        self.houses: list[Reference] = []
        self.options: dict[str, str] = {}
        self.seats = list(seats)
        self.resize(max([rules.usual_players, *(n for n, seat in enumerate(seats, 1) if seat.kind == PERSON)]))

    def take_over(self, table: TableFile) -> None:
        """Start from the house rules and options of a table of this game, and just its seats."""
        offered = {house_name(house): house for house in self.offered}
        self.houses = [offered.get(house_name(house), house) for house in table.houses]
        self.offered = [*dict.fromkeys([*self.houses, *self.offered])]
        known = {option_key(setting.name): setting.name for setting in self.settings()}
        self.options = {
            known.get(option_key(name), name): words if isinstance(words, str) else ", ".join(words)
            for name, words in table.options.items()
        }
        self.seats = seats_of(table)

    def says(self, house: Reference, lang: str) -> tuple[str, str]:
        """A house rule's name and what it does, in a language."""
        is_own = isinstance(self.game, Path) or isinstance(house, Path)
        return (self._own_says if is_own else _bundled_says)(self.game, house, lang)

    @property
    def description(self) -> list[Text]:
        """What the game is about, and how many play it."""
        least, most = self.player_counts[0], self.player_counts[-1]
        seats = Text("Players: {least} to {most}.", least=least, most=most)
        return [*self._about, seats if least < most else Text("Players: {count}.", count=most)]

    def resize(self, seats: int) -> None:
        seats = max(self.player_counts[0], min(self.player_counts[-1], seats))
        self.seats = [*self.seats, *(Seat("", bots.DEFAULT) for _ in range(limits.PLAYERS))][:seats]

    def toggle(self, house: Reference) -> None:
        if house in self.houses:
            self.houses.remove(house)
        else:
            self.houses.append(house)

    def names(self) -> list[str]:
        """A seat with no name typed is called as on the command line."""
        taken = {seat.name.strip().casefold() for seat in self.seats}

        def free(stem: str) -> Iterator[str]:
            return (name for number in count(1) if (name := f"{stem}{number}").casefold() not in taken)

        for_people, for_bots = free("P"), free("Bot")
        return [seat.name.strip() or next(for_people if seat.kind == PERSON else for_bots) for seat in self.seats]

    def table(self) -> TableFile:
        names = self.names()
        kinds = {name: seat.kind for name, seat in zip(names, self.seats, strict=True) if seat.kind != PERSON}
        known = {setting.name for setting in self.settings()}
        options = {name: value for name, value in self.options.items() if value and name in known}
        return TableFile(self.game, tuple(self.houses), options, names, kinds)

    def settings(self) -> list[OptionField]:
        """The options as the house rules and the number of seats leave them."""
        key = tuple(self.houses), len(self.seats)
        if key != self._settled_for:
            self._settled_for = key
            with suppress(RulesError):
                recipe = TableFile(self.game, key[0], players=key[1]).recipe(DISK)
                self.catalog = catalog(recipe.bundle, self.lang, DISK)
                self._setup = settle(recipe)
        return list(_settings(self._setup))

    def faults(self) -> list[Diagnostic]:
        """Why this cannot be played, if it cannot."""
        try:
            recipe = self.table().recipe(DISK)
            rules = checked(recipe.bundle)
            texts = [unit.file.source.text for unit in rules.units]
            if (key := (texts, len(self.seats), dict(self.options))) == self._compiled_for:
                settle(recipe, rules)  # only the names can be at fault
            else:
                build(recipe, rules)
                self._compiled_for = key
            catalog(recipe.bundle, self.lang, DISK)
        except RulesError as error:
            return errors(error)
        return []

    def at_odds(self, faults: list[Diagnostic]) -> set[Reference]:
        """The ticked house rules that these faults point into."""
        places = [span for fault in faults for span in (fault.span, *(span for span, _ in fault.related))]
        files = {as_named(span.source.path).stem for span in places if span.source.path}
        return {house for house in self.houses if house_name(house) in files}


def _says(game: Reference, house: Reference, lang: str) -> tuple[str, str]:
    """The house rule is checked on its own for this."""
    name = house.name if isinstance(house, Path) else house
    with suppress(RulesError):  # ticking it will say what is wrong
        bundle = TableFile(game, [house]).bundle(DISK)
        rules, words = checked(bundle), catalog(bundle, lang, DISK)
        for players in (rules.usual_players, *rules.player_counts):
            with suppress(RulesError):
                setup = settle(Recipe(bundle, Given(players, rules.players_span)), rules)
                about = " ".join(text.render(words) for text in summary(setup, rules.houses[-1]).values())
                return Name(name).render(words), about
    return name, ""


_bundled_says = cache(_says)


def fault_text(fault: Diagnostic, clashing: Collection[Reference], lang: str) -> object:
    """Diagnostics are in English. A clash is what a family will meet, so that much is said in its language."""
    if fault.code == "conflict" and len(clashing) > 1 and lang != ENGLISH:
        names, reason = [*map(Name, sorted(map(house_name, clashing)))], Text(fault.reason or fault.message)
        return Text("✗ {rules} cannot be played together: {reason}", rules=names, reason=reason)
    hint = f" ({fault.hint})" if fault.hint and "--" not in fault.hint else ""  # a flag is of no use on a screen
    return f"✗ {fault.message}{hint}"


def table_files(folder: Path, game: str) -> Iterator[Path]:
    """Names under which an agreement could be kept, the best first."""
    return (folder / f"{game}-table{f'-{n}' * (n > 1)}.yaml" for n in count(1))


def errors(error: RulesError) -> list[Diagnostic]:
    return [diagnostic for diagnostic in error.diagnostics if diagnostic.severity == "error"]


def _settings(setup: Setup) -> Iterator[OptionField]:
    for option in setup.options:
        if option.named.private:
            continue
        choices, kind = setup.choices(option), option.type
        words = ("yes", "no") if kind == types.FLAG else kind.members
        if choices and not isinstance(choices, Range) and not kind.item:
            words = tuple(setup.typed(choice, kind) for choice in choices)
        about = setup.text(option.sentence) if option.sentence else None
        bounds = choices if isinstance(choices, Range) else None
        yield OptionField(option.name, about, setup.typed(setup.option(option), kind), words, bounds)
