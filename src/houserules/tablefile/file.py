"""What a table file says, as a plain value: agreed rules, an example or a saved game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from houserules.files.names import RULES, kind_of
from houserules.files.store import Store
from houserules.loader import Loader, is_path
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.message import Message
from houserules.model.recipe import Bundle, Given, Recipe
from houserules.model.source import Route, Source, Span, outside

FORMAT = 3  # of a saved game. Any other table file is written in the oldest format that can hold it.
FIRST_RELEASE = "1.0.0"
SUFFIXES = (".yaml", ".yml")

# A list of moves that is cut short still reads as YAML. A save that has the first line must have the last.
SAVE_BEGINS = '# A saved game. "houserules play" goes on with it, and "houserules replay" shows it.'
SAVE_ENDS = "# The saved game ends here."
SCHEMA_COMMENT = "# yaml-language-server: $schema="

# A bundled name, or a path from the working folder. Only the file itself spells paths from its own folder.
Reference = str | Path
# Values stay as they were typed: only the game knows whether `No` is a player or an answer.
Words = str | Sequence[str]


class Made(NamedTuple):
    """A whole move, as typed."""

    player: str
    move: str


class Refused(NamedTuple):
    """A move that must be illegal now; `because` names the rule that must forbid it."""

    player: str
    move: str
    because: str | None = None


class Expected(NamedTuple):
    facts: Mapping[str, Words]


class TableEvent(NamedTuple):
    """Something that happened at the table between two moves. It is for the record, and changes no card."""

    what: Literal["lent", "returned", "taken", "moved", "freed", "undo", "hint", "failed", "mended", "rules", "file"]
    player: str = ""  # whose seat it concerns
    by: str = ""  # who did it, if that is somebody else
    detail: str = ""  # a move's word, the names of house rules, or a file's name


Entry = Made | Refused | Expected | TableEvent


class EarlierRules(NamedTuple):
    """The rules that a saved game was played by before they were changed."""

    last_round: int | None  # the last that they hold for; None if they hold to the end
    houses: Sequence[Reference]
    options: Mapping[str, Words]
    rules: Bundle
    first_release: bool = False  # see `Recipe`


class Comment(NamedTuple):
    above: Route  # the entry that it is about
    text: str  # with its "#"


@dataclass(frozen=True)
class TableFile:
    """One YAML document. Change it with `dataclasses.replace`."""

    game: Reference
    houses: Sequence[Reference] = ()
    options: Mapping[str, Words] = field(default_factory=dict)
    players: int | Sequence[str] | None = None
    bots: Mapping[str, str] = field(default_factory=dict)  # a bot's kind, by its player's name
    seed: int | None = None
    deal: Sequence[Mapping[str, Sequence[str]]] = ()  # one a round
    moves: Sequence[Entry] = ()
    title: str = ""
    release: str = ""  # that wrote a saved game
    earlier_rules: Sequence[EarlierRules] = field(default=(), compare=False)  # the oldest first
    rules: Bundle | None = field(default=None, compare=False)  # a saved game's own copy
    start: Mapping[str, Words] = field(default_factory=dict)  # vars to set for the first round
    rounds_before: int = 0  # that were dealt from the seed before this file's first
    comments: Sequence[Comment] = field(default=(), compare=False)  # to write. `comments_of` reads them.
    spans: Mapping[Route, Span] = field(default_factory=dict, compare=False, repr=False)

    @property
    def is_dealt(self) -> bool:
        """Whether it sets out cards or moves, and so is a game to go on with, and not only rules to agree on."""
        return bool(self.moves or self.deal or self.start)

    def at(self, *route: str | int) -> Span:
        """Where a part was given, such as `at("moves", 3)`; failing that, the nearest part that holds it."""
        holders = (route[:end] for end in range(len(route), -1, -1))
        return next((self.spans[each] for each in holders if each in self.spans), outside(str(self.game)))

    def with_houses(self, houses: Sequence[str]) -> "TableFile":
        """With the house rules that `--with` adds."""
        spans = dict(self.spans)
        for index, house in enumerate(houses, len(self.houses)):
            spans["with", index] = outside(f"--with {house}")
        added = [Path(house) if is_path(house) else house for house in houses]
        return replace(self, houses=(*self.houses, *added), spans=spans)

    def bundle(self, store: Store) -> Bundle:
        """The text to play by. A saved game reads only the house rules that were added after its own."""
        loader, saved = Loader(store), self.rules
        game = saved.game if saved else self._find(("game",), loader.game, self.game)
        kept = saved.houses if saved else ()
        added = [
            self._find(("with", index), loader.house, house, game)
            for index, house in enumerate(self.houses)
            if index >= len(kept)
        ]
        return loader.with_houses(saved, added) if saved else loader.bundle(game, added)

    def _find(self, route: Route, find: Callable[..., Source], *what: Reference | Source) -> Source:
        place = self.at(*route)
        try:
            return find(*what, place=place)
        except RulesError as error:
            [fault] = error.diagnostics
            if fault.span == place or not place.source.text:
                raise
            raise RulesError([replace(fault, related=((place, Message("named here")),))]) from None

    def blamed(self, fault: Diagnostic) -> Diagnostic:
        """An error in the rules, with this file named too if it is not yet: it may be its choices that are at fault."""
        here = self.at("options" if self.options else "with")
        places = (fault.span, *(span for span, _ in fault.related))
        if fault.severity != "error" or not here.source.text or any(span.source is here.source for span in places):
            return fault
        return replace(fault, related=(*fault.related, (here, Message("with this table"))))

    def recipe(self, store: Store) -> Recipe:
        players = None if self.players is None else Given(self.players, self.at("players"))
        options = {name: Given(value, self.at("options", name)) for name, value in self.options.items()}
        return Recipe(self.bundle(store), players, options)


def is_table_file(path: Path) -> bool:
    """Whether a path that a person gave means a table file. Only `.rules` does not."""
    return kind_of(path) != RULES
