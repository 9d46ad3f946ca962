"""YAML text as lists, dicts and strings, with the place of each part.

It is built from the parser's events, since libyaml's own composer recurses until the process dies. No type is guessed:
`No` and `010` stay as they were typed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, foreign
from houserules.model.source import Route, Source, Span

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NOT_ALLOWED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\x85\u00a0\u2000-\u200b\u202f\u3000\ufeff]")
_TABBED = re.compile(r"^ *\t[ \t]*", re.MULTILINE)
_TAB_WIDTHS = (4, 2, 8, 6, 3)  # the likeliest first
_FENCE = re.compile("^```", re.MULTILINE)
_NO_FENCE = "#``"  # a comment of the same length, which takes its place
_COMMENT = re.compile("#[^\n\u2028\u2029]*")
CURLY_QUOTES = "“”„‘’«»"

_TOO_DEEP = Message("this is nested deeper than the limit of {limit}")
_NOT_YAML = Message("this is not valid YAML: {problem}")
_PARSER_SAYS = (
    Message("did not find expected key"),
    Message("did not find expected '-' indicator"),
    Message("did not find expected node content"),
    Message("did not find expected ',' or ']'"),
    Message("did not find expected ',' or '}'"),
    Message("did not find expected <document start>"),
    Message("could not find expected ':'"),
    Message("mapping values are not allowed in this context"),
    Message("mapping values are not allowed here"),
    Message("block sequence entries are not allowed in this context"),
    Message("found character that cannot start any token"),
    Message("found unexpected end of stream"),
    Message("found unexpected document indicator"),
    Message("found unknown escape character"),
    Message("while parsing a flow sequence"),
    Message("while parsing a flow mapping"),
    Message("while parsing a flow node"),
    Message("while parsing a block node"),
    Message("while scanning a quoted scalar"),
    Message("while parsing a quoted scalar"),
)
_HINTS = {
    "mapping values are not allowed": Message('check the indentation, or put "quotes" round text that has ": " in it'),
    "expected ':'": Message('a key needs ": " after it, with the space'),
    "cannot start any token": Message('put "quotes" round text that starts with a sign'),
    "expected key": Message("check the indentation"),
    "expected '-'": Message("check the indentation"),
    "block end": Message("check the indentation"),
}


class Dialect(NamedTuple):
    """What one kind of file asks of the reader."""

    name: Message  # as messages call it
    verbatim: bool = False  # whether tabs, odd blanks and curly quotes are part of the text
    depth: int = limits.NESTING
    # Given the route to a mapping, its entries so far, a key, and whether that key's value is a mapping.
    ignores_case: Callable[[Route, dict[str, Any], str, bool], bool] = lambda *_: False
    hint_for_repeat: Callable[[Route, str], Message | None] = lambda *_: None


class Document(NamedTuple):
    value: Any
    spans: dict[Route, Span]  # of each entry of a list or a mapping, from its key to the end of its value
    scalars: dict[Route, Span]  # of each value that is text, without its key


@dataclass
class _Collection:
    """A list or a mapping that has begun and not yet ended."""

    value: Any
    route: Route
    start: int
    key: Span | None = None  # of the entry whose value comes next
    name: str = ""


def documents(source: Source, dialect: Dialect) -> Iterator[Document]:
    """Each document that is not empty. Raises a `RulesError` at the first fault."""
    text = _FENCE.sub(_NO_FENCE, source.text)  # of a file that was pasted from a chat
    source = Source(source.name, text if dialect.verbatim else _as_meant(text), source.path)
    if odd := _NOT_ALLOWED.search(source.text):
        message = Message("YAML does not allow the control character U+{code}", code=f"{ord(odd[0]):04X}")
        raise refuse(Span(source, *odd.span()), "bad-yaml", message)
    try:
        yield from _build(source, dialect)
    except yaml.MarkedYAMLError as error:
        raise RulesError([_explain(source, error)]) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise refuse(Span(source), "bad-yaml", _NOT_YAML.filled(problem=str(error))) from None


def comments_in(text: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts. The text is that of a document's spans, and so is known to be YAML."""
    end = 0  # of the last token
    tokens: Iterator[Any] = yaml.scan(text, _LOADER)
    for token in tokens:
        for comment in _COMMENT.finditer(text, end, token.start_mark.index):
            if not comment[0].startswith(_NO_FENCE):
                yield comment.start(), comment[0].rstrip()
        end = max(end, token.end_mark.index)


def _as_meant(text: str) -> str:
    """Without the tabs and odd blanks that editors and chats put in."""
    text = _ODD_SPACE.sub(" ", text)
    if not (_TABBED.search(text) and re.search(r"^ +\S", text, re.MULTILINE)):
        return _without_tabs(text, 2)
    # Among lines that are indented with spaces, a tab is as wide as it must be to line up with them.
    tabbed = {number for number, line in enumerate(text.split("\n")) if _TABBED.match(line)}
    readings = (_without_tabs(text, width) for width in _TAB_WIDTHS)
    return next((each for each in readings if _lines_up(each, tabbed)), None) or _without_tabs(text, _TAB_WIDTHS[0])


