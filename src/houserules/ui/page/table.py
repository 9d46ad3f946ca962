"""The view of a game in play."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from houserules.files.templates import render
from houserules.model.text import Text
from houserules.presenter import requests
from houserules.presenter.display.lessons import lessons
from houserules.presenter.display.marks import Marks
from houserules.presenter.display.pauses import Pause
from houserules.presenter.display.recent import exclamations, last_words
from houserules.presenter.display.wording import card_note, round_title
from houserules.presenter.input.calls import takes_cards
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import go_on_label, your_move
from houserules.room import games, handover
from houserules.room.devices import Device
from houserules.room.live_game import LiveGame
from houserules.room.room import Room
from houserules.room.seat_session import SeatSession
from houserules.sitting.failure import Suspect
from houserules.ui.page import prompts, proposals, seating
from houserules.ui.page.arranging import Arranging
from houserules.ui.page.boxes import Chip, drawn
from houserules.ui.page.call_buttons import call_buttons
from houserules.ui.page.canvas import Button, Canvas, Handler, PageState
from houserules.ui.page.choices import Choices, Group
from houserules.ui.page.deck import Deck
from houserules.ui.page.flights import flights
from houserules.ui.page.ring import directions, ring
from houserules.ui.page.stamps import stamp_of
from houserules.ui.page.table_view import TableView
from houserules.ui.page.words import words

_LOG_LINES = 8
_ARROWS = {1: "↻", -1: "↺"}


class Ticker(NamedTuple):
    kept: str
    lines: list[tuple[str, bool]]  # newest first, each with whether it is exclaimed


def table_html(canvas: Canvas, deck: Deck, room: Room, device: Device, state: PageState, page: str) -> str:
    """`page` is the load of the page that asks, which a glimpse may be for."""
    game = room.game
    assert game
    sitting, session = game.sitting, game.session(device)
    presenter, near, seats, stamp = session.presenter, session.seat, len(sitting.names), stamp_of(game, session)
    table, choices, scene = (
        session.table(page),
        Choices(canvas, deck, session, f"{stamp} {near}"),
        presenter.view.scene(),
    )
    program, foot = table.moment.match.program, presenter.view.near
    view = TableView(canvas, deck, program, scene, _marks(table, session, choices), choices)
    middle = view.middle(directions(seats, foot))
    said = last_words(table)
    others = {
        seat: view.seat(seat, near, seating.remarks(room, seat), said.get(seat))
        for seat in range(seats)
        if seat != near
    }
    arranging = Arranging(canvas, state, scene.round, foot)
    own = None if near is None else view.own_seat(near, seating.remarks(room, near), arranging)
    if own and is_turn(session):
        own = own._replace(notes=(Chip(words(canvas.lang)["your_move"], "badge yours"), *own.notes))
    prompt, tone = prompts.prompt(room, device, session, page)
    groups = [*_going_on(canvas, room, game, device, page), *choices.groups(view.drawn)]
    if own and arranging.is_on:
        prompt, groups = arranging.prompt(), [Group("", [arranging.done()])]
    exclaimed = [(name, canvas.say(line.text)) for name, line in exclamations(table, presenter.view.viewer)]
    return render(
        "web/table.html",
        w=words(canvas.lang),
        drawn=drawn,
        is_busy=room.rule_changer.is_working,
        stamp=stamp,
        epoch=f"{game.edition}.{table.moment.match.round}",
        title=canvas.say(sitting.program.title),
        round=canvas.say(round_title(scene)),
        direction=_ARROWS.get(scene.direction, "") if seats > 2 else "",
        tools=[*_tools(canvas, room, game, session)],
        requests=proposals.questions(canvas, room, device),
        sides=view.sides(),
        ring=ring(seats, foot, view.needs_the_width(middle)),
        others=others,
        own=own,
        middle=middle,
        held_up=view.held_up(),
        notes=view.table_notes(),
        ticker=_ticker(canvas, presenter, exclaimed[0][1] if exclaimed else ""),
        exclaimed=exclaimed,
        notices=[*_notices(canvas, device, session, choices.tapped(state))],
        lessons=[*_lessons(canvas, session)] if choices.is_open else [],
        prompt=canvas.say(prompt or ""),
        tone="plain" if prompt == your_move(sitting.names[foot]) else tone,
        is_turn=is_turn(session),
        groups=groups,
        calls=call_buttons(canvas, session),
        flights=flights(table, scene, deck),
    )


def _marks(table: Pause, session: SeatSession, choices: Choices) -> Marks:
    presenter = session.presenter
    marks = Marks.of(table)._replace(received=table.received(presenter.view.viewer), hinted=choices.hinted())
    if not choices.is_open:
        return marks
    chooser, possible = presenter.moves.chooser, presenter.sitting.match.possible_moves(presenter.view.viewer)
    asked = any(takes_cards(each.action) for each in possible if not each.anytime)
    return marks._replace(open=chooser.open_spots(), chosen=chooser.draft.chosen, asked=asked)


def _ticker(canvas: Canvas, presenter: Presenter, exclaimed: str) -> Ticker:
    """The latest exclamation stays above the newest lines, however many come after it."""
    lines = [(canvas.say(line.text), line.is_exclaimed) for line in islice(presenter.view.remembered(), _LOG_LINES)]
    newer = [*takewhile(lambda line: not line[1], lines)]
    return Ticker(exclaimed, newer) if exclaimed and newer else Ticker("", lines)


def _lessons(canvas: Canvas, session: SeatSession) -> Iterator[tuple[str, str, str]]:
    """The topic, heading and text of each. The page shows those that its browser has not shown before."""
    chooser = session.presenter.moves.chooser
    moves = {action: chooser.word_for(action) for action in dict.fromkeys(move.action for move in chooser.moves)}
    for topic, heading, text in lessons(session.presenter.sitting.program, moves):
        yield topic, canvas.say(heading), canvas.say(text)
    if any(map(takes_cards, chooser.asked.actions)):
        yield "cards", "", canvas.say(Text("Tap a card and then its button, or drag it to the table."))


def is_turn(session: SeatSession) -> bool:
    return session.seat in session.presenter.sitting.match.waiting and not session.presenter.view.paused


def go_on_key(canvas: Canvas, session: SeatSession) -> str:
    """It names what it ends, so that a second tap does not end the next pause too."""
    view, is_halted = session.presenter.view, session.presenter.sitting.halt is not None
    table = view.table
    number = table.moment.number_for(view.viewer)
    name = f"on {number} {table.before} {table.only_for} {bool(table.summary)} {view.awaited} {is_halted}"
    canvas.handlers[name] = Handler(lambda _: session.presenter.go_on(), looks=not is_halted)
    return name


def _notices(canvas: Canvas, device: Device, session: SeatSession, tapped: str) -> Iterator[tuple[str, bool]]:
    """`tapped` is the name of a card whose note is wanted."""
    if (notice := session.presenter.notice).text and not session.presenter.moves.unconfirmed:
        yield canvas.say(notice.text), notice.is_alarm
    if note := card_note(session.presenter.view.table.moment.match.program, tapped):
        yield canvas.say(note), False
    if device.message:
        yield canvas.say(device.message.text), device.message.is_alarm


def _tools(canvas: Canvas, room: Room, game: LiveGame, session: SeatSession) -> Iterator[Button]:
    if session.seat is not None and (room.settings.allows_hints or not game.sitting.record.is_among_several):
        yield canvas.button(Text("Hint"), canvas.offer("hint", lambda _: game.hint(session)), icon="hint")
    if session.seat is not None:
        # The key changes with each move or attempt that is taken back, so that a double tap takes back just one.
        key = f"undo {game.edition} {game.sitting.failure is not None}"
        canvas.offer(key, lambda _: requests.obey(session.presenter, TypedLine(None, request="undo")))
        yield canvas.button(Text("Undo"), key, icon="undo")
    yield canvas.opener(Text("Rules"), "rules", icon="rules")
    yield canvas.opener(Text("Scores and log"), "log", icon="log")
    yield canvas.opener(Text("More"), "more", icon="more")


def _mending(canvas: Canvas, room: Room, game: LiveGame, suspect: Suspect) -> Iterator[Button]:
    house, file = suspect
    drop = canvas.offer(f"drop {house} {game.edition}", lambda _: room.rule_changer.change(game, dropped=[house]), True)
    yield canvas.button(Text("Go on without {house}", house=house), drop)
    if file:
        reread = canvas.offer(f"mend {house} {game.edition}", lambda _: room.rule_changer.change(game, [file]), True)
        yield canvas.button(Text("Go on with {house} mended", house=house), reread)


def _go_on_label(presenter: Presenter) -> Text | None:
    """The move that a rule has failed in would only fail again."""
    failure = presenter.sitting.failure
    if failure is None or failure.seat is None:
        return go_on_label(presenter)
    return Text("Let {player} try another move", player=presenter.sitting.names[failure.seat])


def after_the_match(canvas: Canvas, room: Room, game: LiveGame) -> list[Button]:
    """For the host."""
    again = canvas.offer(f"again {game.edition}", lambda _: games.rematch(room), for_all=True)
    lobby = canvas.offer("lobby", lambda _: room.close_game(), for_all=True)
    return [canvas.button(Text("Another game"), again, "main"), canvas.button(Text("Change the rules"), lobby)]


def _going_on(canvas: Canvas, room: Room, game: LiveGame, device: Device, page: str) -> Iterator[Group]:
    sitting, session, buttons = game.sitting, game.session(device), []
    presenter = session.presenter
    may_go_on = presenter.seats or (sitting.halt and device.is_host)
    if session.glimpse and not (session.is_glimpse_sent or session.is_looker(page) or sitting.halt):
        buttons.append(canvas.button(Text("Look"), canvas.offer("look", lambda tap: session.look(tap.page)), "main"))
    elif may_go_on and not presenter.moves.drafting and (label := _go_on_label(presenter)):
        buttons.append(canvas.button(label, go_on_key(canvas, session), "main"))
    if device.is_host:
        for suspect in sitting.suspects:
            buttons += _mending(canvas, room, game, suspect)
        if sitting.failure and not sitting.suspects:
            buttons.append(canvas.opener(Text("End this game"), "end"))
    if sitting.match.over and device.is_host and not (presenter.seats and presenter.view.paused):
        buttons += after_the_match(canvas, room, game)
    if not presenter.seats and (lent := room.seats.held_by(device)):
        back = canvas.offer("back", lambda tap: handover.claim(room, tap.device, lent[0]), for_all=True)
        buttons.append(canvas.button(Text("Take my seat back"), back, "main"))
    elif not presenter.seats:
        buttons.append(canvas.opener(Text("Take a seat"), "seats", "quiet"))
    if buttons:
        yield Group("", buttons)
    yield from (Group(*question) for question in seating.overdue_seats(canvas, room, device))
