"""What a phone says is going on. Where a terminal speaks of keys and the keyboard, it has words of its own."""

from pathlib import PurePath

from houserules.model.text import Text, sentences
from houserules.presenter.display.wording import outcome
from houserules.presenter.status import Tone, situation
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.room.seat_session import SeatSession
from houserules.sitting.sitting import Sitting


def prompt(room: Room, device: Device, session: SeatSession, page: str) -> tuple[object, Tone]:
    presenter, sitting, view = session.presenter, session.presenter.sitting, session.presenter.view
    at_stake, drafting = presenter.out_of_turn.at_stake, presenter.moves.drafting
    if sitting.error:
        return _failure(sitting, device), "alarm"
    if sitting.halt:
        return situation(presenter)
    if view.awaited is not None:
        return Text("Pass the phone to {player}.", player=sitting.names[view.awaited]), "urgent"
    if session.glimpse and not session.is_looker(page):
        if session.is_glimpse_sent:
            return Text("You have seen those cards already."), "urgent"
        return Text("There are cards for you to see, just once."), "urgent"
    if drafting and presenter.moves.chooser.draft.pool[0].anytime:
        return Text("Choose. The bots are waiting."), "urgent"
    if view.paused or drafting:
        return situation(presenter)
    if view.visit:
        return Text("Make your call, or go on to give the phone back."), "urgent"
    if at_stake:
        return Text("Last chance for: {moves}.", moves=[action.spoken for action in at_stake]), "urgent"
    if sitting.match.over and not device.is_host:
        return sentences([outcome(sitting), Text("The host chooses what comes next.")]), "urgent"
    absent = [sitting.names[seat] for seat in sitting.match.waiting if _is_absent(room, seat)]
    if absent and view.viewer not in sitting.match.waiting:
        return Text("Waiting for {players}, who [is|are] not here.", players=absent), "aside"
    return situation(presenter)


def _is_absent(room: Room, number: int) -> bool:
    assert room.game
    holder = room.seats[number].holder
    return number in room.game.sitting.people and not (holder and holder.is_present)


def _failure(sitting: Sitting, device: Device) -> Text:
    """The error's own message may name a hidden card, and so is for the host's terminal."""
    assert sitting.error
    fault = sitting.error.diagnostic
    said = [sitting.halt, Text("See {file}, line {line}.", file=PurePath(fault.file).name, line=fault.line)]
    if sitting.suspects and not device.is_host:
        said.append(Text("The host can go on without that rule, or with it mended."))
    return sentences(said)
