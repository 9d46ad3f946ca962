"""The view of the lobby: who is here, the host's choice of rules, and the sheet to agree to."""

from collections.abc import Iterator, Sequence

from houserules.files.templates import render
from houserules.model.text import Text
from houserules.presenter.display.wording import wins
from houserules.room import games
from houserules.room.devices import Device
from houserules.room.proposals import may_propose
from houserules.room.restart import go_on_with_set_aside
from houserules.room.room import Room
from houserules.room.seats import Seat
from houserules.room.terms import terms_for
from houserules.room.verdict import at_fault, fault_text
from houserules.ui.page import proposals, rule_choices, seating, workshop
from houserules.ui.page.canvas import Button, Canvas
from houserules.ui.page.shared_parts import SharedParts
from houserules.ui.page.venue import Venue
from houserules.ui.page.words import words


def lobby_html(canvas: Canvas, shared: SharedParts, venue: Venue, device: Device) -> str:
    room, lobby, hosts, printed = shared.room, shared.room.lobby, device.is_host, shared.printed(device.lang)
    faults = [fault_text(each, at_fault(lobby.houses, [each]), canvas.lang) for each in lobby.faults if hosts]
    to_agree = [] if hosts else [seat for seat in room.seats.held_by(device) if not lobby.has_agreed(seat)]
    changes = [canvas.say(each) for seat in to_agree[:1] for each in lobby.changes_for(seat, device.lang)]
    prompt, buttons = _next_step(canvas, shared, venue, device)
    houses = rule_choices.houses(canvas, lobby) if hosts else []
    seat_buttons = [*seating.host_buttons(canvas, room, printed.teams)] if hosts else []
    if is_seated := bool(room.seats.held_by(device)):
        seat_buttons.append(canvas.opener(Text("Share this phone"), "share"))
    keep = None
    if hosts and lobby.verdict.program and not lobby.kept_in:
        keep = canvas.button(
            Text("Keep as a table file"), canvas.offer("keep", lambda _: venue.keep_table(), for_all=True)
        )
    return render(
        "web/lobby.html",
        w=words(canvas.lang),
        is_busy=lobby.is_checking or shared.is_printing(device.lang) or lobby.is_summarising(device.lang),
        title=canvas.say(lobby.verdict.program.title)
        if lobby.verdict.program
        else lobby.titles(canvas.lang)[lobby.game],
        about=" ".join(map(canvas.say, lobby.offer.description)),
        tools=[canvas.opener(Text("More"), "more", icon="more")],
        set_aside=[*_set_aside_game(canvas, shared, device)],
        requests=proposals.questions(canvas, room, device),
        make=workshop.opener(canvas, room, Text("Make a house rule")) if may_propose(room, device) else None,
        proposals=proposals.rows(canvas, room),
        sit=None if is_seated else seating.sit_button(canvas, room),
        partners=_partners(canvas, room, printed.teams),
        above_the_seats=venue.above_the_seats(canvas, device),
        below_the_seats=venue.below_the_seats(canvas, device),
        rows=[*seating.rows(canvas, room, device, printed.teams)],
        seat_buttons=seat_buttons,
        wins=wins(room.earlier, [seat.name for seat in room.seats if seat.name]) if room.earlier else [],
        games=[*rule_choices.games(canvas, lobby)] if hosts else [],
        houses=houses,
        options=[rule_choices.option(canvas, lobby, field) for field in lobby.verdict.options] if hosts else [],
        keep=keep,
        kept=canvas.say(venue.where_kept(lobby.kept_in)) if hosts and lobby.kept_in else "",
        faults=[*map(canvas.say, faults)],
        changes=changes,
        sheet=printed.sheet,
        notices=[(canvas.say(device.message.text), device.message.is_alarm)] if device.message else [],
        prompt=canvas.say(prompt),
        buttons=buttons,
    )


def _next_step(canvas: Canvas, shared: SharedParts, venue: Venue, device: Device) -> tuple[object, list[Button]]:
    """A key names the rules and the partners that are on show, so that nobody agrees to others."""
    room, lobby, digest = shared.room, shared.room.lobby, shared.printed(device.lang).digest
    seats, is_shown = room.seats.held_by(device), bool(digest) and digest == lobby.verdict.digest
    awaited = [each.name for each in lobby.awaited(device)]
    waiting = Text("Waiting for {players} to agree.", players=awaited) if awaited else ""
    if device.is_host:
        if room.seats.empty:
            waiting = venue.for_empty_seats(device)
        key = ""
        if is_shown and lobby.can_deal(device):
            key = canvas.offer(f"start {digest[:12]}", lambda tap: games.deal(room, tap.device), for_all=True)
        return waiting, [canvas.button(Text("Deal"), key, "main")]
    if not seats:
        return Text("Type your name to play, or stay and watch."), []
    if lobby.faults or not is_shown:
        return Text("Waiting for the host."), []
    if all(map(lobby.has_agreed, seats)):
        return waiting or Text("Waiting for the host."), []
    key = canvas.offer(
        f"agree {digest[:12]}{_partners_mark(room, seats)}", lambda _: lobby.agree(device, digest), for_all=True
    )
    return Text("Read the rules. Do you agree?"), [canvas.button(Text("I agree"), key, "main")]


def _partners_mark(room: Room, seats: Sequence[Seat]) -> str:
    terms = filter(None, (terms_for(seat, room.seats, room.lobby.verdict) for seat in seats))
    return "".join(f" {partner.name}" for each in terms for partner in each.partners)


def _set_aside_game(canvas: Canvas, shared: SharedParts, device: Device) -> Iterator[seating.Question]:
    keeper = shared.keeper
    if device.is_host and keeper and keeper.set_aside:
        resume = canvas.offer("resume", lambda _: go_on_with_set_aside(shared.room, keeper), for_all=True)
        forget = canvas.offer("forget", lambda _: setattr(keeper, "set_aside", None), for_all=True)
        question = Text("A game by other rules was under way. It is saved.")
        buttons = [
            canvas.button(Text("Go on with it"), resume, "main"),
            canvas.button(Text("Leave it"), forget, "quiet"),
        ]
        yield seating.Question(canvas.say(question), buttons)


def _partners(canvas: Canvas, room: Room, teams: int) -> str:
    """Who plays with whom, as the seats are now."""
    names = [
        Text("(empty)") if seat.is_empty else name for seat, name in zip(room.seats, room.seats.names, strict=True)
    ]
    sides = [canvas.say(names[first::teams]) for first in range(teams)]
    return canvas.say(Text("{side} against {others}", side=sides[0], others=" / ".join(sides[1:]))) if sides[1:] else ""
