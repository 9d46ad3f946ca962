"""A file that a run will write: tried before the first game, and put in place only when it is whole."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from houserules.files.names import RULES, kind_of
from houserules.files.store import reason_for
from houserules.files.writing import replacing
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message
from houserules.model.source import outside
from houserules.tablefile.file import SUFFIXES

Write = Callable[[str], object]


@contextmanager
def output_file(path: Path) -> Iterator[Write]:
    """Gives the function that adds text. If the block fails, an earlier file of this name is left as it was."""
    if kind_of(path) in (RULES, *SUFFIXES):
        raise _unwritable(path, Message("that is the name of a rule file or a table file"))

    def write(text: str) -> None:
        with _naming(path):
            file.write(text.encode())

    with ExitStack() as stack:
        with _naming(path):
            file = stack.enter_context(replacing(path))
        try:
            yield write
        except BaseException:
            with suppress(OSError):  # on a full disk, closing fails too, and would hide the first error
                file.close()
            raise
        with _naming(path):
            stack.close()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise _unwritable(path, Message("there is no such folder")) from None
    except OSError as error:
        raise _unwritable(path, reason_for(error)) from None


def _unwritable(path: Path, reason: Message) -> RulesError:
    return refuse(outside(str(path)), "unwritable-file", Message("the file cannot be written: {reason}", reason=reason))
