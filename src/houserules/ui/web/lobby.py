"""The rules and seats that a group is settling on, and who has agreed to them."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from houserules import bots
from houserules.compile.build import tidy_name
from houserules.files.disk import DISK
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Error, RulesError
from houserules.model.recipe import Recipe
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.sitting.agreement import PERSON, Agreement, Seat, errors, games, table_files
from houserules.tablefile.file import Reference, TableFile
from houserules.tablefile.write import write_table
from houserules.translations.languages import ENGLISH


class Refusal(Error):
    """What a device has asked for cannot be done, and nothing has changed."""

    def __init__(self, text: object) -> None:
        super().__init__(text)
        self.text = text


def is_empty(seat: Seat) -> bool:
    return seat.kind == PERSON and not seat.name


class Lobby:
    """Call `judge` after any change. `seats` stay as they are while a game is played."""

    def __init__(self, folder: Path, table: TableFile, seats: list[Seat]) -> None:
        self.folder = folder
        self.games = [*dict.fromkeys([*games(folder), table.game])]
        self.game = table.game
        self.seats = seats
        self.agreed: set[Seat] = set()
        self.version = 0  # of the rules, to which somebody agrees
        self.agreement: Agreement | None = None  # None if the game's own file is at fault
        self.recipe: Recipe | None = None  # the very text that is on show, whatever becomes of its files
        self.faults: list[Diagnostic] = []
        self.rules = ""  # a digest of that text and the options
        self._open(table)
        self.judge()

    def _open(self, table: TableFile) -> None:
        self.game = table.game
        try:
            self.agreement = Agreement(table.game, ENGLISH, self.folder, [])
        except RulesError as error:
            self.agreement, self.faults = None, errors(error)
        else:
            self.agreement.take_over(table)

    def judge(self) -> None:
        """Any change of the rules, on disk too, asks everybody again."""
        self.recipe = None
        if agreement := self.agreement:
            agreement.seats = self.seats
            self.faults = agreement.faults()
            with suppress(RulesError):
                self.recipe = agreement.table().recipe(DISK)
        rules = ""
        if recipe := self.recipe:
            sources = recipe.bundle.game, *recipe.bundle.houses, *recipe.bundle.libraries.values()
            said = [source.text for source in sources], sorted(self.table.options.items())
            rules = hashlib.sha256(ascii(said).encode()).hexdigest()
        if rules != self.rules:
            self.rules, self.agreed, self.version = rules, set(), self.version + 1

    @property
    def table(self) -> TableFile:
        return self.agreement.table() if self.agreement else TableFile(self.game)

    @property
    def names(self) -> list[str]:
        return self.agreement.names() if self.agreement else [seat.name for seat in self.seats]

    @property
    def most(self) -> int:
        return self.agreement.player_counts[-1] if self.agreement else limits.PLAYERS

    # ---- The rules

    def choose_game(self, game: Reference) -> None:
        self._open(TableFile(game))
        self.lay_seats()

    def keep(self) -> Path:
        """Write the agreement to a new table file."""
        assert self.agreement
        path = next(path for path in table_files(self.folder, self.agreement.name) if not os.path.lexists(path))
        table = self.table
        try:
            write_table(path, replace(table, players=len(self.seats), bots={}) if self.empty else table, DISK)
        except RulesError as error:
            raise Refusal(error.diagnostics[0].message) from None
        return path

    # ---- The seats

    @property
    def empty(self) -> list[Seat]:
        return [*filter(is_empty, self.seats)]

    def lay_seats(self) -> None:
        """As many as the game usually has, as far as that moves nobody who has a name."""
        usual = self.agreement.usual_players if self.agreement else 0
        spare = [seat for seat in self.seats if not seat.name]
        while len(self.seats) > usual and spare:
            self.seats.remove(spare.pop())
        self.seats += [Seat("", PERSON) for _ in range(usual - len(self.seats))]

    def good_name(self, typed: str, but_for: Seat | None = None, taken: Sequence[str] = ()) -> str:
        try:
            name = tidy_name(typed, outside("name"))
        except RulesError:
            raise Refusal(Text('A name starts with a letter, is short, and has no "," or ":".')) from None
        if fold(name) in map(fold, [*taken, *(seat.name for seat in self.seats if seat is not but_for)]):
            raise Refusal(Text("Somebody here is called {player} already.", player=name))
        return name

    def seat_for(self, name: str) -> Seat:
        """An empty one, or a new one, or at a full table a bot's. Failing that the host must choose another game."""
        spare = [seat for seat in self.seats if not seat.name and len(self.seats) >= self.most]
        if seat := next(iter(self.empty + spare), None):
            seat.name, seat.kind = name, PERSON
            return seat
        if len(self.seats) >= limits.PLAYERS:
            raise Refusal(Text("Every seat is taken. You can watch."))
        self.seats.append(Seat(name, PERSON))
        return self.seats[-1]

    def add_seat(self) -> None:
        self.seats.append(Seat("", PERSON))

    def fill_with_bots(self) -> None:
        for seat in self.empty:
            seat.kind = bots.DEFAULT

    def move_up(self, seat: Seat) -> None:
        at = self.seats.index(seat)
        self.seats[at - 1], self.seats[at] = seat, self.seats[at - 1]
