"""What the engine adds to the steps that it knows: `game`, `round`, `deal` and `turn`."""

import ast

from houserules.compile import python as py
from houserules.compile import secret_notes
from houserules.compile.context import Context
from houserules.compile.writer import Writer
from houserules.lang import typed as t
from houserules.model.source import Span
from houserules.runtime import record


def entry(context: Context, event: t.Event, span: Span) -> tuple[list[ast.stmt], t.Expr]:
    """What a caller does before it runs a step, and who `me` is there."""
    setup, player = context.setup, context.setup.rules.core_value("player")
    assert player is not None
    if event is context.round:
        code = py.statements("_0(s)", context.begin_round)
    elif event is context.turn:
        taken = "if s.forced: vars[_0] = s.forced[1][0]" if context.flow.takes_turn else ""
        code = py.statements(taken, ast.Constant(setup.addresses[player]))
    else:
        return [], t.Use(span, t.ME)
    return code, setup.simplify.not_none(t.Read(span, player))


def opening(context: Context, event: t.Event) -> list[ast.stmt]:
    return [*py.statements("s.begun = False"), *context.trace(record.TURN_BEGUN)] if event is context.turn else []


def closes(context: Context, event: t.Event) -> bool:
    """Whether `closing` has anything to add."""
    if event is context.turn:
        return any(var.resets == "turn" for var in context.setup.rules.vars)
    return event in (context.deal, context.round)


def closing(writer: Writer, event: t.Event) -> list[ast.stmt]:
    context, setup = writer.context, writer.setup
    if event is context.turn:
        passing = [var for var in setup.rules.vars if var.resets == "turn"]
        resets = secret_notes.before_resets(context, passing) + writer.resets(passing)
        return py.statements("s.cause = None" if context.traced and resets else "") + resets
    if event is context.deal:
        template = "s.record = (s.record, DEALT, s.deals and s.deals[0].dealt(s))"
        return py.statements(template)
    if event is context.round:
        start, table = setup.address("score"), "s.copy()" if context.traced else "None"
        template = f"s.record = (s.record, ROUND_ENDED, vars[{setup.address('round_number')}], vars[_0:_1], {table})"
        return py.statements(template, ast.Constant(start), ast.Constant(start + len(setup.seats)))
    return []


def ending(writer: Writer, event: t.Event, frame: ast.expr, cause: ast.expr) -> list[ast.stmt]:
    """What comes before an `end` of a step. A round that is dropped with the game is closed all the same."""
    context = writer.context
    code = context.trace(record.ENDING, cause) if event in (context.round, context.game) else []
    if event is context.game and context.round:
        code += py.if_(py.call("under_way", frame, context.function(context.round)), closing(writer, context.round))
    return code


def define_starts(context: Context) -> str:
    """Write the functions that start a game and a round. Gives the name of the first."""
    setup, module, every_var = context.setup, context.module, context.setup.rules.vars
    passing = [var for var in every_var if var.resets != "never"]
    resets = module.define(context.reset_round, ["s"], Writer(context).resets(passing))
    template = "gather(s, vars[_0] + 1)\nvars[_0] += 1\nif s.deals: s.deals[0].arrange(s, _1)\nelse: _1(s)"
    module.define(
        context.begin_round, ["s"], py.statements(template, ast.Constant(setup.address("round_number")), resets)
    )
    lasting = {var: None for var in every_var if var.resets == "never" or not var.start.live}
    lists = [index for var in every_var if var not in lasting and var.type.item for index in setup.copies(var)]
    empty = [statement for index in lists for statement in py.statements("vars[_0] = ()", ast.Constant(index))]
    return module.define(module.fresh("set_up"), ["s"], empty + Writer(context).resets([*lasting], noted=False))
