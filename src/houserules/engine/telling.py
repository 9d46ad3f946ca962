"""What a viewer is told of a move."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from houserules.engine.sight import admits
from houserules.model.types import CARD
from houserules.runtime import record
from houserules.runtime.moves import Action, Attempt, Move, Rule
from houserules.runtime.program import Program
from houserules.runtime.record import Entry


class Told(NamedTuple):
    seats: Sequence[int]  # those that may have made it
    actions: Sequence[Action]  # those that it may have been
    values: Mapping[str, Any] = {}  # by name, the arguments that the viewer knows
    counts: Mapping[str, int] = {}  # of the other arguments, how many cards each has, if the viewer knows that
    attempt: tuple[Rule, bool] | None = None  # if it was refused: by which rule, and whether for being out of turn
    whole: Move | None = None  # if the viewer knows all of it


def told_of(program: Program, entries: Sequence[Entry], at: int, viewer_bits: int) -> Told:
    """For an entry that is a move."""
    move: Move = entries[at][2]
    action, is_own = move.action, admits(1 << move.seat, viewer_bits)
    attempt = (move.refused_by, move.out_of_turn) if isinstance(move, Attempt) and move.refused_by else None
    if is_own:
        return Told([move.seat], [action], dict(zip(action.names, move._args[1:], strict=True)), {}, attempt, move)
    if entries[at][1] == record.SEALED:
        return Told([move.seat], program.actions)
    is_disguised = not attempt and bool(action.alike or action.is_silent)
    values, counts = dict[str, Any](), {}
    for index, (name, kind, value) in enumerate(zip(action.names, action.types, move._args[1:], strict=True)):
        is_named = attempt or action.told is None or name in action.told_names
        if kind.innermost != CARD:
            is_known = index not in action.secrets or _is_shared(program, entries, at, index, viewer_bits)
            values |= {name: value} if is_known and (is_named or not is_disguised) else {}
        elif is_named or not is_disguised:
            cards = value if kind.item else (value,)
            if admits(_witnesses(program, entries, at, cards), viewer_bits):
                values[name] = value
            elif is_named:
                counts[name] = len(cards)
    others = [seat for seat in range(len(program.players)) if not viewer_bits >> seat & 1]
    seats = others if is_disguised and action.is_silent else [move.seat]
    whole = move if len(values) == len(action.names) and not is_disguised else None
    return Told(seats, (is_disguised and action.alike) or [action], values, counts, attempt, whole)


def own_sightings(entries: Sequence[Entry], at: int) -> Iterator[int]:
    """The indexes of the entries that first move or show a move's own cards, and no others."""
    move: Move = entries[at][2]
    for value, kind in zip(move._args[1:], move.action.types, strict=True):
        cards = () if kind.innermost != CARD else value if kind.item else (value,)
        yield from (index for index, _, is_all_own in _first_sightings(entries, at, cards) if is_all_own)


def sighting(entry: Entry) -> tuple[Sequence[int], int] | None:
    """The cards that an entry moves or shows, and who saw them."""
    if entry[1] in (record.SHOWN, record.TURNED):
        return entry[2], entry[3]
    return (entry[2], entry[5]) if entry[1] == record.MOVED else None


def _until_next_move(entries: Sequence[Entry], at: int) -> Iterator[tuple[int, Entry]]:
    following = ((index, entries[index]) for index in range(at + 1, len(entries)))
    return takewhile(lambda pair: pair[1][1] not in (record.ACTED, record.ATTEMPTED), following)


def _first_sightings(entries: Sequence[Entry], at: int, cards: Sequence[int]) -> Iterator[tuple[int, set[int], bool]]:
    """Each entry's index, the cards that are still to be met after it, and whether it has only cards met in it."""
    waiting = {card for card in cards if card >= 0}
    for index, entry in _until_next_move(entries, at):
        if not waiting:
            return
        if (seen := sighting(entry)) and not waiting.isdisjoint(seen[0]):
            yield index, waiting - set(seen[0]), waiting.issuperset(seen[0])
            waiting -= set(seen[0])


def _witnesses(program: Program, entries: Sequence[Entry], at: int, cards: Sequence[int]) -> int:
    """Who saw all of a move's cards: whoever saw each of them the first time that it was then moved or shown."""
    saw, unmet = program.layout.everyone, {card for card in cards if card >= 0}
    for index, left, _ in _first_sightings(entries, at, cards):
        saw, unmet = saw & entries[index][5 if entries[index][1] == record.MOVED else 3], left
    move: Move = entries[at][2]
    return (0 if unmet else saw) | 1 << move.seat


def _is_shared(program: Program, entries: Sequence[Entry], at: int, index: int, viewer_bits: int) -> bool:
    """Whether an argument goes, just as it is, into a private var that the viewer sees."""
    move: Move = entries[at][2]
    for _, (_, kind, *details) in _until_next_move(entries, at):
        if kind == record.KEPT_PRIVATE and details[0] in move.action.secrets[index]:
            var = program.vars[details[0]]
            sees = sum(1 << seat for seat in {move.seat, *program.layout.sharing(var)})
            if details[1] == move._args[1 + index] and admits(sees, viewer_bits):
                return True
    return False
