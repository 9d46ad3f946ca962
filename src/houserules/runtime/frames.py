"""What generated steps call to pause, jump and keep the record.

A framed step is `code(s, k, args, pc, saved)`, where `k` is its caller's frame. It gives the frame to run next:
`k` when it is done, None when the game waits for a decision, and any other for a jump.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from houserules.model import limits
from houserules.model.chance import order
from houserules.model.errors import Fault
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.text import Text
from houserules.model.types import CARD, CARDS, NONE, PLAYER, Type
from houserules.runtime.moves import Code
from houserules.runtime.numbers import SMALL, Number, bounded
from houserules.runtime.offers import Ask
from houserules.runtime.position import Frame, Position
from houserules.runtime.record import CHANGED, MOVED, ROUND_BEGUN, SAID, SCORED, Entry, since

# The type of the saved local that holds a step's tail asks, each as `(code, arguments)`.
TAILS = Type("tails")


class Shape(NamedTuple):
    """What a framed function keeps in its frames. It is set on the function, as `shape`."""

    name: str
    args: tuple[Type, ...]
    saved: Mapping[int, tuple[Type, ...]] = {}  # by pc
    sites: Mapping[int, Span] = {}  # the statement at each pc
    labels: tuple[int, ...] = ()  # where `end` goes on: the start of each `after` clause, and the very end
    ask: Ask | None = None
    derived_args: Mapping[int, str] = {}  # by their index, the names of those that hold secrets; see `lang.secrets`
    derived_saved: Mapping[int, Mapping[int, str]] = {}  # the same, by pc


class Saying(NamedTuple):
    """A `say`: its text, and the blanks that are filled in play."""

    text: Text
    names: tuple[str, ...]
    types: tuple[Type, ...]
    retells: bool = False  # whether it takes the place of the latest move's line


def chain(frame: Frame | None) -> Iterator[Frame]:
    while frame is not None:
        yield frame
        frame = frame[1]


def end_step(frame: Frame, code: Any) -> Frame:
    """The frame that goes on with a step's next `after` clause, dropping all that is under way inside it."""
    for each_code, caller, args, pc, _ in chain(frame):
        if each_code is code:
            return code, caller, args, next(label for label in code.shape.labels if label > pc), None
    raise Fault(Message('there is no "{name}" under way to end', name=code.shape.name))


def under_way(frame: Frame | None, code: Code) -> bool:
    while frame is not None and frame[0] is not code:
        frame = frame[1]
    return frame is not None


