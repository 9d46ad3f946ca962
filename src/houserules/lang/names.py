"""Named things, and which of them each file can see."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.lang import tree
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.types import Type

CORE = "core"  # the library that every game has
RULES, EVENTS, VALUES, TYPES, ADVICE = "rules", "events", "values", "types", "advice"
RESERVED = frozenset(
    "after allow and ask before can else end for forbid if in instead let me no none not offer or prefer "  # noqa: SIM905
    "unless while yes".split()
)

# For each kind of definition: its namespace, and the word that declares it.
KINDS: dict[type, tuple[str, str]] = {
    tree.Rule: (RULES, "rule"),
    tree.Advice: (ADVICE, "advice"),
    tree.Step: (EVENTS, "to"),
    tree.Action: (EVENTS, "action"),
    tree.Option: (VALUES, "option"),
    tree.Let: (VALUES, "let"),
    tree.Var: (VALUES, "var"),
    tree.Zone: (VALUES, "zone"),
    tree.Enum: (TYPES, "enum"),
}
_A_KIND = {
    "rule": Message("a rule"),
    "advice": Message("advice"),
    "step": Message("a step"),
    "action": Message("an action"),
    "option": Message("an option"),
    "let": Message("a let"),
    "var": Message("a var"),
    "zone": Message("a zone"),
    "enum": Message("an enum"),
    "member": Message("a member"),
    "suit": Message("a suit"),
    "rank": Message("a rank"),
    "card": Message("a card"),
}


class Constant(NamedTuple):
    """A suit, a named rank, a card with no suit (by its rank), or a member of an enum."""

    span: Span
    name: tree.Name
    type: Type
    value: int
    sentence: None = None


class Named:
    """A definition, as the house rules have left it."""

    def __init__(self, definition: tree.Definition | Constant, unit: "Unit") -> None:
        self.name = definition.name.word
        self.definition = definition
        self.unit = unit  # the file that the definition is in now
        self.home = unit  # the file that brought in the name
        self.previous: Named | None = None  # what this replaced
        self.removed_by: Unit | None = None
        self.reworded_by: Unit | None = None  # whose sentence it has, in place of its own and of all before it
        self.word = self.name  # what players type, for an action

    @property
    def kind(self) -> str:
        if isinstance(self.definition, Constant):
            return "member" if self.definition.type.members else self.definition.type.name.lower()
        word = KINDS[type(self.definition)][1]
        return "step" if word == "to" else word

    @property
    def a_kind(self) -> Message:
        return _A_KIND[self.kind]

    @property
    def span(self) -> Span:
        return self.definition.name.span

    @property
    def private(self) -> bool:
        return self.name.startswith("_")

    @property
    def labels(self) -> tuple[tuple[tree.Label, ...], "Unit"]:
        """What an action is `called`, and in which file. A replacement keeps that, and a `rename` drops it."""
        for version in self.versions() if self.word == self.name else ():
            if isinstance(version.definition, tree.Action) and version.definition.labels:
                return version.definition.labels, version.unit
        return (), self.unit

    @property
    def spoken(self) -> str:
        """The word that players usually read for an action."""
        return next((label.word.text for label in self.labels[0] if label.condition is None), self.word)

    def versions(self) -> Iterator["Named"]:
        """This, and then each that it has replaced."""
        named: Named | None = self
        while named:
            yield named
            named = named.previous

    @property
    def original(self) -> "Named":
        return [*self.versions()][-1]


class Unit:
    """One file in a game: a library, the game's own file, or a house rule."""

    def __init__(self, file: tree.File, header: tree.Header) -> None:
        self.file = file
        self.header = header
        self.name = header.name.word
        self.role = header.role
        self.about = [line for line in file.declarations if isinstance(line, tree.String)]
        self.own: dict[str, dict[str, Named]] = {RULES: {}, EVENTS: {}, VALUES: {}, TYPES: {}, ADVICE: {}}
        self.inherits: list[Unit] = []  # nearest first, with all that they inherit in turn
        self.needs = {name.word for line in file.declarations if isinstance(line, tree.Needs) for name in line.names}
        self.game: Unit = self

    def find(self, namespace: str, name: str) -> Named | None:
        if name in self.own[namespace]:
            return self.own[namespace][name]
        if name in self.needs and self.game is not self and (needed := self.game.find(namespace, name)):
            return needed
        return self.inherited(namespace, name)

    def inherited(self, namespace: str, name: str) -> Named | None:
        if name.startswith("_"):
            return None
        return next((unit.own[namespace][name] for unit in self.inherits if name in unit.own[namespace]), None)

    def visible(self, namespace: str) -> Iterator[Named]:
        """All that this file can name, but for what has been removed."""
        names = dict.fromkeys([*(name for unit in (self, *self.inherits) for name in unit.own[namespace]), *self.needs])
        for name in names:
            if (named := self.find(namespace, name)) and not named.removed_by:
                yield named

    def is_broken(self, name: str) -> bool:
        """Whether the name's declaration has a syntax error, so that it is no mistake to use it."""
        return any(name in unit.file.broken for unit in (self, *self.inherits, self.game))
