"""Running a table file as an example, and telling what led to its failure."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from houserules.compile.cache import compiled
from houserules.engine import REFEREE, Clause, Match, Program
from houserules.files.store import Store
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import PlayError, RulesError
from houserules.tablefile.facts import position_lines
from houserules.tablefile.file import TableFile
from houserules.tablefile.follower import Follower
from houserules.tablefile.schedule import schedule_of
from houserules.tablefile.seating import bot_seats

_MOST_OFFERS = 12
_MOST_LINES = 15  # of the log


class ExampleResult(NamedTuple):
    failure: Diagnostic | None
    clauses: set[Clause]  # as `Follower.clauses` gives them


def run_example(table: TableFile, store: Store, game: Program | None = None, traced: bool = False) -> ExampleResult:
    """Run to the end, or to the first failure. Raises `RulesError` only if the table cannot be set."""
    game = game or compiled(table.recipe(store), traced)
    bot_seats(table, game)
    follower = None
    try:
        follower = Follower(table, schedule_of(table, store, game.traced, game))
        for index in range(len(table.moves)):
            follower.follow(index)
        follower.check_deals_used()
    except RulesError as error:
        failure = error.diagnostics[0]
        if follower and failure.code not in ("bad-example", "bad-deal"):
            failure = replace(failure, hint="\n".join([*failure.hint.splitlines(), *_describe(follower.match)]))
        return ExampleResult(failure, follower.clauses() if follower else set())
    return ExampleResult(None, follower.clauses())


def _describe(match: Match) -> Iterator[str]:
    log = match.log(REFEREE)
    yield f"the last {_MOST_LINES} lines of the log:" if log[_MOST_LINES:] else "the log:"
    yield from (f"  {line.text}" for line in log[-_MOST_LINES:])
    yield "the position:"
    yield from (f"  {line}" for line in position_lines(match))
    for seat in match.waiting:
        with suppress(PlayError):
            offers = [str(move) for move in match.moves(seat)]
            whom = f" to {match.program.players[seat]}" if match.at_once else ""
            more = f" and {len(offers) - _MOST_OFFERS} more" if len(offers) > _MOST_OFFERS else ""
            yield f"on offer{whom}: {', '.join(offers[:_MOST_OFFERS])}{more}"
