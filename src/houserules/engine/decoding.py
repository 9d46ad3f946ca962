"""The record's tuples as events."""

from collections.abc import Iterator, Sequence
from typing import Any

from houserules.engine import events as e
from houserules.engine.scene import Face, Value, closing_scene, count_cards, face, value_of
from houserules.engine.sight import admits, bits
from houserules.engine.telling import own_sightings, sighting, told_of
from houserules.model.layout import SLOTS, Layout
from houserules.model.text import A_SECRET, Text, spaced
from houserules.model.types import Type
from houserules.runtime import record
from houserules.runtime.moves import Move, Rule
from houserules.runtime.position import Position
from houserules.runtime.program import Program
from houserules.runtime.record import Entry

# The entries that say what the rules considered, and not what they did.
_CONSIDERED = (
    record.FIRED,
    record.FINISHED,
    record.SKIPPED,
    record.REASON,
    record.OPENED,
    record.CLOSED,
    record.TESTED,
)
_QUIET = (*_CONSIDERED, *record.NOTES, record.KEPT_PRIVATE)
_MOVES = (record.ACTED, record.ATTEMPTED)


def events(program: Program, newest: Entry | None, mark: Entry | None, viewer: int) -> list[e.Event]:
    """Those after `mark`, which is a `Position.record` that was kept at some decision."""
    return [event for _, event in Decoder(program, record.since(newest, mark), viewer).events()]


def activity(program: Program, newest: Entry | None, mark: Entry | None) -> Iterator[e.Activity]:
    for entry in record.since(newest, mark):
        if (kind := entry[1]) == record.TURN_BEGUN:
            yield e.TurnBegun()
        elif kind == record.FIRED:
            clause = program.clauses[entry[2]]
            yield e.RuleActed(clause.rule, clause)
        elif kind == record.SKIPPED:
            ask, seat = entry[2:]
            yield e.AskSkipped(seat, ask.span, tuple(ask.by_action), ask.opens_turn)


def counts(program: Program, newest: Entry | None) -> tuple[int, dict[int, int]]:
    entries, turns, acted, clauses = record.since(newest), 0, dict[int, int](), program.clauses
    fired, turn_begun = record.FIRED, record.TURN_BEGUN
    for index, entry in enumerate(entries):
        if (kind := entry[1]) == turn_begun:
            turns += 1
        elif kind == fired and (
            (clause := clauses[entry[2]]).verb == "instead" or _has_effect(program, entries, index)
        ):
            acted[clause.rule.index] = acted.get(clause.rule.index, 0) + 1
    return turns, acted


def latest_moves(entry: Entry | None, viewer: int) -> Iterator[Move]:
    while entry is not None and entry[1] != record.ROUND_BEGUN:
        if _is_noticed_move(entry, viewer):
            yield entry[2]
        entry = entry[0]


def _is_noticed_move(entry: Entry, viewer: int) -> bool:
    return entry[1] == record.ACTED and not entry[2].is_unnoticed_by(viewer)


def moves_noticed(program: Program, s: Position, viewer: int) -> int:
    """How many moves have been made, as far as a viewer can tell."""
    count, entry = s.made, s.record
    while program.has_unnoticed_moves and entry is not None and entry[1] != record.IMAGINED:
        count -= 1 if entry[1] == record.ACTED and entry[2].is_unnoticed_by(viewer) else 0
        entry = entry[0]
    return count


def has_unsealed(newest: Entry | None, mark: Entry | None) -> bool:
    """Whether a move was sealed that was the last to be, so that all took effect."""
    kinds = [entry[1] for entry in record.since(newest, mark)]
    return record.SEALED in kinds and record.ACTED in kinds


def sightings(newest: Entry | None, mark: Entry | None) -> Iterator[tuple[Sequence[int], int]]:
    """Cards that were moved or shown, with who saw them."""
    return filter(None, map(sighting, record.since(newest, mark)))


def last_moved(entry: Entry | None, viewer: int) -> tuple[int, int, int] | None:
    """How many cards went from which zone to which, if that is the last that befell any since the last move."""
    while entry is not None and entry[1] not in (record.MOVED, record.SHUFFLED) and not _is_noticed_move(entry, viewer):
        entry = entry[0]
    return (len(entry[2]), entry[3], entry[4]) if entry and entry[1] == record.MOVED else None


def set_up(
    newest: Entry | None, mark: Entry | None
) -> tuple[list[tuple[Sequence[int], int, int]], Sequence[int] | None]:
    """The cards that moved before the deal was over, each lot with its two zones; and the stock then, if it was."""
    moved: list[Any] = []
    for entry in record.since(newest, mark):
        if entry[1] == record.DEALT:
            return moved, entry[2]
        if entry[1] == record.MOVED:
            moved.append(entry[2:5])
    return moved, None


