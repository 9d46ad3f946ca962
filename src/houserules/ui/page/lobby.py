"""The view of the lobby: who is here, the host's choice of rules, and the sheet to agree to."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from houserules.files.templates import render
from houserules.model.text import Name, Text, Title
from houserules.presenter.display.wording import wins
from houserules.rulebook.sheet import title_of
from houserules.sitting.agreement import Agreement, OptionField, fault_text
from houserules.tablefile.file import Reference
from houserules.tablefile.write import play_command
from houserules.ui.page import seating
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.rules import Printed, qr_code
from houserules.ui.page.words import words
from houserules.ui.web.devices import Device
from houserules.ui.web.lobby import Lobby
from houserules.ui.web.room import Room


class House(NamedTuple):
    name: str
    about: str
    key: str
    is_on: bool
    clashes: bool


class Option(NamedTuple):
    name: str
    about: str
    menu: seating.Menu  # with no choices, it is typed
    usual: str


def lobby_html(canvas: Canvas, room: Room, device: Device, printed: Printed) -> str:
    lobby, agreement, hosts = room.lobby, room.lobby.agreement, device.is_host
    faults = [fault_text(each, agreement.at_odds([each]) if agreement else (), canvas.lang) for each in lobby.faults]
    prompt, buttons = _next_step(canvas, room, device)
    sit = canvas.offer("sit", lambda tap: room.sit(tap.device, tap.value), for_all=True) if not device.seat else ""
    return render(
        "web/lobby.html",
        w=words(canvas.lang),
        title=canvas.say(Text(title_of(agreement.name))) if agreement else _game_name(canvas, lobby.game),
        about=" ".join(map(canvas.say, agreement.description)) if agreement else "",
        tools=[canvas.opener(Text("More"), "more", icon="more")],
        requests=seating.requests(canvas, room, device),
        sit=sit and canvas.button(Text("Sit down"), sit, "main"),
        code=qr_code(room.join_link) if hosts else "",
        link=room.join_link,
        rows=[*seating.rows(canvas, room, device, printed.teams(len(lobby.seats)))],
        seat_buttons=[*seating.host_buttons(canvas, room)] if hosts else [],
        wins=wins(room.earlier, [seat.name for seat in lobby.seats if seat.name]) if room.earlier else [],
        games=[*_games(canvas, lobby)] if hosts else [],
        houses=[*_houses(canvas, lobby, agreement)] if hosts and agreement else [],
        options=[_option(canvas, agreement, each) for each in agreement.settings()] if hosts and agreement else [],
        keep=canvas.button(Text("Keep as a table file"), canvas.offer("keep", partial(_keep, lobby)))
        if hosts and not faults
        else None,
        faults=[*map(canvas.say, faults)],
        sheet=printed.sheet(len(lobby.seats)),
        notices=[(canvas.say(device.notice.text), device.notice.alarm)] if device.notice else [],
        prompt=canvas.say(prompt),
        buttons=buttons,
    )


def _next_step(canvas: Canvas, room: Room, device: Device) -> tuple[object, list[Button]]:
    """A key names the rules' version, so that nobody agrees to rules that they have not been shown."""
    lobby, seat = room.lobby, device.seat
    awaited = [each.name for each in room.awaited(device)]
    waiting = Text("Waiting for {players} to agree.", players=awaited) if awaited else ""
    if device.is_host:
        waiting = Text("Wait for more people, or fill the empty seats with bots.") if lobby.empty else waiting
        ready = not (waiting or lobby.faults)
        key = canvas.offer(f"start {lobby.version}", lambda _: room.start(), for_all=True) if ready else ""
        return waiting, [canvas.button(Text("Deal"), key, "main")]
    if seat is None:
        return Text("Type your name to play, or stay and watch."), []
    if seat in lobby.agreed or lobby.faults:
        return waiting if waiting and not lobby.faults else Text("Waiting for the host."), []
    key = canvas.offer(f"agree {lobby.version}", lambda _: lobby.agreed.add(seat), for_all=True)
    return Text("Read the rules. Do you agree?"), [canvas.button(Text("I agree"), key, "main")]


def _game_name(canvas: Canvas, game: Reference) -> str:
    return game.name if isinstance(game, Path) else canvas.say(Text(title_of(game)))


def _games(canvas: Canvas, lobby: Lobby) -> Iterator[Button]:
    for game in lobby.games:
        key = canvas.offer(f"game {game}", partial(_choose_game, lobby, game), for_all=True)
        yield Button(_game_name(canvas, game), key, "chosen" if game == lobby.game else "")


def _choose_game(lobby: Lobby, game: Reference, tap: Tap) -> None:
    if game != lobby.game or not lobby.agreement:
        lobby.choose_game(game)


def _houses(canvas: Canvas, lobby: Lobby, agreement: Agreement) -> Iterator[House]:
    clashing = agreement.at_odds(lobby.faults)
    for house in agreement.offered:
        (name, about), is_on = agreement.says(house, canvas.lang), house in agreement.houses
        key = f"{'without' if is_on else 'with'} {house.name if isinstance(house, Path) else house}"
        canvas.offer(key, partial(lambda each, _: agreement.toggle(each), house), for_all=True)
        yield House(name, about, key, is_on, house in clashing)


def _option(canvas: Canvas, agreement: Agreement, field: OptionField) -> Option:
    def choose(tap: Tap) -> None:
        agreement.options[field.name] = "" if tap.value.strip() == field.usual else tap.value.strip()

    choices = [(word, canvas.say(Name(word))) for word in field.words]
    value = agreement.options.get(field.name) or (field.usual if choices else "")
    menu = seating.Menu(canvas.offer(f"set {field.name}", choose, for_all=True), value, choices)
    return Option(canvas.say(Title(field.name)), canvas.say(field.about or ""), menu, field.usual)


def _keep(lobby: Lobby, tap: Tap) -> None:
    command = play_command(lobby.keep(), "host")
    tap.device.tell(Text("Saved. Next time, type: {command}", command=command))
