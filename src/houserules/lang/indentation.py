"""What indentation means: where declarations start, where blocks open and close, and which lines run on."""

import re
from collections.abc import Iterator

from lark import Token
from lark.lark import PostLex

from houserules.model.limits import NESTING
from houserules.model.message import Message

_CODE_LINE = re.compile(r"^([ \t]*)[^ \t\n#]", re.MULTILINE)
_HEADER = re.compile(r"[ \t]*(game|library|house)\b")
_OPENERS, _CLOSERS = ("LPAR", "LSQB", "LBRACE"), ("RPAR", "RSQB", "RBRACE")


class BadLayout(Exception):
    def __init__(self, offset: int, code: str, message: Message, hint: Message | None = None) -> None:
        self.offset, self.code, self.message, self.hint = offset, code, message, hint


def width(indent: str, tab: int = 8) -> int:
    return len(indent.expandtabs(tab))


def declarations(text: str) -> list[tuple[int, int]]:
    """The start and end of each declaration: a line, and all that is indented under it. A header stands alone."""
    starts: list[int] = []
    level = None
    for line in _CODE_LINE.finditer(text):
        if line[0][-1] not in ")]}" and (level is None or width(line[1]) <= level):
            starts.append(line.start())
            level = None if _HEADER.match(text, line.start()) else width(line[1])
        elif not starts:
            starts.append(line.start())
    return list(zip(starts, [*starts[1:], len(text)], strict=False))


def check_tabs(text: str) -> None:
    """Tabs and spaces may be mixed only where the lines nest alike whether a tab is 4 wide or 8."""
    if "\t" not in text:
        return
    firsts: dict[str, int] = {}
    for line in _CODE_LINE.finditer(text):
        firsts.setdefault(line[1], line.end(1))
    ordered = sorted(firsts, key=lambda indent: (width(indent), width(indent, 4)))
    for a, b in zip(ordered, ordered[1:], strict=False):  # noqa: RUF007
        if width(a, 4) > width(b, 4) or (width(a, 4) == width(b, 4)) != (width(a) == width(b)):
            message = Message("tabs and spaces are mixed, so it is not clear how far this line is indented")
            raise BadLayout(max(firsts[a], firsts[b]), "indentation", message, Message("indent with spaces only"))


class Indenter(PostLex):
    """Turns the line breaks of one declaration, which starts with one, into _NL, _INDENT and _DEDENT."""

    # With NAME always on offer, the lexer reads whole words: `drawn` never becomes the keyword `draw` and an `n`.
    always_accept = ("_NL", "NAME")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        last = next(stream)
        levels = [_indent_after(last)]
        brackets: list[Token] = []
        for token in stream:
            if token.type != "_NL":
                if token.type in _OPENERS:
                    brackets.append(token)
                    _check_nesting(len(brackets), token)
                elif token.type in _CLOSERS and brackets:
                    brackets.pop()
                last = token
                yield token
            elif not brackets:
                yield from _line_break(token, levels, opens=last.type == "COLON")
        if brackets:
            raise BadLayout(
                brackets[-1].start_pos or 0,
                "syntax",
                Message('this "{brackets}" is never closed', brackets=brackets[-1]),
            )


def _line_break(token: Token, levels: list[int], opens: bool) -> Iterator[Token]:
    indent = _indent_after(token)
    if indent > levels[-1]:
        if opens:
            levels.append(indent)
            _check_nesting(len(levels) - 1, token)
            yield token
            yield token.update("_INDENT")
        return
    yield token
    while len(levels) > 1 and indent < levels[-1]:
        levels.pop()
        yield token.update("_DEDENT")
    if indent > levels[-1]:
        raise BadLayout(token.end_pos or 0, "indentation", Message("this line is not in line with any above it"))


def _indent_after(line_break: Token) -> int:
    return width(line_break.rpartition("\n")[2])


def _check_nesting(depth: int, token: Token) -> None:
    if depth > NESTING:
        offset = token.end_pos if token.type == "_NL" else token.start_pos
        raise BadLayout(offset or 0, "limit", Message("this is nested deeper than the limit of {limit}", limit=NESTING))
