"""Which rules each round of a match is played by, and making a move by them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.compile.cache import compiled
from houserules.engine import Match, Move, Program, Start
from houserules.files.store import Store
from houserules.tablefile.file import TableFile
from houserules.tablefile.start import read_start


class Stage(NamedTuple):
    """Some rounds that are played by one set of rules."""

    program: Program
    last_round: int | None = None  # as `Match.round` counts; None if they last to the end of the match


class Schedule(NamedTuple):
    """All that decides a match, but for its moves. There is one stage unless the rules were changed in its course.

    `begin` and `make` give a list of matches. It has just one, unless other rules have taken over on the way: each
    match but the last has then stopped `between_rounds`.
    """

    stages: tuple[Stage, ...]
    seed: int
    deal: Sequence[Mapping[str, Sequence[str]]] = ()  # fixed deals, one a round
    start: Start | None = None

    @property
    def agreed(self) -> Program:
        """The latest rules, which may be waiting for the next round."""
        return self.stages[-1].program

    @property
    def rounds_before(self) -> int:
        return self.start.rounds_before if self.start else 0

    def stages_from(self, round_number: int) -> list[Stage]:
        """The stage of a round, and all that follow it."""
        return [stage for stage in self.stages if stage.last_round is None or stage.last_round >= round_number]

    def stages_up_to(self, round_number: int) -> list[Stage]:
        """The stages as far as a round, with the last of them ending there."""
        if round_number <= self.rounds_before:
            return []
        current, *_ = later = self.stages_from(round_number)
        return [*self.stages[: -len(later)], current._replace(last_round=round_number)]

    def stages_begun(self, match: Match) -> list[Stage]:
        """The stages as far as a match's round. If it is still to deal its first, that one counts as begun."""
        return self.stages_up_to(max(match.round, self.rounds_before + 1))

    def begin(self) -> list[Match]:
        program, last_round = self.stages[0]
        return self._carried_on(Match.start(program, self.seed, list(self.deal) or None, self.start, last_round))

    def make(self, match: Match, seat: int, text: str, overheard: bool = False) -> tuple[Move, list[Match]]:
        """Make a typed move on a copy of a match. Raises `IllegalMove` or `PlayError`."""
        after = match.copy()
        move = after.command(seat, text, overheard, self.stages_from(match.round)[0].last_round)
        return move, self._carried_on(after)

    def explained(self) -> "Schedule":
        """The same, compiled to record why each thing happens."""
        stages = (stage._replace(program=compiled(stage.program.recipe, explained=True)) for stage in self.stages)
        return self._replace(stages=tuple(stages))

    def _carried_on(self, match: Match) -> list[Match]:
        matches = [match]
        while match.between_rounds:
            program, last_round = self.stages_from(match.round + 1)[0]
            deals_left = list(self.deal[match.round - self.rounds_before :])
            match = match.continued_by(program, deals_left or None, last_round)
            matches.append(match)
        return matches


def schedule_of(table: TableFile, store: Store, traced: bool = False, agreed: Program | None = None) -> Schedule:
    """Compile a table's rules, unless the latest of them are given as `agreed`. Raises `RulesError`."""
    stages = []
    for earlier in table.earlier_rules:
        as_it_was = replace(table, houses=earlier.houses, options=earlier.options, rules=earlier.rules)
        recipe = as_it_was.recipe(store)._replace(first_release=earlier.first_release)
        stages.append(Stage(compiled(recipe, traced), earlier.last_round))
    stages.append(Stage(agreed or compiled(table.recipe(store), traced)))
    return Schedule(tuple(stages), table.seed or 0, table.deal, read_start(table, stages[0].program))
