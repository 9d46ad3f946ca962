"""The sheet as finished words, ready for any format. One sheet serves every number of players that it is for."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import reduce
from typing import NamedTuple, TypeVar

from houserules.api.load import Recipe, checked, settle
from houserules.compile.options import Given
from houserules.compile.setup import Setup
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Named
from houserules.lang.rules import Rules
from houserules.model import types
from houserules.model.errors import RulesError
from houserules.model.text import Catalog, Text, spell
from houserules.model.words import listing, printable
from houserules.rulebook.changes import summary
from houserules.rulebook.deck import runs
from houserules.rulebook.marks import Marks
from houserules.rulebook.outline import Part
from houserules.rulebook.points import Point, points

K = TypeVar("K")
T = TypeVar("T")

_HEADINGS = {
    Part.HOUSE: Text("House rules"),
    Part.CARDS: Text("Players and cards"),
    Part.DEAL: Text("The deal"),
    Part.PLAY: Text("How play goes"),
    Part.MOVES: Text("Moves"),
    Part.RULES: Text("Rules"),
    Part.END: Text("Ending and scoring"),
    Part.OPTIONS: Text("Options"),
}
_ARGUMENTS = {
    types.CARD: Text("CARD"),
    types.RANK: Text("RANK"),
    types.SUIT: Text("SUIT"),
    types.NUMBER: Text("NUMBER"),
    types.PLAYER: Text("PLAYER"),
    types.PLACE: Text("PLACE"),
    types.ZONE: Text("ZONE"),
}


class Item(NamedTuple):
    """Each string is one line of plain text, which a format must still escape."""

    text: str
    code: str = ""  # what people type: a move, or the name of an option or a house rule
    mark: str = ""  # how the house has changed it
    value: str = ""  # of an option
    source: Named | None = None
    disputed: bool = False


class Sheet(NamedTuple):
    title: str
    parts: dict[Part, list[Item]]  # in order, with none empty
    headings: dict[Part, str]


def make_sheet(recipe: Recipe, catalog: Catalog, any_number: bool = True) -> Sheet:
    """If the recipe names no players, it is for `any_number` or else the usual one. Raises a `RulesError`."""
    rules = checked(recipe.bundle)
    setups = _settle_each(recipe, rules, any_number)
    wording, marks = _Wording(catalog), Marks(rules)
    parts: dict[Part, list[Item]] = {part: [] for part in Part}
    for house in rules.houses:
        said = _by_key({count: dict(enumerate(summary(setup, house))) for count, setup in setups.items()})
        parts[Part.HOUSE].append(Item(" ".join(wording.say(_merged(each)) for each in said), house.name))
    parts[Part.CARDS].append(wording.players(recipe, setups, marks.setting(tree.Players)))
    for versions in _by_key({count: {p.key: p for p in points(setup, marks)} for count, setup in setups.items()}):
        parts[next(iter(versions.values())).part] += (
            item for item in wording.items(versions) if item.text or item.code
        )
    title = wording.say(Text(title_of(rules.name)))
    headings = {part: wording.say(heading) for part, heading in _HEADINGS.items()}
    return Sheet(title, {part: items for part, items in parts.items() if items}, headings)


def title_of(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def _settle_each(recipe: Recipe, rules: Rules, any_number: bool) -> dict[int, Setup]:
    """By number of players, leaving out any that the options cannot be played with."""
    if recipe.players or not any_number:
        setup = settle(recipe, rules)
        return {len(setup.seats): setup}
    setups, refusals = {}, {}
    for count in rules.player_counts:
        try:
            setups[count] = settle(recipe._replace(players=Given(count, rules.players_span)), rules)
        except RulesError as error:
            refusals[count] = error
    if not setups:
        raise refusals[rules.usual_players]
    return setups


class _Wording:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def say(self, value: object) -> str:
        return " ".join(printable(spell(value, self.catalog)).split())

    def players(self, recipe: Recipe, setups: Mapping[int, Setup], mark: Text | None) -> Item:
        text = Text("For {players}.", players=_so_many(setups))
        if recipe.players and not isinstance(recipe.players.value, int):
            names = next(iter(setups.values())).seats
            text = Text("For {players}, in this order: {names}.", players=_so_many(setups), names=names)
        return Item(self.say(text), mark=self._mark([mark]))

    def items(self, versions: Mapping[int, Point]) -> list[Item]:
        """One point, as it stands for each number of players."""
        point = next(iter(versions.values()))
        texts = {count: each.text for count, each in versions.items() if each.text}
        item = Item("", mark=self._mark(each.mark for each in versions.values()), source=point.source)
        if point.key == "deck":
            return [item._replace(text=self._with(text, counts, texts)) for text, counts in _alike(texts)]
        text = _merged(texts) if texts else Text("")
        item = item._replace(text=self.say(text), disputed=text.disputed)
        if point.part is Part.OPTIONS and point.source:
            item = item._replace(text=item.text.removesuffix("."), code=point.source.name)
            return self._option(item, {count: each.value for count, each in versions.items()})
        return [self._move(item, point.key) if isinstance(point.key, t.Event) else item]

    def _option(self, item: Item, values: Mapping[int, object]) -> list[Item]:
        if not any(isinstance(value, list) for value in values.values()):
            return [item._replace(value=self.say(_depending(values)) or '""')]
        return [  # lists would run into each other on one line
            item._replace(text=self._with(item.text, counts, values), value=self.say(value))
            for value, counts in _alike(values)
        ]

    def _with(self, text: object, counts: Sequence[int], every: Sized) -> str:
        """A line, saying which numbers of players it is for unless that is every one."""
        everyone = len(counts) == len(every)
        return self.say(text if everyone else Text("With {players}: {text}", players=_so_many(counts), text=text))

    def _move(self, item: Item, action: t.Event) -> Item:
        words = [self.say(Text(action.word.replace("_", " "))).replace(" ", "_")]
        for kind in (param.type for param in action.params):
            choices = "|".join(self.say(Text(member)) for member in kind.innermost.members)
            choices = choices or self.say(_ARGUMENTS.get(kind.innermost, Text("VALUE")))
            words.append(choices + ("..." if kind.item else ""))
        anytime = any(offer.rule is None for offer in action.having("offer"))
        text = f"{item.text} {self.say(Text('At any moment, in turn or not.'))}" if anytime else item.text
        return item._replace(text=text.strip(), code=" ".join(words))

    def _mark(self, marks: Iterable[Text | None]) -> str:
        return listing(dict.fromkeys(self.say(mark) for mark in marks if mark), self.say(Text("and")))


def _by_key(by_count: Mapping[int, Mapping[K, T]]) -> list[dict[int, T]]:
    """Each thing's versions by number of players. One that only some numbers have keeps its place in the order."""
    order: list[K] = []
    versions: dict[K, dict[int, T]] = {}
    for count, things in by_count.items():
        places = {key: index for index, key in enumerate(order)}
        place = -1
        for key, thing in things.items():
            place = places.setdefault(key, place)  # a new one shares the place of the one before it
            versions.setdefault(key, {})[count] = thing
        order = sorted(places, key=places.__getitem__)
    return [versions[key] for key in order]


