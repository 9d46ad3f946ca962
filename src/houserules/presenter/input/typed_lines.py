"""A line typed at the table: `play 3-oros, ultima`, `Luis: match Ana.2` or `help`."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.model.errors import IllegalMove, UnreadableMove
from houserules.model.text import Text
from houserules.model.values import read_seat
from houserules.model.words import fold, printable
from houserules.presenter.input.vocabulary import Vocabulary
from houserules.sitting.sitting import Sitting

#: What can be asked of the table itself, each with its word and what it does.
REQUESTS = {
    "help": (Text("help"), Text("List what you can type.")),
    "rules": (Text("rules"), Text("Read the agreed rules.")),
    "hint": (Text("hint"), Text("Ask a bot what it would do.")),
    "why": (Text("why"), Text('See why the last moves did what they did. With "all", see every step.')),
    "undo": (Text("undo"), Text("Take back your last move.")),
    "table": (Text("table"), Text("Look at the table again.")),
    "save": (Text("save"), Text("Keep the game in a file, from now on.")),
    "example": (Text("example"), Text("Write the game so far to a file, as an example to edit.")),
    "quit": (Text("quit"), Text("Leave the game.")),
}
_ALSO = {"?": "help", "exit": "quit"}


class TypedLine(NamedTuple):
    """Either a `request` or `moves`."""

    seat: int | None  # the person that the line names, if it names one
    moves: tuple[str, ...] = ()
    request: str | None = None  # a key of `REQUESTS`; or "log" or "sort", which have no typed word
    argument: str = ""  # the file, for `save` and `example`; any word, for all of `why`

    @property
    def empty(self) -> bool:
        return not (self.moves or self.request)


def read_line(sitting: Sitting, line: str, words: Vocabulary) -> TypedLine:
    """Raises `IllegalMove` if the line is for a bot or for nobody at the table.

    A game's own move wins over a request of the same name, which is then typed with a slash, as in `/undo`.
    """
    line, seat = line.replace("\ufeff", "").strip(), None
    name, colon, rest = line.partition(":")
    if colon and (read_seat(sitting.program.layout, name) is not None or not _request(sitting, line, words)):
        line, seat = rest.strip(), _person(sitting, name)
    if request := _request(sitting, line, words):
        return TypedLine(seat, request=request, argument="".join(line.split(None, 1)[1:]))
    moves = filter(None, map(str.strip, line.split(",")))
    return TypedLine(seat, tuple(map(words.original, moves)))


def typed_path(text: str) -> Path:
    """A file's name as it is typed where there is no shell."""
    path = Path(text.strip().strip("\"'"))
    with suppress(RuntimeError):  # There is no such user, so it is an ordinary name.
        return path.expanduser()
    return path


def _request(sitting: Sitting, line: str, words: Vocabulary) -> str | None:
    word = fold("".join(line.split()[:1]))
    meant = fold(words.original(word))
    if any(fold(action.word) == meant for action in sitting.program.actions):
        return None
    translated = {fold(text.render(words.catalog)): key for key, (text, _) in REQUESTS.items()}
    word = word.removeprefix("/")
    return word if word in REQUESTS else _ALSO.get(word) or translated.get(word)


def _person(sitting: Sitting, name: str) -> int:
    seat = read_seat(sitting.program.layout, name)
    if seat is None:
        raise UnreadableMove(
            Text('"{word}" is not one of {choices}.', word=printable(name.strip()[:40]), choices=list(sitting.names))
        )
    if seat in sitting.bots:
        raise IllegalMove(Text("{player} is a bot, and makes its own moves.", player=sitting.names[seat]))
    return seat
