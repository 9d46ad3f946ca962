"""One evening's table: its devices and seats, and the lobby or the game that they are in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from houserules import bots
from houserules.files.store import Store
from houserules.model.errors import RulesError
from houserules.model.text import Text, sentences
from houserules.presenter.presenter import all_glimpsed
from houserules.room.devices import Device, Devices, new_secret
from houserules.room.live_game import LiveGame
from houserules.room.lobby import Lobby
from houserules.room.rule_changer import RuleChanger
from houserules.room.runner import Runner
from houserules.room.seats import PERSON, Seat, Seats
from houserules.room.workshop import Workshop
from houserules.sitting.save_file import CannotSave, agreed_table
from houserules.sitting.saves import where_saved
from houserules.sitting.sitting import Sitting
from houserules.translations.languages import ENGLISH
from houserules.workshop.trial.table import TrialTable

_TICK_SECONDS = 1
_OVERDUE_SECONDS = 60


@dataclass
class Settings:
    pace: float = 1
    seed: int | None = None  # for the next game, if chance is fixed
    save: Path | None = None  # the file for the next game, or the one that it is to be saved beside
    saves_always: bool = False  # whether a game for which no file is named is saved in the store's own folder
    saves_beside_last: bool = True  # whether the next game is saved beside a file that was named for the last one
    allows_hints: bool = True  # among several people. Somebody who is alone with bots can always ask
    lang: str = ENGLISH  # whose translations must be sound for a game to be dealt
    #: Shows a sentence or an error to whoever runs the room, and to no guest: an error may name a hidden card.
    report: Callable[[object], None] = field(default=lambda news: None)
    #: Tells people where that is shown.
    see_report: Text = field(default=Text("The host's terminal says why."))

    def reported(self, trouble: Text) -> Text:
        """What people are told of something that has gone wrong, once the reason has been reported."""
        return sentences([trouble, self.see_report])


class SeatRequest(NamedTuple):
    """A device's wish for a seat that only the host can give it."""

    seat: Seat
    name: str  # of the person, if they have typed one


