"""What an `expect` can ask about a position, and the whole position in the same words."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from houserules.engine import REFEREE, Match, Program
from houserules.engine.scene import Pile, Scene, count_cards
from houserules.model import types
from houserules.model.layout import SLOTS, Layout
from houserules.model.message import Message, suggestion
from houserules.model.text import read_number, spell
from houserules.model.values import Unsuitable, read_place, read_seat, read_value, read_zone
from houserules.model.words import fold
from houserules.tablefile.file import Words

_NOTHING = ("", "~", "null", "none")
_READERS: dict[types.Type, Callable[[Layout, str], int | None]] = {
    types.PLAYER: read_seat,
    types.PLACE: read_place,
    types.ZONE: read_zone,
}
CORE_VARS = ("score", "in_match", "round_number", "dealer", "player")
_CALL = re.compile(r"(?:(?P<holder>[^()]*)\.)?(?P<name>\w+) *(?:\((?P<args>[^()]*)\))?")
_ARGUMENT = re.compile(r"\[([^\[\]]*)\]|([^\s,\[\]]+)")
_KEYS = Message(
    "it takes to_act, waiting, over, winners, said, NAME.score, NAME.team, a var, a let, a zone, ZONE.top, "
    "ZONE.seen_by, ZONE.face_up, or a place such as NAME.1"
)
_NOT_OF_THIS_GAME = {
    types.PLAYER: Message('a player of this game, and "{word}" is not'),
    types.PLACE: Message('a place of this game, and "{word}" is not'),
    types.ZONE: Message('a zone of this game, and "{word}" is not'),
    types.CARD: Message('a card of this game, and "{word}" is not'),
}


class Unreadable(Exception):
    """An `expect` that could never hold."""

    def __init__(self, message: Message, hint: Message | None = None) -> None:
        super().__init__(message, hint)


class Fact(NamedTuple):
    value: Any  # plain
    type: types.Type
    any_order: bool = False


def unsaid(log: Sequence[str], words: Words) -> list[str]:
    """The texts that are in no line of a log. Raises `Unreadable`."""
    texts = [words] if isinstance(words, str) else list(words)
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise Unreadable(Message("said takes some words from a line of the log, or a list of those"))
    lines = [" ".join(fold(line).split()) for line in log]
    return [text for text in texts if not any(" ".join(fold(text).split()) in line for line in lines)]


def is_of_the_log(match: Match, key: str) -> bool:
    """A zone or a var that is called `said` comes first."""
    game = match.program
    return fold(key.strip()) == "said" and "said" not in [
        *(z.key for z in game.layout.zones),
        *(v.key for v in game.vars),
    ]


def mismatch(match: Match, key: str, words: Words) -> tuple[object, object] | None:
    """What was expected and what is so, if they differ. Raises `Unreadable`, or `PlayError` if a let fails."""
    layout, fact = match.program.layout, _fact(match, key)
    if fact.any_order and fact.type == types.CARDS and isinstance(words, str):
        count = read_number(words)
        if not isinstance(count, int) or count < 0:
            raise Unreadable(
                Message("{key} takes a count, or a list of cards", key=key),
                Message("for the top card, write {key}.top", key=key),
            )
        return None if count == len(fact.value) else (count_cards(count), count_cards(len(fact.value)))
    try:
        wanted = layout.plain(read_words(layout, words, fact.type), fact.type)
    except Unsuitable as error:
        if words == spelt(fact.value):
            return None  # such as the rank of a joker, which no move can name
        raise Unreadable(Message("{key} must be {wanted}", key=key, wanted=error.wanted)) from None
    if fact.any_order and None in (wanted or ()):
        raise Unreadable(Message("{key} cannot have null in its list", key=key), Message("for none at all, write []"))
    is_same = sorted(wanted or ()) == sorted(fact.value) if fact.any_order else wanted == fact.value
    return None if is_same else (spelt(wanted), spelt(fact.value))


def _fact(match: Match, key: str) -> Fact:
    layout, scene, word = match.program.layout, match.scene(REFEREE), fold(key.strip())
    holder, _, last = key.strip().rpartition(".")
    if word == "to_act":
        return Fact(layout.plain(match.to_act, types.PLAYER), types.PLAYER)
    if word == "over":
        return Fact(match.over, types.FLAG)
    if word == "winners":
        return Fact(layout.plain(match.winners, types.PLAYERS), types.PLAYERS, any_order=True)
    if (zone := read_zone(layout, key)) is not None:
        return Fact(_names(scene.piles[zone]), types.CARDS, any_order=True)
    owner = read_seat(layout, holder) if holder else None
    for var, value in reversed(scene.vars):  # of two with one name it is the later, which is the house rule's
        if var.owner == owner and fold(var.name) == fold(last) and not (holder and owner is None):
            return Fact(value.plain, var.type)
    if word == "waiting":  # a zone or a var of that name comes first
        return Fact(layout.plain(match.waiting, types.PLAYERS), types.PLAYERS, any_order=True)
    if fold(last) == "team" and owner is not None:
        return Fact(layout.plain(layout.team_of(owner), types.PLAYERS), types.PLAYERS, any_order=True)
    if fold(last) == "face_up" and (zone := read_zone(layout, holder)) is not None:
        return Fact(_turned(scene.piles[zone]), types.CARDS, any_order=True)
    if fold(last) == "top" and (zone := read_zone(layout, holder)) is not None:
        return Fact(next(reversed(_names(scene.piles[zone])), None), types.CARD)
    if fold(last) == "seen_by" and (zone := read_zone(layout, holder)) is not None:
        return Fact(layout.plain(match.seen_by(zone), types.PLAYERS), types.PLAYERS, any_order=True)
    if holder and (place := read_place(layout, key.strip())) is not None:
        pile = scene.piles[place // SLOTS]
        return Fact(dict(zip(pile.slots or (), _names(pile), strict=True)).get(place % SLOTS), types.CARD)
    if fact := _let(match, key.strip()):
        return fact
    raise Unreadable(Message('there is no "{key}" to expect', key=key[:60]), _hint(match.program, scene, key))


def _let(match: Match, key: str) -> Fact | None:
    """`total`, `Ana.total` or `points(7-oros)`."""
    layout, call = match.program.layout, _CALL.fullmatch(key)
    owner = read_seat(layout, call["holder"]) if call and call["holder"] else None
    let = next((each for each in reversed(match.program.lets) if call and fold(each.name) == fold(call["name"])), None)
    if not (call and let) or (owner is None and call["holder"]):
        return None
    if let.per_player and owner is None:
        raise Unreadable(
            Message('"{name}" belongs to a player', name=let.name),
            Message('say whose, as in "{player}.{name}"', player=layout.seats[0], name=let.name),
        )
    words = [
        bracketed.replace(",", " ").split() or word or [] for bracketed, word in _ARGUMENT.findall(call["args"] or "")
    ]
    try:
        if len(words) != len(let.params):
            raise Unsuitable(Message("{count} in number", count=len(let.params)))
        args = [read_words(layout, word, kind) for word, kind in zip(words, let.params, strict=True)]
    except Unsuitable as error:
        form = f"{let.name}({', '.join(map(str, let.params))})" if let.params else let.name
        raise Unreadable(
            Message("the arguments of {name} must be {wanted}", name=let.name, wanted=error.wanted),
            Message("its form is {form}", form=form),
        ) from None
    return Fact(match.value_of(let, *[owner][: let.per_player], *args).plain, let.type)


def _names(pile: Pile) -> list[str]:
    return [card.name for card in pile.cards if card]


def _turned(pile: Pile) -> list[str]:
    return [name for at, name in enumerate(_names(pile)) if at in pile.face_up]


def _hint(game: Program, scene: Scene, key: str) -> Message:
    layout, lets = game.layout, [let for let in game.lets if not let.name.startswith("_")]
    zones, values = [zone.key for zone in layout.zones], [shown.var.key for shown in scene.vars]
    values += [f"{name}.{let.name}" if let.per_player else let.name for let in lets for name in layout.seats]
    known = [
        "to_act",
        "waiting",
        "over",
        "winners",
        "said",
        *zones,
        *values,
        *(f"{name}.team" for name in layout.seats),
    ]
    if meant := next((each for each in known if fold(each).endswith(f".{fold(key)}")), None):
        is_keyed = any(zone.which and zone.key == meant for zone in layout.zones)
        return (
            Message('say which, as in "{meant}"', meant=meant)
            if is_keyed
            else Message('say whose, as in "{meant}"', meant=meant)
        )
    known += [f"{zone}.{part}" for zone in zones for part in ("top", "seen_by", "face_up")]
    return suggestion(key, known) or _KEYS


def read_words(layout: Layout, words: Words, kind: types.Type) -> Any:
    """The engine's value for what was written. Raises `Unsuitable`."""
    if not isinstance(words, str):
        if not kind.item:
            raise Unsuitable(Message("one value, not a list"))
        return tuple(read_words(layout, word, kind.item) for word in words)
    try:
        return (
            (_read_one(layout, words, kind.item),)
            if kind.item and not kind.item.item
            else _read_one(layout, words, kind)
        )
    except Unsuitable:
        if fold(words) not in _NOTHING:  # tried second, since a player may be called Null
            raise
        return None


