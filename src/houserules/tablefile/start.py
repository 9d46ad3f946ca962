"""Reading a table file's `start`."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from houserules.engine import REFEREE, Match, Program, Start
from houserules.model import types
from houserules.model.errors import PlayError, refuse
from houserules.model.layout import Layout, Var
from houserules.model.message import Message, suggestion
from houserules.model.values import Unsuitable, read_seat, read_zone
from houserules.model.words import fold
from houserules.tablefile.facts import CORE_VARS, Unreadable, read_words, spelt
from houserules.tablefile.file import TableFile, Words
from houserules.tablefile.results import FixedResult

_REST = "rest"
_RANDOM = "random"


def read_start(table: TableFile, game: Program) -> Start | None:
    """Raises `RulesError`."""
    results = [FixedResult(game.layout, words) for words in _results(table, game)]
    layout, values, cards, rest = game.layout, dict[Var, Any](), dict[int, tuple[int, ...]](), None
    for key, words in table.start.items():
        if _is_random(game, key):
            continue
        try:
            if (zone := read_zone(layout, key)) is None:
                var = _var(game, key)
                values[var] = _value(layout, var, words)
            elif isinstance(words, str) and fold(words) == _REST:
                if rest is not None:
                    raise Unreadable(Message("only one zone can take the rest"))
                rest = zone
            else:
                cards[zone] = _faces(layout, key, words, Counter(face for each in cards.values() for face in each))
        except Unreadable as error:
            raise refuse(table.at("start", key), "bad-example", *error.args) from None
    if rest is None and cards.get(layout.stock) == ():
        hint = Message('name a zone for them, as in "{key}: {rest}"', key=layout.zones[-1].key, rest=_REST)
        raise refuse(
            table.at("start"), "bad-example", Message("the cards that are left over need somewhere to go"), hint
        )
    return Start(values, cards, rest, table.rounds_before, results) if table.start or table.rounds_before else None


def check_start_holds(table: TableFile, start: Start, match: Match, begun: Callable[[Start], Match]) -> None:
    """Raises `RulesError` for a value that the rules have overwritten before anybody could move.

    One that they have built on, as an ante does on a score, has served. A saved game opens however it began.
    `begun` gives the match with another start.
    """
    if table.rules is not None or match.over or match.round != start.rounds_before + 1:
        return
    layout, now = match.program.layout, {var: value.plain for var, value in match.scene(REFEREE).vars}
    for key in (key for key in table.start if read_zone(layout, key) is None and not _is_random(match.program, key)):
        var = _var(match.program, key)
        given = layout.plain(start.values[var], var.type)
        if now[var] != given and not _has_served(start, var, match, begun):
            problem = Message(
                "{key} does not stay {given}: by the first decision the rules have made it {now}",
                key=key,
                given=spelt(given),
                now=spelt(now[var]),
            )
            hint = Message('take it out of "start", and set what the rules work it out from, such as the deal')
            raise refuse(table.at("start", key), "bad-example", problem, hint)


def _has_served(start: Start, var: Var, match: Match, begun: Callable[[Start], Match]) -> bool:
    """Whether the match begins otherwise without that value."""
    try:
        other = begun(start._replace(values={each: value for each, value in start.values.items() if each != var}))
    except PlayError:
        return True
    return (other.scene(REFEREE), other.log(REFEREE)) != (match.scene(REFEREE), match.log(REFEREE))


def _is_random(game: Program, key: str) -> bool:
    """A game may have a var or a zone of that name."""
    names = [*(var.key for var in game.vars), *(zone.key for zone in game.layout.zones)]
    return fold(key.strip()) == _RANDOM and _RANDOM not in names


def _results(table: TableFile, game: Program) -> Iterator[Words]:
    for key, words in table.start.items():
        if _is_random(game, key):
            yield from [words] if isinstance(words, str) else words


def _var(game: Program, key: str) -> Var:
    layout, (holder, _, name) = game.layout, key.strip().rpartition(".")
    owner = read_seat(layout, holder) if holder else None
    named: list[Var] = [var for var in reversed(game.vars) if fold(var.name) == fold(name)]
    for var in named:
        if var.owner == owner and (owner is not None or not holder):
            return var
    keys = [*(var.key for var in game.vars), *(zone.key for zone in layout.zones)]
    hint = Message('write "{meant}"', meant=named[-1].key) if named else suggestion(key, keys)
    hint = Message('options go under "options"') if fold(name) in map(fold, game.options) else hint
    raise Unreadable(Message('there is no var or zone "{key}" to set', key=key[:60]), hint)


def _value(layout: Layout, var: Var, words: Words) -> Any:
    if var.type.innermost in (types.CARD, types.PLACE):
        raise Unreadable(Message("{key} holds cards of a round, so only play can set it", key=var.key))
    try:
        value = read_words(layout, words, var.type)
    except Unsuitable as error:
        raise Unreadable(Message("{key} must be {wanted}", key=var.key, wanted=error.wanted)) from None
    is_needed = var.type.item or var.type == types.FLAG or var.name in CORE_VARS
    if (value is None and is_needed) or (value is not None and value not in (var.secret_among or [value])):
        raise Unreadable(Message("{key} cannot be {value}", key=var.key, value=spelt(layout.plain(value, var.type))))
    return value


def _faces(layout: Layout, key: str, words: Words, named: Counter[int]) -> tuple[int, ...]:
    try:
        faces: tuple[int, ...] = read_words(layout, words, types.CARDS) or ()
    except Unsuitable as error:
        raise Unreadable(
            Message(
                '{key} takes a list of cards, or "{rest}": each must be {wanted}',
                key=key,
                rest=_REST,
                wanted=error.wanted,
            )
        ) from None
    for face in faces:
        named[face] += 1
        if face is None or named[face] > len(layout.deck.copies(face)):
            name = spelt(layout.plain(face, types.CARD))
            raise Unreadable(Message("{name} is named more often than the deck has it", name=name))
    return faces
