"""Where hidden facts flow. Bots, the log, `why`, refusals, undo and `check` all go by this one analysis."""

from houserules.lang.secrets.analysis import Secrets, secrets_of

__all__ = ["Secrets", "secrets_of"]
