"""The last words of a sitting: who won and whether to play again, or how to go on with the game."""

from houserules.loader import is_path
from houserules.model.errors import RulesError
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.presenter.display import wording
from houserules.presenter.input.typed_lines import typed_path
from houserules.sitting.evening import amended, next_game, same_table
from houserules.sitting.saves import save_as, saved_in, usual_file
from houserules.sitting.sitting import CannotSave, Sitting
from houserules.tablefile.write import play_command
from houserules.ui.plain.console import Console


def leave(console: Console, sitting: Sitting, may_ask: bool) -> None:
    """Say who has won. Or else offer to keep a game that has no file yet, and say where it is."""
    if sitting.match.over:
        return console.say(wording.outcome(sitting))
    if saved_in(sitting) is None and may_ask and sitting.people:
        offer_to_keep(console, sitting)
    if path := saved_in(sitting):
        console.say(Text("The game is saved. To go on with it: {command}", command=play_command(path)))
    else:
        console.say(Text("The game was not saved."))


def offer_to_keep(console: Console, sitting: Sitting) -> None:
    name = usual_file(sitting)
    while True:
        console.say(Text('Keep this game in "{file}"? Type yes, no, or the name of another file.', file=str(name)))
        try:
            answer = console.ask().strip()
        except EOFError:
            console.show([""])
            return
        word = fold(answer)
        # Enter means yes only from a person: a stray blank line in a pipe should not leave a file behind.
        if _is_yes(console, word) or (not word and console.terminal):
            answer = str(name)
        elif word in ("", "n", "no", "quit"):
            return
        if is_path(answer):
            try:
                return save_as(sitting, typed_path(answer))
            except CannotSave as failure:
                console.say(failure.text)


def _is_yes(console: Console, answer: str) -> bool:
    yes = fold(console.spell(True))
    return fold(answer) in ("y", "yes", yes, yes[:1])


def another_game(console: Console, last: Sitting) -> Sitting | None:
    """Ask people whose game is over for the next, if they are there to be asked."""
    while console.terminal and last.people and last.match.over:
        console.say(Text("Another game? Type yes or no; or house rules to add or drop, and OPTION=VALUE."))
        try:
            answer = console.ask().strip()
        except EOFError:
            console.show([""])
            break
        if fold(answer) in ("", "n", "no", "quit"):
            break
        try:
            is_same = _is_yes(console, answer)
            return next_game(last, None if is_same else amended(same_table(last), answer.split()))
        except RulesError as error:
            console.show(str(error).splitlines())
    return None
