"""The list of seats, in the lobby and during a game, with what a device may do about each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from houserules.model.text import Text
from houserules.room import handover
from houserules.room.devices import Device
from houserules.room.digests import digest_of
from houserules.room.errors import Refusal
from houserules.room.room import Room
from houserules.room.seats import PERSON, Seat
from houserules.ui.page.canvas import Button, Canvas, Tap

_REMOVING = "removing"  # the name of a dialog, before that of the seat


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


class Question(NamedTuple):
    question: str
    buttons: list[Button]


def remarks(room: Room, number: int) -> list[object]:
    """On a seat of the game in play."""
    assert room.game
    seat = room.seats[number]
    if seat.kind != PERSON:
        return [Text("bot")] if seat.holder else []
    if not seat.holder:
        return [Text("not here yet")]
    found: list[object] = [seat.name] if seat.name != room.game.sitting.names[number] else []
    found += [Text("shares a phone")] if room.seats.sharing_with(seat) else []
    return found if seat.holder.is_present else [*found, Text("away")]


def sit_button(canvas: Canvas, room: Room) -> Button:
    """In the lobby, for the name that is typed beside it."""

    def sit(tap: Tap) -> None:
        handover.sit(room, tap.device, tap.value)
        tap.state.dialog = ""

    return _button(canvas, Text("Sit down"), "sit", sit, "main")


def rows(canvas: Canvas, room: Room, device: Device, teams: int = 0) -> Iterator[Row]:
    """With `teams`, partners are marked."""
    names = room.game.sitting.names if room.game else room.seats.names
    for number, (seat, name) in enumerate(zip(room.seats, names, strict=True)):
        agreed, which = room.lobby.has_agreed(seat) and not room.game, f"{number} {seat.name}"
        sharers = [other.name for other in room.seats.sharing_with(seat)]
        partners = [other for at, other in enumerate(names) if teams and at != number and at % teams == number % teams]
        said = {
            Text("you"): seat.holder is device,
            Text("with {players}", players=partners): bool(partners) and not room.seats.empty,
            Text("shares a phone with {players}", players=sharers): bool(sharers),
            Text("bot"): seat.kind != PERSON,
            Text("not here yet"): seat.kind == PERSON and bool(seat.name) and not seat.holder,
            Text("away"): seat.holder is not None and not seat.holder.is_present,
            Text("agrees"): agreed,
        }
        buttons = _game_buttons if room.game else _lobby_buttons
        yield Row(
            canvas.say(Text("Empty seat")) if seat.is_empty else seat.name or name,
            " · ".join(canvas.say(text) for text, holds in said.items() if holds),
            ("empty" if seat.is_empty else "agreed" if agreed else "") + (f" side{number % teams}" if teams else ""),
            [*_claim_button(canvas, room, device, seat, which), *buttons(canvas, room, device, seat, which)],
            _kinds(canvas, seat, which) if device.is_host and not (seat.holder or room.game) else None,
        )


def _button(
    canvas: Canvas, label: Text, key: str, do: Callable[[Tap], object], style: str = "", icon: str = ""
) -> Button:
    return canvas.button(label, canvas.offer(key, do, for_all=True), style, icon)


def _claim_button(canvas: Canvas, room: Room, device: Device, seat: Seat, which: str) -> Iterator[Button]:
    def claim(tap: Tap) -> None:
        handover.claim(room, tap.device, seat, tap.value)

    is_persons, asked = seat.holder is not None or seat.kind == PERSON, room.requests.get(device)
    if seat.holder is device and seat.kind != PERSON:
        if room.game:  # In the lobby, to agree is to take it back.
            yield _button(canvas, Text("Take my seat back"), f"claim {which}", claim, "main")
    elif asked and asked.seat is seat:
        yield canvas.button(Text("Asking the host…"), "")
    elif not room.seats.held_by(device) and (room.game or (seat.name and is_persons)):
        label = Text("This is my seat") if is_persons else Text("Take this seat")
        yield _button(canvas, label, f"claim {which}", claim, "quiet" if seat.holder else "")
    elif room.game and seat.holder is not device and not (seat.holder and seat.holder.is_present):
        yield _button(canvas, Text("Play it on this phone too"), f"share {which}", claim, "quiet")


def _game_buttons(canvas: Canvas, room: Room, device: Device, seat: Seat, which: str) -> Iterator[Button]:
    if not (device.is_host or seat.holder is device):
        return
    if seat.kind == PERSON:
        yield _button(
            canvas, Text("Lend to a bot"), f"lend {which}", lambda tap: handover.lend(room, seat, [tap.device])
        )
    if seat.holder:
        label = Text("Give up this seat") if seat.holder is device else Text("Free this seat")
        yield _button(canvas, label, f"free {which}", lambda tap: handover.free(room, seat, tap.device), "quiet")


def _lobby_buttons(canvas: Canvas, room: Room, device: Device, seat: Seat, which: str) -> Iterator[Button]:
    if seat.holder is device:
        yield _button(canvas, Text("Stand up"), f"stand {which}", lambda _: handover.free(room, seat), "quiet")
    if device.is_host:
        if seat is not room.seats[0]:
            yield _button(canvas, Text("Move up"), f"up {which}", lambda _: room.seats.move_up(seat), "tool", "up")
        if seat.name:
            yield canvas.opener(Text("Remove"), f"{_REMOVING} {seat.name}", "tool", "close")
        else:
            yield _remove_button(canvas, room, seat, "tool", "close")


def _remove_button(canvas: Canvas, room: Room, seat: Seat, style: str, icon: str = "") -> Button:
    def remove(tap: Tap) -> None:
        handover.remove(room, seat, tap.device)
        tap.state.dialog = ""

    return _button(canvas, Text("Remove"), f"remove {room.seats.index(seat)} {seat.name}", remove, style, icon)


def removal(canvas: Canvas, room: Room, device: Device, dialog: str) -> Question | None:
    """If the dialog is the one that asks the host whether somebody should really go, and they are still there."""
    if (seat := to_remove(room, dialog)) is None or room.game or not device.is_host:
        return None
    buttons = [canvas.opener(Text("Cancel"), ""), _remove_button(canvas, room, seat, "main")]
    return Question(canvas.say(Text("Take {player} off the table?", player=seat.name)), buttons)


def to_remove(room: Room, dialog: str) -> Seat | None:
    return next((seat for seat in room.seats if dialog == f"{_REMOVING} {seat.name}"), None)


def is_removal(dialog: str) -> bool:
    return dialog.startswith(f"{_REMOVING} ")


def _kinds(canvas: Canvas, seat: Seat, which: str) -> Menu:
    choices = [(kind, canvas.say(label)) for kind, label in seat.kinds.items()]

    def choose(tap: Tap) -> None:
        if tap.value not in dict(choices):
            raise Refusal(Text("That is not on offer now."))
        seat.kind = tap.value

    return Menu(canvas.offer(f"kind {which}", choose, for_all=True), seat.kind, choices)


def host_buttons(canvas: Canvas, room: Room, teams: int) -> Iterator[Button]:
    """Under the lobby's list."""
    seats = room.seats
    if seats.empty:
        yield _button(canvas, Text("Fill with bots"), "fill", lambda _: seats.fill_with_bots())
    if teams:
        yield _button(canvas, Text("Change partners"), f"partners {seats.names[1]}", lambda _: seats.change_partners())
    if len(seats) < room.lobby.verdict.player_counts[-1]:
        yield _button(canvas, Text("Add a seat"), f"add {len(seats)}", lambda _: seats.append(Seat()))


