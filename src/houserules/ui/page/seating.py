"""The list of seats, in the lobby and during a game, with what a device may do about each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from houserules.model.text import Text
from houserules.sitting.agreement import PERSON, Seat
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.web.devices import Device
from houserules.ui.web.lobby import Refusal, is_empty
from houserules.ui.web.room import Room


class Menu(NamedTuple):
    key: str
    value: str
    choices: list[tuple[str, str]]  # each value, and what it is called


class Row(NamedTuple):
    name: str
    remarks: str
    style: str
    buttons: list[Button]
    kinds: Menu | None


class Request(NamedTuple):
    question: str
    buttons: list[Button]


def remarks(room: Room, number: int) -> list[object]:
    """On a seat of the game in play."""
    assert room.game
    seat, name = room.lobby.seats[number], room.game.sitting.names[number]
    if seat.kind != PERSON:
        return [Text("bot")] * bool(seat.name and room.owner(seat))
    if not room.owner(seat):
        return [Text("not here yet")]
    return [*[seat.name] * (seat.name != name), *[Text("away")] * (seat in room.away)]


def rows(canvas: Canvas, room: Room, device: Device, teams: int = 0) -> Iterator[Row]:
    """With `teams`, partners are marked."""
    lobby = room.lobby
    for number, (seat, name) in enumerate(zip(lobby.seats, lobby.names, strict=True)):
        owner, agreed = room.owner(seat), seat in lobby.agreed and not room.game
        said = {
            Text("Side {number}", number=number % (teams or 1) + 1): teams > 0,
            Text("you"): owner is device,
            Text("bot"): seat.kind != PERSON,
            Text("not here yet"): seat.kind == PERSON and bool(seat.name) and not owner,
            Text("away"): seat in room.away,
            Text("agrees"): agreed,
        }
        yield Row(
            canvas.say(Text("Empty seat")) if is_empty(seat) else name,
            " · ".join(canvas.say(text) for text, holds in said.items() if holds),
            "empty" if is_empty(seat) else "agreed" if agreed else "",
            [*_buttons(canvas, room, device, seat, f"{number} {seat.name}")],
            _kinds(canvas, room, seat, f"{number} {seat.name}")
            if device.is_host and not (owner or room.game)
            else None,
        )


def _buttons(canvas: Canvas, room: Room, device: Device, seat: Seat, which: str) -> Iterator[Button]:
    owner, lobby = room.owner(seat), room.lobby

    def button(label: Text, verb: str, do: Callable[[Tap], object], style: str = "", icon: str = "") -> Button:
        return canvas.button(label, canvas.offer(f"{verb} {which}", do, for_all=True), style, icon)

    if owner is device and seat.kind != PERSON:
        yield button(Text("Take my seat back"), "claim", lambda tap: room.claim(tap.device, seat), "main")
    elif device.asks_for is seat:
        yield canvas.button(Text("Asking the host…"), "")
    elif device.seat is None and (room.game or (seat.name and (owner or seat.kind == PERSON))):
        label = Text("This is my seat") if owner or seat.kind == PERSON else Text("Take this seat")
        typed = bool(room.game) and not owner and seat.kind != PERSON
        yield button(label, "claim", lambda tap: room.claim(tap.device, seat, tap.value * typed), "quiet" * bool(owner))
    if room.game:
        if (device.is_host or owner is device) and seat.kind == PERSON:
            yield button(Text("Lend to a bot"), "lend", lambda _: room.set_kind(seat))
        return
    if device.is_host:
        if seat is not lobby.seats[0]:
            yield button(Text("Move up"), "up", lambda _: lobby.move_up(seat), "tool", "up")
        yield button(Text("Remove"), "remove", lambda _: room.remove(seat), "tool", "close")
    elif owner is device:
        yield button(Text("Stand up"), "stand", lambda _: room.vacate(seat), "quiet")


def _kinds(canvas: Canvas, room: Room, seat: Seat, which: str) -> Menu:
    choices = [(kind, canvas.say(label)) for kind, label in seat.kinds.items()]

    def choose(tap: Tap) -> None:
        if tap.value not in dict(choices):
            raise Refusal(Text("That is not on offer now."))
        room.set_kind(seat, tap.value)

    return Menu(canvas.offer(f"kind {which}", choose, for_all=True), seat.kind, choices)


def host_buttons(canvas: Canvas, room: Room) -> Iterator[Button]:
    """Under the lobby's list."""
    lobby = room.lobby
    if lobby.empty:
        yield canvas.button(
            Text("Fill with bots"), canvas.offer("fill", lambda _: lobby.fill_with_bots(), for_all=True)
        )
    if len(lobby.seats) < lobby.most:
        key = canvas.offer(f"add {len(lobby.seats)}", lambda _: lobby.add_seat(), for_all=True)
        yield canvas.button(Text("Add a seat"), key)


def requests(canvas: Canvas, room: Room, device: Device) -> list[Request]:
    """For the host: the first device that waits for another's seat."""
    asking = next((each for each in room.devices.values() if each.asks_for), None)
    if not (device.is_host and asking and (seat := asking.asks_for)):
        return []
    which = f"{[*room.devices.values()].index(asking)} {seat.name}"
    allow = canvas.offer(f"allow {which}", lambda _: room.answer(asking, True), for_all=True)
    refuse = canvas.offer(f"refuse {which}", lambda _: room.answer(asking, False), for_all=True)
    question = canvas.say(Text("Another device asks for the seat of {player}.", player=seat.name))
    return [Request(question, [canvas.button(Text("Allow"), allow, "main"), canvas.button(Text("Refuse"), refuse)])]
