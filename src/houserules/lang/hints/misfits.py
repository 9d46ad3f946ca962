"""Formulas and calls whose types are wrong in a way that shows what was meant."""

import re
from collections.abc import Callable, Sequence

from houserules.builtins import Builtin
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.fitting import fit, match
from houserules.lang.hints.mend import Mend, edited, write
from houserules.lang.names import CORE
from houserules.lang.scope import Scope
from houserules.model.deck import Deck
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, perhaps
from houserules.model.source import Span
from houserules.model.types import CARD, CARDS, FLAG, PLAYER, PLAYERS, RANK, TEXT, UNKNOWN, list_of
from houserules.model.words import fold


def unquoted(expr: t.Expr, deck: Deck) -> Mend | None:
    """A card, a suit or a number in quotes."""
    if not (isinstance(expr, t.Const) and expr.type == TEXT):
        return None
    words = expr.value.strip()
    is_plain = words.isdigit() or fold(words) in (fold(suit.name) for suit in deck.suits)
    if not is_plain and deck.read_rank(words) is None:
        if (face := deck.read(words)) is None:
            return None
        words = deck.name(face)
    return Mend(expr.span, words, Message("a suit, a rank or a card is written without quotes: {meant}", meant=words))


def by_rank(forms: Sequence[Builtin], args: Sequence[t.Expr]) -> Mend | None:
    """Cards given to a function of numbers."""
    for at, arg in enumerate(args):
        kind = RANK if arg.type == CARD else list_of(RANK) if fit(arg, CARDS) else None
        ranked = [*args[:at], t.Const(kind or UNKNOWN, arg.span, None), *args[at + 1 :]]
        if kind and " " not in arg.span.text and any(match(form, ranked) for form in forms):
            fix = f"{arg.span.text}.rank"
            return Mend(arg.span, fix, Message('for the numbers on the cards, write "{meant}"', meant=fix))
    return None


def one_of_several(either: tree.Operation, args: Sequence[t.Expr]) -> Mend | None:
    """`x == 1 or 2`"""
    first, *others = either.args
    if not (isinstance(first, tree.Operation) and first.sign == "==") or any(
        a.type in (FLAG, UNKNOWN) for a in args[1:]
    ):
        return None
    subject, value = first.args
    fix = f"{subject.span.text} in [{', '.join(each.span.text for each in (value, *others))}]"
    return Mend(either.span, fix, Message('for one of several, write "{meant}"', meant=fix))


def misfit_in_call(
    call: tree.Call, event: t.Event, args: Sequence[t.Expr], scope: Scope, visible: Callable[[], Sequence[t.Event]]
) -> Diagnostic | None:
    """The error for a call of a step whose arguments are wrong in one of the usual ways.

    `visible` gives the other steps that may have been meant.
    """
    if _suit(args, event.params) or any(arg.type.innermost == UNKNOWN for arg in args):
        return None
    code, name = "wrong-type" if len(args) == len(event.params) else "wrong-arguments", call.name.word
    if mend := _one_player(call, event.params, args, scope):
        return mend.error(code, Message('"{name}" must be given one player', name=name))
    if len(args) == 2 and _suit(args[::-1], event.params):
        one, other = (arg.span for arg in call.args)
        mend = write(call.span, edited(call.span, [(one, other.text), (other, one.text)]))
        return mend.error(code, Message('"{name}" takes these the other way round', name=name))
    if len(args) == len(event.params) + 1 and (number := re.search(r"\b([0-9]+),([0-9]+)\b", call.span.text)):
        span = Span(call.span.source, *(call.span.start + end for end in number.span()))
        return write(span, f"{number[1]}.{number[2]}").error(code, Message("a number has a decimal point, not a comma"))
    if args[1:] and not event.params:
        suited = [step for step in visible() if _suit(args, step.params)]
        games_own = [step for step in suited if step.named and step.named.home.name != CORE]
        others = [step.name for step in games_own or suited]
        if len(others) == 1:
            fix = edited(call.span, [(call.name.span, others[0])])
            return Mend(call.span, fix, perhaps(fix)).error(code, Message('"{name}" takes no parameters', name=name))
    return None


def _one_player(call: tree.Call, params: Sequence[t.Local], args: Sequence[t.Expr], scope: Scope) -> Mend | None:
    """For a step that takes one player, and is given several or none."""
    texts, name = [arg.span.text for arg in call.args], call.name.span.text
    whose = [at for at, param in enumerate(params) if param.type == PLAYER]
    if len(whose) != 1:
        return None
    [at] = whose
    others = [param for param in params if param.type != PLAYER]
    if _suit(args, others):
        mend = write(call.span, f"{name}({', '.join([*texts[:at], 'me', *texts[at:]])})")
        return mend._replace(hint=Message('say who: for the player who moved, write "{meant}"', meant=mend.fix))
    if args[at:] and args[at].type == PLAYERS and _suit([*args[:at], *args[at + 1 :]], others):
        each = next((word for word in "pqrstuv" if not scope.find(word)), "each")
        fix = f"for {each} in {texts[at]}: {edited(call.span, [(call.args[at].span, each)])}"
        return Mend(call.span, fix, Message('to do it for each of them, write "{meant}"', meant=fix))
    return None


def _suit(args: Sequence[t.Expr], params: Sequence[t.Local]) -> bool:
    return len(args) == len(params) and all(fit(arg, param.type) for arg, param in zip(args, params, strict=True))
