"""The `search` bot: information-set Monte Carlo, with the greedy move as the one to beat."""

from collections.abc import Sequence
from math import sqrt

from houserules.bots.decision import Decision
from houserules.bots.greedy import Greedy, merits
from houserules.bots.playouts import HORIZON, Playouts
from houserules.model.chance import numbers
from houserules.model.moves import Move

_WORK = 24_000  # moves and picks in all the playouts of one decision
_MOST_WORLDS = 200
_GREEDY_TRIES = 400
_BATCH = 8  # worlds between two looks at the results
# By how many standard errors a move must trail the best: to get no more playouts, and to lose the final choice.
_HOPELESS, _BEATEN = 3.0, 1.7
_FEWEST_WORLDS = 32  # to call a move hopeless; the first playouts are the worst


class Search(Greedy):
    def _best(self, decision: Decision, moves: Sequence[Move]) -> Move:
        merit = merits(decision, moves, _GREEDY_TRIES)
        playouts = Playouts(decision)
        leads: dict[Move, list[float]] = {move: [] for move in moves}
        worlds = 0
        while len(leads) > 1 and worlds < _MOST_WORLDS and playouts.work < _WORK:
            _play_each(decision, playouts, leads)
            worlds += 1
            if worlds % _BATCH == 0 and worlds >= _FEWEST_WORLDS:
                leads = _close_to_best(leads, _HOPELESS)
            # A crowd is thinned at an even pace, so that the last few have work left to be told apart with.
            room = max(4, round(len(moves) ** (1 - playouts.work / _WORK) * 2))
            if len(leads) > room:
                favourite = max(leads, key=merit.__getitem__)
                kept = sorted(leads, key=lambda move: (move is favourite, sum(leads[move])))[-room:]
                leads = {move: leads[move] for move in kept}
        return max(_close_to_best(leads, _BEATEN), key=lambda move: (merit[move], sum(leads[move])))


def _play_each(decision: Decision, playouts: Playouts, leads: dict[Move, list[float]]) -> None:
    """One more playout of each move. They share a world and their luck, so that only the move differs."""
    world = decision.likely_world()
    rolls = numbers(f"playout/{decision.luck.below(2**32)}", HORIZON)
    found = [playouts.lead(world, move, rolls) for move in leads]
    worst = min((lead for lead in found if lead is not None), default=0.0)
    for results, lead in zip(leads.values(), found, strict=True):
        results.append(worst if lead is None else lead)


def _close_to_best(leads: dict[Move, list[float]], errors: float) -> dict[Move, list[float]]:
    """The moves that trail the best by no more than this many standard errors."""
    best = max(leads.values(), key=sum)

    def is_close(results: Sequence[float]) -> bool:
        gaps = [high - low for high, low in zip(best, results, strict=True)]
        mean = sum(gaps) / len(gaps)
        return mean <= 1e-9 + errors * sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)

    return {move: results for move, results in leads.items() if is_close(results)}