def _read_one(layout: Layout, word: str, kind: types.Type) -> Any:
    if kind.item:
        raise Unsuitable(Message("a list"))
    if kind == types.TEXT and word in ("null", "~"):
        return None
    try:
        value = _READERS[kind](layout, word) if kind in _READERS else read_value(word, kind, layout.deck)
    except Unsuitable as error:
        raise Unsuitable(Message('{wanted}, and "{name}" is not', wanted=error.wanted, name=word[:40])) from None
    if value is None or (kind == types.CARD and not layout.deck.copies(value)):
        raise Unsuitable(_NOT_OF_THIS_GAME[kind].filled(word=word[:40]))
    return value


def spelt(value: Any) -> str:
    """A plain value as an `expect` takes it."""
    if isinstance(value, list):
        return f"[{', '.join(map(spelt, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else spell(value)


def position_facts(match: Match) -> dict[str, Words]:
    """The position as an `expect` that holds. It leaves out the stock, empty zones and bookkeeping."""
    layout, scene = match.program.layout, match.scene(REFEREE)
    plain: dict[str, Any] = {"to_act": layout.plain(match.to_act, types.PLAYER)}
    if match.over or scene.at_once:
        key, seats = ("winners", match.winners) if match.over else ("waiting", match.waiting)
        plain = {key: layout.plain(seats, types.PLAYERS)}
    for pile in (pile for pile in scene.piles if pile.cards and not pile.zone.is_stock):
        zone, cards = pile.zone, _names(pile)
        plain |= (
            dict(zip(pile.places, cards, strict=True))
            if pile.places
            else {zone.key: len(cards) if zone.stacked else cards}
        )
        plain |= {f"{zone.key}.top": cards[-1]} if zone.stacked and zone.sight == "open" else {}
    for var, value in scene.vars:
        if not var.name.startswith("_") and (var.name not in CORE_VARS or var.name == "score"):
            plain[var.key] = value.plain
    facts = {key: as_words(value) for key, value in plain.items()}
    return {key: words for key, words in facts.items() if _holds(match, key, words)}


