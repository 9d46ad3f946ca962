"""The pages that open over a view: the rules, the log and scores, the seats, a round's summary, and the rest."""

from collections.abc import Iterator
from itertools import islice

from houserules.engine.events import RoundOver
from houserules.files.templates import render
from houserules.model.text import Text
from houserules.presenter.display import wording
from houserules.presenter.display.log import round_ending
from houserules.presenter.input.typed_lines import TypedLine
from houserules.sitting.moment import Moment
from houserules.translations.languages import LANGUAGES
from houserules.ui.page import seating
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.rules import Printed, qr_code
from houserules.ui.page.table import go_on_key, is_turn
from houserules.ui.page.words import words
from houserules.ui.web.chair import Chair
from houserules.ui.web.devices import Device
from houserules.ui.web.room import Room

_LONGEST_LOG = 200
_LANGUAGE_NAMES = dict(zip(LANGUAGES, ("English", "Español"), strict=True))


def dialog_html(canvas: Canvas, room: Room, device: Device, printed: Printed) -> str:
    """Empty if none is open."""
    chair = room.chair(device)
    if not device.dialog:
        pause = chair and chair.presenter.pause
        return (
            _summary(canvas, room, device, chair, pause.moment, pause.summary)
            if chair and pause and pause.summary
            else ""
        )
    title, body = _contents(canvas, room, device, printed)
    notice = device.notice
    return render(
        "web/dialog.html",
        w=words(canvas.lang),
        title=canvas.say(title),
        close=canvas.opener(Text("Close"), "", "tool", "close"),
        is_turn=bool(chair and is_turn(chair)),
        notices=[(canvas.say(notice.text), notice.alarm)] if notice and notice.alarm else [],
        body=body,
    )


def _contents(canvas: Canvas, room: Room, device: Device, printed: Printed) -> tuple[Text, dict[str, object]]:
    chair = room.chair(device)
    match device.dialog:
        case "rules":
            return Text("Rules"), {"sheet": printed.sheet(len(room.lobby.seats))}
        case "log" if chair:
            log = [canvas.say(line.text) for line in islice(chair.presenter.remembered(), _LONGEST_LOG)]
            return Text("Scores and log"), {"table": _scores(canvas, room, chair), "log": log}
        case "seats":
            rows = [*seating.rows(canvas, room, device)]
            watch = [canvas.opener(Text("Just watch"), "")] * (device.seat is None)
            return Text("Seats"), {"rows": rows, "asks_name": device.seat is None, "buttons": watch}
        case "invite":
            return Text("Scan to join"), {"code": qr_code(room.join_link), "link": room.join_link}
        case "host" if device.is_host:
            warning = canvas.say(Text("Whoever scans this can change the rules and the seats."))
            return Text("Host from another device"), {"lines": [warning], "code": qr_code(room.host_link)}
        case "end" if device.is_host:
            end = canvas.button(Text("End this game"), canvas.offer("lobby", lambda _: room.clear_away(), True), "main")
            line = canvas.say(Text("Everybody goes back to the lobby. The game stays saved as it is."))
            return Text("End this game"), {"lines": [line], "buttons": [end, canvas.opener(Text("Cancel"), "")]}
    return Text("More"), {"buttons": [*_more(canvas, room, device)], "menu": True}


def _more(canvas: Canvas, room: Room, device: Device) -> Iterator[Button]:
    def speak(lang: str) -> str:
        def change(tap: Tap) -> None:
            tap.device.lang, tap.device.dialog = lang, ""

        return canvas.offer(f"speak {lang}", change)

    def sort(tap: Tap) -> None:
        assert chair
        chair.presenter.obey(TypedLine(None, request="sort"))
        tap.device.dialog = ""

    if chair := room.chair(device):
        yield canvas.opener(Text("Seats"), "seats")
        if chair.seat is not None:
            yield canvas.button(Text("Sort my hand the other way"), canvas.offer("sort", sort))
    yield canvas.opener(Text("Invite somebody"), "invite")
    yield from (Button(name, speak(lang)) for lang, name in _LANGUAGE_NAMES.items() if lang != canvas.lang)
    if device.is_host:
        yield canvas.opener(Text("Host from another device"), "host")
        if chair:
            yield canvas.opener(Text("End this game"), "end")


def _scores(canvas: Canvas, room: Room, chair: Chair) -> list[list[str]]:
    """A column for each side, and a row for each round that is over."""
    table, sitting = chair.presenter.table, chair.presenter.sitting
    layout = sitting.program.layout
    sides = layout.teams if sitting.program.shares_scores else [(seat,) for seat in range(len(sitting.names))]
    events = (event for moment in sitting.history[: table.moment.number + 1] for event in moment.public)
    rounds = [event for event in events if isinstance(event, RoundOver)]
    rows: list[list[object]] = [["", *(" + ".join(sitting.names[seat] for seat in side) for side in sides)]]
    rows += [[each.number, *(each.gained[side[0]] for side in sides)] for each in rounds]
    rows.append([Text("Total"), *(table.moment.match.scores[side[0]] for side in sides)])
    if room.earlier:
        won = dict(wording.wins(sitting.winners_so_far, sitting.names))
        rows.append([Text("Wins this evening"), *(won[sitting.names[side[0]]] for side in sides)])
    return [[*map(canvas.say, row)] for row in rows]


def _summary(canvas: Canvas, room: Room, device: Device, chair: Chair, moment: Moment, summary: RoundOver) -> str:
    """Watchers share one pause, which each can close for itself."""
    assert room.game
    name, sitting = f"{room.game.edition}.{summary.number}", chair.presenter.sitting
    if chair.seat is not None:
        key = go_on_key(canvas, chair)
    elif device.dismissed != name:
        key = canvas.offer(f"dismiss {name}", lambda tap: setattr(tap.device, "dismissed", name))
    else:
        return ""
    title, headings, rows = wording.round_summary(sitting.names, summary)
    body = {
        "outcome": canvas.say(wording.outcome(sitting)) if moment.match.over else "",
        "table": [[*map(canvas.say, row)] for row in (headings, *rows.values())],
        "lines": [canvas.say(line.text) for line in round_ending(moment)],
    }
    go_on = canvas.button(Text("Go on"), key, "main")
    return render(
        "web/dialog.html",
        w=words(canvas.lang),
        title=canvas.say(title),
        close=go_on,
        is_turn=False,
        notices=[],
        body=body,
    )
