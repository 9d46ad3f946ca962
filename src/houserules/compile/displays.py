"""The code for what a rule file asks a table to draw. Play never runs it."""

from collections.abc import Callable, Mapping

from houserules.compile import python as py
from houserules.compile.context import Context
from houserules.compile.setup import Setup
from houserules.compile.writer import Writer
from houserules.lang import typed as t
from houserules.runtime.moves import Action
from houserules.runtime.program import CardsLet, Displays


def define_values(context: Context, name: str, exprs: list[t.Expr], *params: t.Local) -> str:
    """Write a function that gives the values of some formulas."""
    writer = Writer(context)
    body = py.statements("return _0", py.tuple_of(map(writer.value, exprs)))
    return context.module.define(context.module.fresh(name), ["s", *(writer.names[each] for each in params)], body)


def define_shown(context: Context, let: t.Let) -> str:
    """Write the function for a let that is shown. It takes a seat, and then the let's cards if it has any."""
    span, cards = let.named.span, [param for param in let.params if param is not t.ME]
    read = t.Read(span, let, [t.Use(span, param) for param in let.params])
    return define_values(context, f"shown_{let.name}", [read], t.ME, *cards)


def define_displays(context: Context, actions: Mapping[t.Event, Action]) -> Callable[[], Displays]:
    """Write their functions. Call what it gives once the module has been loaded."""
    setup, module, summaries = context.setup, context.module, context.setup.rules.summaries
    lets = [
        (let, setup.text(let.label), define_shown(context, let))
        for let in setup.rules.values
        if isinstance(let, t.Let) and let.label and let.shown_at
    ]
    labels = {
        action: [(word, define_values(context, "is_called", [test], t.ME)) for word, test in event.labels]
        for event, action in actions.items()
    }
    worth = summaries and summaries.worth and define_values(context, "worth", [summaries.worth], t.ME, t.SORTED_CARD)

    def shown_at(where: str) -> list[CardsLet]:
        return [CardsLet(label, let.type, module[name]) for let, label, name in lets if let.shown_at == where]

    def linked() -> Displays:
        for action, named in labels.items():
            action.labels = [(word, module[name]) for word, name in named]
        return Displays(shown_at("picking"), shown_at("hands"), _in_summaries(setup), module[worth] if worth else None)

    return linked


def _in_summaries(setup: Setup) -> list[int]:
    """Unless the rules say which, they are what each player holds, and what lies open before them."""
    if summaries := setup.rules.summaries:
        return [index for zone in summaries.zones if not zone.named.removed_by for index in setup.copies(zone)]
    owned = [(index, zone) for index, zone in enumerate(setup.layout.zones) if zone.owner is not None]
    return [index for index, zone in owned if zone.held or zone.sight == "open"]
