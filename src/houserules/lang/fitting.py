"""Which types fit which, and choosing among the forms of a built-in."""

from collections.abc import Sequence

from houserules.builtins import Builtin, cards
from houserules.lang.typed import Apply, Const, Each, Expr, Items, Local, LoneCard, Use
from houserules.model import deck
from houserules.model.message import Message, verbatim
from houserules.model.types import (
    ANY,
    CARD,
    CARDS,
    FLAG,
    NONE,
    NUMBER,
    PLACE,
    PLAYER,
    RANK,
    SUIT,
    TEXT,
    UNKNOWN,
    ZONE,
    Type,
    list_of,
)

# One value of each type, and several.
_CALLED = {
    NUMBER: (Message("a number"), Message("numbers")),
    FLAG: (Message("a yes-or-no condition"), Message("conditions")),
    TEXT: (Message("a text"), Message("texts")),
    CARD: (Message("a card"), Message("cards")),
    RANK: (Message("a rank"), Message("ranks")),
    SUIT: (Message("a suit"), Message("suits")),
    PLAYER: (Message("a player"), Message("players")),
    PLACE: (Message("a place"), Message("places")),
    ZONE: (Message("a zone"), Message("zones")),
    NONE: (verbatim("none"), verbatim("none")),
    ANY: (Message("a value"), Message("anything")),
}


def fit(expr: Expr, wanted: Type) -> Expr | None:
    """The formula as a value of the wanted type, or None if it cannot be one."""
    given = expr.type
    if given == wanted or UNKNOWN in (given.innermost, wanted.innermost):
        return expr
    if _same_values(given, wanted):
        return expr.with_type(wanted)
    if given == ZONE and wanted == CARDS:
        return Apply(CARDS, expr.span, cards.CONTENTS, [expr])
    if given == PLACE and wanted == CARD:
        return Apply(CARD, expr.span, cards.CARD_AT, [expr])
    if wanted == RANK and isinstance(expr, Apply) and expr.builtin is cards.JOKER:
        return Const(RANK, expr.span, deck.JOKER_RANK)
    if wanted == RANK and isinstance(expr, LoneCard):
        return Const(RANK, expr.span, expr.rank)
    if given.item and wanted.item:
        if isinstance(expr, Items):
            items = [fit(item, wanted.item) for item in expr.args]
            return expr.with_args(list(filter(None, items))).with_type(wanted) if all(items) else None
        local = Local("item", given.item)
        if item := fit(Use(expr.span, local), wanted.item):
            return Each(expr.span, local, [expr, Const(FLAG, expr.span, True), item])
    return None


def _same_values(given: Type, wanted: Type) -> bool:
    """Whether a value needs no work to change from one type to the other."""
    if given.item and wanted.item:
        return given.item == NONE or _same_values(given.item, wanted.item)
    if given == NONE:
        return wanted != FLAG and not wanted.item
    return given == wanted or {given, wanted} == {NUMBER, RANK}


def as_list(expr: Expr) -> Expr | None:
    """The formula as a list: itself, or a zone's cards."""
    if expr.type == UNKNOWN:
        return expr.with_type(list_of(UNKNOWN))
    return expr if expr.type.item else fit(expr, CARDS) if expr.type == ZONE else None


def agree(exprs: Sequence[Expr], rather: Type = RANK) -> list[Expr] | None:
    """The formulas with one type, or None if there is no type that they all fit.

    Ranks and numbers fit each other; `rather` says which a mixture of them is.
    """
    kinds = sorted(dict.fromkeys(expr.type for expr in exprs), key=lambda kind: kind.innermost != rather)
    if any(kind.item for kind in kinds):
        kinds.append(CARDS)  # a zone and `[]`
    for kind in [*kinds, RANK]:  # a number and `joker`
        fitted = [fit(expr, kind) for expr in exprs]
        if all(fitted):
            return list(filter(None, fitted))
    return None


def match(builtin: Builtin, args: Sequence[Expr]) -> tuple[list[Expr], Type] | None:
    """The arguments fitted to one form of a built-in, and the type of its result."""
    if len(args) != len(builtin.params):
        return None
    wanted = [kind for _, kind in builtin.params]
    guesses = [guess for arg, kind in zip(args, wanted, strict=True) if (guess := _guess(arg.type, kind))]
    for guess in guesses or [ANY]:
        fitted = [fit(arg, _filled(kind, guess)) for arg, kind in zip(args, wanted, strict=True)]
        if all(fitted):
            return list(filter(None, fitted)), _filled(builtin.result or NONE, guess)
    return None


def _guess(given: Type, pattern: Type) -> Type | None:
    """What T would be, if `given` is to be the pattern."""
    if pattern == ANY:
        return given
    if pattern.item and (item := CARD if given == ZONE else given.item):
        return _guess(item, pattern.item)
    return None


def _filled(pattern: Type, kind: Type) -> Type:
    return list_of(_filled(pattern.item, kind)) if pattern.item else kind if pattern == ANY else pattern


def as_faces(expr: Expr) -> Expr:
    """Cards as their faces, so that twins are equal. Anything else as it is."""
    if expr.type.innermost != CARD or isinstance(expr, Const):
        return expr
    return Apply(expr.type, expr.span, cards.FACES, [expr])


def describe(kind: Type) -> Message:
    """A type as a message calls it."""
    if kind.item:
        return Message("an empty list") if kind.item == NONE else Message("a list of {items}", items=_plural(kind.item))
    if kind in _CALLED:
        return _CALLED[kind][0]
    return Message("an {name}", name=kind.name) if kind.name[0] in "AEIOU" else Message("a {name}", name=kind.name)


def _plural(kind: Type) -> Message:
    if kind.item:
        return Message("lists")
    return _CALLED[kind][1] if kind in _CALLED else Message("{name}s", name=kind.name.lower())


def remedy(given: Type, wanted: Type) -> Message | None:
    """A hint for a value of one type where another is needed."""
    kinds = {given, wanted}
    if CARD in kinds and kinds & {RANK, NUMBER}:
        return Message('for a card\'s number, add ".rank"')
    if kinds == {CARD, SUIT}:
        return Message('for a card\'s suit, add ".suit"')
    if wanted == FLAG and given in (NUMBER, RANK, SUIT):
        return Message('compare it with something; for one of several, write as in "card.rank in [7, 2]"')
    if TEXT in kinds:
        return Message("a suit, a rank or a card is written without quotes")
    if any(kind.item and kind.innermost == RANK for kind in kinds):
        return Message("for one card's rank, write first(cards).rank; for any of them, any(... for c in cards)")
    if wanted == FLAG:
        return Message('compare it with something, as in "count(hand) > 0"')
    if NUMBER in kinds and any(kind.item or kind.name == "Zone" for kind in kinds):
        return Message("for how many there are, write count(...)")
    if kinds == {CARD, CARDS}:
        return Message("for one card of several, write first(...) or last(...)")
    return None
