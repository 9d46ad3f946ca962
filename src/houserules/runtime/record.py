"""The record of a game: every entry, unfiltered. `engine.decoding` turns it into one viewer's events.

The record is a chain of tuples `(earlier, kind, ...)`, so a copy of a position shares it for nothing.
`saw` is a bit a seat, and `cause` is as in `Position`.
"""

from typing import Any

Entry = tuple[Any, ...]

ACTED = 0  # move
MOVED = 1  # cards, from zone, to zone, saw, None or (from places, to places), cause
SHOWN = 2  # cards, saw, zone, their places or None, cause
SHUFFLED = 3  # zone, cause
SAID = 4  # saying, values, None or {card: saw}, who read it or None for all, cause
SCORED = 5  # seat, points, cause
ROUND_BEGUN = 6  # number
DEALT = 7  # the stock, once set-up is over
ROUND_ENDED = 8  # number, scores, and if traced a copy of the position
IMAGINED = 9  # seat: all that is earlier is known only as far as this seat knew it
SEALED = 10  # move: it is recorded again as ACTED, if it comes to take effect
TURNED = 11  # cards, saw, zone, their places or None, cause, whether they are now face up
ATTEMPTED = 17  # move
STARTED = 23  # None, scores: those that a match begins with in its middle

# Only a game compiled with `traced` records these.
TURN_BEGUN = 12
FIRED = 13  # the clause's index in `Program.clauses`
SKIPPED = 14  # the ask, seat
CHANGED = 15  # the var's index, its value, None or {card: saw}, cause
REASON = 24  # None, or a saying and its values: what the points that follow are for
EFFECT = 25  # a step is about to be ended, or a player is to be asked next
FINISHED = 26  # the clause's index: it has come to its end
ENDING = 16  # cause: `end round` or `end game` has been run

# Only a game compiled with `explained` records these. A part is a `runtime.explanation.Step` or a `Clause`.
OPENED = 18  # part, None or (a copy of the position, me, *arguments)
CLOSED = 19  # part
TESTED = 20  # clause, (a copy of the position, me, *arguments), whether it is a secret that play has come to it
ENDS = 21  # the name of the step that an `end` ends, whether it is a secret that it does

# These are notes on secrets, which only the games that have such secrets record. See `lang.secrets`.
JUDGED = 22  # move, a copy of the position in which it is made. An `explained` game records this too
BEGINNING = 27  # a copy of the position, whose `wait` is the frame of the game or the round that is about to run
DERIVING = 28  # whether what follows may give a derived var or local its value; if not, it only reads one
REVEALING = 29  # what follows may tell somebody a secret. Only a `traced` game records this
FOLLOWED = 30  # the var's index, a copy of `Position.known` or None
BLURRED = 31  # the piles of which cards are next moved or shown, from places that not everybody can tell
KEPT_PRIVATE = 32  # the var's index, its value
NOTES = (JUDGED, BEGINNING, DERIVING, REVEALING, FOLLOWED, BLURRED)


def since(entry: Entry | None, mark: Entry | None = None) -> list[Entry]:
    """The entries after `mark` up to `entry`, oldest first."""
    entries = []
    while entry is not mark and entry is not None:
        entries.append(entry)
        entry = entry[0]
    entries.reverse()
    return entries


def this_round(entry: Entry | None) -> list[Entry]:
    """The entries since the round began, or since it was imagined, oldest first."""
    first = entry
    while first is not None and first[1] not in (ROUND_BEGUN, IMAGINED):
        first = first[0]
    return since(entry, first)
