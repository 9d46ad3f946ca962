"""Bringing a game that was begun under release 1.0.0, whose compiler got some results wrong, to today's meaning."""

from contextlib import suppress

from houserules.engine import REFEREE, Match
from houserules.model.errors import PlayError
from houserules.sitting.replaying import replay, same_cards
from houserules.sitting.sitting import Sitting


def upgrade(sitting: Sitting) -> None:
    """If today's compiler gives the same game, it is today's from the start. Otherwise it is from the next round."""
    record, schedule = sitting.record, sitting.record.schedule
    first, *later = schedule.stages
    if not first.program.recipe.first_release or first.last_round is not None:
        return
    todays = schedule._replace(stages=tuple(later))
    with suppress(PlayError):
        history, is_alike = replay(record, todays, _same_position)
        if is_alike and len(history) == len(record.history):
            sitting.record = record._replace(schedule=todays, history=history)
            checks = {history[moment.number]: lines for moment, lines in sitting.origin.checks.items()}
            sitting.origin = sitting.origin._replace(checks=checks)
            return
    if first.program.resumable:
        begun = schedule.stages_begun(record.match)
        sitting.record = record._replace(schedule=schedule._replace(stages=(*begun, *later)))


def _same_position(one: Match, other: Match) -> bool:
    def values(match: Match) -> list[object]:
        return [value.plain for _, value in match.scene(REFEREE).vars]

    return same_cards(one, other) and one.scores == other.scores and values(one) == values(other)
