"""A race at a device that takes whole lines, and so learns who was quickest only when a line comes."""

from houserules.model.text import Text
from houserules.presenter.input.typed_lines import TypedLine
from houserules.presenter.presenter import Presenter


def settle_race(presenter: Presenter, line: str, taken: float) -> str | None:
    """Let the bots that were quicker move, and then the line: a move, or calls' keys in the order that they were hit.

    `taken` is how many times the pace the line took. An empty line lets a bot go first. Gives what `obey` does.
    """
    sitting, start = presenter.sitting, presenter.sitting.now
    by_key = {call.key: call for call in presenter.chooser.calls if call.is_enough}
    keys = [*dict.fromkeys("".join(line.split()))]
    called = [by_key[key] for key in keys] if set(keys) <= by_key.keys() else []
    order = TypedLine(None) if called else presenter.read(line)
    if order.request or (order.empty and presenter.alarm and not called):
        return presenter.obey(order)

    def goes_on() -> bool:
        return not sitting.halt and all(moment.races_on for moment in sitting.history[start.number + 1 :])

    while goes_on() and (plan := sitting.plan()) and (taken := taken - presenter.out_of_turn.wait_before(plan)) > 0:
        presenter.follow(plan)
    if not keys and sitting.now is start and (plan := sitting.plan()):
        presenter.follow(plan)
    elif keys and not goes_on():
        presenter.tell(Text("Too late!"))
    elif order.moves:
        presenter.obey(order)
    for call in called:
        if goes_on() and not presenter.visit:
            presenter.call(call)
    return None
