"""The one tree of exceptions."""

from collections.abc import Iterable

from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.text import Text


class Error(Exception):
    """Base of everything that houserules raises on purpose."""


class RulesError(Error):
    """A file or a setting is wrong. `diagnostics` says where and why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    @property
    def errors(self) -> list[Diagnostic]:
        """The diagnostics that are more than warnings."""
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity == "error"]

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


def refuse(span: Span, code: str, message: Message, hint: Message | None = None) -> RulesError:
    """A `RulesError` with a single diagnostic."""
    return RulesError([Diagnostic(span, code, message, hint)])


class IllegalMove(Error):
    """The move cannot be made now. `rule` names the rule that forbids it, if one does."""

    def __init__(self, text: Text, rule: str | None = None) -> None:
        super().__init__(text, rule)
        self.text = text
        self.rule = rule

    def __str__(self) -> str:
        return str(self.text)


class UnreadableMove(IllegalMove):
    """The words name no move, card or player of this game."""


class PlayError(Error):
    """A rule failed in play. `diagnostic` names its file and line."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic

    def __str__(self) -> str:
        return str(self.diagnostic)


class DealError(PlayError):
    """A fixed deal cannot be honoured. `round` counts from 1, and `zone` is the key at fault."""

    round = 1
    zone = ""


class Fault(Exception):
    """Raised inside a running rule, which does not know its own place. The engine makes it a `PlayError`."""

    def __init__(
        self, problem: Message, code: str = "rule-failed", spans: tuple[Span, ...] = (), remedy: Message | None = None
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy
        self.code = code
        self.spans = spans
