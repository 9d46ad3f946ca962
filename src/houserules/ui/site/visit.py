"""The site's room with its only device, and how a game, a table file or a saved game is opened in it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from houserules import bots
from houserules.compile.cache import compiled
from houserules.engine import Program
from houserules.lang.tree import Header
from houserules.loader import is_for, name_of
from houserules.model.text import Text, sentences
from houserules.room import games
from houserules.room.devices import Device
from houserules.room.restart import Command, open_room
from houserules.room.room import Room, Settings
from houserules.room.room_store import RoomKeeper, read_state
from houserules.room.runner import Result, Runner
from houserules.room.seats import PERSON, Seat
from houserules.sitting.loading import resume, sit_down
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import Reference, TableFile
from houserules.tablefile.torn import read_even_if_torn
from houserules.ui.site.store import BrowserStore

SEE_TROUBLE = Text("What went wrong")


class Download(NamedTuple):
    name: str
    data: bytes


class Visit:
    """It opens as it was left, however long ago. `lang` is for a first visit, and `url` is the site's own."""

    def __init__(self, store: BrowserStore, runner: Runner, url: str, lang: str) -> None:
        self.store = store
        self.url = url
        self.trouble: object = None  # the last that was reported. It may name a hidden card.
        self.downloads: list[Download] = []  # that the page has yet to be given
        self._is_open = False
        see_report = Text('Under More, "{button}" says why.', button=SEE_TROUBLE)
        settings = Settings(saves_always=True, saves_beside_last=False, report=self._note, see_report=see_report)
        self.room = room = Room(store, runner, settings)
        self.keeper = RoomKeeper(room, path := store.home / "tables" / "site.json")
        room.lobby.new_seats = bots.DEFAULT
        command = Command(lambda: room.seats.append(Seat()), follows_files=False)
        try:
            open_room(room, self.keeper, read_state(store, path, expires=False), command)
        except Exception as error:  # Whatever is wrong with what was kept, its visitor must get to their files.
            self.trouble, room.game, room.seats[:] = error, None, [Seat()]
        self.device = next(iter(room.devices), None) or room.devices.add(Device(lang, is_host=True))
        self.device.patience = math.inf  # It keeps nobody else waiting.
        self._is_open = True
        if self.trouble and not room.game:
            self.device.tell(room.settings.reported(Text("That game cannot be opened.")), alarm=True)

    def _note(self, news: object) -> None:
        """News of where files are kept is of no use here. While the room is being opened, all news is of trouble."""
        if isinstance(news, Exception) or not self._is_open:
            self.trouble = news

    def leave_game(self) -> None:
        """For the lobby. Any seed that a table file has fixed is for that table alone."""
        self.keeper.set_game_aside()
        self.room.settings.seed = self.trouble = None

    def choose_game(self, game: Reference) -> None:
        self.leave_game()
        if game != self.room.lobby.game:
            self.room.lobby.choose_game(game)

    def can_tick(self, header: Header) -> bool:
        """Whether a rule file is a house rule for the game that is chosen in the lobby."""
        recipe = None if self.room.game else self.room.lobby.verdict.recipe
        return (
            header.role == "house" and recipe is not None and is_for(header, name_of(recipe.bundle.game), recipe.bundle)
        )

    def open_file(self, path: Path, finished: Callable[[bool], None]) -> None:
        """A table file or a saved game. That is slow work, so `finished` is told later whether it could be done."""

        def done(result: Result[Callable[[], None]]) -> None:
            try:
                result()()
            except Exception as error:
                self.trouble = error
                finished(False)
            else:
                finished(True)
            self.room.update()

        self.room.runner.submit(partial(self._read, path), done)

    def _read(self, path: Path) -> Callable[[], None]:
        """Gives what is left to do once the file has been read."""
        table = read_even_if_torn(path, self.store)
        if table.rules:
            return partial(self._play, *resume(path, self.store))
        if table.is_dealt:
            return partial(self._play, sit_down(table, self.store), ())
        return partial(self._set_lobby, table, compiled(table.recipe(self.store), traced=True))

    def _play(self, sitting: Sitting, news: Sequence[Text]) -> None:
        if self.room.game and not self.room.game.sitting.match.over:
            news = [*news, Text('The game that was under way is saved. It is under "Your files".')]
        self.leave_game()
        if sitting.save is None:
            games.start_saving(self.room, sitting)
        # A bot's seat has no name of its own, so that it can be taken away for a game with fewer players.
        names = enumerate(sitting.names)
        self.room.seats[:] = [Seat() if at in sitting.bots else Seat(name, holder=self.device) for at, name in names]
        self.room.open_game(sitting)
        if news:
            self.device.tell(sentences(news))

    def _set_lobby(self, table: TableFile, program: Program) -> None:
        """A table that says nothing of who plays is for those who are seated already."""
        room = self.room
        self.leave_game()
        if table.bots or isinstance(table.players, Sequence):
            games.set_lobby(room, table, program)
            for seat in room.seats:
                seat.holder = self.device if seat.name and seat.kind == PERSON else None
        else:
            room.lobby.start_from(table)
            room.seats.resize(len(program.players), bots.DEFAULT)
            room.settings.seed = table.seed
