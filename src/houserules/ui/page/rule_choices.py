"""The host's choices in the lobby: the game, its house rules and its options."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from houserules.model.limits import UNLIMITED
from houserules.model.text import Name, Text, Title, read_number, write_number
from houserules.room.errors import Refusal
from houserules.room.lobby import Lobby
from houserules.room.verdict import OptionField, at_fault
from houserules.rulebook.topics import Topic
from houserules.tablefile.file import Reference
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.seating import Menu

_UNGROUPED = 5  # house rules, which are taken in at a glance


class House(NamedTuple):
    title: str
    name: str  # which a search finds too
    about: str
    key: str
    is_on: bool
    clashes: bool


class Option(NamedTuple):
    name: str
    about: str
    menu: Menu  # with no choices, it is typed
    usual: str
    steps: Sequence[Button] = ()  # for a number: down, up, and perhaps one for no limit
    bounds: str = ""


def games(canvas: Canvas, lobby: Lobby) -> Iterator[Button]:
    def choose(game: Reference, tap: Tap) -> None:
        if game != lobby.game:
            lobby.choose_game(game)

    for game, title in lobby.titles(canvas.lang).items():
        key = canvas.offer(f"game {game}", partial(choose, game), for_all=True)
        yield Button(title, key, "chosen" if game == lobby.game else "")


def houses(canvas: Canvas, lobby: Lobby) -> list[tuple[str, list[House]]]:
    """In groups, each under its heading. A few are one group, which has none."""
    clashing, groups = at_fault(lobby.houses, lobby.faults), {topic: list[House]() for topic in Topic}
    for house, summary in lobby.offered_houses(canvas.lang).items():
        is_on = house in lobby.houses
        key = f"{'without' if is_on else 'with'} {house}"
        canvas.offer(key, partial(lambda each, _: lobby.toggle(each), house), for_all=True)
        groups[summary.topic].append(House(summary.title, str(house), summary.about, key, is_on, house in clashing))
    every = [house for group in groups.values() for house in group]
    if len(every) <= _UNGROUPED:
        return [("", every)] if every else []
    return [(canvas.say(topic.value), group) for topic, group in groups.items() if group]


def option(canvas: Canvas, lobby: Lobby, field: OptionField) -> Option:
    def set_to(value: str) -> None:
        lobby.set_option(field.name, "" if value == field.usual else value)

    def choose(tap: Tap) -> None:
        set_to(_checked(field, tap.value.strip()) if is_stepped else tap.value.strip())

    is_stepped = field.is_number and not field.words
    choices = [(word, canvas.say(Name(word))) for word in field.words]
    value = lobby.option(field.name) or (field.usual if choices or is_stepped else "")
    menu = Menu(canvas.offer(f"set {field.name}", choose, for_all=True), value, choices)
    plain = Option(canvas.say(Title(field.name)), canvas.say(field.about or ""), menu, field.usual)
    if not is_stepped:
        return plain

    def stepper(sign: str, by: int) -> Button:
        stepped = _stepped(field, value, by)
        key = canvas.offer(f"{'more' if by > 0 else 'less'} {field.name}", lambda _: set_to(stepped), for_all=True)
        return Button(sign, key if stepped != value else "", "step")

    is_unlimited = read_number(value) == UNLIMITED
    steps = [stepper("−", -1), stepper("+", 1)]
    if field.bounds and field.bounds.high == UNLIMITED:
        key = canvas.offer(f"unlimited {field.name}", lambda _: set_to("unlimited"), for_all=True)
        steps.append(canvas.button(Text("No limit"), "" if is_unlimited else key))
    return plain._replace(
        menu=menu._replace(value="∞" if is_unlimited else value), steps=steps, bounds=canvas.say(_bounds(field))
    )


def _stepped(field: OptionField, value: str, by: int) -> str:
    """A step down from unlimited is to the least that it can be."""
    number, (low, high) = read_number(value), field.bounds or (-UNLIMITED, UNLIMITED)
    if number is None:
        return field.usual
    if number == UNLIMITED:
        return value if by > 0 else write_number(low if field.bounds else 0)
    return write_number(max(low, min(number + by, high)))


def _bounds(field: OptionField) -> object:
    if field.bounds is None:
        return ""
    low, high = field.bounds
    return Text("{least} or more", least=low) if high == UNLIMITED else Text("{least} to {most}", least=low, most=high)


def _checked(field: OptionField, typed: str) -> str:
    """A number that the option cannot be is refused at once, and the rules stay as they were."""
    number = UNLIMITED if typed == "∞" else read_number(typed)
    if typed and (number is None or (field.bounds and not field.bounds.low <= number <= field.bounds.high)):
        bounds = _bounds(field) or Text("a number")
        raise Refusal(Text("{option} must be {bounds}.", option=Title(field.name), bounds=bounds))
    if isinstance(number, Fraction) and all(
        isinstance(each, int) for each in (read_number(field.usual), *(field.bounds or ()))
    ):
        raise Refusal(Text("{option} must be a whole number.", option=Title(field.name)))
    return "" if number is None else "unlimited" if number == UNLIMITED else write_number(number)
