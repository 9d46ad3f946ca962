"""The text of a line that a rule file gives the log."""

from houserules.compile.setup import Setup
from houserules.lang import typed as t
from houserules.model.text import Text


def log_text(setup: Setup, phrase: t.Phrase) -> Text:
    """For a `say` or an action's `told`. The blanks that are filled in play are still empty."""
    return setup.text(phrase)
