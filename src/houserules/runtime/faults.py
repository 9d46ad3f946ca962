"""Turning a failure in generated code into a diagnostic about the rule file."""

from collections.abc import Sequence
from traceback import walk_tb
from typing import Any, NamedTuple

from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Fault
from houserules.model.message import Message, all_of, lines, verbatim
from houserules.model.source import Span

_MOST_NAMED = 6
_TITLES = {
    "rule": Message("rule {name}"),
    "advice": Message("advice {name}"),
    "step": Message("step {name}"),
    "action": Message("action {name}"),
    "option": Message("option {name}"),
    "let": Message("let {name}"),
    "var": Message("var {name}"),
    "zone": Message("zone {name}"),
}


class Origin(NamedTuple):
    """What a line number in generated code stands for."""

    span: Span
    fault: str  # the template of a `Message` with no blanks
    callers: tuple[Span, ...]  # the calls, innermost first, whose steps were written in place here


class Definition(NamedTuple):
    """A rule, step or value, as a failure names it."""

    span: Span
    title: str  # 'rule "dos"'; empty for one that goes without saying
    in_library: bool


class SourceMap(NamedTuple):
    """The way back from generated code to the rule files."""

    namespace: dict[str, Any]  # the code's globals, by which its frames are known
    origins: Sequence[Origin | None]  # by line number
    definitions: Sequence[Definition]

    def diagnose(self, error: Exception, fallback: Span) -> Diagnostic:
        """Where the rules failed and why. A failure inside a library is reported where another file called it."""
        trail = [
            origin
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_globals is self.namespace and (origin := self.origins[line or 0])
        ]
        passed = [span for origin in reversed(trail) for span in (origin.span, *origin.callers)]
        spans = list(dict.fromkeys([*getattr(error, "spans", ()), *passed])) or [fallback]
        code, message = _cause(error, trail[-1] if trail else None)
        owners = {
            span: next((each for each in self.definitions if each.span.holds(span)), None) for span in spans[:200]
        }
        blamed = next((span for span, owner in owners.items() if owner and not owner.in_library), spans[0])
        related = [(spans[0], Message("it failed here"))] if blamed != spans[0] else []
        related += [(span, Message("and this")) for span in spans[1:2] if code == "conflict" and blamed == spans[0]]
        titles = [_titled(owner.title) for owner in dict.fromkeys(owners.values()) if owner and owner.title][
            :_MOST_NAMED
        ]
        within = Message("in {places}", places=all_of(titles)) if titles else None
        hint = lines(within, error.remedy) if isinstance(error, Fault) and error.remedy else within
        return Diagnostic(
            blamed,
            code,
            message,
            hint,
            related=tuple(related),
        )


def _titled(title: str) -> Message:
    kind, _, name = title.partition(" ")
    return _TITLES[kind].filled(name=name) if kind in _TITLES else verbatim(title)


def is_rule_failure(error: Exception) -> bool:
    """Whether a formula has failed, as `top` does of an empty zone. A limit, or a fault of our own, is not that."""
    return _cause(error, None)[0] == "rule-failed" or isinstance(error, IndexError | ValueError)


def _cause(error: Exception, origin: Origin | None) -> tuple[str, Message]:
    if isinstance(error, Fault):
        return error.code, error.problem
    if isinstance(error, ZeroDivisionError):
        return "rule-failed", Message("this divides by zero")
    if isinstance(error, RecursionError):
        return "limit", Message("events are nested deeper than the limit of {limit}", limit=limits.EVENT_DEPTH)
    if isinstance(error, IndexError | ValueError) and origin and origin.fault:
        return "rule-failed", Message(origin.fault)
    if isinstance(error, TypeError | AttributeError | KeyError) and "None" in str(error):
        return "rule-failed", Message("something here is none, and has no value to work with")
    return "internal", Message(
        "houserules itself failed here ({kind}: {reason})", kind=type(error).__name__, reason=str(error)
    )
