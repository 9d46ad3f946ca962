"""The sheet as finished words, ready for any format. One sheet serves every number of players that it is for."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import NamedTuple, TypeVar

from houserules.compile.build import checked, settle
from houserules.compile.setup import Setup
from houserules.engine import BETWEEN_LISTS
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Named
from houserules.lang.rules import Rules
from houserules.model.errors import RulesError
from houserules.model.recipe import Given, Recipe
from houserules.model.text import Catalog, MoveWord, Text, spell
from houserules.model.values import PLACEHOLDERS
from houserules.model.words import listing, printable
from houserules.rulebook.card_table import card_rows
from houserules.rulebook.changes import summary
from houserules.rulebook.gone import gone
from houserules.rulebook.marks import HouseMarks
from houserules.rulebook.outline import Part
from houserules.rulebook.points import Form, Point, points
from houserules.rulebook.powers import Powers
from houserules.rulebook.reach import Reach
from houserules.rulebook.score_grid import score_rows
from houserules.rulebook.seats import alike, by_key, depending, merged, so_many

T = TypeVar("T")


class Item(NamedTuple):
    """Each string is one line of plain text, which a format must still escape."""

    text: str
    label: str = ""  # what it is about: a move, a house rule or some cards
    mark: str = ""  # how the house has changed it
    value: str = ""  # of an option
    source: Named | None = None
    disputed: bool = False
    typed: str = ""  # how a move is typed
    more: tuple["Item", ...] = ()  # the sentences that go on from it
    cells: tuple[str, ...] = ()  # what its cards count, in the table of cards
    is_gone: bool = False  # whether it is one of the game's that no longer holds


class Sheet(NamedTuple):
    title: str
    parts: dict[Part, list[Item]]  # in order, with none empty
    headings: dict[Part, str]
    columns: list[str]  # of the table of cards
    grid: list[list[str]]  # to keep the score in, if that is wanted; the first row has the names

    def items(self) -> list[Item]:
        return [each for items in self.parts.values() for item in items for each in (item, *item.more)]


def make_sheet(recipe: Recipe, catalog: Catalog, any_number: bool = True, score_grid: bool = False) -> Sheet:
    """If the recipe names no players, it is for `any_number` or else the usual one. Raises a `RulesError`."""
    rules = checked(recipe.bundle)
    setups = _settle_each(recipe, rules, any_number)
    wording, marks = _Wording(catalog), HouseMarks(rules)
    reaches = {count: Reach(setup) for count, setup in setups.items()}
    parts: dict[Part, list[Item]] = {part: [] for part in Part}
    for house in rules.houses:
        said = by_key({count: summary(setup, house, removals=False) for count, setup in setups.items()})
        parts[Part.HOUSE].append(
            Item(" ".join(wording.say(merged(each)) for each in said), wording.say(house.header.title))
        )
    parts[Part.CARDS].append(wording.players(recipe, setups, marks.setting(tree.Players)))
    made = by_key({count: {p.key: p for p in points(setups[count], reaches[count], marks)} for count in setups})
    for versions in made:
        point = next(iter(versions.values()))
        items, last = parts[point.part], next(reversed(parts[point.part]), None)
        for item in (item for item in wording.items(versions, setups) if item.text or item.label):
            if point.goes_on_from and last and last.source is point.goes_on_from.named:
                items[-1] = items[-1]._replace(more=(*items[-1].more, item))
            else:
                items.append(item)
    for text in gone(recipe, setups, [point for versions in made for point in versions.values()]):
        parts[Part.HOUSE].append(Item(wording.say(text), wording.say(Text("No longer")), is_gone=True))
    usual = rules.usual_players if rules.usual_players in setups else next(iter(setups))
    powers = Powers(setups[usual], reaches[usual])
    _tabulate(parts, powers, setups[usual], wording)
    typed = [item.typed for item in parts[Part.MOVES] if item.typed]
    parts[Part.KEYBOARD] = [Item("", typed=each) for each in dict.fromkeys(typed)]
    does = [Text("What it does")] * any(item.more for item in parts[Part.TABLE])
    return Sheet(
        wording.say(rules.game.header.title),
        {part: items for part, items in parts.items() if items},
        {part: wording.say(part.value) for part in Part if part.value},
        [*map(wording.say, [Text("Card"), *powers.headings, *does])],
        [[*map(wording.say, row)] for row in score_rows(setups[usual])] if score_grid else [],
    )


def _tabulate(parts: dict[Part, list[Item]], powers: Powers, setup: Setup, wording: "_Wording") -> None:
    """Move the sentences that single some cards out to the table of cards."""
    movable = [item for part in (Part.CARDS, Part.RULES, Part.END) for item in parts[part] if item.source]
    for cards, (values, sources) in card_rows(powers, setup.layout, {item.source for item in movable}):
        said = tuple(item for item in movable if item.source in sources)
        label, cells = wording.say(cards), tuple(map(wording.say, values))
        parts[Part.TABLE].append(Item("", label[:1].upper() + label[1:], more=said, cells=cells))
        for part in (Part.CARDS, Part.RULES, Part.END):
            parts[part] = [item for item in parts[part] if item not in said]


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


def _agreed(values: Sequence[T]) -> T | None:
    return values[0] if all(value == values[0] for value in values) else None


class _Wording:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def say(self, value: object) -> str:
        return " ".join(printable(spell(value, self.catalog)).split())

    def players(self, recipe: Recipe, setups: Mapping[int, Setup], mark: Text | None) -> Item:
        text = Text("For {players}.", players=so_many(setups))
        if recipe.players and not isinstance(recipe.players.value, int):
            names = next(iter(setups.values())).seats
            text = Text("For {players}, in this order: {names}.", players=so_many(setups), names=names)
        return Item(self.say(text), mark=self._mark([mark]))

    def items(self, versions: Mapping[int, Point], every: Sized) -> list[Item]:
        """One point, as it stands for each number of players."""
        point = next(iter(versions.values()))
        texts = {count: each.text for count, each in versions.items() if each.text}
        item = Item("", mark=self._mark(each.mark for each in versions.values()), source=point.source)
        if point.key == "nicknames":  # a name is no harm where the deck lacks that card
            return [item._replace(text=max(map(self.say, texts.values()), key=len))]
        if point.key in ("sides", "deck", "pooled"):
            return [item._replace(text=self._with(text, counts, every)) for text, counts in alike(texts)]
        text = merged(texts) if texts else Text("")
        item = item._replace(text=self.say(text), disputed=text.disputed)
        if point.part is Part.OPTIONS and point.source:
            item = item._replace(text=item.text.removesuffix("."))
            return self._option(item, {count: each.value for count, each in versions.items()})
        forms = [each.form for each in versions.values() if each.form]
        return [self._move(item, point.key, forms) if isinstance(point.key, t.Event) else item]

    def _option(self, item: Item, values: Mapping[int, object]) -> list[Item]:
        if not any(isinstance(value, list) for value in values.values()):
            return [item._replace(value=self.say(depending(values)) or '""')]
        return [  # lists would run into each other on one line
            item._replace(text=self._with(item.text, counts, values), value=self.say(value))
            for value, counts in alike(values)
        ]

    def _with(self, text: object, counts: Sequence[int], every: Sized) -> str:
        """A line, saying which numbers of players it is for unless that is every one."""
        everyone = len(counts) == len(every)
        return self.say(text if everyone else Text("With {players}: {text}", players=so_many(counts), text=text))

    def _move(self, item: Item, action: t.Event, forms: Sequence[Form]) -> Item:
        """It tells of its form only what holds for every number of players."""
        words = [self.say(MoveWord(action.word)).replace(" ", "_")]
        verb = self.say(MoveWord(action.named.spoken if action.named else action.word))
        for index, kind in enumerate(param.type for param in action.params):
            choices = "|".join(self.say(Text(member)) for member in kind.innermost.members)
            if ends := _agreed([form.ranges.get(index) for form in forms]):
                choices = "..".join(map(self.say, ends))
            word = Text(kind.innermost.name.upper())
            choices = choices or self.say(word if word in PLACEHOLDERS else Text("VALUE"))
            words.append(choices + ("..." if kind.item else ""))
        if action.several > 1:
            words.insert(-1, BETWEEN_LISTS)
        text = f"{item.text} {self.say(_agreed([form.when for form in forms]) or '')}"
        return item._replace(text=text.strip(), label=verb[:1].upper() + verb[1:], typed=" ".join(words))

    def _mark(self, marks: Iterable[Text | None]) -> str:
        return listing(dict.fromkeys(self.say(mark) for mark in marks if mark), self.say(Text("and")))
