"""`houserules host`: open a table on this machine, for phones to join."""

import json
import os
import socket
import sys
import threading
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import click

from houserules.cli.shared import game_options, lang_option, say, seats_option, seed_option
from houserules.cli.sitting_down import (
    USUAL_PACE,
    choose_to_play,
    pace_option,
    save_option,
    start_saving,
    take_seats,
    without_option,
)
from houserules.model.errors import refuse
from houserules.model.source import outside
from houserules.model.text import Catalog, Text, spell
from houserules.model.words import printable
from houserules.sitting.evening import same_table
from houserules.sitting.saves import saved_path
from houserules.tablefile.file import is_table_file
from houserules.translations.languages import own_catalog
from houserules.ui.web import keeping, network, opening
from houserules.ui.web.room import Room
from houserules.ui.web.server import Door
from houserules.ui.web.serving import Server

_USUAL_PORT = 8765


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
    no_browser: bool,
    as_json: bool,
    lang: str,
    **flags: Any,
) -> None:
    """Open a table for GAME, which friends join by scanning a code. Ctrl-C closes it.

    The same command opens the same table again, for twelve hours. If GAME is a saved game, go on with it.
    """
    address = address or next(iter([] if public_url else network.local_addresses()), network.LOOPBACK)
    note, listener = _listen((game, seed, save, port, sorted(flags.items())), address, port)
    with listener:
        pace, port = USUAL_PACE if pace is None else pace, listener.getsockname()[1]
        origins, words = network.own_origins(address, port), own_catalog(lang)
        room = opening.as_left(note, pace, save) if note.kept else _new_room(game, seed, flags, pace, save, words)
        room.url, room.keep = f"{public_url or origins[0]}/", partial(note.keep, room, port)
        room.report = partial(_report, words)

        def opened() -> None:
            if as_json:
                say(json.dumps({"join": room.join_link, "host": room.host_link}))
            else:
                _announce(room, words, again=bool(note.kept), alone=address.is_loopback and not public_url)
            if not no_browser:  # a browser in a terminal would not return
                threading.Thread(target=click.launch, args=[room.host_link], daemon=True).start()

        door = Door(room, [*origins, *([network.origin(public_url)] if public_url else [])], lang)
        try:
            Server(room, door, opened).run([listener])
        finally:
            if room.game and (path := saved_path(room.game.sitting)):
                room.report(Text('The table is closed. Its game is in "{file}".', file=str(path)))


def _listen(command: object, address: network.Address, port: int) -> tuple[keeping.Note, socket.socket]:
    """With any port, a table comes back on the one that it had. If that is taken, the command is running already."""
    notes = keeping.notes_for(command)
    while True:
        note = next(notes)
        had = note.kept["port"] if note.kept and not port else None
        try:
            return note, network.listen(address, had or port)
        except OSError as error:
            if not had:
                reason, hint = os.strerror(error.errno or 0), "choose another with --address or --port"
                raise refuse(outside(f"{address} port {port}"), "cannot-listen", reason.lower(), hint) from None


def _new_room(
    game: str | None, seed: int | None, flags: dict[str, Any], pace: float, save: Path | None, words: Catalog
) -> Room:
    selection = choose_to_play(game, seed, flags)
    table = selection and selection.table
    if not (selection and table and (table.rules or table.moves or table.deal or table.start)):
        if save and (not is_table_file(save) or keeping.is_taken(save)):
            raise refuse(outside(f"--save {save}"), "file-exists", 'this is not the name of a new ".yaml" file')
        return opening.with_lobby(table, table.seed if table else seed, pace, save)
    sitting, news = take_seats(selection, flags, save)
    for line in news:
        _report(words, line)
    if (save := saved_path(sitting)) is None:
        start_saving(sitting, keeping.new_file(None, sitting))
    return opening.with_game(same_table(sitting) if news else table, sitting, pace, save)


def _report(words: Catalog, news: object) -> None:
    print(printable(spell(news, words)), file=sys.stderr, flush=True)


def _announce(room: Room, words: Catalog, again: bool, alone: bool) -> None:
    import segno

    if sys.stdout.isatty():
        segno.make(room.join_link, error="l").terminal(compact=True, border=2)
    lines = [
        again and Text("The table is as it was left, and its devices join again by themselves."),
        Text("Guests scan the code, or open: {link}", link=room.join_link),
        Text("The host's own page, which is not for guests: {link}", link=room.host_link),
        alone and Text("Only this machine can reach it. For phones, join their network or give --address."),
        Text("Ctrl-C closes the table."),
    ]
    for line in filter(None, lines):
        say(spell(line, words))
