"""Naming the moment that a page shows, so that a tap can say what it was aimed at."""

from collections.abc import Sequence

from houserules.room.live_game import LiveGame
from houserules.room.seat_session import SeatSession
from houserules.sitting.moment import Moment

_MOST_DIGITS = 12


def stamp_of(game: LiveGame, session: SeatSession) -> str:
    """Names the last moment that a session shows in full."""
    table = session.presenter.view.table
    number = table.moment.number if table.before is None else table.moment.number - 1
    return f"{game.edition}.{max(0, number)}"


def moments_since(game: LiveGame, stamp: str) -> Sequence[Moment] | None:
    """None if the stamp is of no moment that still stands."""
    edition, _, number = stamp.partition(".")
    if edition != str(game.edition) or not (number.isascii() and number.isdigit() and len(number) <= _MOST_DIGITS):
        return None
    history = game.sitting.history
    return history[int(number) + 1 :] if int(number) < len(history) else None
