"""Naming the moment that a page shows, so that a tap can say what it was aimed at."""

from collections.abc import Sequence
from itertools import takewhile

from houserules.room.live_game import LiveGame
from houserules.room.seat_session import SeatSession
from houserules.sitting.moment import Moment

_MOST_DIGITS = 12


def stamp_of(game: LiveGame, session: SeatSession) -> str:
    """Names the last moment that a session shows in full."""
    view = session.presenter.view
    number = view.table.moment.number_for(view.viewer) - (view.table.before is not None)
    return f"{game.edition}.{max(0, number)}"


def moments_since(game: LiveGame, stamp: str, viewer: int) -> Sequence[Moment] | None:
    """None if the stamp is of no moment that still stands."""
    edition, _, number = stamp.partition(".")
    if edition != str(game.edition) or not (number.isascii() and number.isdigit() and len(number) <= _MOST_DIGITS):
        return None
    now = game.sitting.now
    since = [*takewhile(lambda moment: moment.number_for(viewer) > int(number), now.noticed(viewer))]
    return since[::-1] if int(number) <= now.number_for(viewer) else None
