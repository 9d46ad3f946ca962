"""Running the `houserules` command inside the test's own process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from houserules.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


def run(*args, stdin=""):
    """An internal error fails the test, though its status is that of a mistake in the input."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", io.StringIO(stdin)):
        try:
            main([str(arg) for arg in args])
        except SystemExit as end:
            ran = Ran(end.code or 0, out.getvalue(), err.getvalue())
    assert "internal error" not in ran.err, ran.err
    return ran
