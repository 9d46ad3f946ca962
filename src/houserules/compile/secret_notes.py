"""The notes on secrets that generated code puts in the record, where `lang.secrets` says that they are needed.

A note that stands before a secret branch is made whichever way play goes, so the notes themselves tell nothing.
"""

import ast
from collections.abc import Sequence

from houserules.compile import python as py
from houserules.compile.context import Context
from houserules.lang import typed as t
from houserules.runtime.program import SecretPlaces

_DERIVING = "s.record = (s.record, DERIVING, _0)"


def before(context: Context, part: t.Statement | t.Clause) -> list[ast.stmt]:
    secrets, code = context.secrets, list[ast.stmt]()
    if context.traced and secrets.may_reveal(part):
        code += py.statements("s.record = (s.record, REVEALING)")
    if (derives := secrets.may_derive(part)) or secrets.bears_witness(part):
        code += py.statements(_DERIVING, ast.Constant(derives))
    return code


def on_entry(context: Context, event: t.Event) -> list[ast.stmt]:
    code = []
    if are_derived(context) and event in (context.game, context.round):
        code += py.statements("note_beginning(s, (_0, k, args, 0, None))", context.function(event))
    return code + (py.statements(_DERIVING, ast.Constant(True)) if context.secrets.derives_on_entry(event) else [])


def before_resets(context: Context, passing: Sequence[t.Var]) -> list[ast.stmt]:
    return [] if context.secrets.derived.isdisjoint(passing) else py.statements(_DERIVING, ast.Constant(True))


def after_storing(context: Context, var: t.Value, address: str) -> list[ast.stmt]:
    if var in context.secrets.followed:
        return py.statements("note_followed(s, _0)", address)
    return py.statements("s.record = (s.record, KEPT_PRIVATE, _0, vars[_0])", address)


def is_noted(context: Context, var: t.Value) -> bool:
    """Whether `after_storing` is needed."""
    return var in context.secrets.followed or (isinstance(var, t.Var) and var.secret_among is not None)


def are_derived(context: Context) -> bool:
    return bool(context.secrets.derived or context.secrets.has_twin_asks)


def places(context: Context) -> SecretPlaces:
    secrets, setup = context.secrets, context.setup
    derived = [var for var in setup.rules.vars if var in secrets.derived]
    return SecretPlaces(
        [at for var in setup.rules.vars if var in secrets.followed for at in setup.copies(var)],
        dict.fromkeys(at for var in derived for at in setup.copies(var)),
        [at for var in derived if var.secret_among and secrets.is_openly_none(var) for at in setup.copies(var)],
        are_derived(context),
        secrets.has_twin_asks,
        secrets.uses_chance,
    )