def as_words(plain: Any) -> Any:
    return [*map(as_words, plain)] if isinstance(plain, list) else spelt(plain)


def _holds(match: Match, key: str, words: Words) -> bool:
    try:
        return mismatch(match, key, words) is None
    except Unreadable:  # its name means something else in an `expect`
        return False


def position_lines(match: Match) -> Iterator[Message | str]:
    """Every zone and public var, face up."""
    scene = match.scene(REFEREE)
    yield f"to_act: {spelt(match.program.layout.plain(match.to_act, types.PLAYER))}"
    if scene.at_once:
        yield f"waiting: {spelt(match.program.layout.plain(match.waiting, types.PLAYERS))}"
    for seat, move in scene.sealed.items():
        yield Message("{player} has chosen: {move}", player=scene.seats[seat], move=str(move))
    for pile in scene.piles:
        zone, cards = pile.zone, _names(pile)
        if pile.slots:
            cards = [f"{slot}: {card}" for slot, card in zip(pile.slots, cards, strict=True)]
        if zone.stacked and len(cards) > 1:
            top = ", ".join(cards[:-6:-1]) + "..." * (len(cards) > 5)
            yield Message("{key}: {count} cards, from the top {top}", key=zone.key, count=len(cards), top=top)
        elif cards:
            yield f"{zone.key}: [{', '.join(cards)}]"
        if pile.face_up:
            yield f"{zone.key}.face_up: {spelt(_turned(pile))}"
    by_owner: dict[int | None, list[str]] = {}
    for var, value in scene.vars:
        if not var.name.startswith("_") and (var.name != "in_match" or scene.out):
            by_owner.setdefault(var.owner, []).append(f"{var.key}: {spelt(value.plain)}")
    yield from (", ".join(facts) for facts in by_owner.values())
