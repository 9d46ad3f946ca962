"""Sentences that are joined from parts, or are given their readers, as other languages do it."""

import re

from houserules.lang.hints.mend import LONGEST_LINE, Mend, masked, write
from houserules.lang.scope import Scope
from houserules.model.message import Message, all_of, lines
from houserules.model.source import Span

_WHO = r'(?:the +)?(?P<who>[^\s":=][^"\n:]*?)'
_TO = r"(?:only +)?to(?: *[:=] *| +)(?:only +)?"
_READERS = (
    rf'\bsay *\( *(?P<sentence>"+) *\)[\s,]*{_TO}{_WHO}(?= *$)',
    rf'\bsay *\( *(?P<sentence>"+)[ ,]*{_TO}{_WHO} *\)(?= *$)',
    rf'\bsay +(?P<sentence>"+)[ ,]*{_TO}{_WHO}(?= *$)',
    rf'\bsay +{_TO}{_WHO}[ :,]*(?P<open>\()?(?P<sentence>"+)(?(open)\))(?= *$)',
)
_PART = re.compile(r'"+|[\w.]+')  # once what is in brackets has been made a part of the name before it
_JOINED = re.compile(rf"(?:{_PART.pattern})(?: *[&+] *(?:{_PART.pattern}))+")


def mend_for_sentence(at: Span) -> Mend | None:
    """`at` is where parsing stopped."""
    line = at.source.line(at.line)
    if len(line) > LONGEST_LINE:
        return None
    whole = Span(at.source, start := at.start - at.column + 1, start + len(line))
    above = at.source.line(at.line - 1) if at.line > 1 else ""
    if above and len(above) <= LONGEST_LINE and line.lower().split()[:1] == ["to"]:
        whole = whole._replace(start=start - len(above) - 1)
    return _with_readers(at, whole) or _joined(at, whole)


def mend_for_joined(formula: Span) -> Mend | None:
    """For parts that are joined with "+", which can be parsed."""
    return _joined(formula, formula) if len(formula.text) <= LONGEST_LINE else None


def is_blank(name: Span) -> bool:
    return name.source.text[name.start - 1 : name.end + 1] == f"{{{name.text}}}"


def blanks_in_reach(scope: Scope) -> Message:
    own = dict.fromkeys(f"{{{local.name}}}" for local in scope.locals)
    return lines(
        Message("the blanks here are {names}", names=all_of(own)) if own else None,
        Message('a blank can name a value that "houserules show {game}" lists', game=scope.unit.game.name),
        Message("to print the word itself, take away its braces"),
    )


def _with_readers(at: Span, whole: Span) -> Mend | None:
    """`say("...") to partner`"""
    for pattern in _READERS:
        match = re.search(pattern, masked(whole.text), re.IGNORECASE)
        if match and (span := _within(whole, *match.span())).holds(at):
            readers = re.split(r" *, *| +and +", who := match["who"], flags=re.IGNORECASE)
            who = f"[{', '.join(readers)}]" if readers[1:] and re.fullmatch(r"[\w ,.]+", who) else who
            fix = f"say({_within(whole, *match.span('sentence')).text}, {who})"
            return Mend(span, fix, Message("to tell only some players, name them after a comma: {meant}", meant=fix))
    return None


def _joined(at: Span, whole: Span) -> Mend | None:
    """`"You owe " & owed`, but not `sign == "wink" & called`"""
    line = masked(whole.text)
    for _ in range(line.count("(") + line.count("[")):
        line = re.sub(r'\([^()\[\]"]*\)|\[[^()\[\]"]*\]', lambda match: "_" * len(match[0]), line)
    for match in _JOINED.finditer(line):
        span = _within(whole, *match.span())
        is_compared = re.search(r"([=!<>]=|[<>]) *$", line[: match.start()]) or re.match(
            r" *[=!<>]", line[match.end() :]
        )
        if span.holds(at) and '"' in match[0] and not is_compared:
            return _with_blanks(span, [_within(span, *part.span()).text for part in _PART.finditer(match[0])])
    return None


def _with_blanks(span: Span, parts: list[str]) -> Mend:
    if len(parts) == 2 and re.fullmatch(r'"[<>=]+"', parts[0]) and parts[1][0] != '"':
        return write(span, f'{parts[0][:-1]}{parts[1]}"')  # the criterion of a COUNTIF, whose own hint comes next
    words = ""
    names: dict[str, str] = {}  # for the formulas among the parts, as only a name can be a blank
    for part in parts:
        if part[0] in '"“”':
            words += part[1:-1]
        elif re.fullmatch(r"[0-9.]+", part):
            words += part
        else:
            name = part if part.isidentifier() else names.setdefault(part, f"value{len(names) + 1 if names else ''}")
            words += f"{{{name}}}"
    fix = f'"{words}"'
    hint = lines(
        Message("text is not joined: write one sentence, with each value's name in braces: {meant}", meant=fix),
        *(
            Message('before it, give the formula a name: "{meant}"', meant=f"let {name} = {formula}")
            for formula, name in names.items()
        ),
    )
    return Mend(span, None if names else fix, hint)


def _within(whole: Span, start: int, end: int) -> Span:
    return Span(whole.source, whole.start + start, whole.start + end)