def request(canvas: Canvas, room: Room, device: Device) -> Question | None:
    """For the host: the first device that asks for a seat."""
    return _seat_request(canvas, room, next(iter(room.requests))) if device.is_host and room.requests else None


def overdue_seats(canvas: Canvas, room: Room, device: Device) -> list[Question]:
    """For the others who play: the first seat that has been holding them all up."""
    overdue = [seat for seat in room.overdue if device in handover.voters(room, seat)]
    return [_overdue_seat(canvas, room, device, seat) for seat in overdue[:1]]


def _seat_request(canvas: Canvas, room: Room, asking: Device) -> Question:
    """The keys name the device and the seat, so that an answer can never go to a later request."""
    seat, person = room.requests[asking]
    number = room.seats.index(seat)
    player = seat.name or (room.game.sitting.names if room.game else room.seats.names)[number]
    if held := room.seats.held_by(asking):
        question = Text(
            "{person} asks to play the seat of {player} too, and would see both hands.",
            person=held[0].name,
            player=player,
        )
    elif person:
        question = Text("{person} asks for the seat of {player}.", person=person, player=player)
    else:
        question = Text("Another device asks for the seat of {player}.", player=player)
    which = f"{digest_of(asking.token)[:8]} {number}"
    allow = _button(canvas, Text("Allow"), f"allow {which}", lambda _: handover.answer(room, asking, True), "main")
    refuse = _button(canvas, Text("Refuse"), f"refuse {which}", lambda _: handover.answer(room, asking, False))
    return Question(canvas.say(question), [refuse, allow])


def _overdue_seat(canvas: Canvas, room: Room, device: Device, seat: Seat) -> Question:
    assert room.game
    number = room.seats.index(seat)
    player = room.game.sitting.names[number]
    if device in room.votes.get(seat, ()):
        return Question(canvas.say(Text("A bot will play for {player} once the others agree.", player=player)), [])
    vote = _button(canvas, Text("Lend to a bot"), f"vote {number}", lambda _: handover.vote_to_lend(room, device, seat))
    return Question(canvas.say(Text("The game has waited a minute for {player}.", player=player)), [vote])
