"""The chance that people at a device get to move before a bot does, and so how long a bot waits."""

from collections.abc import Sequence

from houserules.engine import Action, Match, PossibleMove
from houserules.model.chance import Stream
from houserules.model.errors import PlayError
from houserules.presenter.input.calls import is_race
from houserules.sitting.sitting import Sitting
from houserules.sitting.thinking import Plan

# How many times the pace a bot waits when a person could beat it to a move, and when they could move at all.
_CONTEST = 2.5
_CHANCE = 1.5
# The least and the most, in a race: for the first bot to react, and for each that follows another.
_REACTION = 1, 2.5
_FOLLOWING = 0.25, 0.75
_GRADES = 100


class OutOfTurn:
    """Among several people, a chance goes by what a bystander can tell, or else it would tell of their cards."""

    def __init__(self, sitting: Sitting, seats: Sequence[int]) -> None:
        self._sitting = sitting
        self._seats = seats
        self.passed_up: object = None  # the `_opening` that people last let go

    @property
    def open(self) -> bool:
        """Whether there is one that has not been let go. To seal a move is to let it go."""
        sealed = self._sitting.match.scene(self._sitting.bystander).sealed
        return not all(seat in sealed for seat in self._seats) and self._opening() not in (None, self.passed_up)

    def pass_up(self) -> None:
        self.passed_up = self._opening()

    def actions(self) -> list[Action]:
        """Those that people here may have out of turn."""
        return list(dict.fromkeys(each.action for _, each in self._possible_moves(self._sitting.match) if each.anytime))

    def granted(self, but_for: int) -> list[Action]:
        """Those that are no matter of being quick, for the people here other than one."""
        openings = self._possible_moves(self._sitting.match)
        return list(dict.fromkeys(each.action for seat, each in openings if seat != but_for and _is_unhurried(each)))

    def wait_before(self, plan: Plan) -> float:
        """How many times the pace should pass before a bot makes this move."""
        sitting, match, move = self._sitting, self._sitting.match, plan.move
        if move.anytime:
            offered = any(
                each.action is move.action and _is_unhurried(each) for each in match.possible_moves(move.seat)
            )
            # A person who is to move next must not take from a bot what it would not take from them.
            if offered and not any(each.action is move.action for each in self._lost(plan)):
                return 0 if any(seat in match.waiting for seat in self._seats) else 1
            return _CONTEST if self._seats else 1
        if is_race(match):
            least, most = _FOLLOWING if sitting.now.races_on else _REACTION
            return least + (most - least) * Stream(sitting.seed, "race", sitting.now.number).below(_GRADES) / _GRADES
        if match.at_once == "together":  # all choose at the same time
            return 0 if self._seats or len(match.waiting) > 1 else 1
        return _CHANCE if self.open else 1

    def at_stake(self, plan: Plan) -> list[Action]:
        """What a bot's move would take from people here, of the moves that are no matter of being quick."""
        if plan.move.anytime or not any(_is_unhurried(each) for _, each in self._possible_moves(self._sitting.match)):
            return []
        lost = [each.action for each in self._lost(plan) if _is_unhurried(each)]
        return [] if plan.move.action in lost else list(dict.fromkeys(lost))

    def _lost(self, plan: Plan) -> list[PossibleMove]:
        after = self._sitting.match.copy()
        try:
            after.command(plan.move.seat, str(plan.move))
            kept = {(seat, each.action) for seat, each in self._possible_moves(after)}
        except PlayError:  # which is reported when the move is made
            return []
        return [each for seat, each in self._possible_moves(self._sitting.match) if (seat, each.action) not in kept]

    def _possible_moves(self, match: Match) -> list[tuple[int, PossibleMove]]:
        found = [(seat, each) for seat in self._seats for each in match.possible_moves(seat)]
        if len(self._sitting.people) > 1:
            return found
        own = {move.action for seat in self._seats for move in match.moves(seat)}
        return [(seat, each) for seat, each in found if each.action in own]

    def _opening(self) -> object:
        """All that bears on a move out of turn, which a bot's draw or pass does not. None if there is no chance."""
        sitting, alone = self._sitting, len(self._sitting.people) == 1
        if not (sitting.program.has_anytime_moves and self.actions()):
            return None
        own = [str(move) for seat in self._seats if alone for move in sitting.match.anytime_moves(seat)]
        scene = sitting.match.scene(sitting.bystander)
        piles = [pile for pile in scene.piles if pile.zone.slots or pile.zone.owner is None or any(pile.cards)]
        last = next((each for each in sitting.now.backwards() if any(made.arguments for made in each.made)), None)
        return own, self.actions(), [pile for pile in piles if not pile.zone.is_stock], scene.vars, last


def _is_unhurried(opening: PossibleMove) -> bool:
    """Whether a rule grants it for a while, beside the turn. An action that is always open goes to the quick."""
    return opening.anytime and opening.rule is not None and not opening.takes_turn
