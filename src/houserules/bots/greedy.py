"""The `greedy` bot: the move that would leave it furthest ahead if the round ended at once."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from houserules.api.state import State
from houserules.bots import backstage
from houserules.bots.bot import Bot
from houserules.bots.candidates import whole_moves
from houserules.bots.decision import Decision
from houserules.model.moves import Move

_TRIES = 80  # moves tried in one decision, over all worlds
_FEWEST_WORLDS = 3


class Merit(NamedTuple):
    """What a move does at once. A later field only breaks ties."""

    lead: float
    cards_known: int
    unconditional: bool  # a move that has a `prefer` is meant for when that holds


class Greedy(Bot):
    def _choose(self, decision: Decision) -> Move:
        moves = whole_moves(decision, backstage.asked_moves(decision.state))
        if len(moves) > 1:
            moves = decision.preferred(moves) or moves
        return self._best(decision, moves) if len(moves) > 1 else moves[0]

    def _best(self, decision: Decision, moves: Sequence[Move]) -> Move:
        merit = merits(decision, moves, _TRIES)
        best = max(merit.values())
        return decision.luck.choice([move for move in moves if merit[move] == best])

    def _considers(self, move: Move) -> bool:
        return True

    def _interrupt(self, decision: Decision, moves: Sequence[Move]) -> Move | None:
        @cache
        def abstaining(world: State) -> float | None:
            return decision.lead(world.copy())

        def gains(world: State, move: Move) -> bool:
            before, after = abstaining(world), decision.lead(backstage.after(world, move))
            return before is not None and after is not None and after > before

        good = decision.preferred(moves) or decision.surely(moves, gains)
        # Playouts leave out moves like these, so `search` has no better way to tell them apart.
        return Greedy._best(self, decision, good) if len(good) > 1 else next(iter(good), None)


def merits(decision: Decision, moves: Sequence[Move], tries: int) -> dict[Move, Merit]:
    """Each move's merit, summed over the same worlds."""
    leads, known = [0.0] * len(moves), [0] * len(moves)
    for number in range(max(_FEWEST_WORLDS, tries // (len(moves) + 2))):  # imagining costs about two tries
        world = decision.likely_world()
        tried = [backstage.after(world, move) for move in moves]
        if number < _FEWEST_WORLDS:
            for index, state in enumerate(tried):
                known[index] += backstage.cards_known(state or world, decision.seat)
        found = [decision.lead(state) for state in tried]
        worst = min((lead for lead in found if lead is not None), default=0.0)
        for index, lead in enumerate(found):
            leads[index] += worst if lead is None else lead
    return {
        move: Merit(round(lead, 6), cards, not backstage.has_prefer(move))
        for move, lead, cards in zip(moves, leads, known, strict=True)
    }
