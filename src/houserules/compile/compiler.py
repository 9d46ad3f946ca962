"""The whole compilation: from settled rules to a program."""

import ast
from collections.abc import Iterator
from functools import partial

from houserules.compile import python as py
from houserules.compile import secret_notes
from houserules.compile.context import Context
from houserules.compile.core_steps import define_starts
from houserules.compile.displays import define_displays, define_shown, define_values
from houserules.compile.explaining import Explainer, lets
from houserules.compile.offers import Offers
from houserules.compile.setup import Setup
from houserules.compile.steps import StepWriter
from houserules.compile.writer import Writer
from houserules.lang import typed as t
from houserules.lang.names import CORE
from houserules.model.layout import Var
from houserules.model.text import Text
from houserules.runtime.program import Functions, Program, ShownLet


def compile_game(setup: Setup, traced: bool, explained: bool) -> Program:
    return _compile(Context(setup, traced, explained))


def _python_text(setup: Setup, traced: bool, explained: bool) -> str:
    """The generated code. A program does not keep it, so it is generated again."""
    context = Context(setup, traced, explained)
    functions = context.module.kept = list[ast.stmt]()
    _compile(context)
    return "\n\n\n".join(map(ast.unparse, functions)) + "\n"


def _compile(context: Context) -> Program:
    setup = context.setup
    explainer = Explainer(context) if context.explained else None
    rules, module, offers = setup.rules, context.module, Offers(context)
    for event in filter(None, (context.game, context.round, *rules.zone_events.values())):
        context.function(event)
    offers.define_actions()
    anytime = offers.define_anytime()
    for event in context.wanted:
        if shape := StepWriter(context, offers, event, explainer).define():
            context.link(context.function(event), "shape", shape)
    set_up = define_starts(context)
    zones = [value for value in rules.values if isinstance(value, t.Zone)]
    watchers = {zone: _define_watcher(context, zone, zone.seen_if) for zone in zones if zone.seen_if}
    shown = {
        let: (define_shown(context, let), let.shown_if and _define_watcher(context, let, let.shown_if))
        for let in rules.values
        if isinstance(let, t.Let) and let.label and not let.shown_at
    }
    arrow = rules.arrow and define_values(context, "arrow", [rules.arrow])
    sort_keys = define_values(context, "sort_keys", rules.sort_keys, t.ME, t.SORTED_CARD) if rules.sort_keys else None
    linked_displays = define_displays(context, offers.actions)
    context.load()
    for zone, function in watchers.items():
        setup.layout.watchers.update(dict.fromkeys(setup.copies(zone), module[function]))
    for (zone, change), event in rules.zone_events.items():
        module[context.zone_hooks].update({(at, change == "grows"): context.code(event) for at in setup.copies(zone)})
    scores, dealer, winners = setup.address("score"), rules.core_value("dealer"), rules.core_value("_winners")
    in_match = setup.copies(rules.leaving) if rules.leaving else None
    code = Functions(
        module[set_up],
        module[context.reset_round],
        context.code(context.game),
        context.code(context.round),
        context.code(context.turn),
        anytime=module[anytime] if anytime else None,
        anytime_offers=offers.anytime,
        arrow=module[arrow] if arrow else None,
        sort_keys=module[sort_keys] if sort_keys else None,
        shown_lets=[
            ShownLet(var, module[value], module[eyes] if eyes else None)
            for let, (value, eyes) in shown.items()
            for var in _copies(setup, let)
        ],
        displays=linked_displays(),
        scores=slice(scores, scores + len(setup.seats)),
        player=setup.address("player"),
        dealer=setup.addresses.get(dealer) if dealer else None,
        in_match=slice(in_match.start, in_match.stop) if in_match else None,
        round_number=setup.address("round_number"),
        winners=setup.addresses[winners] if winners else None,
        source_map=module.source_map(rules.named),
        explanation=explainer.explanation() if explainer else None,
    )
    return Program(
        setup.recipe,
        rules.name,
        rules.game.header.title,
        [*map(setup.text, rules.about[rules.game])],
        rules.game.header.span,
        [house.name for house in rules.houses],
        {o.name: setup.layout.plain(setup.option(o), o.type) for o in setup.options if not o.named.private},
        setup.layout,
        [var for declared in rules.vars for var in _copies(setup, declared)],
        list(context.rules.values()),
        list(context.clauses.values()),
        list(offers.actions.values()),
        lets(context),
        rules.lowest_wins,
        setup.rounds,
        offers.asks_several,
        offers.has_sealed_moves or any(var.secret_among for var in rules.vars),
        _is_resumable(context.game),
        context.traced,
        context.explained or secret_notes.are_derived(context),
        secret_notes.places(context),
        partial(_python_text, setup, context.traced, context.explained),
        code,
    )


def _is_resumable(game: t.Event | None) -> bool:
    """The core library's `game` keeps nothing between rounds but vars. Another may, such as a count in a `for`."""
    if game is None or game.named is None or game.named.unit.name != CORE:
        return False
    return all(clause.verb != "instead" for clause in game.clauses)


def _copies(setup: Setup, value: t.Var | t.Let) -> Iterator[Var]:
    label = value.sentence if isinstance(value, t.Var) else value.label
    var = Var(value.name, value.name, None, value.type, label and setup.text(label), home=value.named.home.name)
    if isinstance(value, t.Var):
        var = var._replace(per_team=value.per_team and setup.layout.has_partners, lasts=value.resets == "never")
    if isinstance(value, t.Var) and value.secret_among:
        among = tuple(dict.fromkeys(setup.settle(value.secret_among)))
        var = var._replace(label=var.label or Text(value.name.replace("_", " ").strip()), secret_among=among)
    for owner, seat in enumerate(setup.seats) if value.per_player else [(None, "")]:
        yield var._replace(key=f"{seat}.{var.name}" if seat else var.name, owner=owner)


def _define_watcher(context: Context, seen: t.Value, condition: t.Expr) -> str:
    """Write the function that gives who sees a zone or a let, a bit a seat."""
    writer = Writer(context)
    test, eyes = writer.test(condition), writer.names.fresh("eyes")
    each = py.for_("me", "PLAYERS", py.if_(test, py.statements("_0 |= 1 << me", eyes)))
    body = [*py.statements("_0 = 0", eyes), each, *py.statements("return _0", eyes)]
    return context.module.define(context.module.fresh(f"sees_{seen.name}"), ["s", writer.names[t.OWNER]], body)
