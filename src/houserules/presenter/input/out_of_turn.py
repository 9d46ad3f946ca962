"""The moves that people at a device could make out of turn, and so how long a bot waits before its own."""

from collections.abc import Sequence

from houserules.engine import Action, Match, PossibleMove
from houserules.model.chance import Stream
from houserules.model.errors import PlayError
from houserules.presenter.input.calls import is_race
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting
from houserules.sitting.thinking import Plan

# How many times the pace a bot waits when a person could beat it to a move, and when they could move at all.
_CONTEST = 2.5
_MAY_INTERRUPT = 1.5
# The least and the most, in a race: for the first bot to react, and for each that follows another.
_REACTION = 1, 2.5
_FOLLOWING = 0.25, 0.75
_GRADES = 100


class OutOfTurn:
    """Among several people it goes by what a bystander can tell, since a wait would otherwise tell of their cards."""

    def __init__(self, sitting: Sitting, seats: Sequence[int]) -> None:
        self._sitting = sitting
        self._seats = seats
        self.at_stake: list[Action] = []  # moves out of turn, for which a bot's move waits until people go on
        self._let_go: Moment | None = None  # when they last did
        self._passed_up: object = None  # the `_situation` in which people last chose not to move

    @property
    def is_open(self) -> bool:
        """Whether people here can move out of turn, and have not passed that up. To seal a move is to pass it up."""
        sealed = self._sitting.match.scene(self._sitting.bystander).sealed
        return not all(seat in sealed for seat in self._seats) and self._situation() not in (None, self._passed_up)

    def pass_up(self) -> None:
        self._passed_up = self._situation()

    def renew(self, was_undone: bool) -> None:
        """The game has changed."""
        self.at_stake = []
        if was_undone:
            self._passed_up = self._let_go = None

    def give_last_chance(self, plan: Plan) -> None:
        """Work out what a bot's move would put `at_stake`, unless people here have let that go already."""
        if plan.after is self._sitting.now is not self._let_go:
            self.at_stake = self._taken_by(plan)

    def let_last_chance_go(self) -> None:
        if self.at_stake:
            self.at_stake, self._let_go = [], self._sitting.now

    def actions(self) -> list[Action]:
        """Those that people here may have out of turn."""
        return list(dict.fromkeys(each.action for _, each in self._possible_moves(self._sitting.match) if each.anytime))

    def granted(self, but_for: int) -> list[Action]:
        """The moves out of turn that bots must wait for, of everybody here but one."""
        possible = self._possible_moves(self._sitting.match)
        return list(dict.fromkeys(each.action for seat, each in possible if seat != but_for and _is_unhurried(each)))

    def granted_to(self, seat: int) -> list[Action]:
        """The moves out of turn that a rule is granting a seat, and that it can really make."""
        match = self._sitting.match
        if not match.program.interrupting_rules:
            return []
        open_moves = {move.action for move in match.anytime_moves(seat)}
        return [each.action for each in match.possible_moves(seat) if _is_unhurried(each) and each.action in open_moves]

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
            return (
                least
                + (most - least)
                * Stream(sitting.record.schedule.seed, "race", sitting.now.number).below(_GRADES)
                / _GRADES
            )
        if match.at_once == "together":  # all choose at the same time
            return 0 if self._seats or len(match.waiting) > 1 else 1
        return _MAY_INTERRUPT if self.is_open else 1

    def _taken_by(self, plan: Plan) -> list[Action]:
        """What a bot's move would take from people here, of the moves out of turn that bots must wait for."""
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
        if self._sitting.record.is_among_several:
            return found
        own = {move.action for seat in self._seats for move in match.moves(seat)}
        return [(seat, each) for seat, each in found if each.action in own]

    def _situation(self) -> object:
        """All that bears on a move out of turn, which a bot's draw or pass does not. None if there is no chance."""
        sitting, alone = self._sitting, not self._sitting.record.is_among_several
        if not (sitting.program.has_anytime_moves and self.actions()):
            return None
        own = [str(move) for seat in self._seats if alone for move in sitting.match.anytime_moves(seat)]
        scene = sitting.match.scene(sitting.bystander)
        piles = [pile for pile in scene.piles if pile.zone.slots or pile.zone.owner is None or any(pile.cards)]
        last = next((each for each in sitting.now.backwards() if any(made.arguments for made in each.made)), None)
        return own, self.actions(), [pile for pile in piles if not pile.zone.is_stock], scene.vars, last


def _is_unhurried(move: PossibleMove) -> bool:
    """Whether a rule grants it for a while, beside the turn. An action that is always open goes to the quick."""
    return move.anytime and move.rule is not None and not move.takes_turn
