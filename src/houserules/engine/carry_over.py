"""Taking what lasts between rounds out of one program's position and into another's, when the rules change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from houserules.model import types
from houserules.model.layout import SLOTS, Layout
from houserules.runtime import record
from houserules.runtime.moves import Code
from houserules.runtime.position import Position
from houserules.runtime.program import Program


class _Carried(NamedTuple):
    """It stands before the fixed deals, and sets the vars once the cards of the next round have been gathered."""

    program: Program
    values: Mapping[int, Any]  # by the var's index

    def arrange(self, s: Position, reset_vars: Code) -> None:
        code = self.program.code
        s.deals = s.deals[1:]
        for index, value in self.values.items():
            s.vars[index] = value
        s.vars[code.round_number] += 1
        assert s.record
        before_round = s.record[0], record.STARTED, None, s.vars[code.scores]
        s.record = before_round, record.ROUND_BEGUN, s.vars[code.round_number]
        if s.deals:
            s.deals[0].arrange(s, reset_vars)
        else:
            reset_vars(s)

    def dealt(self, s: Position) -> None:
        """For a game that runs its `deal` before any round, when there is nothing to do yet."""


def carry_over(old: Program, finished: Position, new: Program, undealt: Position) -> None:
    """A lasting var keeps its value if the new rules have one of its name and type, and can hold that value."""
    held = {(var.home, var.key): (var, value) for var, value in zip(old.vars, finished.vars, strict=True) if var.lasts}
    values = {}
    for index, var in enumerate(new.vars):
        was, value = held.get((var.home, var.key), (None, None))
        if was is None or not var.lasts or str(was.type) != str(var.type):
            continue
        try:
            value = _converted(value, was.type, var.type, old.layout, new.layout)
        except ValueError:
            continue
        if value is None or var.secret_among is None or value in var.secret_among:
            values[index] = value
    undealt.deals = _Carried(new, values), *undealt.deals
    undealt.draws, undealt.fixed_results = finished.draws, finished.fixed_results


def _converted(value: Any, was: types.Type, kind: types.Type, old: Layout, new: Layout) -> Any:
    """Members, suits, cards and zones are numbered by each program. Raises `ValueError` if the new one lacks it."""
    if value is None:
        return None
    if was.item and kind.item:
        return tuple(_converted(item, was.item, kind.item, old, new) for item in value)
    if kind.members:
        return kind.members.index(was.members[value])
    match kind:
        case types.SUIT:
            return [suit.name for suit in new.deck.suits].index(old.deck.suits[value].name)
        case types.ZONE:
            return [zone.key for zone in new.zones].index(old.zones[value].key)
        case types.PLACE:
            return _converted(value // SLOTS, types.ZONE, types.ZONE, old, new) * SLOTS + value % SLOTS
        case types.CARD:
            if (face := new.deck.read(old.deck.name(value))) is None:
                raise ValueError(value)
            return face
    return value
