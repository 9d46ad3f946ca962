"""The view of a game in play."""

from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath

from houserules.files.templates import render
from houserules.model.text import Text
from houserules.presenter.display.marks import Marks
from houserules.presenter.display.wording import action_word, round_title
from houserules.presenter.input.calls import takes_cards
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.status import Tone, go_on_label, situation
from houserules.rulebook.sheet import title_of
from houserules.sitting.mending import culprits, own_file
from houserules.ui.page import seating
from houserules.ui.page.canvas import Button, Canvas, Handler
from houserules.ui.page.choices import Choices, Group
from houserules.ui.page.deck import Deck
from houserules.ui.page.flights import flights
from houserules.ui.page.table_view import TableView, drawn
from houserules.ui.page.words import words
from houserules.ui.web.chair import Chair
from houserules.ui.web.devices import Device
from houserules.ui.web.game import Game
from houserules.ui.web.room import Room

_LOG_LINES = 8


def table_html(canvas: Canvas, deck: Deck, room: Room, game: Game, device: Device, load: str) -> str:
    """`load` is the page that asks, which a glimpse may be for."""
    sitting, chair = game.sitting, game.chairs[room.playing(device)]
    presenter, near, seats = chair.presenter, chair.seat, len(sitting.names)
    table, choices = chair.table(load), Choices(canvas, deck, chair)
    scene, marks = presenter.scene(), Marks.of(table)._replace(received=table.received(presenter.viewer))
    if choices.is_open:
        draft = presenter.chooser.draft
        asked = any(
            takes_cards(each.action) for each in sitting.match.possible_moves(presenter.viewer) if not each.anytime
        )
        marks = marks._replace(open=presenter.chooser.open_spots(), chosen=draft.chosen, asked=asked)
    felt = TableView(canvas, deck, sitting.program, scene, marks, choices.key_for)
    order = range(seats) if near is None else [(near + step) % seats for step in range(seats)]
    boxes = [felt.seat(seat, near, seating.remarks(room, seat)) for seat in order]
    middle = felt.middle()
    prompt, tone = prompt_for(chair, load)
    # A watcher's seats go round the table. A player has the others across from them.
    above = boxes[1:] if near is not None else boxes[: (seats + 1) // 2]
    return render(
        "web/table.html",
        w=words(canvas.lang),
        drawn=drawn,
        stamp=game.stamp(chair),
        epoch=f"{game.edition}.{table.moment.match.round}",
        title=canvas.say(Text(title_of(sitting.program.name))),
        round=canvas.say(round_title(scene)),
        direction={1: "↻", -1: "↺"}.get(scene.direction, "") * (seats > 2),
        tools=[*_tools(canvas, game, chair)],
        requests=seating.requests(canvas, room, device),
        sides=felt.sides(),
        above=above,
        below=boxes[len(above) :][::-1] if near is None else [],
        own=None if near is None else boxes[0],
        middle=middle,
        held_up=felt.held_up(),
        notes=felt.table_notes(),
        log=[canvas.say(line.text) for line in islice(presenter.remembered(), _LOG_LINES)],
        notices=[*_notices(canvas, device, chair)],
        prompt=canvas.say(prompt or ""),
        tone=tone,
        is_turn=is_turn(chair),
        groups=[*_going_on(canvas, room, game, device, load), *choices.groups(felt.drawn)],
        calls=choices.calls(),
        flights=flights(table, scene, deck),
    )


def is_turn(chair: Chair) -> bool:
    return chair.seat in chair.presenter.sitting.match.waiting and not chair.presenter.paused


def prompt_for(chair: Chair, load: str) -> tuple[object, Tone]:
    presenter, failure = chair.presenter, chair.presenter.sitting.failure
    if failure:  # its message may name a hidden card, and so is for the host's terminal
        fault = failure.diagnostic
        where = Text("See {file}, line {line}.", file=PurePath(fault.file).name, line=fault.line)
        return Text("{sentence} {more}", sentence=presenter.sitting.halt or "", more=where), "alarm"
    if chair.glimpse and load != chair.looker:
        seen = Text("You have seen those cards already.")
        return seen if chair.shown else Text("There are cards for you to see, just once."), "urgent"
    if presenter.at_stake and not (presenter.paused or presenter.drafting):
        return Text("Last chance for: {moves}.", moves=[*map(action_word, presenter.at_stake)]), "urgent"
    if presenter.drafting and presenter.chooser.draft.pool[0].anytime:
        return Text("Choose. The bots are waiting."), "urgent"
    return situation(presenter)


def _notices(canvas: Canvas, device: Device, chair: Chair) -> Iterator[tuple[str, bool]]:
    if notice := chair.presenter.notice:
        yield canvas.say(notice), chair.presenter.alarm
    if device.notice:
        yield canvas.say(device.notice.text), device.notice.alarm


def _tools(canvas: Canvas, game: Game, chair: Chair) -> Iterator[Button]:
    if chair.seat is not None:
        yield canvas.button(Text("Hint"), canvas.offer("hint", lambda _: game.hint(chair)), icon="hint")
        undo = canvas.offer(f"undo {game.edition}", lambda _: chair.presenter.obey(TypedLine(None, request="undo")))
        yield canvas.button(Text("Undo"), undo, icon="undo")
    yield canvas.opener(Text("Rules"), "rules", icon="rules")
    yield canvas.opener(Text("Scores and log"), "log", icon="log")
    yield canvas.opener(Text("More"), "more", icon="more")


def go_on_key(canvas: Canvas, chair: Chair) -> str:
    """It names what it ends, so that a second tap does not end the next pause too."""
    table = chair.presenter.table
    name = f"on {table.moment.number} {table.before} {table.only_for} {bool(table.summary)}"
    canvas.offers[name] = Handler(lambda _: chair.presenter.go_on(), looks=True)
    return name


def _mending(canvas: Canvas, room: Room, game: Game, house: str) -> Iterator[Button]:
    drop = canvas.offer(f"drop {house} {game.edition}", lambda _: room.mend(dropped=[house]), for_all=True)
    yield canvas.button(Text("Go on without {house}", house=house), drop)
    if file := own_file(game.sitting, house):
        reread = canvas.offer(f"mend {house} {game.edition}", lambda _: room.mend([file]), for_all=True)
        yield canvas.button(Text("Go on with {house} mended", house=house), reread)


def _going_on(canvas: Canvas, room: Room, game: Game, device: Device, load: str) -> Iterator[Group]:
    chair, buttons = game.chairs[room.playing(device)], []
    presenter, over = chair.presenter, game.sitting.match.over
    may_go_on = chair.seat is not None or (game.sitting.halt and device.is_host)
    if chair.glimpse and not chair.shown and load != chair.looker and not game.sitting.halt:
        buttons.append(canvas.button(Text("Look"), canvas.offer("look", lambda tap: chair.look(tap.page)), "main"))
    elif may_go_on and not presenter.drafting and (label := go_on_label(presenter)):
        buttons.append(canvas.button(label, go_on_key(canvas, chair), "main"))
    for house in culprits(game.sitting) if device.is_host else ():
        buttons += _mending(canvas, room, game, house)
    if over and device.is_host and (chair.seat is None or not presenter.paused):
        again = canvas.offer(f"again {game.edition}", lambda _: room.rematch(), for_all=True)
        buttons.append(canvas.button(Text("Another game"), again, "main"))
        buttons.append(
            canvas.button(Text("Change the rules"), canvas.offer("lobby", lambda _: room.clear_away(), True))
        )
    if chair.seat is None and (seat := device.seat):
        back = canvas.offer("back", lambda tap: room.claim(tap.device, seat), for_all=True)
        buttons.append(canvas.button(Text("Take my seat back"), back, "main"))
    elif chair.seat is None:
        buttons.append(canvas.opener(Text("Take a seat"), "seats", "quiet"))
    if buttons:
        yield Group("", buttons)