def _without_tabs(text: str, width: int) -> str:
    return _TABBED.sub(lambda indent: indent[0].expandtabs(width), text).replace("\t", " ")


def _lines_up(text: str, tabbed: set[int]) -> bool:
    """Whether it is YAML, in which no item of a list has become more words of the item above it."""
    lines, depth = text.split("\n"), 0
    try:
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                break  # It will be refused for that.
            if isinstance(event, yaml.ScalarEvent) and not event.style and event.start_mark and event.end_mark:
                numbers = range(event.start_mark.line, event.end_mark.line + 1)
                if tabbed.intersection(numbers) and any(lines[each].lstrip().startswith("- ") for each in numbers[1:]):
                    return False
    except (yaml.YAMLError, ValueError, OverflowError):
        return False
    return True


def _build(source: Source, dialect: Dialect) -> Iterator[Document]:
    spans: dict[Route, Span] = {}
    scalars: dict[Route, Span] = {}
    stack: list[_Collection] = []
    # libyaml is faster, but it refuses a few things that PyYAML reads, such as the escapes that JSON gives an emoji.
    events: Iterator[Any] = yaml.parse(source.text, yaml.BaseLoader if dialect.verbatim else _LOADER)
    end = 0  # of the last thing written; a block's own end mark is at whatever follows it
    for event in events:
        span = Span(source, event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            end = span.end if span.end > span.start else end
            value, route, start = done.value, done.route, done.start
        elif isinstance(event, yaml.NodeEvent):
            _check_plain(event, span, dialect)
            if stack and isinstance(stack[-1].value, dict) and stack[-1].key is None:
                if not isinstance(event, yaml.ScalarEvent):
                    raise refuse(span, "bad-yaml", Message("a key must be text, not a list or a mapping"))
                stack[-1].key, stack[-1].name = span, _text(event, dialect)
                continue
            route, start = _next_entry(stack[-1], event, span, dialect) if stack else ((), span.start)
            if not isinstance(event, yaml.ScalarEvent):
                if len(stack) == dialect.depth:
                    raise refuse(span, "limit", _TOO_DEEP.filled(limit=dialect.depth))
                stack.append(_Collection({} if isinstance(event, yaml.MappingStartEvent) else [], route, start))
                continue
            value, end, scalars[route] = _text(event, dialect), span.end, span
        else:
            continue
        spans[route] = Span(source, start, end)
        if not stack:
            if value != "":
                yield Document(value, spans, scalars)
            spans, scalars = {}, {}
        elif isinstance(stack[-1].value, list):
            stack[-1].value.append(value)
        else:
            stack[-1].value[route[-1]] = value
            stack[-1].key = None


def _next_entry(holder: _Collection, event: Any, span: Span, dialect: Dialect) -> tuple[Route, int]:
    """The route to the value that begins with this event, and where its entry starts."""
    if holder.key is None:
        return (*holder.route, len(holder.value)), span.start
    name = holder.name
    if dialect.ignores_case(holder.route, holder.value, name, isinstance(event, yaml.MappingStartEvent)):
        name = name.lower()
    if name in holder.value:
        hint = dialect.hint_for_repeat(holder.route, name)
        raise refuse(holder.key, "duplicate-key", Message('"{name}" is given twice', name=name[:40]), hint)
    return (*holder.route, name), holder.key.start


def _check_plain(event: Any, span: Span, dialect: Dialect) -> None:
    if isinstance(event, yaml.AliasEvent):
        raise refuse(
            span,
            "bad-yaml",
            Message("{name} cannot use an alias", name=dialect.name),
            Message("write the value out in full"),
        )
    if event.tag:
        raise refuse(
            span,
            "bad-yaml",
            Message("{name} cannot use a tag", name=dialect.name),
            Message('drop it, or put "quotes" round the text'),
        )


def _text(event: Any, dialect: Dialect) -> str:
    text: str = event.value
    return text if event.style or dialect.verbatim else without_curly_quotes(text)


def without_curly_quotes(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES else text


def _explain(source: Source, error: yaml.MarkedYAMLError) -> Diagnostic:
    def place(mark: Any) -> Span:
        start = max(0, min(mark.index if mark else 0, len(source.text) - 1))
        return Span(source, start, start + 1)

    problem, span, begun = error.problem or "", place(error.problem_mark), place(error.context_mark)
    if "nesting depth" in problem:  # libyaml's own limit, met as it looks ahead
        return Diagnostic(span, "limit", _TOO_DEEP.filled(limit=limits.NESTING))
    hint = next((hint for words, hint in _HINTS.items() if words in problem), None)
    if "expected ':'" in problem:  # it is noticed only on the next line
        span = begun
    related = (
        ((begun, foreign(error.context or "", _PARSER_SAYS)),)
        if error.context_mark and begun.line != span.line and not hint
        else ()
    )
    return Diagnostic(span, "bad-yaml", _NOT_YAML.filled(problem=foreign(problem, _PARSER_SAYS)), hint, related=related)
