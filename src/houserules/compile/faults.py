"""Turning a failure in generated code into a diagnostic about the rule file."""

from collections.abc import Iterable, Sequence
from traceback import walk_tb

from houserules.compile.python import Module, Origin
from houserules.lang.names import Named
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Fault
from houserules.model.source import Span
from houserules.model.words import listing

_MOST_NAMED = 6


def diagnose(error: Exception, module: Module, named: Sequence[Named], fallback: Span) -> Diagnostic:
    """Where the rules failed and why. A failure inside a library is reported where a game or house rule called it."""
    trail = [
        origin
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals is module.namespace and (origin := module.origins[line or 0])
    ]
    spans = list(
        dict.fromkeys(
            [
                *getattr(error, "spans", ()),
                *(span for origin in reversed(trail) for span in (origin.span, *origin.callers)),
            ]
        )
    ) or [fallback]
    code, message = _cause(error, trail[-1] if trail else None)
    owners = {span: _owner(span, named) for span in spans[:200]}
    blamed = next((span for span, owner in owners.items() if owner and owner.unit.role != "library"), spans[0])
    related = [(spans[0], "it failed here")] if blamed != spans[0] else []
    related += [(span, "and this") for span in spans[1:2] if code == "conflict" and blamed == spans[0]]
    names = _names(owners.values())
    return Diagnostic(blamed, code, message, f"in {listing(names)}" if names else "", related=tuple(related))


def _cause(error: Exception, origin: Origin | None) -> tuple[str, str]:
    if isinstance(error, Fault):
        return error.code, str(error)
    if isinstance(error, ZeroDivisionError):
        return "rule-failed", "this divides by zero"
    if isinstance(error, RecursionError):
        return "limit", f"events are nested deeper than the limit of {limits.EVENT_DEPTH}"
    if isinstance(error, IndexError | ValueError) and origin and origin.fault:
        return "rule-failed", origin.fault
    if isinstance(error, TypeError | AttributeError | KeyError) and "None" in str(error):
        return "rule-failed", "something here is none, and has no value to work with"
    return "internal", f"houserules itself failed here ({type(error).__name__}: {error})"


def _owner(span: Span, named: Sequence[Named]) -> Named | None:
    return next((each for each in named if each.definition.span.holds(span)), None)


def _names(owners: Iterable[Named | None]) -> list[str]:
    found = [owner for owner in dict.fromkeys(owners) if owner and (owner.home.name, owner.name) != ("core", "game")]
    return [f'{owner.kind} "{owner.name}"' for owner in found[:_MOST_NAMED]]
