"""Playing an imagined round on, quickly.

Every seat follows the rule files' advice, with a little chance. Where they give none, the first few decisions follow a
tree of what is said aloud (`bid 2`, `pass`, `play`), in which each seat learns what pays. The tree leaves out which
cards are played, so a rival in it cannot answer a card that it has not seen. For the same reason it ends at a sealed
move, and at one of which the others are not told everything.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from math import log, sqrt

from houserules.bots.amounts import MANY, levelled
from houserules.bots.decision import Decision
from houserules.bots.look_ahead import tried_on
from houserules.bots.standing import Standing
from houserules.engine import Cards, Match, Move
from houserules.model.errors import PlayError

LONGEST = 128  # moves and picks, after which the round is scored as it stands
_TREE_DEPTH = 6
_CURIOSITY = 0.7  # in standard deviations of a seat's lead


class _Node:
    __slots__ = ("chances", "children", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, _Node] = {}
        self.chances = 0  # how often it could have been chosen
        self.visits = 0
        self.total = 0.0  # of the leads of the seat that chooses it


class Playouts:
    def __init__(self, decision: Decision) -> None:
        self.work = 0  # about a microsecond each, but counted and not timed
        self.laps = LONGEST  # a playout stops once the seat has had so many turns
        self.laps_played = 0
        self.whole_length: int | None = None  # the last playout's moves, if it came to the end of the round
        self._decision = decision
        self._round, self._moves_before = decision.match.round, decision.match.moves_noticed(decision.seat)
        actions = decision.match.program.actions
        self._advised = {each for each in actions if each.advice or each.has_prefer}
        self._has_numbers = decision.match.program.has_numbers
        self._root = _Node()
        self._gists: dict[Move, Hashable] = {}
        self._count, self._sum, self._squares = 0, 0.0, 0.0

    def play(self, world: Match, move: Move, rolls: Sequence[int]) -> Standing | None:
        """How things stand after this move and one playout, whose luck is in `rolls`. None if the rules fail."""
        self.work += 70  # the copy, the move and the scoring
        path: list[tuple[_Node, int]] = []
        if (match := tried_on(world, move)) is None:
            return None
        start = None if move.action.has_secrets else self._root.children.setdefault(self._said(move), _Node())
        try:
            self._play(match, start, path, rolls)
        except PlayError:
            return None
        if (standing := self._decision.standing(match)) is None:
            return None
        for node, seat in path:
            node.visits += 1
            node.total += standing.lead(seat)
        lead = standing.lead(move.seat)
        self._count, self._sum, self._squares = self._count + 1, self._sum + lead, self._squares + lead * lead
        return standing

    def _play(self, world: Match, node: _Node | None, path: list[tuple[_Node, int]], rolls: Sequence[int]) -> None:
        picked: Cards = ()
        picking, advised, seat, laps = False, self._advised, None, 0
        me = last = self._decision.seat
        self.whole_length = None
        for roll in rolls:
            at_once = world.at_once
            if not picking:
                seat = world.waiting[int(_middle(roll) * len(world.waiting))] if at_once == "first" else None
            moves: Sequence[Move] = world.asked_moves(seat)
            if not moves or world.round != self._round:
                self.whole_length = world.moves_made - self._moves_before
                break
            move, count = moves[0], len(moves)
            if move.seat != last:
                laps, last = laps + (last == me), move.seat
                if laps >= self.laps:
                    break
            if count > 1 and (move.action in advised or any(each.action in advised for each in moves)):
                if count > MANY and self._has_numbers:
                    moves = levelled(moves, partial(_middle, roll))
                move = world.advised(moves, picked, roll)
                self.work += len(moves) * move.action.advice_cost + 2 * world.effort
            elif count > 1:
                if picked and roll & 1:  # or a move from a large hand would take half of it
                    moves = [move for move in moves if _stops(move, picked)] or moves
                moves = levelled(moves, partial(_middle, roll)) if self._has_numbers else moves
                if node and not picking:
                    node, moves = self._descend(node, moves, roll)
                    path.append((node, moves[0].seat))
                    if (
                        not node.visits
                        or len(path) == _TREE_DEPTH
                        or at_once == "together"
                        or moves[0].action.has_secrets
                    ):
                        node = None
                move = moves[roll * len(moves) >> 32]
            picking = not move.complete
            picked = move.cards_after(picked) if picking else ()
            world.push(move)
            self.work += 5 + count // 2 + world.effort // 2
        self.laps_played += max(1, laps)

    def _descend(self, node: _Node, moves: Sequence[Move], roll: int) -> tuple[_Node, list[Move]]:
        """The child to try, by its upper confidence bound, and the moves that it stands for."""
        groups: dict[Hashable, list[Move]] = {}
        for move in moves:
            groups.setdefault(self._said(move), []).append(move)
        choices = [
            (node.children.get(said) or node.children.setdefault(said, _Node()), groups[said]) for said in groups
        ]
        for child, _ in choices:
            child.chances += 1
        if untried := [choice for choice in choices if not choice[0].visits]:
            return untried[roll % len(untried)]
        if len(choices) == 1:
            return choices[0]
        mean = self._sum / self._count
        reach = _CURIOSITY * sqrt(max(0.0, self._squares / self._count - mean * mean))
        return max(choices, key=lambda c: c[0].total / c[0].visits + reach * sqrt(log(c[0].chances) / c[0].visits))

    def _said(self, move: Move) -> Hashable:
        return self._gists.get(move) or self._gists.setdefault(move, move.gist)


def _middle(roll: int) -> float:
    """A share from 0 to 1, by the roll's middle bits, since its highest choose the move."""
    return (roll >> 4 & 0xFFFF) / 0x10000


def _stops(move: Move, picked: Cards) -> bool:
    """Whether this is the move of just the cards picked so far."""
    return bool(picked) and move.complete and move.cards_after(picked) == picked
