"""The text of a line that a rule file gives the log."""

from houserules.compile.setup import Setup
from houserules.lang import typed as t
from houserules.lang.doubts import Line, but_see
from houserules.model.text import Text


def log_text(setup: Setup, phrase: t.Phrase) -> Text:
    """For a `say` or an action's `told`. The blanks that are filled in play are still empty.

    It is marked if a house rule may have made it false.
    """
    text, mark = setup.text(phrase), but_see(setup.rules, Line(phrase.span, phrase.template))
    return text.marked(mark) if mark else text
