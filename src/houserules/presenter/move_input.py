"""Making the moves that people at a device point at or type."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from houserules.engine import Action, Move
from houserules.model.errors import IllegalMove
from houserules.model.text import Text
from houserules.presenter.input.calls import Call, when_open
from houserules.presenter.input.chooser import Chooser, Gesture
from houserules.presenter.input.draft import Draft, Spot
from houserules.presenter.input.partial_input import typed_on
from houserules.presenter.input.stale_taps import is_harmless
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.notice import Notice
from houserules.presenter.viewpoint import Viewpoint
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting

#: Makes a refusal into the device's notice, and then brings the device up to date.
Attempt = Callable[[], AbstractContextManager[None]]


class GraveMove(NamedTuple):
    """One that has been pointed at, and is made only if that is confirmed."""

    seat: int
    action: Action
    typed: str


class MoveInput:
    """None of its methods raises: what cannot be done becomes the presenter's notice."""

    def __init__(
        self, sitting: Sitting, seats: Sequence[int], view: Viewpoint, notice: Notice, attempt: Attempt
    ) -> None:
        self._notice = notice
        self._grave: tuple[GraveMove, Draft] | None = None  # with the draft from which it was chosen
        self._sitting = sitting
        self._seats = seats
        self._view = view
        self._attempt = attempt
        self._chooser: Chooser | None = None
        self._last_tried: tuple[Moment, int, str] | None = None

    @property
    def chooser(self) -> Chooser:
        if self._chooser is None or self._chooser.viewer != self._view.viewer:
            self._chooser = Chooser(self._sitting.match, self._seats, self._view.viewer)
        return self._chooser

    @property
    def drafting(self) -> bool:
        """Whether a move has been begun, and is not whole yet."""
        return self._chooser is not None and self.chooser.begun

    @property
    def unconfirmed(self) -> GraveMove | None:
        """It is forgotten once anything else is chosen, or the choices change."""
        return self._grave[0] if self._grave and self._grave[1] is self.chooser.draft else None

    @property
    def may_call(self) -> bool:
        """Whether a move out of turn can be made without anybody missing a glimpse or the end of a round."""
        return all(pause.only_for is None and pause.before is None for pause in self._view.pauses)

    @property
    def refused(self) -> str | None:
        """The move that the viewer has just tried in vain."""
        moment, seat, move = self._last_tried or (None, None, None)
        return move if moment is self._sitting.now and seat == self._view.viewer else None

    def renew(self, news: Sequence[Moment], was_undone: bool) -> None:
        """The game has changed. A draft is kept only if the other players' moves leave it meaning what it did."""
        viewer = self._view.viewer
        if was_undone:
            self._chooser = None
        elif not all(moment.passes_by(viewer) for moment in news):
            begun, self._chooser = self.drafting and self.chooser.draft, None
            if begun and not self._view.shared and all(is_harmless(moment, viewer) for moment in news):
                self.chooser.resume(begun)

    def choose(self, spot: Spot, gesture: Gesture = "pick") -> None:
        """Add a thing to the draft or take it out again, and make the move if that is meant."""
        move = None
        with self._attempt():
            move = self.chooser.choose(spot, gesture)
        self.make_whole(move)

    def choose_number(self, action: Action) -> None:
        self.make_whole(self.chooser.choose_number(action))

    def call(self, call: Call) -> None:
        """Make the move if there is just one of its kind; or else begin a draft, or ask for the device to see them."""
        view = self._view
        if call.only:
            self.make_whole(call.only)
        elif call.pool or not (view.visit and view.racing):  # In a race, whoever asked first keeps the device.
            with self._attempt():
                if call.pool:
                    self.chooser.begin(Draft(self._sitting.match, call.pool))
                else:
                    view.visit = TypedLine(call.seat)
                view.drop_pauses(lambda pause: pause.only_for in (None, view.viewer))

    def call_out(self, action: Action) -> None:
        """For the viewer's button that is there whether or not the move is open."""
        viewer = self._view.viewer
        if not action.types:
            self._make_if_meant(viewer, action, action.word)
            return
        pool: list[Move] = []
        with self._attempt():
            moves = [*self.chooser.moves, *self._sitting.match.attempts(viewer)]
            pool = [move for move in moves if move.action is action]
            if not pool:
                raise IllegalMove(when_open(action))
        if pool:
            self.call(Call(viewer, action, pool))

    def cancel(self) -> None:
        with self._attempt():
            self._chooser = None

    def make(self, seat: int | None, *moves: str) -> None:
        """A person's moves; by default the viewer's."""
        view, self._grave = self._view, None
        with self._attempt():
            seat = self.speaker(seat)
            # To move is to have finished looking. Nobody else's glimpse is lost, and no summary.
            done = (None, seat) if seat == view.viewer else (None,)
            view.drop_pauses(lambda pause: not pause.summary and pause.only_for in done)
            self._last_tried = self._sitting.now, seat, moves[0]
            self._sitting.make(seat, *moves, overheard=seat != view.viewer)
            view.visit = None

    def type(self, line: TypedLine) -> None:
        """Make a line's moves. The viewer's own move can come a part at a time."""
        first: str | None = line.moves[0]
        viewer = self._view.viewer
        if line.seat in (None, viewer) and viewer in self._seats and not line.moves[1:]:
            first = None
            with self._attempt():
                first = typed_on(self._sitting.match, self.chooser, line.moves[0])
        if first:
            self.make(line.seat, first, *line.moves[1:])

    def speaker(self, seat: int | None) -> int:
        """Who a line is for. Unlike the other methods, it raises `IllegalMove` unless that is somebody here."""
        view, names = self._view, self._sitting.names
        speaker = view.viewer if seat is None else seat
        if speaker in self._seats:
            return speaker
        if seat is not None:
            raise IllegalMove(Text("{player} is not playing here.", player=names[seat]))
        if not self._seats:
            raise IllegalMove(Text("You are only watching."))
        if view.awaited is None:
            raise IllegalMove(Text('Put your name first, as in "{player}: ...".', player=names[view.near]))
        raise IllegalMove(Text('Press Enter first, or put your name first: "{player}: ...".', player=names[view.near]))

    def make_whole(self, move: Move | None) -> None:
        """A move that has been pointed at. Unlike one that is typed, it may be a slip."""
        if move:
            self._make_if_meant(move.seat, move.action, str(move))

    def _make_if_meant(self, seat: int, action: Action, typed: str) -> None:
        if action.is_grave and self.unconfirmed != (grave := GraveMove(seat, action, typed)):
            self._grave = grave, self.chooser.draft
            self._notice.tell(Text("If you are sure, choose {move} again.", move=action.spoken))
        else:
            self.make(seat, typed)
