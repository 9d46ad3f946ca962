"""Play and replay line by line, on any terminal or through a pipe."""

from houserules.ui.plain.playing import run
from houserules.ui.plain.replaying import replay

__all__ = ["replay", "run"]
