"""Which bot moves next, in turn or out of it."""

from collections.abc import Sequence

from houserules.bots.bot import Bot
from houserules.engine import Match, Move


def interruption(match: Match, bots: Sequence[Bot | None]) -> Move | None:
    """The first move out of turn that a bot wants to make. Whoever moved last is quickest. A person's seat is None."""
    if not (anytime := match.anytime_moves_by_seat()):
        return None
    quickest = match.last_mover(match.program.layout.bystander) or 0
    seats = sorted(anytime, key=lambda seat: (seat - quickest) % len(bots))
    for seat in _quickest_first(match, bots, seats) if match.at_once else seats:
        if (bot := bots[seat]) and (move := bot.interrupt(match, seat, anytime[seat])):
            return move
    return None


def next_move(match: Match, bots: Sequence[Bot | None]) -> Move | None:
    """The whole move that the bots make next; None if the game is over, or waits only for people."""
    if (first := match.to_act) is None:
        return None
    program = match.program
    if program.has_anytime_moves and (move := interruption(match, bots)):
        return move
    if not program.asks_several:
        return bot.choose(match, first) if (bot := bots[first]) else None
    for seat in _quickest_first(match, bots, match.waiting) if match.at_once == "first" else match.waiting:
        if bot := bots[seat]:
            return bot.choose(match, seat)
    return None


def _quickest_first(match: Match, bots: Sequence[Bot | None], seats: Sequence[int]) -> list[int]:
    return sorted(seats, key=lambda seat: bot.delay(match, seat) if (bot := bots[seat]) else 0)
