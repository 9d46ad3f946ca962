"""The buttons for moves out of turn. They keep their places all game, so that they remind nobody to be quick."""

from houserules.engine import Action
from houserules.model.text import Text
from houserules.presenter.input.calls import Call
from houserules.room.errors import Refusal
from houserules.room.seat_session import SeatSession
from houserules.ui.page.canvas import Button, Canvas, Tap


def call_buttons(canvas: Canvas, session: SeatSession) -> list[Button]:
    """One for each move that is ever made out of turn, and on a shared phone for each person."""
    presenter, seat = session.presenter, session.seat
    actions = [*{action.word: action for action in presenter.sitting.program.actions if action.anytime}.values()]
    own = [] if seat is None else _own(canvas, session, seat, actions)
    if not presenter.view.shared:
        return own
    others = [Call(other, action, []) for other in presenter.seats if other != seat for action in actions]
    raced = [call for call in presenter.moves.chooser.calls if not call.action.anytime and call.seat != seat]
    return [*own, *(_by_another(canvas, session, call) for call in [*others, *raced])]


def _own(canvas: Canvas, session: SeatSession, seat: int, actions: list[Action]) -> list[Button]:
    """One lights up only while a rule grants it."""
    presenter = session.presenter
    granted, word_for = presenter.out_of_turn.granted_to(seat), presenter.moves.chooser.word_for
    return [
        canvas.button(word_for(each), _key(canvas, session, each), "granted" if each in granted else "")
        for each in actions
    ]


def _key(canvas: Canvas, session: SeatSession, action: Action) -> str:
    key = f"call {action.word}"
    if session.has_unseen:
        return canvas.offer(key, lambda tap: tap.device.tell(Text("Look at your cards first."), alarm=True))
    return canvas.aim(key, lambda _: session.presenter.moves.call_out(action), action)


def _by_another(canvas: Canvas, session: SeatSession, call: Call) -> Button:
    """Somebody else at a shared phone says a plain call at once. For any other, they must be handed the phone."""
    moves, name = session.presenter.moves, session.presenter.sitting.names[call.seat]

    def make(tap: Tap) -> None:
        if not moves.may_call:
            raise Refusal(Text("That is not on offer now."))
        if call.action.types or call.action.is_grave:
            moves.call(call._replace(pool=[]))
        else:
            moves.make(call.seat, call.action.word)

    key = canvas.aim(f"for {call.seat} {call.action.word}", make, call.action)
    return canvas.button(Text("{label}: {value}", label=name, value=call.action.spoken), key)
