"""Whether one place in a file lies inside another."""

from houserules.model.source import Span


def holds(outer: Span, inner: Span) -> bool:
    return inner.source is outer.source and outer.start <= inner.start < outer.end
