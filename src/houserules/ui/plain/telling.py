"""The parts of plain play that are prose: what has happened, what can be typed, and help."""

from collections.abc import Iterable, Sequence

from houserules.engine import Action, Argument, Move
from houserules.engine.events import MoveMade, MoveSealed, RoundBegun, RoundOver
from houserules.engine.log import Line
from houserules.model import types
from houserules.model.text import Text
from houserules.presenter.display import wording
from houserules.presenter.input.typed_lines import REQUESTS
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import sealed_sentence
from houserules.ui.plain.columns import GAP, aligned, flow
from houserules.ui.plain.console import Console

_WIDEST = 44


def tell(console: Console, names: Sequence[str], lines: Iterable[Line]) -> None:
    """Print lines of the log, with a summary of each round that ended."""
    for line in lines:
        if isinstance(line.event, RoundOver):
            title, headings, rows = wording.round_summary(names, line.event)
            console.gap()
            console.say(title)
            cells = [[*map(console.spell, row)] for row in (headings, *rows.values())]
            for start, row in zip(aligned([row[:-1] for row in cells]), cells, strict=True):
                console.show(flow(f"  {start}{GAP}", row[-1].split(), console.width, " "))
            console.gap()
        else:
            console.say(line.text, "" if isinstance(line.event, MoveMade | MoveSealed | RoundBegun) else "  ")


def offer(console: Console, presenter: Presenter, moves: Sequence[Move]) -> None:
    """Print how the viewer can type these moves."""
    own = presenter.sitting.names[presenter.view.viewer]
    asked = Text("Your secret choice:") if presenter.sitting.match.at_once == "together" else Text("Your move:")
    for anytime, label in ((False, asked), (True, Text("At any time:"))):
        some = [move for move in moves if move.anytime == anytime]
        if forms := [_form(action, some, own) for action in dict.fromkeys(move.action for move in some)]:
            _list_forms(console, label, [*map(presenter.words.local, forms)])
    if sentence := sealed_sentence(presenter):
        console.say(sentence)


def offer_to_all(console: Console, presenter: Presenter, actions: Sequence[Action]) -> None:
    if forms := [presenter.words.local(action.usage) for action in actions]:
        _list_forms(console, Text("At any time, with your name and a colon first:"), forms)


def offer_race(console: Console, presenter: Presenter) -> None:
    """Print each person's key, and whatever the viewer must type in full."""
    chooser, local, keys = presenter.moves.chooser, presenter.words.local, []
    for call in chooser.calls:
        who = f"{presenter.sitting.names[call.seat]}: " if presenter.view.shared else ""
        keys.append(
            f"{call.key * call.is_enough} {who}{local(str(call.only) if call.only else call.action.usage)}".strip()
        )
    console.say(Text("A race! Type your move, or just its key, and press Enter."))
    if keys:
        _list_forms(console, Text("Keys:"), keys)
    if chooser.asked.pool:
        offer(console, presenter, chooser.asked.pool)


def offer_the_rest(console: Console, presenter: Presenter) -> None:
    """Print what can follow the part of a move that has been typed."""
    chooser, local, own = presenter.moves.chooser, presenter.words.local, presenter.sitting.names[presenter.view.viewer]
    for action, arguments in chooser.draft.next.items():
        label = Text("{move}, with:", move=local(chooser.draft.typed(action)))
        unlike = list(dict.fromkeys(arguments))
        words = [wording.number_range(dial.numbers)] if (dial := chooser.dial(action)) else []
        words += [local(_typed(each, own)) for each in unlike if not (dial and each.type == types.NUMBER)]
        console.show(flow(console.spell(label) + " ", words, console.width))
    if chooser.draft.ready:
        _list_forms(console, Text("Or:"), [local(str(move)) for move in chooser.draft.ready])
    console.say(Text("Type the rest, or press Enter to start again."))


def _list_forms(console: Console, label: Text, forms: Sequence[str]) -> None:
    console.show(flow(console.spell(label) + " ", forms, console.width, gap="  /  "))


def _form(action: Action, moves: Sequence[Move], own: str) -> str:
    """An action with its choices spelt out, if they are few and are not the cards that the hand has marked.

    `own` is the name of the seat, which its own places can do without.
    """
    columns = zip(*(move.arguments for move in moves if move.action is action), strict=False)
    words = [action.word, *action.placeholders]
    for index, (kind, column) in enumerate(zip(action.types, columns, strict=False), 1):
        choices = list(dict.fromkeys(column))
        typed = "|".join(_typed(each, own) for each in choices)
        if kind == types.NUMBER and len(choices) > 3 and ".." in (span := wording.number_range(choices)):
            words[index] = span
        elif not kind.item and kind != types.CARD and len(typed) <= _WIDEST:
            words[index] = typed
    return " ".join(words)


def _typed(argument: Argument, own: str) -> str:
    return argument.typed.removeprefix(f"{own}.") if argument.type == types.PLACE else argument.typed


def print_help(console: Console, presenter: Presenter) -> None:
    moves = wording.move_help(presenter.sitting, presenter.words)
    for title, rows in ((Text("Moves"), moves), (Text("Requests"), list(REQUESTS.values()))):
        console.gap()
        console.say(title)
        heads = aligned([[console.spell(typed)] for typed, _ in rows])
        for head, (_, meaning) in zip(heads, rows, strict=True):
            console.show(flow(f"  {head}{GAP}", console.spell(meaning).split(), console.width, gap=" "))
    console.gap()
    console.say(Text("A card in [brackets] can be played. A star marks each seat that the game waits for."))
    for tip in wording.typing_help(presenter.sitting, presenter.seats, presenter.words):
        console.say(tip)
    console.gap()
