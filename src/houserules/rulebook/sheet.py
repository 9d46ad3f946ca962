"""The sheet as finished words, ready for any format. One sheet serves every number of players that it is for."""

from collections.abc import Iterable, Mapping, Sequence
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
from houserules.rulebook import changes
from houserules.rulebook.deck import runs
from houserules.rulebook.points import Part, Point, points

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
    source: Named | None = None
    disputed: bool = False


class Sheet(NamedTuple):
    title: str
    parts: dict[Part, list[Item]]  # in order, with none empty
    headings: dict[Part, str]


def make_sheet(recipe: Recipe, catalog: Catalog) -> Sheet:
    """For the recipe's players, or for any number if it names none. Raises a `RulesError`."""
    rules = checked(recipe.bundle)
    setups = settle_each(recipe, rules)
    wording = _Wording(catalog)
    parts: dict[Part, list[Item]] = {part: [] for part in Part}
    for house in rules.houses:
        summaries = {count: changes.summary(setup, house) for count, setup in setups.items()}
        said = _by_key(
            {count: {text.template + str(i): text for i, text in enumerate(s)} for count, s in summaries.items()}
        )
        parts[Part.HOUSE].append(Item(" ".join(wording.say(_merged(each)) for each in said), house.name))
    parts[Part.CARDS].append(wording.players(recipe, rules, setups))
    for versions in _by_key({count: {p.key: p for p in points(setup)} for count, setup in setups.items()}):
        parts[next(iter(versions.values())).part] += wording.items(versions)
    title = wording.say(Text(rules.name.replace("-", " ").replace("_", " ").capitalize()))
    headings = {part: wording.say(heading) for part, heading in _HEADINGS.items()}
    return Sheet(title, {part: items for part, items in parts.items() if items}, headings)


def settle_each(recipe: Recipe, rules: Rules) -> dict[int, Setup]:
    """By number of players, leaving out any that the options cannot be played with."""
    if recipe.players:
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

    def players(self, recipe: Recipe, rules: Rules, setups: Mapping[int, Setup]) -> Item:
        text = Text("For {players}.", players=_so_many(setups))
        if recipe.players and not isinstance(recipe.players.value, int):
            names = next(iter(setups.values())).seats
            text = Text("For {players}, in this order: {names}.", players=_so_many(setups), names=names)
        return Item(self.say(text), mark=self._mark([changes.setting_mark(rules, tree.Players)]))

    def items(self, versions: Mapping[int, Point]) -> list[Item]:
        """One point, as it stands for each number of players."""
        point = next(iter(versions.values()))
        texts = {count: each.text for count, each in versions.items() if each.text}
        item = Item("", "", self._mark(each.mark for each in versions.values()), point.source)
        if point.key == "deck" and len(decks := _alike(texts)) > 1:
            return [
                item._replace(text=self.say(Text("With {players}: {text}", players=_so_many(counts), text=text)))
                for text, counts in decks
            ]
        text = _merged(texts) if texts else Text("")
        if point.part is Part.OPTIONS and point.source:
            label = text.values["option"]
            words = Text(text.template, option=self.say(label).removesuffix("."), value=text.values["value"])
            disputed = isinstance(label, Text) and label.disputed
            return [item._replace(text=self.say(words), code=point.source.name, disputed=disputed)]
        item = item._replace(text=self.say(text), disputed=text.disputed)
        return [self._move(item, point.key) if isinstance(point.key, t.Event) else item]

    def _move(self, item: Item, action: t.Event) -> Item:
        words = [action.word]
        for kind in (param.type for param in action.params):
            choices = "|".join(kind.innermost.members) or self.say(_ARGUMENTS.get(kind.innermost, Text("VALUE")))
            words.append(choices + ("..." if kind.item else ""))
        anytime = any(offer.rule is None for offer in action.having("offer"))
        text = f"{item.text} {self.say(Text('At any moment, in turn or not.'))}" if anytime else item.text
        return item._replace(text=text.strip(), code=" ".join(words))

    def _mark(self, marks: Iterable[Text | None]) -> str:
        return listing(dict.fromkeys(self.say(mark) for mark in marks if mark), self.say(Text("and")))


def _by_key(by_count: Mapping[int, Mapping[object, T]]) -> list[dict[int, T]]:
    """Each thing's versions by number of players. One that only some numbers have keeps its place in the order."""
    order: list[object] = []
    versions: dict[object, dict[int, T]] = {}
    for count, things in by_count.items():
        before = None
        for key, thing in things.items():
            if key not in versions:
                order.insert(
                    0 if before is None else len(order) if before is order[-1] else order.index(before) + 1, key
                )
            versions.setdefault(key, {})[count] = thing
            before = key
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
    """One sentence, in which a blank that depends on the players says so: "7 (2 players) or 5 (3 players)"."""
    first = next(iter(by_count.values()))
    values = {}
    for name, value in first.values.items():
        groups = _alike({count: text.values.get(name, value) for count, text in by_count.items()})
        cases = [Text("{value} ({players})", value=each, players=_so_many(counts)) for each, counts in groups]
        values[name] = value if len(cases) == 1 else _either(cases)
    return Text(first.template, **values)


def _so_many(counts: Iterable[int]) -> Text:
    numbers = runs(counts)
    return Text("1 player") if numbers == [1] else Text("{count} players", count=_either(numbers))


def _either(choices: Sequence[object]) -> object:
    *others, last = choices
    return Text("{one} or {other}", one=_either(others), other=last) if others else last
