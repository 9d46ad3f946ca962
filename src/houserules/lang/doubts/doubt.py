"""What is in doubt, and why."""

from typing import NamedTuple

from houserules.lang import typed as t
from houserules.lang.names import Named
from houserules.model.source import Span


class Line(NamedTuple):
    """A line of the log: that of a `say` or of a `told`."""

    span: Span
    text: str


def line_of(phrase: t.Phrase) -> Line:
    return Line(phrase.span, phrase.template)


class Opening(NamedTuple):
    """A sentence that says what the game is about."""

    span: Span
    text: str


# A definition stands for its sentence. For the var `score`, that is the sheet's own, that scores add up.
Subject = Named | Line | Opening


class Doubt(NamedTuple):
    subject: Subject | None  # None for a move that an ask makes up, which has no sentence
    cause: Span  # the part of the house rule that bears on it
