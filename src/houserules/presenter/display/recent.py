"""What has just happened at the table, beyond the cards: what each player has said, and the moments of a game."""

from collections.abc import Iterator
from itertools import islice

from houserules.engine.events import CardsMoved, RoundBegun, Said, ValueChanged
from houserules.engine.log import Line
from houserules.model import types
from houserules.model.text import Text, briefly
from houserules.presenter.display.pauses import Pause

_LAPS = 2  # of the table, which is as far back as anything is recent


def last_words(table: Pause) -> dict[int, Text]:
    """By seat, its last move if that was only something said, such as a pass, and its seat does not show that.

    They are forgotten once the rules announce anything, or cards leave the middle: play has then moved on.
    """
    layout, found, seen = table.moment.match.program.layout, dict[int, Text](), set[int]()
    for moment in islice(table.moment.noticed(layout.bystander), _LAPS * len(layout.seats)):
        events = moment.public[: table.before if moment is table.moment else None]
        moved = [event for event in events if isinstance(event, CardsMoved)]
        is_announced = any(
            isinstance(each, RoundBegun) or (isinstance(each, Said) and not each.retells) for each in events
        )
        if is_announced or moment.earlier is None or any(event.source.owner is None for event in moved):
            break
        for made in (made for made in moment.made if made.seat not in seen and not made.anytime):
            seen.add(made.seat)
            is_on_show = any(isinstance(each, ValueChanged) and each.var.owner == made.seat for each in events)
            is_said = not (moved or is_on_show or moment.seals or made.action.has_secrets)
            if is_said and not any(kind.innermost in (types.CARD, types.PLACE) for kind in made.action.types):
                word = moment.earlier.match.word_for(made.action, made.seat)
                values = briefly([value.text for value in made.arguments.values()])
                found[made.seat] = Text("{move} {arguments}", move=word, arguments=values) if values else word
    return found


def exclamations(table: Pause, viewer: int) -> Iterator[tuple[str, Line]]:
    """Those of this round, back to the viewer's last move and newest first. Each has a name that no other has."""
    seats = len(table.moment.match.program.layout.seats)
    for moment in islice(table.moment.noticed(viewer), _LAPS * seats):
        for index, line in reversed([*enumerate(moment.log(viewer, table.before if moment is table.moment else None))]):
            if isinstance(line.event, RoundBegun):
                return
            if line.is_exclaimed:
                yield f"{moment.number_for(viewer)}.{index}", line
        if any(made.seat == viewer and not made.anytime for made in moment.made):
            return
