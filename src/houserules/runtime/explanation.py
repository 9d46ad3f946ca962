"""What a game compiled with `explained` keeps of its rules, so that a trace can say why a clause acted or did not."""

from typing import NamedTuple

from houserules.model.privacy import Privacy
from houserules.model.types import Type
from houserules.runtime.moves import Code


class Step:
    """An event; or with no name, a statement of which it is a secret whether play comes to it."""

    def __init__(self, name: str, params: list[tuple[str, Type, Privacy]], is_move: bool = False) -> None:
        self.name, self.params, self.is_move = name, params, is_move


class Operand(NamedTuple):
    """A part of a condition. Like `Test.holds`, `value` takes the position, `me` and the event's arguments."""

    text: str
    type: Type
    value: Code
    privacy: Privacy


class Test(NamedTuple):
    """A condition as it is written."""

    joined_by: str  # "and", "or" or "not", of its `parts`; or "" for one that is worked out by `holds`
    parts: "list[Test]"  # for one that reads a let, that let's own condition
    text: str
    holds: Code
    operands: list[Operand]
    privacy: Privacy
