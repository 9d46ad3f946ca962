"""What happens at the table between moves, as lines of the log. Everybody reads the same."""

from houserules.engine.events import Said
from houserules.engine.log import Line
from houserules.model.text import MoveWord, Name, Text
from houserules.tablefile.file import TableEvent


def event_line(event: TableEvent) -> Line:
    text = _sentence(event)
    return Line(Said(text, None), text, text)


def _sentence(event: TableEvent) -> Text:
    player, by, detail = event.player, event.by, event.detail
    houses = [Name(name) for name in detail.split(", ") if name]
    match event.what:
        case "lent" if by:
            return Text("A bot plays for {player}, at the wish of {others}.", player=player, others=by.split(", "))
        case "lent":
            return Text("A bot plays for {player}.", player=player)
        case "returned":
            return Text("{player} takes their seat back from the bot.", player=player)
        case "taken" if by:
            return Text("{person} takes the seat of {player} from the bot.", person=by, player=player)
        case "taken":
            return Text("A person takes the seat of {player} from the bot.", player=player)
        case "moved":
            return Text("The seat of {player} goes to another device.", player=player)
        case "freed":
            return Text("The seat of {player} has been given up.", player=player)
        case "undo" if detail:
            return Text('{player} takes back "{move}".', player=player, move=MoveWord(detail))
        case "undo":
            return Text("{player} takes back their choice.", player=player)
        case "hint":
            return Text("{player} asks for a hint.", player=player)
        case "failed":
            return Text("A rule has failed.")
        case "mended":
            return Text("To get past a failure, the host has dropped or mended: {rules}.", rules=houses)
        case "rules" if houses:
            return Text("From the next round, the house rules are: {rules}.", rules=houses)
        case "rules":
            return Text("From the next round, there are no house rules.")
        case "file":
            return Text('The saved game could not be added to, so it goes on in "{file}".', file=detail)
