"""The stretches of play, each from one decision to the next, in which the secrets of a position were worked out."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from houserules.engine.scene import shown_lets
from houserules.engine.sight import bits
from houserules.engine.suspended import locals_of
from houserules.model.text import sure_blanks
from houserules.model.types import CARD, NONE, Type
from houserules.runtime import record
from houserules.runtime.asks import listed_moves, waiting
from houserules.runtime.moves import Move
from houserules.runtime.position import Position
from houserules.runtime.program import Program
from houserules.runtime.record import Entry

_MOST_FROM_EARLIER_ROUNDS = 64
_MOST_WITNESSES = 8  # stages that only read a secret, and so tell what it cannot be


class Sight(NamedTuple):
    """One thing that a seat saw. If its value has a `kind`, it can be a secret that has just been told."""

    what: Hashable
    value: Any = None
    kind: Type = NONE


class Stage(NamedTuple):
    before: Position
    move: Move | None  # None if it starts the game or a round, from the frame in `before.wait`
    entries: list[Entry]
    after: Position | None  # None if it ends with a round
    is_replayed: bool = False


class History(NamedTuple):
    stages: list[Stage]
    is_imagined: bool  # whether it starts from an imagined position, whose secrets are none of the real ones


def history(program: Program, now: Position, seat: int) -> History:
    """Back to where nothing derived can have lasted from, leaving out the moves of which the seat noticed nothing."""
    stages: list[Stage] = []
    entries: list[Entry] = []
    entry, after, earlier, witnesses = now.record, now, 0, _MOST_WITNESSES
    lasts = any(program.vars[address].lasts for address in program.secrets.derived)
    while entry is not None and entry[1] != record.IMAGINED:
        if entry[1] not in (record.JUDGED, record.BEGINNING):
            entries.append(entry)
            entry = entry[0]
            continue
        before, move = entry[-1], entry[2] if entry[1] == record.JUDGED else None
        stage = Stage(before, move, entries[::-1], after if after.draws[0] == before.draws[0] else None)
        entry, after, entries = entry[0], before, []
        if _goes_unnoticed(program, stage, seat):
            continue
        notes = [each[2] for each in _in_round(stage.entries) if each[1] == record.DERIVING]
        derives = any(notes) or program.secrets.has_twin_asks
        stages.append(stage._replace(is_replayed=derives or bool(notes and witnesses)))
        witnesses -= bool(notes and witnesses and not derives)
        earlier += (derives or not move) and before.draws[0] < now.draws[0]
        if not move and (earlier >= _MOST_FROM_EARLIER_ROUNDS or not (lasts or locals_of(before.wait))):
            return History(stages[::-1], False)
    return History(stages[::-1], entry is not None)


def _goes_unnoticed(program: Program, stage: Stage, seat: int) -> bool:
    move, before, after = stage.move, stage.before, stage.after
    if not (move and move.is_unnoticed_by(seat) and after and before.wait and after.wait):
        return False
    return before.wait[:3:2] == after.wait[:3:2] and sights(program, stage.entries, after, seat) == sights(
        program, (), before, seat
    )


def _in_round(entries: Sequence[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if entry[1] == record.ROUND_BEGUN:
            return
        yield entry


def sights(program: Program, entries: Sequence[Entry], after: Position | None, seat: int) -> list[Sight]:
    """What a seat saw of a stage, but for the move itself."""
    found, bit = list[Sight](), bits(seat)
    for _, kind, *details in _in_round(entries):
        if kind == record.MOVED:
            cards, source, to, saw, places = details[:5]
            found.append(Sight((kind, source, to, len(cards), places), cards if saw & bit else (), CARD))
        elif kind in (record.SHOWN, record.TURNED):
            cards, saw, zone, places = details[:4]
            found.append(Sight((kind, zone, len(cards), saw, places), cards if saw & bit else (), CARD))
        elif kind == record.SAID and details[0].text.template and (details[3] is None or details[3] & bit):
            saying, printed = details[0], sure_blanks(details[0].text.template)
            filled = zip(saying.names, details[1], saying.types, strict=True)
            blanks = [(value, kind) for name, value, kind in filled if name in printed and kind.innermost != CARD]
            found += [Sight(saying.text.template), *(Sight(kind, *pair) for pair in blanks)]
        elif kind in (record.SHUFFLED, record.SCORED):
            found.append(Sight((kind, details[0]), details[1:-1]))
    return found + _on_the_table(program, after, seat) if after else found


def _on_the_table(program: Program, s: Position, seat: int) -> list[Sight]:
    found = [
        Sight("waiting", waiting(s)),
        Sight("moves", [(move.action, move._args) for move in listed_moves(s, seat)]),
    ]
    for address, (var, value) in enumerate(zip(program.vars, s.vars, strict=True)):
        is_seen = seat in s.layout.sharing(var) if var.secret_among else address not in program.secrets.derived
        if is_seen and var.type.innermost != CARD:
            found.append(Sight(address, value, var.type if var.label else NONE))
    found.append(Sight("lets", [(each.var.key, each.value.plain) for each in shown_lets(s, program, seat)]))
    return found
