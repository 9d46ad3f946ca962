"""The game that a room is playing: a session for each device, the clock, and the slow things that people ask for."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from houserules.engine import Move
from houserules.files.store import Store
from houserules.model.errors import PlayError, RulesError
from houserules.model.text import Catalog, Text
from houserules.presenter.display.wording import move_label, notes_on_cards
from houserules.presenter.presenter import Presenter
from houserules.room.clock import Clock
from houserules.room.devices import Device
from houserules.room.runner import Result, Runner
from houserules.room.seat_session import SeatSession
from houserules.sitting.save_file import CannotSave
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import TableEvent
from houserules.tablefile.schedule import Schedule
from houserules.translations.languages import catalog, own_catalog


class LiveGame:
    """Call `update` after any change. `changed` is given the devices that have something new to show, or none for all.

    `glimpsed` is as in `Viewpoint`, and `edition` is the first that this game may use.
    """

    def __init__(
        self,
        sitting: Sitting,
        runner: Runner,
        pace: float,
        changed: Callable[..., None],
        glimpsed: Mapping[int, int],
        edition: int,
    ) -> None:
        self.sitting = sitting
        self.edition = edition  # goes up whenever a moment's number may come to mean another
        self.still_since = runner.now()  # when the last move was made or taken back
        self.clock = Clock(sitting, lambda: self._sessions.values(), runner, pace, changed)
        self._runner = runner
        self._pace = pace
        self._changed = changed
        self._glimpsed = dict(glimpsed)  # as far as the sessions that have ended got
        self._sessions: dict[Device | None, SeatSession] = {}  # The watchers' is that of None.
        self._now = sitting.now
        self._catalogs: dict[str, tuple[Schedule, Catalog]] = {}
        runner.submit(partial(notes_on_cards, sitting.program), lambda _: None)  # so that no tap has to wait for them

    def session(self, device: Device) -> SeatSession:
        return self._sessions.get(device) or self._sessions[None]

    @property
    def glimpsed(self) -> dict[int, int]:
        found = dict(self._glimpsed)
        for session in self._sessions.values():
            found |= session.presenter.view.glimpsed
        return found

    def catalog(self, lang: str) -> Catalog:
        """A damaged translation leaves their sentences in English."""
        schedule = self.sitting.record.schedule
        if lang not in self._catalogs or self._catalogs[lang][0] is not schedule:
            self._catalogs[lang] = schedule, own_catalog(lang)
            with suppress(RulesError):
                self._catalogs[lang] = schedule, catalog_of(schedule, lang, self.sitting.store)
        return self._catalogs[lang][1]

    def update(self, seats: Mapping[Device, Sequence[int]]) -> None:
        """`seats` gives those that each device of the room plays."""
        sitting, was = self.sitting, self._now
        if was is not sitting.now:
            if was not in sitting.history[was.number : was.number + 1]:
                self.edition += 1
                self._glimpsed = {seat: min(last, sitting.now.moves_made) for seat, last in self._glimpsed.items()}
            self._now, self.still_since = sitting.now, self._runner.now()
        self._open_sessions(seats)
        for session in self._sessions.values():
            session.catch_up()
        self.clock.update()

    def restart(self, glimpsed: Mapping[int, int]) -> None:
        """End every session, for a history that has been played again. The next `update` opens new ones."""
        self.stop()
        self._sessions, self._glimpsed = {}, dict(glimpsed)

    def stop(self) -> None:
        self.clock.stop()
        for session in self._sessions.values():
            session.stop()

    def hint(self, session: SeatSession) -> None:
        """Have a bot think about the viewer's move. Among several people, everybody is told that it was asked."""
        sitting, presenter = self.sitting, session.presenter
        thinker, moment, seat = sitting.thinker(), sitting.now, presenter.view.viewer
        asked = TableEvent("hint", sitting.names[seat])
        if (
            sitting.record.is_among_several
            and (moment.moves_made, asked) not in sitting.record.events[-len(sitting.names) :]
        ):
            try:
                sitting.announce(asked)
            except CannotSave:
                return  # The game has halted, and every device says why.

        def tell(result: Result[Move | None]) -> None:
            session.cancel_hint = None
            if sitting.now is not moment or presenter.view.viewer != seat:
                return
            try:
                move = result()
            except PlayError:
                presenter.notice.tell(Text("A rule failed while the bot was looking ahead."))
            else:
                presenter.notice.tell(_hint_text(move, presenter, is_typed=session.is_terminal), hinted=move)
            self._changed(*session.devices)

        def cancel() -> None:
            cancel_job()
            thinker.abandon()

        if session.cancel_hint:
            session.cancel_hint()
        presenter.notice.tell(Text("A bot is thinking about your move…"))
        cancel_job, session.cancel_hint = self._runner.submit(partial(thinker.hint, seat), tell), cancel

    def _open_sessions(self, seats: Mapping[Device, Sequence[int]]) -> None:
        wanted: dict[Device | None, list[int]] = {None: []}
        wanted |= {device: [*played] for device, played in seats.items() if played or device.is_terminal}
        for device, session in [*self._sessions.items()]:
            if wanted.get(device) != session.presenter.seats:
                session.stop()
                self._glimpsed |= session.presenter.view.glimpsed
                del self._sessions[device]
        for device, played in wanted.items():
            if device not in self._sessions:
                presenter = Presenter(self.sitting, played, {}, self._glimpsed)
                is_terminal = device is not None and device.is_terminal
                changed = partial(self._session_changed, device)
                self._sessions[device] = SeatSession(presenter, is_terminal, self._runner, self._pace, changed)
            session = self._sessions[device]
            if device:
                session.devices, session.presenter.catalog = [device], self.catalog(device.lang)
            else:
                session.devices = [each for each in seats if each not in wanted]

    def _session_changed(self, device: Device | None) -> None:
        self._changed(*self._sessions[device].devices)


def _hint_text(move: Move | None, presenter: Presenter, is_typed: bool) -> Text:
    """A terminal gives the move as it is typed, and a phone as its button reads."""
    if move is None:
        return Text("A bot would wait.")
    words = (
        presenter.words.local(str(move)) if is_typed else move_label(presenter.moves.chooser, move, presenter.catalog)
    )
    return Text("A bot would try: {move}", move=words)


def catalog_of(schedule: Schedule, lang: str, store: Store) -> Catalog:
    """For all the rules that a game has had. Raises `RulesError` if a translation is damaged."""
    bundles = [stage.program.recipe.bundle for stage in schedule.stages]
    houses = tuple(house for bundle in bundles for house in bundle.houses)
    libraries = {name: library for bundle in bundles for name, library in bundle.libraries.items()}
    return catalog(bundles[-1]._replace(houses=houses, libraries=libraries), lang, store)
