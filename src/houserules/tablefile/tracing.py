"""A table file's moves, each with what the rules did and why."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from houserules.engine import Mark, Match, TraceLine
from houserules.files.store import Store
from houserules.model.errors import IllegalMove, PlayError, RulesError
from houserules.model.text import Catalog, Text
from houserules.model.values import read_seat
from houserules.tablefile.file import Made, Refused, TableFile
from houserules.tablefile.follower import Follower
from houserules.tablefile.schedule import schedule_of

Passage = tuple[Text, list[TraceLine]]  # a heading, and its lines


def traced(table: TableFile, store: Store, viewer: int, whole: bool) -> Iterator[Passage]:
    """The deal and each move, up to any failure."""
    with suppress(RulesError):  # running the table says what is wrong
        follower = Follower(table, schedule_of(table, store).explained())
        yield Text("The deal"), trace_of(follower.matches, Mark(), viewer, whole)
        for index, entry in enumerate(table.moves):
            mark, heading = follower.match.mark, Text("Line {line}", line=table.at("moves", index).line)
            if isinstance(entry, Made | Refused) and (lines := _unmade(follower.match, entry, viewer, whole)):
                yield heading, lines
            if follower.follow(index):
                yield heading, trace_of(follower.matches, mark, viewer, whole)


def trace_of(matches: Sequence[Match], mark: Mark, viewer: int, whole: bool) -> list[TraceLine]:
    """What the rules did after a mark, in the matches that a `Schedule` gives for one move."""
    first, *taken_over = matches
    return first.trace(viewer, mark, whole) + [line for each in taken_over for line in each.trace(viewer, whole=whole)]


def _unmade(match: Match, entry: Made | Refused, viewer: int, whole: bool) -> list[TraceLine]:
    """An attempt that a rule hears of is made, and so has its own trace."""
    if (seat := read_seat(match.program.layout, entry.player)) is None:
        return []
    with suppress(IllegalMove, PlayError):
        if isinstance(entry, Made) and match.resolve(seat, entry.move):
            return []
    return refusal(match, seat, entry.move, viewer, whole)


def refusal(match: Match, seat: int, text: str, viewer: int, whole: bool) -> list[TraceLine]:
    """What the rules say of a typed move that one of them forbids, if the viewer may know."""
    with suppress(PlayError):
        if (move := match.refused_move(seat, text)) and (lines := match.trace_refusal(viewer, move, whole)):
            told = Text("{player} cannot: {move}.", player=match.program.players[seat], move=str(move))
            return [TraceLine(0, "log", told), *lines]
    return []


def written(passages: Iterable[Passage], catalog: Catalog) -> Iterator[str]:
    for heading, lines in passages:
        yield f"{heading.render(catalog)}:"
        yield from (f"  {line.written(catalog)}" for line in lines)
