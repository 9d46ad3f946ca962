"""The code for a verb, with short cuts for the moves of cards that most turns are made of."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from houserules.compile import python as py
from houserules.lang import typed as t

if TYPE_CHECKING:
    from houserules.compile.steps import Step


def verb_code(step: "Step", verb: t.Apply, events: Sequence[t.Event]) -> tuple[list[ast.stmt], list[py.Part] | None]:
    """The code; and, if the only event that it can set off is known to be one zone's growing, that event's arguments."""
    call = py.expression(verb.builtin.code, *map(step.value, verb.args))
    return [ast.Expr(call)], None