def _alike(by_count: Mapping[int, T]) -> list[tuple[T, list[int]]]:
    """Each different value, with the numbers of players that have it."""
    groups: list[tuple[T, list[int]]] = []
    for count, value in by_count.items():
        if group := next((counts for other, counts in groups if other == value), None):
            group.append(count)
        else:
            groups.append((value, [count]))
    return groups


def _merged(by_count: Mapping[int, Text]) -> Text:
    """One sentence, in which each blank says how it depends on the number of players."""
    first = next(iter(by_count.values()))
    blanks = {name: {count: text.values.get(name) for count, text in by_count.items()} for name in first.values}
    return Text(first.template, **{name: _depending(values) for name, values in blanks.items()})


def _depending(by_count: Mapping[int, object]) -> object:
    """A value, or several as in "7 (2 players) or 5 (3 to 5 players)"."""
    groups = _alike(by_count)
    cases = [Text("{value} ({players})", value=value, players=_so_many(counts)) for value, counts in groups]
    return _either(cases) if len(groups) > 1 else groups[0][0]


def _so_many(counts: Iterable[int]) -> Text:
    numbers = runs(counts)
    return Text("1 player") if numbers == [1] else Text("{count} players", count=_either(numbers))


def _either(choices: Sequence[object]) -> object:
    *others, last = choices
    if not others:
        return last
    firsts = reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), others)
    return Text("{one} or {other}", one=firsts, other=last)