def check_depth(frame: Frame) -> None:
    frames = [each for each in chain(frame) if each[3] and each[0].shape.sites]
    if len(frames) >= limits.EVENT_DEPTH + limits.OWN_STEPS:
        spans = tuple(each[0].shape.sites[each[3]] for each in frames[: limits.EVENT_DEPTH // 2])
        problem = Message("events are nested deeper than the limit of {limit}", limit=limits.EVENT_DEPTH)
        remedy = Message(
            'a rule may be setting itself off: give it a condition, or use "instead of", where the event\'s own '
            "name runs only its body"
        )
        raise Fault(problem, "limit", spans, remedy)


def ask_next(tails: Sequence[tuple[Code, tuple[Any, ...]]], k: Frame) -> Frame:
    for code, args in reversed(tails):
        k = code, k, args, 0, None
    return k


def which_instead(clauses: Sequence[tuple[Span, str, frozenset[int]]], applies: Sequence[bool]) -> int:
    """The number, from 1, of the one `instead of` that applies. Each clause comes with those that it overrides."""
    if applies.count(True) == 1:
        return applies.index(True) + 1
    live = [index for index, holds in enumerate(applies) if holds]
    overridden = frozenset().union(*(clauses[index][2] for index in live))
    standing = [index for index in live if index not in overridden] or live
    if len(standing) > 1:
        first, second = clauses[standing[0]], clauses[standing[1]]
        message = Message(
            'the rules "{first}" and "{second}" both act instead here; one needs "despite" and the other\'s name',
            first=first[1],
            second=second[1],
        )
        raise Fault(message, "conflict", (second[0], first[0]))
    return standing[0] + 1


def zone_changes(s: Position, mark: Entry, me: int, hooks: Mapping[tuple[int, bool], Any]) -> list[tuple[Any, Any]]:
    """For each hooked zone that has shrunk or grown since `mark`: its code, and the arguments for that."""
    changed: dict[tuple[int, bool], tuple[int, ...]] = {}
    for entry in since(s.record, mark):
        if entry[1] == MOVED:
            if (key := (entry[3], False)) in hooks:
                changed[key] = changed.get(key, ()) + entry[2]
            if (key := (entry[4], True)) in hooks:
                changed[key] = changed.get(key, ()) + entry[2]
    calls, zones = [], s.layout.zones
    for key, cards in changed.items():
        owner = zones[key[0]].owner
        calls.append((hooks[key], (me if owner is None else owner, cards)))
    return calls


def run_each(s: Position, calls: Sequence[tuple[Any, tuple[Any, ...]]]) -> None:
    for code, args in calls:
        code(s, *args)


def in_order(s: Position, calls: Sequence[tuple[Any, tuple[Any, ...]]], k: Frame) -> Frame:
    """The frames that make these calls one after another, whether or not their code is framed."""
    for code, args in reversed(calls):
        k = (code, k, args, 0, None) if hasattr(code, "shape") else (_plain_call, k, (code, *args), 0, None)
    return k


def _plain_call(s: Position, k: Frame, args: tuple[Any, ...], pc: int, saved: None) -> Frame:
    args[0](s, *args[1:])
    return k


_plain_call.shape = Shape("", (NONE, PLAYER, CARDS), derived_args={2: "cards"})  # type: ignore[attr-defined]


def set_score(s: Position, scores: int, seat: int, score: Number) -> None:
    if type(score) is not int or not -SMALL < score < SMALL:
        score = bounded(score)
    if points := score - s.vars[scores + seat]:
        s.vars[scores + seat] = score
        s.record = (s.record, SCORED, seat, points, s.cause)


def share(s: Position, var: int, seat: int) -> None:
    """Give a seat's partners its value of a var that is `per team`."""
    for partner in s.layout.team_of(seat):
        s.vars[var + partner] = s.vars[var + seat]


def kept_secret(value: Any, among: Container[Any], face_of: Sequence[int] | None = None) -> Any:
    """A private var's new value, which must be one that bots can guess."""
    if value is not None and (face_of[value] if face_of else value) not in among:
        raise Fault(Message("this is not among the values that the private var is declared to have"))
    return value


class LastRoundOver(Exception):
    """A round was about to begin that is later than `Position.last_round`."""


def gather(s: Position, number: object) -> None:
    """Start a round, which players call by this number, with the whole deck shuffled in the stock."""
    if s.last_round is not None and s.draws[0] >= s.last_round:
        raise LastRoundOver
    layout = s.layout
    count = layout.deck.size
    for zone in s.zones:
        zone.clear()
    s.places = layout.no_places
    s.draws = (s.draws[0] + 1, 0)
    s.zones[layout.stock] += order(count, s.next_stream())
    s.where = [layout.stock] * count
    s.known = [0] * count
    s.face_up, s.is_blurred = frozenset(), False
    s.forced = s.cause = None
    s.record = (s.record, ROUND_BEGUN, number)


def notice(s: Position) -> None:
    """Let each seat remember what it now sees in the zones that are `seen if`."""
    for zone in s.layout.watchers:
        eyes = s.eyes(zone)
        for card in s.zones[zone]:
            s.known[card] |= eyes


def say(s: Position, saying: Saying, values: tuple[Any, ...], readers: Sequence[int] | None = None) -> None:
    cards = tuple([value for value, kind in zip(values, saying.types, strict=True) if kind.innermost == CARD])
    saw = {card: s.known[card] | s.eyes(s.where[card]) for card in _flat(cards) if card >= 0}
    told = None if readers is None else s.layout.audience(sum({1 << seat for seat in readers}))
    s.record = (s.record, SAID, saying, values, saw, None if told == s.layout.everyone else told, s.cause)


def set_cards(s: Position, cards: Any, index: int) -> None:
    """How a traced game gives a var cards. It notes the same ones again too, or it would tell that they were."""
    s.vars[index] = cards
    s.record = (s.record, CHANGED, index, cards, {card: s.known[card] for card in _flat(cards) if card >= 0}, s.cause)


def _flat(value: Any) -> Iterator[int]:
    if isinstance(value, tuple):
        for item in value:
            yield from _flat(item)
    elif value is not None:
        yield value


def still_forced(s: Position) -> bool:
    """Whether a move has taken this turn, and the end of the last turn has left it legal."""
    if s.forced is None:
        return False
    offer, args = s.forced
    if not offer.is_among_choices(s, args[:1], args[1:]) or offer.action.forbidden_by(s, *args):
        s.forced = None
    return s.forced is not None


def make_forced(s: Position, k: Frame) -> Frame:
    offer, args = s.forced
    s.forced, s.begun, s.cause = None, True, None
    return offer.action.run, k, args, 0, None
