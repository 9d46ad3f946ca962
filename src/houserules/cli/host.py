"""`houserules host`: open a table on this machine, for phones to join."""

import asyncio
import errno
import io
import json
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from ipaddress import ip_address
from itertools import count
from pathlib import Path
from typing import Any

import click
from filelock import FileLock, Timeout

from houserules.cli.shared import game_options, lang_option, say, seats_option, seed_option
from houserules.cli.sitting_down import (
    USUAL_PACE,
    check_new_file,
    choose_to_play,
    is_saved_game,
    named_table,
    open_new_game,
    open_saved_game,
    pace_option,
    save_option,
    without_option,
)
from houserules.compile.cache import compiled
from houserules.files.disk import DISK
from houserules.files.text import read_source
from houserules.loader import is_path
from houserules.model import limits
from houserules.model.errors import RulesError, refuse
from houserules.model.message import Message, verbatim
from houserules.model.source import outside
from houserules.model.text import Catalog, Text, spell
from houserules.model.words import printable
from houserules.room import games
from houserules.room.digests import digest_of
from houserules.room.restart import Command, open_room
from houserules.room.room import Room, Settings
from houserules.room.room_store import Kept, RoomKeeper, forget_old_rooms, lock_path, read_state, state_path
from houserules.sitting.save_file import path_beside
from houserules.translations.languages import own_catalog, worded
from houserules.ui.asyncio_runner import AsyncioRunner
from houserules.ui.page.pages import Pages
from houserules.ui.page.shared_parts import SharedParts, links_to
from houserules.ui.web import network
from houserules.ui.web.routes import Routes
from houserules.ui.web.server import Server

_USUAL_PORT = 8765
_WHITE, _BLACK = 231, 16  # among the 256 colours, which no theme changes


def _check_address(context: click.Context, flag: click.Parameter, address: str | None) -> network.Address | None:
    try:
        return None if address is None else network.LOOPBACK if address == "localhost" else ip_address(address)
    except ValueError:
        raise click.BadParameter(f"{address!r} is not an IP address, such as 192.168.1.7") from None


def _check_url(context: click.Context, flag: click.Parameter, url: str | None) -> str | None:
    try:
        return url and network.origin(url) and url.rstrip("/")
    except ValueError:
        raise click.BadParameter(f"{url!r} is not a plain URL, such as https://cards.example.org") from None


@click.command("host")
@click.argument("game", required=False)
@game_options
@without_option
@seats_option
@seed_option
@save_option
@pace_option
@click.option(
    "--address", callback=_check_address, metavar="IP", help="Listen here. Default: this machine on the home network."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=_USUAL_PORT, metavar="N", help="Default: 8765. 0 is any free one."
)
@click.option("--public-url", callback=_check_url, metavar="URL", help="The link's start, behind a proxy of your own.")
@click.option("--new", "is_new", is_flag=True, help="Open a fresh table with fresh links, whatever was kept.")
@click.option("--no-browser", is_flag=True, help="Do not open the host's page here.")
@click.option("--json", "as_json", is_flag=True, help='Print only the links, as {"join": URL, "host": URL}.')
@lang_option
def command(
    game: str | None,
    seed: int | None,
    save: Path | None,
    pace: float | None,
    address: network.Address | None,
    port: int,
    public_url: str | None,
    is_new: bool,
    no_browser: bool,
    as_json: bool,
    lang: str,
    **flags: Any,
) -> None:
    """Open a table for GAME, which friends join by scanning a code. Ctrl-C closes it.

    The same command opens the same table again for twelve hours, unless its files have been edited. If GAME is a saved
    game, go on with it.
    """
    found = [] if address or public_url else network.local_addresses()
    address, *others = found or [address or network.LOOPBACK]
    words = own_catalog(lang)
    announce = partial(_announce, words=words, as_json=as_json, opens_browser=not no_browser)
    with ExitStack() as stack:
        forget_old_rooms(DISK)
        path, is_open = _lock_state(stack, (game, seed, save, port, sorted(flags.items())), may_be_second=not port)
        kept = None if is_new else read_state(DISK, path)
        if is_open and kept:
            announce(links_to(kept.url, *kept.secrets), [Text("This table is open already, in another window.")])
            return
        if is_open:
            message, hint = (
                Message("this command's table is open already"),
                Message("close that one first, or give another --port"),
            )
            raise refuse(outside(f"{address} port {port}"), "cannot-listen", message, hint)
        listener = stack.enter_context(_listen(address, port, kept))
        port = listener.getsockname()[1]
        listeners = {address: listener}
        for other in others:
            with suppress(OSError):  # The table does without an address at which its port is taken.
                listeners[other] = stack.enter_context(network.listen(other, port))
        origins = network.own_origins([*listeners], port)
        event_loop = stack.enter_context(asyncio.Runner())
        runner = stack.enter_context(closing(AsyncioRunner(event_loop.get_loop())))
        settings = Settings(USUAL_PACE if pace is None else pace, seed, save, saves_always=True)
        settings.report = partial(_report, lang)
        room = stack.enter_context(closing(Room(DISK, runner, settings)))
        url, (asked_for, is_save) = f"{public_url or origins[0]}/", _table_file(game)
        keeper = RoomKeeper(room, path, asked_for, url, port)
        added = [Path(house) for house in flags["houses"] if is_save and is_path(house)]
        is_as_left = open_room(room, keeper, kept, Command(partial(_start, room, game, seed, flags), is_save, added))
        shared = SharedParts(room, url, keeper, [f"{each}/" for each in origins[: len(listeners)]] if others else [])
        routes = Routes(Pages(shared), origins, lang, public_url)
        room.update()
        if room.game is None:
            runner.finish_jobs()  # The first guest finds the lobby ready.
        runner.has_urgent_work = routes.has_answers_due
        remarks = []
        if kept and kept.url != url:
            remarks.append(
                Text("The table has another address now. Everybody must scan again, and ask for their seat.")
            )
        elif is_as_left:
            remarks.append(Text("The table is as it was left, and its devices join again by themselves."))
        elif kept:
            remarks.append(Text("The table's files have changed, so it follows them. Its links are the same."))
        if address.is_loopback and not public_url:
            remarks.append(Text("Only this machine can reach it. For phones, join their network or give --address."))
        elif not public_url:
            remarks.append(Text('If a phone cannot connect, tap "Phones cannot connect?" under the code on your page.'))
        remarks.append(Text("Ctrl-C closes the table."))
        try:
            event_loop.run(Server(routes, partial(announce, shared.links, remarks)).serve([*listeners.values()]))
        finally:
            if room.game and room.game.sitting.save:
                file = str(room.game.sitting.save.path)
                settings.report(Text('The table is closed. Its game is in "{file}".', file=file))


