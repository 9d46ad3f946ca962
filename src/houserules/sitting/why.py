"""Why the last moves did what they did, as far as one seat may know."""

from functools import lru_cache

from houserules.compile.build import build
from houserules.engine import Mark, Match, Program
from houserules.model.text import Text
from houserules.sitting.sitting import Sitting
from houserules.tablefile.tracing import Passage, refusal


def why(sitting: Sitting, viewer: int, whole: bool, refused: str | None = None) -> list[Passage]:
    """For a move that the viewer has just been `refused`; or else for the last move, and any since their own last.

    The game is played again for this, since keeping reasons would slow the bots down.
    """
    recent = [each.number for each in sitting.history[-2 * len(sitting.names) :] if each.seat == viewer]
    first = recent[-1] if recent else sitting.now.number
    while sitting.history[first].joined:
        first -= 1
    match = Match.start(_explained(sitting.program), sitting.seed, sitting.deal, sitting.start)
    passages = [] if first else [(Text("The deal"), match.trace(viewer, Mark(), whole))]
    for moment in sitting.history[1:]:
        assert moment.move
        mark = match.mark
        match.command(moment.move.seat, str(moment.move))
        if moment.number >= first:
            passages.append((Text("Move {number}", number=moment.number), match.trace(viewer, mark, whole)))
    lines = refusal(match, viewer, refused, viewer, whole) if refused else []
    return [(Text("Refused"), lines)] if lines else passages


@lru_cache(maxsize=1)
def _explained(program: Program) -> Program:
    return build(program.recipe, explained=True)
