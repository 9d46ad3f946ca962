"""Why the last moves did what they did, as far as one seat may know."""

from houserules.engine import Mark
from houserules.model.text import Text
from houserules.sitting.record import Record
from houserules.tablefile.tracing import Passage, refusal, trace_of


def why(record: Record, viewer: int, whole: bool, refused: str | None = None) -> list[Passage]:
    """For a move that the viewer has just been `refused`; or else for the last move, and any since their own last.

    The game is played again for this, since keeping reasons would slow the bots down.
    """
    moved = [moment for moment in record.history if moment.move]
    noticed = [moment for moment in moved if moment.is_noticed_by(viewer)]
    recent = [each for each in noticed[-2 * len(record.names) :] if each.seat == viewer] or noticed[-1:]
    first = recent[-1].moves_made if recent else 0
    while first and moved[first - 1].joined:
        first -= 1
    schedule = record.schedule.explained()
    matches = schedule.begin()
    passages = [] if first else [(Text("The deal"), trace_of(matches, Mark(), viewer, whole))]
    number = 0
    for moment in moved:
        assert moment.move
        mark = matches[-1].mark
        _, matches = schedule.make(matches[-1], moment.move.seat, str(moment.move))
        number += moment.is_noticed_by(viewer)
        if moment.moves_made >= first and moment.is_noticed_by(viewer):
            passages.append((Text("Move {number}", number=number), trace_of(matches, mark, viewer, whole)))
    lines = refusal(matches[-1], viewer, refused, viewer, whole) if refused else []
    return [(Text("Refused"), lines)] if lines else passages
