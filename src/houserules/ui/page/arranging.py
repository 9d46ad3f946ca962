"""A person putting their own hand in order, by dragging its cards or by tapping them. It is theirs alone to see."""

from collections.abc import Sequence
from functools import partial

from houserules.model.text import Text
from houserules.presenter.display.hands import moved
from houserules.room.errors import Refusal
from houserules.ui.page.canvas import Button, Canvas, PageState, Tap


class Arranging:
    """An arrangement lasts for the round."""

    def __init__(self, canvas: Canvas, state: PageState, round_number: int, seat: int) -> None:
        self._canvas = canvas
        self._state = state
        self._which = round_number, seat
        self._names: Sequence[str] = ()

    def order_of(self, hand: Sequence[str]) -> Sequence[str]:
        """Empty unless it has been arranged. Of two identical cards, the one that has left is the one last touched."""
        order, touched = self._state.arranged.get(self._which, []), self._state.touched
        if touched and order.count(touched.word) > max(hand.count(touched.word), touched.twin):
            del order[[at for at, name in enumerate(order) if name == touched.word][touched.twin]]
        return order

    @property
    def is_on(self) -> bool:
        return self._state.arranging == self._which

    def drop_key(self, names: Sequence[str]) -> str:
        """For a card that is dragged along the hand, which has these cards. Its value is the two positions."""
        self._names = names
        return self._canvas.offer(f"arrange {len(names)}", self._drop)

    def tap_key(self, position: int) -> str:
        return self._canvas.offer(f"lift {position}", partial(self._lift, position))

    def is_lifted(self, position: int) -> bool:
        return self.is_on and self._state.lifted == position

    def prompt(self) -> Text:
        return Text("Tap a card to move it.") if self._state.lifted is None else Text("Tap where it should go.")

    def done(self) -> Button:
        key = self._canvas.offer("arranged", lambda tap: setattr(tap.state, "arranging", None))
        return self._canvas.button(Text("Done"), key, "main")

    def _lift(self, position: int, tap: Tap) -> None:
        lifted, tap.state.lifted = tap.state.lifted, position if tap.state.lifted is None else None
        if lifted is not None and lifted < len(self._names):
            self._move(lifted, position)

    def _drop(self, tap: Tap) -> None:
        positions = {str(position): position for position in range(len(self._names))}
        source, _, target = tap.value.partition(" ")
        if source not in positions or target not in positions:
            raise Refusal(Text("That cannot be chosen now."))
        self._move(positions[source], positions[target])

    def _move(self, source: int, target: int) -> None:
        this_round = {which: names for which, names in self._state.arranged.items() if which[0] == self._which[0]}
        self._state.arranged = {**this_round, self._which: moved(self._names, source, target)}