def _lock_state(stack: ExitStack, command: object, may_be_second: bool) -> tuple[Path, bool]:
    """Where this command's room is kept, and whether another process has it open.

    A command that takes any free port `may_be_second`: run again, it opens a second table.
    """
    for number in count(1):
        path = state_path(DISK, command, number)
        try:
            stack.enter_context(FileLock(lock_path(path), mode=0o600, blocking=False))
        except Timeout:
            if may_be_second:
                continue
            return path, True
        except OSError:
            pass  # The state cannot be written there either, and the room will say so.
        return path, False
    raise AssertionError("there is no end to the numbers")


def _listen(address: network.Address, port: int, kept: Kept | None) -> socket.socket:
    """With any port, a table comes back on the one that it had, if that is free."""
    if kept and not port:
        with suppress(OSError):
            return network.listen(address, kept.port)
    try:
        return network.listen(address, port)
    except OSError as error:
        known = {
            errno.EADDRINUSE: Message("address already in use"),
            errno.EADDRNOTAVAIL: Message("cannot assign requested address"),
            errno.EACCES: Message("permission denied"),
        }
        reason = known.get(error.errno or 0) or verbatim(str(error.strerror))
        hint = Message("choose another with --address or --port")
        raise refuse(outside(f"{address} port {port}"), "cannot-listen", reason, hint) from None


def _table_file(game: str | None) -> tuple[str, bool]:
    """A digest of GAME if that is a table file, and whether it is a saved game.

    A saved game changes with every move, so its digest is only of what tells it from other games.
    """
    with suppress(RulesError):  # Opening it will say what is wrong.
        if game and (table := named_table(game)):
            if table.rules:
                return digest_of(repr((table.rules.game.text, table.players, table.seed, table.deal))), True
            return digest_of(read_source(Path(game), limits.TABLE_FILE_BYTES, DISK).text), False
    return "", False


def _start(room: Room, game: str | None, seed: int | None, flags: dict[str, Any]) -> None:
    """What the command does in a new room: it opens a game that has been dealt, or else sets the lobby."""
    room.settings.seed = seed
    if room.settings.save and DISK.exists(room.settings.save) and room.devices:
        room.settings.save = path_beside(room.settings.save, DISK)  # The room has had a game in it already.
    if game and is_saved_game(game):
        for line in open_saved_game(room, Path(game), flags):
            room.settings.report(line)
        return
    selection = choose_to_play(game, seed, flags)
    check_new_file(room.settings.save)
    if selection is None:
        return
    table = selection.table
    if table.is_dealt:
        open_new_game(room, table)
        return
    games.set_lobby(room, table, compiled(selection.recipe, traced=True))


def _report(lang: str, news: object) -> None:
    words = worded(news, lang, DISK) if isinstance(news, Exception) else spell(news, own_catalog(lang))
    print(printable(words), file=sys.stderr, flush=True)


def code_for_terminal(link: str) -> str:
    """A QR code in colours of its own. In the terminal's, it would be inverted on a light background."""
    import segno

    segno.make(link, error="l").terminal(drawing := io.StringIO(), compact=True, border=2)
    return "\n".join(click.style(line, fg=_WHITE, bg=_BLACK) for line in drawing.getvalue().splitlines())


def _announce(
    links: tuple[str, str], remarks: Sequence[Text], words: Catalog, as_json: bool, opens_browser: bool
) -> None:
    join, host = links
    if as_json:
        say(json.dumps({"join": join, "host": host}))
    else:
        if sys.stdout.isatty():
            click.echo(code_for_terminal(join))
        say(spell(Text("Guests scan the code, or open: {link}", link=join), words))
        say(spell(Text("The host's own page, which is not for guests: {link}", link=host), words))
        for remark in remarks:
            say(spell(remark, words))
    if opens_browser:  # A browser in a terminal would not return.
        threading.Thread(target=click.launch, args=[host], daemon=True).start()
