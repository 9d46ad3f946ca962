"""What bots need of the engine beyond the public API. No other module of this package reaches into it."""

from collections.abc import Iterator

from houserules.api.state import State
from houserules.engine import run
from houserules.model.moves import Move
from houserules.model.record import ACTED, ROUND_BEGUN


def asked_moves(state: State) -> list[Move]:
    """What the seat to act can do, but for moves out of turn."""
    return run.asked_moves(state._position)


def anytime_moves(state: State, seat: int) -> list[Move]:
    return run.anytime_moves(state._program, state._position, seat)


def latest_moves(state: State) -> Iterator[Move]:
    """This round's moves, the latest first. Their arguments may be secret; who made them is not."""
    entry = state._position.record
    while entry is not None and entry[1] != ROUND_BEGUN:
        if entry[1] == ACTED:
            yield entry[2]
        entry = entry[0]


def moment(state: State) -> tuple[int, int]:
    """The round, and how many moves it has had. Every seat knows both."""
    return state._position.draws[0], sum(1 for _ in latest_moves(state))


def may_be_preferred(move: Move) -> bool:
    return move._action.preferred is not None


def is_preferred(world: State, move: Move) -> bool:
    """Whether a `prefer` holds for a whole move. It may read any card, so `world` must be an imagined copy."""
    preferred = move._action.preferred
    try:
        return bool(preferred and preferred(world._position, *move._args))
    except Exception as error:
        raise world._program.failure(error) from None


def make_move(state: State, move: Move) -> None:
    """Make a whole move that a bot chose, though it be of several cards that have not been picked."""
    if move._action.several:
        state.command(move.seat, str(move))
    else:
        state.apply(move)
