"""When a rule has failed: taking the move back, or going on with a house rule mended or dropped."""

from collections.abc import Iterator

from houserules.model.errors import IllegalMove, PlayError, RulesError
from houserules.model.text import Text
from houserules.model.words import fold, for_shell
from houserules.room.devices import Device
from houserules.room.live_game import LiveGame
from houserules.room.room import Room
from houserules.sitting.failure import Suspect
from houserules.sitting.save_file import CannotSave
from houserules.sitting.saves import saved_in, where_saved
from houserules.sitting.sitting import Sitting
from houserules.tablefile.write import play_command
from houserules.translations.languages import worded
from houserules.ui.plain.console import Console
from houserules.ui.plain.leaving import offer_to_keep


def after_failure(console: Console, room: Room, device: Device, error: PlayError) -> bool:
    """Says whether the game goes on. Otherwise it tells how to go on later, and the caller has the error to report."""
    assert room.game
    sitting = room.game.sitting
    if sitting.failure is None:
        sitting.fail(error)
    suspects = sitting.suspects
    if console.terminal and sitting.people:
        console.show(worded(error, device.lang, room.store).splitlines())
        if _ask(console, room, room.game, device, suspects):
            return True
        if saved_in(sitting) is None:
            offer_to_keep(console, sitting)
    for line in _ways_on(sitting, suspects):
        console.say(line)
    return False


def _ask(console: Console, room: Room, game: LiveGame, device: Device, suspects: list[Suspect]) -> bool:
    sitting, houses = game.sitting, [suspect.name for suspect in suspects]
    files = [suspect.file for suspect in suspects if suspect.file]
    while sitting.failure:
        console.say(Text("A rule has failed, so that move was not made. Type one of these:"))
        if sitting.failure.seat not in sitting.people:
            console.say(Text("retry, to let the bot try another move"), "  ")
        console.say(Text("undo, to take your last move back"), "  ")
        for house in houses:
            console.say(Text("drop {house}, to go on without that house rule", house=house), "  ")
        if files:
            console.say(Text("mend, once you have edited {files}", files=[*map(str, files)]), "  ")
        console.say(Text("quit, to stop here"), "  ")
        try:
            word, *names = fold(console.ask()).split() or [""]
            if word == "quit":
                return False
            if word == "retry":
                sitting.try_again()
            elif word == "undo":
                sitting.undo(sitting.people)
            elif word == "mend" and files:
                room.rule_changer.change(game, files)
                _await_change(console, room, sitting, device)
            elif word == "drop" and (names or len(houses) == 1):
                room.rule_changer.change(game, dropped=names or houses)
                _await_change(console, room, sitting, device)
        except EOFError:
            console.show([""])
            return False
        except (IllegalMove, CannotSave) as refusal:
            console.say(refusal.text)
    return True


def _await_change(console: Console, room: Room, sitting: Sitting, device: Device) -> None:
    path = saved_in(sitting)
    room.runner.finish_jobs()
    if isinstance(error := room.rule_changer.error, RulesError):
        console.show(worded(error, device.lang, room.store).splitlines())
    elif device.message:
        console.say(device.message.text)
    device.tell(None)
    if sitting.save and sitting.save.path != path:
        console.say(where_saved(sitting.save.path))


def _ways_on(sitting: Sitting, suspects: list[Suspect]) -> Iterator[Text]:
    if (path := saved_in(sitting)) is None:
        yield Text("The game was not saved.")
        return
    command = play_command(path)
    yield Text('The game is saved in "{file}", up to the move that failed.', file=str(path))
    for house, file in suspects:
        yield Text("To go on without {house}: {command}", house=house, command=f"{command} --without {house}")
        if file:
            again = f"{command} --with {for_shell(file)}"
            yield Text('To go on once you have mended "{file}": {command}', file=str(file), command=again)
    if not any(suspect.file for suspect in suspects):
        yield Text('You can also mend the rules that "{file}" holds, and play it again.', file=str(path))
