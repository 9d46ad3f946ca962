"""The last words of a sitting: who won and whether to play again, or how to go on with the game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from houserules.compile.build import settle
from houserules.loader import is_path
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.presenter.display import wording
from houserules.presenter.input.typed_lines import typed_path
from houserules.room import games
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.room.verdict import house_name
from houserules.sitting.save_file import CannotSave, agreed_table
from houserules.sitting.saves import save_as, saved_in, usual_file
from houserules.sitting.sitting import Sitting
from houserules.tablefile.write import play_command
from houserules.translations.languages import worded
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


def another_game(console: Console, room: Room, device: Device) -> bool:
    """Ask people whose game is over for the next, if they are there to be asked. Says whether one has been dealt."""
    assert room.game
    last = room.game.sitting
    while console.terminal and last.people and last.match.over:
        console.say(Text("Another game? Type yes or no; or house rules to add or drop, and OPTION=VALUE."))
        try:
            answer = console.ask().strip()
        except EOFError:
            console.show([""])
            break
        if fold(answer) in ("", "n", "no", "quit"):
            break
        if _is_yes(console, answer) and room.game:
            games.rematch(room)
            return True
        room.close_game()
        room.lobby.start_from(agreed_table(last.record, room.store))
        if faults := _amend(room, [] if _is_yes(console, answer) else answer.split()):
            console.show(worded(RulesError(faults), device.lang, room.store).splitlines())
        else:
            games.deal(room, device)
            return True
    return False


def _amend(room: Room, changes: Sequence[str]) -> Sequence[Diagnostic]:
    """Each change is `OPTION=VALUE`, or a house rule to tick or untick. Gives the reasons if that cannot be played."""
    lobby = room.lobby
    for change in changes:
        name, is_option, value = change.partition("=")
        if is_option:
            lobby.set_option(name, value)
        elif is_path(change):
            lobby.toggle(Path(change))
        else:
            lobby.toggle(next((each for each in lobby.houses if fold(house_name(each)) == fold(change)), change))
    room.update()
    room.runner.finish_jobs()
    if lobby.faults or lobby.verdict.table.options == lobby.table.options:
        return lobby.faults
    # The lobby forgets an option that goes with its house rule. One that has just been typed is a mistake.
    typed = {name: value for name, _, value in (change.partition("=") for change in changes if "=" in change)}
    try:
        settle(replace(lobby.table, options=typed).recipe(room.store))
    except RulesError as error:
        return error.errors
    return []
