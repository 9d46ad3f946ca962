"""Laying out a step's code so that it can be left at a pause and entered there again.

Each pause has a number, in order. `pc` is 0 while the step runs; on the way back in to pause N it is N, which steers
every test on the way and skips all else.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from houserules.compile import python as py


class Piece(NamedTuple):
    """The code of one statement or block."""

    code: list[ast.stmt]
    last_pc: int = 0  # its last pause; 0 if it has none, and so knows nothing of `pc`
    restore: list[ast.stmt] | None = None  # for a pause itself: what to do on coming back in, in place of `code`
    parts: "tuple[Piece, ...] | None" = None  # for a sequence, which melts into any sequence that it is put in


def sequence(pieces: Sequence[Piece]) -> Piece:
    """Pieces one after another, to be entered only when `pc` is 0 or one of their own pauses."""
    parts = tuple(part for piece in pieces for part in ((piece,) if piece.parts is None else piece.parts))
    code: list[ast.stmt] = []
    plain: list[ast.stmt] = []
    last_pc = max((piece.last_pc for piece in parts), default=0)
    for piece in parts:
        if not piece.last_pc:
            plain += piece.code
            continue
        if piece.restore is None:
            code += [*(py.if_(_running(), plain) if plain else []), *piece.code]
        else:
            back = [*py.statements("pc = 0"), *piece.restore]
            if piece.last_pc < last_pc:
                back = py.if_(py.expression("pc == _0", ast.Constant(piece.last_pc)), back)
            code += py.if_(_running(), [*plain, *piece.code], back) if plain or piece.code else back
        plain = []
    return Piece(code + plain, last_pc, parts=parts)


def branches(tests: Sequence[tuple[ast.expr, Piece]], otherwise: Piece) -> Piece:
    if len(tests) == 1 and isinstance(always := tests[0][0], ast.Constant) and always.value:
        return tests[0][1]
    last_pc = max(piece.last_pc for piece in (otherwise, *(piece for _, piece in tests)))
    code = otherwise.code
    if last_pc and code:
        code = py.if_(_steer(ast.Constant(True), otherwise.last_pc), code)
    for test, piece in reversed(tests):
        code = py.if_(_steer(test, piece.last_pc) if last_pc else test, piece.code, code)
    return Piece(code, last_pc)


def loop(test: ast.expr, body: Piece) -> Piece:
    return Piece([ast.While(_steer(test, body.last_pc) if body.last_pc else test, body.code, [])], body.last_pc)


def _running() -> ast.expr:
    return py.expression("not pc")


def _steer(test: ast.expr, last_pc: int) -> ast.expr:
    """A test that, on the way back in, holds if the pause is in its block."""
    always = isinstance(test, ast.Constant) and test.value
    if not last_pc:
        return _running() if always else py.expression("not pc and _0", test)
    return py.expression("pc <= _1" if always else "pc <= _1 if pc else _0", test, ast.Constant(last_pc))
