"""What all bots share. By itself, it is the `random` bot."""

from collections.abc import Sequence
from itertools import takewhile

from houserules.bots import backstage
from houserules.bots.candidates import whole_moves
from houserules.bots.decision import Decision
from houserules.bots.observer import Observer
from houserules.model.moves import Move

# How often a bot notices a chance to move out of turn: right after a move of its own, and at other times.
_ALERT, _WATCHFUL = 0.85, 0.7


class Bot:
    """A bot keeps nothing between decisions: its choice depends only on its seed and on what the seat knows."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, observer: Observer) -> Move:
        """A whole move for the seat to act."""
        return self._choose(Decision(observer, self._seed))

    def interrupt(self, observer: Observer) -> Move | None:
        """A whole move out of turn, or None."""
        offered = [move for move in backstage.anytime_moves(observer._state, observer.seat) if self._considers(move)]
        if not offered:
            return None
        decision = Decision(observer, self._seed, "out of turn")
        last = next(backstage.latest_moves(decision.state), None)
        if not decision.luck.chance(_ALERT if last and last.seat == decision.seat else _WATCHFUL):
            return None
        # No move is made twice in one pause, or one that is always welcome would hold the game up for ever.
        pause = takewhile(lambda move: move.anytime, backstage.latest_moves(decision.state))
        made = [str(move) for move in pause if move.seat == decision.seat]
        moves = [move for move in whole_moves(decision, offered) if not made or str(move) not in made]
        return self._interrupt(decision, moves)

    def _choose(self, decision: Decision) -> Move:
        state = decision.state
        while not (move := decision.luck.choice(backstage.asked_moves(state))).complete:
            state = state.copy() if state is decision.state else state
            state.apply(move)
        return move

    def _considers(self, move: Move) -> bool:
        return backstage.has_prefer(move)

    def _interrupt(self, decision: Decision, moves: Sequence[Move]) -> Move | None:
        preferred = decision.preferred(moves)
        return decision.luck.choice(preferred) if preferred else None
