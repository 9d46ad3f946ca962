"""OpenSpiel's ISMCTS in a seat at our Oh Hell. It plays a mirror of the game in its own engine.

As it comes, it imagines the rivals' hands by shuffling the cards that they really hold between them. So it knows which
cards were never dealt, as no player does. `Fair` is the same search, given deals that come from all the unseen cards.
"""

import random
from collections.abc import Sequence
from itertools import cycle, product
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms import ismcts

from houserules.api.state import state_of
from houserules.bots import Bot
from houserules.engine import Match, Move

SIMULATIONS = 3000
CURIOSITY = 6  # its UCT constant: 2 and 15 do as well
WORLDS = 500

RANKS = [*map(str, range(2, 11)), "jack", "queen", "king", "ace"]
CARDS = [f"{rank}-{suit}" for rank, suit in product(RANKS, ["clubs", "diamonds", "spades", "hearts"])]
MOVES = [*(f"play {card}" for card in CARDS), *(f"bid {bid}" for bid in range(18))]


def mirrored(game: Any, hands: Sequence[Sequence[int]], trump: int, made: Sequence[int]) -> Any:
    state = game.new_initial_state()
    cards = [card for lap in zip(*hands, strict=True) for card in lap]
    for action in [len(hands[0]), len(hands) - 1, *cards, trump, *made]:
        state.apply_action(action)
    return state


class Mirror(Bot):
    def choose(self, match: Match, seat: int) -> Move:
        if len(moves := match.asked_moves(seat)) == 1:
            return moves[0]
        [deal], seats = match.deals(), match.program.players
        hands = [[*map(CARDS.index, deal[f"{name}.hand"])] for name in seats]
        game = pyspiel.load_game("oh_hell", {"players": len(seats), "num_tricks_fixed": len(hands[0])})
        made = [MOVES.index(str(move)) for move in match.latest_moves(seat)][::-1]
        state = mirrored(game, hands, CARDS.index(deal["trump"][0]), made)
        assert {MOVES[action] for action in state.legal_actions()} == set(map(str, moves))
        return match.resolve(seat, MOVES[self._searcher(match, state, self._seed * 100 + len(made)).step(state)])

    def _searcher(self, match: Match, state: Any, seed: int) -> Any:
        evaluator, policy = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        return pyspiel.ISMCTSBot(seed, evaluator, CURIOSITY, SIMULATIONS, -1, policy)


class Fair(Mirror):
    """Only OpenSpiel's Python version of the search can be given its deals."""

    def _searcher(self, match: Match, state: Any, seed: int) -> Any:
        game, seat, layout = state.get_game(), state.current_player(), match.program.layout
        moves, barred = [*match.latest_moves(seat)][::-1], match.barred(seat)
        *_, trump = history = state.history()[: -len(moves) or None]
        played = [
            [CARDS.index(layout.deck.name(card)) for move in moves if move.seat == each for card in move.cards]
            for each in range(len(layout.seats))
        ]

        def world(number: int) -> Any:
            zones = state_of(match.imagine_without(seat, seed * WORLDS + number, barred)).referee_view().zones
            held = [[*map(CARDS.index, zones[f"{name}.hand"])] for name in layout.seats]
            hands = [[*own, *gone] for own, gone in zip(held, played, strict=True)]
            return mirrored(game, hands, trump, state.history()[len(history) :])

        worlds = cycle(map(world, range(WORLDS)))
        bot = ismcts.ISMCTSBot(
            game, _Rollout(seed), CURIOSITY, SIMULATIONS, random_state=numpy.random.RandomState(seed)
        )
        bot.set_resampler(lambda *_: next(worlds).clone())
        return bot


class _Rollout:
    """One random playout, as in `Mirror`."""

    def __init__(self, seed: int) -> None:
        self._luck = random.Random(seed)

    def prior(self, state: Any) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: Any) -> Any:
        while actions := state.legal_actions():
            state.apply_action(self._luck.choice(actions))
        return numpy.array(state.returns())
