"""A race at a device that takes whole lines, and so learns who was quickest only when a line comes."""

from houserules.model.text import Text
from houserules.presenter import requests
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.presenter import Presenter
from houserules.room.room import Room
from houserules.sitting.thinking import Plan


def next_plan(room: Room) -> Plan | None:
    """Wait for the bots to think. None if none of them wants to move, or the game has halted."""
    assert room.game
    room.update()
    room.runner.finish_jobs()
    return room.game.clock.plan


def settle_race(room: Room, presenter: Presenter, line: str, taken: float) -> str | None:
    """Let the bots that were quicker move, and then the line: a move, or calls' keys in the order that they were hit.

    `taken` is how many times the pace the line took. An empty line lets a bot go first. Gives what `obey` does.
    """
    assert room.game
    sitting, start, clock = presenter.sitting, presenter.sitting.now, room.game.clock
    by_key = {call.key: call for call in presenter.moves.chooser.calls if call.is_enough}
    keys = [*dict.fromkeys("".join(line.split()))]
    called = [by_key[key] for key in keys] if set(keys) <= by_key.keys() else []
    order = TypedLine(None) if called else requests.read(presenter, line)
    if order.request or (order.empty and presenter.notice.is_alarm and not called):
        return requests.obey(presenter, order)

    def goes_on() -> bool:
        return not sitting.halt and all(moment.races_on for moment in sitting.history[start.number + 1 :])

    while goes_on() and (plan := next_plan(room)) and (taken := taken - clock.paces_before(plan)) > 0:
        clock.move_now()
    if not keys and sitting.now is start and next_plan(room):
        clock.move_now()
    elif keys and not goes_on():
        presenter.notice.tell(Text("Too late!"))
    elif order.moves:
        requests.obey(presenter, order)
    for call in called:
        if goes_on() and not presenter.view.visit:
            presenter.moves.call(call)
    return None
