"""What each house rule changes, and which of those changes cannot stand together."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from houserules.lang import tree
from houserules.lang.names import Unit
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, all_of, lines
from houserules.model.source import Span


class Claim(NamedTuple):
    span: Span
    unit: Unit
    doing: Message  # 'replace "strength"'
    replacement: tree.Definition | None = None  # one that may build on what it replaces
    switches_off: bool = False  # whether it leaves a rule with no clauses


class Claims:
    """A house rule that uses another has the last word on it, and settles a clash between two that it uses."""

    def __init__(self) -> None:
        self._made: dict[object, list[Claim]] = {}

    def add(self, what: object, claim: Claim) -> None:
        if claim.unit.role == "house":
            standing = [each for each in self._made.get(what, ()) if each.unit not in claim.unit.inherits]
            self._made[what] = [*standing, claim]

    def has(self, what: object) -> bool:
        return what in self._made

    def conflicts(self, building: Container[Span], is_all_checked: bool) -> Iterator[Diagnostic]:
        """`building` has the places of the replacements that were seen to read or run what they replace.

        An error may have kept checking from some. Then it is enough that one names what it replaces.
        """

        def stacks(claim: Claim) -> bool:
            if claim.replacement is None:
                return False
            return claim.replacement.span in building or (not is_all_checked and _names_itself(claim.replacement))

        def agree(one: Claim, other: Claim) -> bool:
            return (stacks(one) and stacks(other)) or (one.switches_off and other.switches_off)

        for claims in self._made.values():
            for index, later in enumerate(claims):
                rivals = (each for each in claims[:index] if each.unit is not later.unit)
                if earlier := next((each for each in rivals if not agree(each, later)), None):
                    yield _conflict(earlier, later, [each for each in (earlier, later) if not stacks(each)])


def _names_itself(definition: tree.Definition) -> bool:
    waiting: list[object] = [getattr(definition, part, None) for part in ("value", "default", "body")]
    while waiting:
        if isinstance(node := waiting.pop(), tree.Name) and node.word == definition.name.word:
            return True
        waiting += node if isinstance(node, tuple) else ()
    return False


def _conflict(earlier: Claim, later: Claim, outright: list[Claim]) -> Diagnostic:
    first, second = earlier.unit.name, later.unit.name
    message = Message(
        "{first} wants to {one}, and {second} to {other}",
        first=first,
        second=second,
        one=earlier.doing,
        other=later.doing,
    )
    if earlier.doing == later.doing:
        message = Message("{first} and {second} both {doing}", first=first, second=second, doing=later.doing)
    hint = Message(
        'play with one or the other; or settle it in a house rule that says "use {first}, {second}"',
        first=first,
        second=second,
    )
    if isinstance(later.replacement, tree.Zone):
        hint = Message(
            "to add to who sees it, write in a rule: reveal {name} if CONDITION", name=later.replacement.name.word
        )
    elif earlier.replacement and isinstance(later.replacement, tree.Let | tree.Step | tree.Action):
        word, names = later.replacement.name.word, all_of(each.unit.name for each in outright)
        hint = lines(
            hint,
            Message(
                'they would stack if {names} built on the old "{name}", by naming it in the replacement',
                names=names,
                name=word,
            ),
        )
    return Diagnostic(
        later.span, "conflict", message, hint, related=((earlier.span, Message("here in {first}", first=first)),)
    )
