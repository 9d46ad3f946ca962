"""What all bots share. By itself, it plays at random."""

from houserules.bots import backstage
from houserules.bots.observer import Observer
from houserules.model.chance import Stream
from houserules.model.moves import Move


class Bot:
    """A bot keeps nothing between decisions: its choice depends on its seed and on what the seat knows."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, observer: Observer) -> Move:
        """A whole move for the seat to act."""
        state = observer._state
        luck = Stream(self._seed, observer.seat, *backstage.moment(state))
        move = luck.choice(backstage.asked_moves(state))
        if not move.complete:
            state = state.copy()
        while not move.complete:
            state.apply(move)
            move = luck.choice(backstage.asked_moves(state))
        return move

    def interrupt(self, observer: Observer) -> Move | None:
        """A whole move out of turn, or None."""
        state = observer._state
        moves = backstage.anytime_moves(state, observer.seat)
        moves = [move for move in moves if move.complete and backstage.may_be_preferred(move)]
        if not moves:
            return None
        luck = Stream(self._seed, observer.seat, *backstage.moment(state))
        if not luck.chance(0.7):
            return None
        for _ in range(12):
            world = observer.imagine(luck.below(2**32))
            if not (moves := [move for move in moves if backstage.is_preferred(world, move)]):
                return None
        return moves[0]
