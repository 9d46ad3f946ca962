"""What a tap does. A device can ask only for what its view offers it now."""

from houserules.model.errors import PlayError
from houserules.model.text import Text
from houserules.presenter.input.stale_taps import still_stands
from houserules.ui.page.canvas import Handler, Tap
from houserules.ui.page.whole import view_for
from houserules.ui.web.lobby import Refusal
from houserules.ui.web.room import Room


def act(room: Room, tap: Tap, key: str, stamp: str) -> None:
    """`stamp` names the moment that the tap was aimed at. The second half of a double tap is dropped in silence."""
    device, game = tap.device, room.game
    offer = view_for(room, device, tap.page).offers.get(key)
    is_repeat, device.last_key = key == device.last_key, key
    if offer is None or not _is_in_time(room, tap, offer, stamp):
        if not is_repeat:
            device.tell(Text("Too late: the table has changed."), alarm=True)
            room.show(device)
        return
    device.tell(None)
    try:
        offer.do(tap)
    except Refusal as refusal:
        device.tell(refusal.text, alarm=True)
    except PlayError as failure:
        assert game
        game.sitting.fail(failure)
    if offer.for_all and not room.game:
        room.lobby.judge()
    if room.game:
        room.game.carry_on()
    if offer.looks and (chair := room.chair(device)):
        chair.look(tap.page)
    if offer.for_all:
        room.show_all()
    else:
        room.show(device)


def _is_in_time(room: Room, tap: Tap, offer: Handler, stamp: str) -> bool:
    seat = room.playing(tap.device)
    if not offer.aimed or room.game is None or seat is None:
        return True
    since = room.game.since(stamp)
    return since is not None and still_stands(since, seat, offer.call)
