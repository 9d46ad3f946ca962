"""Proposing a change to the house rules, and the table's answer.

In the lobby the host accepts it, and everybody then agrees to the rules as they do after any change. In a game,
everybody who plays must agree to it too, and it holds from the next round.
"""

from pathlib import Path

from houserules.files.store import reason_for
from houserules.model import limits
from houserules.model.text import Text
from houserules.room.devices import Device
from houserules.room.errors import Refusal
from houserules.room.room import Room
from houserules.room.seats import PERSON, Seat
from houserules.room.verdict import house_name
from houserules.room.workshop import Proposal
from houserules.sitting.save_file import cannot_write
from houserules.tablefile.file import Reference
from houserules.workshop.house_rule import HouseRule, keep

_MINUTE = 60


def may_propose(room: Room, device: Device) -> bool:
    """A game that is over has no next round."""
    is_over = room.game is not None and room.game.sitting.match.over
    return (device.is_host or bool(room.seats.held_by(device))) and not is_over


def propose(
    room: Room, device: Device, rule: HouseRule | None, replaces: str = "", reference: Reference | None = None
) -> Proposal:
    """To propose is to agree. Raises `Refusal` past a limit."""
    workshop, now = room.workshop, room.runner.now()
    workshop.proposed_at = [(then, who) for then, who in workshop.proposed_at if now - then < _MINUTE]
    if sum(each.device is device for each in workshop.proposals) >= limits.PROPOSALS:
        raise Refusal(Text("You have {count} proposals waiting, which is the limit.", count=limits.PROPOSALS))
    if not device.is_host and sum(who is device for _, who in workshop.proposed_at) >= limits.PROPOSALS_A_MINUTE:
        raise Refusal(Text("The limit is {count} proposals a minute.", count=limits.PROPOSALS_A_MINUTE))
    workshop.proposals_made += 1
    workshop.proposed_at.append((now, device))
    person = next((seat.name for seat in room.seats.held_by(device)), "")
    workshop.proposals.append(proposal := Proposal(workshop.proposals_made, device, person, rule, reference, replaces))
    proposal.agreed.add(device)
    return proposal


def can_be_agreed(room: Room, proposal: Proposal) -> bool:
    """Not until it has been tried out at the table as it now is, so that all can see what it does first."""
    report = room.workshop.report_on(proposal)
    is_settled = not room.rule_changer.is_working if room.game else not room.lobby.is_checking
    return is_settled and (proposal.rule is None or (report is not None and report.is_playable))


def has_a_say(room: Room, device: Device) -> bool:
    return device.is_host or (room.game is not None and bool(room.seats.played_by(device)))


def awaited(room: Room, proposal: Proposal) -> list[Seat]:
    """The people who have yet to agree, the host aside."""
    people = [seat for seat in room.seats if seat.kind == PERSON and seat.holder] if room.game else []
    return [seat for seat in people if seat.holder not in proposal.agreed]


def agree(room: Room, device: Device, proposal: Proposal) -> None:
    """The last to do so puts it into effect. Raises `Refusal` if its files cannot be written."""
    proposal.agreed.add(device)
    if any(each.is_host for each in proposal.agreed) and not awaited(room, proposal) and can_be_agreed(room, proposal):
        _adopt(room, proposal)


def turn_down(room: Room, device: Device, proposal: Proposal) -> None:
    """Whoever proposed it gets it back to work on, unless they have started another."""
    room.workshop.proposals.remove(proposal)
    if device is not proposal.device:
        proposal.device.tell(Text("Your proposal was not agreed to."))
    bench = room.workshop.benches.get(proposal.device)
    if proposal.bench and (bench is None or bench.is_untouched):
        room.workshop.benches[proposal.device] = proposal.bench


def _adopt(room: Room, proposal: Proposal) -> None:
    added = [proposal.reference] if proposal.reference else [_kept(room, proposal)] if proposal.rule else []
    room.workshop.proposals.remove(proposal)
    if proposal.bench:
        room.workshop.discard_draft(proposal.device)
    if room.game:
        room.rule_changer.change(room.game, added, [proposal.replaces] if proposal.replaces else [])
        return
    lobby = room.lobby
    lobby.houses = [*(house for house in lobby.houses if house_name(house) != proposal.replaces), *added]
    room.tell_all(Text("The house rules have changed."))


def _kept(room: Room, proposal: Proposal) -> Path:
    report = room.workshop.report_on(proposal)
    assert report
    try:
        path = keep(report.rule, report.example, room.store)
    except OSError as error:
        raise Refusal(cannot_write(Path(report.rule.name), reason_for(error)).text) from None
    room.settings.report(Text("A new house rule is kept in {file}.", file=str(path)))
    return path