def _has_effect(program: Program, entries: Sequence[Entry], at: int) -> bool:
    """Whether the clause that fires here goes on to change anything but the vars that are private to its own file."""
    clause = entries[at][2]
    home = program.clauses[clause].rule.home
    while (at := at + 1) < len(entries) and (entry := entries[at])[1:3] != (record.FINISHED, clause):
        if entry[1] == record.CHANGED:
            if (var := program.vars[entry[2]]).home != home or not var.name.startswith("_"):
                return True
        elif entry[1] not in _QUIET:
            return True
    return at == len(entries)  # It is still waiting for a move that it has asked for.


def deals(layout: Layout, newest: Entry | None) -> list[dict[str, list[str]]]:
    found: list[dict[str, list[str]]] = []
    dealing = False
    for _, kind, *details in record.since(newest):
        found += [{}] * (kind == record.ROUND_BEGUN)
        dealing = kind == record.ROUND_BEGUN or (dealing and kind not in (record.DEALT, record.SEALED, *_MOVES))
        if dealing and kind == record.MOVED and details[1] == layout.stock:
            found[-1].setdefault(layout.zones[details[2]].key, []).extend(map(layout.deck.name, details[0]))
    return found


class Decoder:
    def __init__(self, program: Program, entries: Sequence[Entry], viewer: int) -> None:
        self._program, self._layout = program, program.layout
        self._entries = entries
        self._viewer, self._index = viewer, 0
        alone = tuple([(seat,) for seat in range(len(self._layout.seats))])
        self._sides = self._layout.teams if program.shares_scores else alone
        self._told: set[int] = set()  # the entries that a move's own sentence has covered
        # What came before a game was imagined is known only as far as the seat that imagined it knew it.
        self._needs, need = list[int](), bits(viewer)
        for entry in reversed(entries):
            need |= bits(entry[2]) if entry[1] == record.IMAGINED else 0
            self._needs.append(need)
        self._needs.reverse()

    def events(self) -> Iterator[tuple[int, e.Event]]:
        """Each with the index of its entry."""
        return ((self._index, event) for event in self._events())

    def _events(self) -> Iterator[e.Event]:
        layout, zones, dealing, ending = self._layout, self._layout.zones, False, None
        reasons: list[Text] = []
        for index, (earlier, *entry) in enumerate(self._entries):
            need, self._index = self._needs[index], index
            if reasons or entry[0] == record.REASON:
                self._follow_reasons(entry, reasons)
            match entry:
                case record.ROUND_BEGUN, number:
                    dealing, ending = True, None
                    yield e.RoundBegun(number)
                case record.DEALT, _:
                    dealing = False
                case record.ACTED, move:
                    dealing, made = False, self._move(move, index)
                    if not made.is_private or admits(1 << move.seat, need):
                        yield made
                case record.ATTEMPTED, move:
                    dealing, reason = False, move.action.refusals.get(move.refused_by, move.refused_by.sentence)
                    arguments = self._move(move, index).arguments
                    yield e.MoveRefused(
                        move.seat, move.action, arguments, reason if admits(1 << move.seat, need) else None
                    )
                case record.SEALED, move:
                    dealing = False
                    yield e.MoveSealed(move.seat, move if admits(1 << move.seat, need) else None)
                case record.TURNED, cards, _, zone, places, cause, up:
                    turned = tuple([face(layout, card) for card in cards])
                    yield e.CardsTurned(turned, zones[zone], self._places(places), up, self._rule(cause))
                case record.MOVED, cards, source, to, saw, places, cause:
                    left, filled = map(self._places, places or (None, None))
                    dealt, told = dealing and source == layout.stock and saw != layout.everyone, index in self._told
                    faces = self._faces(cards, admits(saw, need))
                    yield e.CardsMoved(faces, zones[source], zones[to], left, filled, dealt, told, self._rule(cause))
                case record.SHOWN, cards, saw, zone, places, cause:
                    seats = tuple(seat for seat in range(len(layout.seats)) if saw >> seat & 1)
                    faces, to = self._faces(cards, admits(saw, need)), None if saw == layout.everyone else seats
                    yield e.CardsShown(faces, zones[zone], self._places(places), to, self._rule(cause))
                case record.SHUFFLED, zone, cause:
                    yield e.Shuffled(zones[zone], self._rule(cause))
                case record.SAID, saying, values, saw, told, cause if told is None or admits(told, need):
                    blanks = zip(saying.names, values, saying.types, strict=True)
                    filled_in = {name: self._value(value, kind, saw, need, True).text for name, value, kind in blanks}
                    text = Text(saying.text.template, **{**saying.text.values, **filled_in})
                    yield e.Said(text, self._rule(cause), told is not None, saying.retells)
                case record.SCORED, seat, points, cause if not _is_untold(reasons):
                    yield e.Scored(
                        next(side for side in self._sides if seat in side),
                        points,
                        self._rule(cause),
                        points < 0 and not self._program.lowest_wins,
                    )
                case record.CHANGED, at, value, saw, cause if self._program.vars[at].public or not need:
                    var = self._program.vars[at]
                    yield e.ValueChanged(var, self._value(value, var.type, saw, need), self._rule(cause))
                case record.ENDING, cause:
                    ending = ending or self._rule(cause)
                case record.ROUND_ENDED, number, scores, table:
                    viewer = self._viewer if need == bits(self._viewer) else layout.bystander
                    closing = table and self._program.attempt(closing_scene, table, self._program, viewer)
                    parts = self._parts(earlier)
                    gained = {seat: sum(parts[side].values()) for side in self._sides for seat in side}
                    by_seat = [gained[seat] for seat in range(len(scores))]
                    yield e.RoundOver(number, by_seat, list(scores), closing, ending, self._sides, parts)

    def _parts(self, last: Entry | None) -> dict[tuple[int, ...], dict[Text, Any]]:
        """A round's points, by the reason given for them, or else by their rule."""
        parts: dict[tuple[int, ...], dict[Text, Any]] = {side: {} for side in self._sides}
        reasons: list[Text] = []
        for _, *entry in _of_round(last):
            self._follow_reasons(entry, reasons)
            if entry[0] == record.SCORED and not _is_untold(reasons):
                seat, points, cause = entry[1:]
                rule, own = self._rule(cause), next(parts[side] for side in parts if seat in side)
                reason = reasons[-1] if reasons else Text(spaced(rule.name)) if rule else Text("in play")
                own[reason] = own.get(reason, 0) + points
        return parts

    def _follow_reasons(self, entry: Sequence[Any], reasons: list[Text]) -> None:
        """Keep up to date the reasons that hold for points that are scored now, the innermost last."""
        match entry:
            case record.REASON, (saying, values):
                spoken = dict(zip(saying.names, map(self._layout.spoken, values, saying.types), strict=True))
                reasons.append(Text(saying.text.template, **saying.text.values, **spoken))
            case record.REASON, _:
                del reasons[-1:]
            case ((record.ACTED | record.ENDING), _):
                reasons.clear()

    def _rule(self, cause: int | None) -> Rule | None:
        return None if cause is None else self._program.rules[cause]

    def _faces(self, cards: Sequence[int], seen: bool) -> tuple[Face | None, ...]:
        return tuple([face(self._layout, card) if seen else None for card in cards])

    def _places(self, places: Sequence[int] | None) -> tuple[e.Place, ...]:
        layout = self._layout
        return tuple([e.Place(at % SLOTS, layout.place_name(at), layout.spoken_place(at)) for at in places or ()])

    def _value(self, value: Any, kind: Type, saw: Any, need: int, counted: bool = False) -> Value:
        return value_of(self._layout, value, kind, lambda card: card < 0 or admits(saw[card], need), counted)

    def _move(self, move: Move, index: int) -> e.MoveMade:
        told = told_of(self._program, self._entries, index, self._needs[index])
        if move.action.told or move.refused_by:
            self._told.update(own_sightings(self._entries, index))
        action, arguments = told.actions[0], {}
        for name, kind in zip(action.names, action.types, strict=True):
            if name in told.values:
                arguments[name] = value_of(self._layout, told.values[name], kind, lambda _: True)
            elif count := told.counts.get(name):
                arguments[name] = Value([None] * count if kind.item else None, count_cards(count))
            else:
                arguments[name] = Value(None, A_SECRET)
        return e.MoveMade(move.seat, action, arguments, move.anytime, None if told.actions[1:] else move.rule)


def _last_count(entry: Entry | None) -> Entry | None:
    """The latest entry that has everybody's score."""
    while entry is not None and entry[1] not in (record.ROUND_ENDED, record.STARTED):
        entry = entry[0]
    return entry


def _of_round(last: Entry | None) -> list[Entry]:
    """The entries since the scores were last counted, without those of rounds that were dropped."""
    entries = record.since(last, _last_count(last))
    begun = [at for at, entry in enumerate(entries) if entry[1] == record.ROUND_BEGUN] or [0]
    return entries[: begun[0]] + entries[begun[-1] :]


def _is_untold(reasons: Sequence[Text]) -> bool:
    """Whether points are scored `for ""`, which neither the log nor a summary mentions."""
    return bool(reasons) and not reasons[-1].template
