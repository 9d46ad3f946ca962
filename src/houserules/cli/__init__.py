"""The `houserules` command: it finds the one subcommand that was asked for, and ends cleanly whatever happens."""

import codecs
import contextlib
import errno
import gc
import io
import os
import platform
import sys
import unicodedata
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

# Each command's module and summary. They stand here so that `--help` imports none of the modules.
_COMMANDS = {
    "list": ("list_", "List the games, or one game's options and house rules."),
    "rules": ("rules", "Print the agreed rules as a sheet for people."),
    "show": ("show", "Show what a house rule can hook or replace."),
    "new": ("new", "Start a house rule, with an example that passes."),
    "check": ("check", "Find mistakes in rule files and table files."),
    "test": ("test", "Run the examples in files or folders."),
    "agree": ("agree", "Save a game, house rules, options and seats as a table file."),
    "play": ("play", "Play with friends or bots, or resume a saved game."),
    "host": ("host", "Open a table that friends join on their own phones."),
    "replay": ("replay", "Step through a saved game."),
    "simulate": ("simulate", "Let bots play many games, and give the statistics."),
    "compare": ("compare", "See what a house rule or an option changes."),
    "lsp": ("lsp", "Run the language server, for an editor."),
}

# As shells report a program that SIGINT or SIGPIPE stopped.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
GC_THRESHOLD = 50_000  # Loading makes many objects that last, and the usual 700 looks them over again and again.


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{_COMMANDS[cmd_name][0]}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            from houserules.model.words import did_you_mean

            ctx.fail(f'there is no command "{args[0]}"; {did_you_mean(args[0], _COMMANDS)}'.removesuffix("; "))
        return args[0], self.get_command(ctx, args[0]), args[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> None:
        """Caught here, since click would turn a closed pipe and Ctrl-C into the status of a failed check."""
        try:
            super().invoke(ctx)
            print(end="", flush=True)
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(_INTERRUPTED)
        except OSError as error:
            # Windows tells of a closed pipe as of an invalid argument. An error about a file would name it.
            is_windows_pipe = error.errno == errno.EINVAL and not error.filename and platform.system() == "Windows"
            if not (isinstance(error, BrokenPipeError) or is_windows_pipe):
                raise
            ctx.exit(_PIPE_CLOSED)


@click.group("houserules", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="houserules", message="houserules %(version)s")
def commands() -> None:
    """Card games, and the house rules that you play them by.

    GAME is a name from "houserules list", or the path of a .rules file or a table file.
    """


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run a command line, and exit: 0 fine, 1 the input has errors or an example fails, 2 wrong usage."""
    _forgive_encodings()
    gc.set_threshold(GC_THRESHOLD)
    flags: dict[str, str] = {}  # those that bear on how an error is told
    try:
        commands.main(args, "houserules", obj=flags)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except Exception as error:
        if os.environ.get("HOUSERULES_DEBUG"):
            raise
        with contextlib.suppress(OSError):
            print(_describe(error, flags.get("lang", "en")), file=sys.stderr)
        sys.exit(1)
    finally:
        _finish_output()


def _describe(error: Exception, lang: str) -> str:
    from houserules.files.disk import DISK
    from houserules.files.store import reason_for
    from houserules.model.errors import Error, PlayError, RulesError
    from houserules.model.message import Message, lines
    from houserules.model.words import printable
    from houserules.translations.languages import own_catalog, worded

    if isinstance(error, RulesError | PlayError):
        return worded(error, lang, DISK)
    if isinstance(error, Error):
        text = Message("error: {reason}", reason=worded(error, lang, DISK))
    elif isinstance(error, OSError):
        text = Message("{file}: error: {reason}", file=error.filename or "houserules", reason=reason_for(error))
    elif isinstance(error, MemoryError):
        text = Message("error: out of memory")
    else:
        text = lines(
            Message("internal error: {kind}: {reason}", kind=type(error).__name__, reason=str(error)),
            Message("  this is a fault in houserules; set HOUSERULES_DEBUG=1 for the details to report"),
        )
    return printable(text.render(own_catalog(lang)))


def _forgive_encodings() -> None:
    """A terminal that cannot show `ñ` gets `n`, and bytes that it should not have sent become `?`.

    Windows would give a pipe or a file its old code page, where whatever reads Markdown or CSV expects UTF-8.
    """
    to_utf8 = platform.system() == "Windows" and "PYTHONIOENCODING" not in os.environ
    codecs.register_error("houserules", _without_accents)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "houserules"), (sys.stderr, "houserules")):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8" if to_utf8 else None, errors=errors)


def _without_accents(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = (unicodedata.normalize("NFKD", each) for each in error.object[error.start : error.end])
    return "".join(letter.encode("ascii", "ignore").decode() or "?" for letter in letters), error.end


def _finish_output() -> None:
    """Leave Python nothing to flush on its way out, where a closed pipe or a full disk would be reported again."""
    for stream in (each for each in (sys.stdout, sys.stderr) if each and not each.closed):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