class Room:
    """Use it from one thread, and call `update` after any change. Whatever cannot be done raises `Refusal`.

    What people can do with seats is in `room.handover`, with games in `room.games`, and with new house rules
    in `room.proposals`.
    """

    def __init__(self, store: Store, runner: Runner, settings: Settings | None = None) -> None:
        self.store = store
        self.runner = runner
        self.settings = settings or Settings()
        self.devices = Devices(runner.now)
        self.seats = Seats()
        self.lobby = Lobby(store, runner, self.seats, self.settings.lang, self.update)
        self.game: LiveGame | None = None
        self.rule_changer = RuleChanger(runner, self.tell_all, self.tell_of_refusal, self.update)
        self.workshop = Workshop(store, runner, self.update)
        self.requests: dict[Device, SeatRequest] = {}
        self.votes: dict[Seat, set[Device]] = {}  # to lend an overdue seat to a bot
        self.earlier: list[list[str]] = []  # the winners of each game that is over and cleared away
        self.join_secret = new_secret()
        self.host_secret = new_secret()
        self.edition = 0  # the last that any game has used
        self.revision = 0  # goes up with each `update`
        self.keep: Callable[[], None] = lambda: None  # saves the room's own state: see `room.room_store`
        self._shown: object = None
        self._reported: object = None
        self._save_path: Path | None = None
        self._overdue: list[Seat] = []
        self._cancel_tick = runner.call_later(_TICK_SECONDS, self._tick)

    # ---- Devices

    def admit(self, lang: str, is_host: bool = False) -> Device | None:
        """None if the room is full of devices that are in use."""
        if not self.devices.make_room(lambda device: bool(self.seats.held_by(device))):
            return None
        device = self.devices.add(Device(lang, is_host=is_host))
        self.update(device)
        return device

    def admit_terminal(self, lang: str) -> Device:
        """A terminal is the host, and holds every person's seat. It is busy until a front end shows it the table."""
        self.lobby.new_seats = bots.DEFAULT
        return self.devices.add(Device(lang, is_host=True, is_terminal=True, is_busy=True, is_covered=True))

    def hear(self, device: Device) -> None:
        """Note that a device has just asked for news or sent a tap."""
        device.heard_at, device.has_listened = self.runner.now(), True
        if not device.is_present:
            device.is_present = True
            self.update()

    def tell_all(self, text: object, alarm: bool = False) -> None:
        for device in self.devices:
            device.tell(text, alarm)

    def tell_of_refusal(self, error: RulesError | CannotSave) -> None:
        """Rules that were agreed cannot be played. Only whoever runs the room learns what is wrong with them."""
        self.settings.report(error)
        unplayable = self.settings.reported(Text("The rules cannot be played so."))
        self.tell_all(error.text if isinstance(error, CannotSave) else unplayable, alarm=True)

    def tell_hosts(self, text: object) -> None:
        for device in (device for device in self.devices if device.is_host):
            device.tell(text)

    # ---- The game

    def open_game(self, sitting: Sitting, glimpsed: Mapping[int, int] | None = None) -> None:
        """Play a game. Its seats are the room's, or else take their place. `glimpsed` is as in `Viewpoint`."""
        self.close_game()
        self.lobby.start_from(agreed_table(sitting.record, self.store))
        if len(self.seats) != len(sitting.names):
            self.seats[:] = [Seat(name) for name in sitting.names]
        for number, seat in enumerate(self.seats):
            seat.kind, seat.was_held = sitting.bots.get(number, PERSON), seat.holder is not None
        for device in self.devices:
            device.has_sat = bool(self.seats.held_by(device))
        sitting.earlier, self._save_path = self.earlier, sitting.save.path if sitting.save else None
        glimpsed = all_glimpsed(sitting) if glimpsed is None else glimpsed
        self.game = LiveGame(sitting, self.runner, self.settings.pace, self.update, glimpsed, self.edition + 1)

    def close_game(self) -> None:
        """Back to the lobby, with the game's latest rules chosen. The game stays in its file."""
        if (game := self.game) is None:
            return
        game.stop()
        self.rule_changer.stop()
        sitting, self.game, self.edition = game.sitting, None, game.edition
        if sitting.match.over:
            self.earlier = [*self.earlier, [self.seats.names[seat] for seat in sitting.match.winners]]
        if self.settings.saves_beside_last and sitting.save and not sitting.save.path.is_relative_to(self.store.home):
            self.settings.save = sitting.save.path
        self.lobby.start_from(agreed_table(sitting.record, self.store))
        for seat in self.seats:
            seat.agreed_to = ""
        self.requests.clear()
        self.tell_all(None)

    @property
    def overdue(self) -> list[Seat]:
        """The people's seats that the game has been waiting on for a minute."""
        game = self.game
        if game is None or self.runner.now() - game.still_since < _OVERDUE_SECONDS:
            return []
        return [self.seats[seat] for seat in game.sitting.match.waiting if seat in game.sitting.people]

    # ---- Change

    def update(self, *devices: Device) -> None:
        """Bring everything up to date, and wake these devices. All are woken if none is named, or the game has changed.

        The room is saved before any device is woken, so that a restart never takes back what has been shown.
        """
        for terminal in (device for device in self.devices if device.is_terminal):
            for seat in self.seats:
                seat.holder = terminal if seat.kind == PERSON else None
        for device, request in [*self.requests.items()]:
            if request.seat not in self.seats or self.devices.find(device.token) is None:
                del self.requests[device]
        if self.game:
            self._update_game(self.game)
        else:
            self.lobby.recompile()
        if self.workshop.is_in_use:
            self.workshop.update(self._trial_table(), self.lobby.files_seen, [*self.devices])
        if (overdue := self.overdue) != self._overdue:
            self.votes.clear()
        shown = self.game and (self.game.sitting.record, self.game.sitting.halt)
        if not devices or overdue != self._overdue or shown != self._shown:
            devices = tuple(sorted(self.devices, key=lambda device: not self.seats.held_by(device)))
        self._shown, self._overdue = shown, overdue
        self.revision += 1
        self.keep()
        for device in devices:
            device.wake()

    def close(self) -> None:
        self._cancel_tick()
        self.rule_changer.stop()
        self.workshop.stop()
        if self.game:
            self.game.stop()

    def _trial_table(self) -> TrialTable | None:
        """The rules that a new one would join. None while those in the lobby are being read, or cannot be."""
        if self.game:
            record = self.game.sitting.record
            return TrialTable(
                record.schedule.agreed.recipe, agreed_table(record, self.store), len(self.seats), self.store
            )
        verdict = self.lobby.verdict
        if verdict.recipe is None or self.lobby.is_checking:
            return None
        return TrialTable(verdict.recipe, verdict.table, len(self.seats), self.store)

    def _update_game(self, game: LiveGame) -> None:
        sitting, report = game.sitting, self.settings.report
        game.update({device: self.seats.played_by(device) for device in self.devices})
        if sitting.save and sitting.save.path != self._save_path:
            if self._save_path:
                report(where_saved(sitting.save.path))
            if self._save_path and self._save_path.parent != sitting.save.path.parent:
                self.tell_hosts(where_saved(sitting.save.path))  # The log gives only the new file's name.
            self._save_path = sitting.save.path
        trouble = sitting.halt and (sitting.failure or game.clock.crash or sitting.halt)
        if trouble and trouble != self._reported:
            report(sitting.error or trouble)
            self.rule_changer.mend_if_agreed(game)
        self._reported = trouble

    def _tick(self) -> None:
        """For what changes with time alone."""
        self._cancel_tick = self.runner.call_later(_TICK_SECONDS, self._tick)
        came_or_went = self.devices.check_presence()
        is_edited = self.game is None and self.lobby.has_edited_files
        if any(map(self.seats.held_by, came_or_went)) or is_edited or self.overdue != self._overdue:
            self.update()
        elif changed := [*came_or_went, *self.devices.expire_messages()]:
            self.update(*changed)
        else:
            self.keep()
