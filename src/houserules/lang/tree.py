"""A rule file as it was written: the tree that the parser makes, with the place of every part."""

from fractions import Fraction
from typing import NamedTuple, Union

from houserules.model.limits import PLAYERS
from houserules.model.source import Source, Span
from houserules.model.text import Text, Title, spaced

# ---- Formulas


class Name(NamedTuple):
    span: Span
    word: str  # in lower case


class Number(NamedTuple):
    span: Span
    value: int | Fraction


class String(NamedTuple):
    span: Span
    text: str


class Card(NamedTuple):
    span: Span
    word: str


class Items(NamedTuple):
    span: Span
    items: tuple["Formula", ...]


class Loop(NamedTuple):
    """`for name in source if condition`"""

    span: Span
    name: Name
    source: "Formula"
    condition: "Formula | None"


class Each(NamedTuple):
    """`body for ... for ... sorted by key`"""

    span: Span
    body: "Formula"
    loops: tuple[Loop, ...]
    key: "Formula | None"


class Field(NamedTuple):
    span: Span
    of: "Formula"
    name: Name
    args: "tuple[Formula, ...] | None"


class Call(NamedTuple):
    span: Span
    name: Name
    args: tuple["Formula", ...]


class Operation(NamedTuple):
    """An operator, such as `+`, `in`, `and` or `if` (with the condition first)."""

    span: Span
    sign: str
    args: tuple["Formula", ...]


class Can(NamedTuple):
    span: Span
    who: "Formula"
    action: Name
    args: "tuple[Formula, ...] | None"


class Lookup(NamedTuple):
    span: Span
    rows: tuple[tuple["Formula | None", "Formula"], ...]  # a key of None is `else`


Formula = Name | Number | String | Card | Items | Each | Field | Call | Operation | Can | Lookup

# ---- Statements


class Assign(NamedTuple):
    span: Span
    target: Formula
    sign: str
    value: Formula
    reason: "String | None" = None  # what any points that it scores are for


class Do(NamedTuple):
    span: Span
    call: Formula
    reason: "String | None" = None


class Bind(NamedTuple):
    span: Span
    name: Name
    value: Formula


class End(NamedTuple):
    span: Span
    step: Name


class Argument(NamedTuple):
    name: Name
    how: str  # "some" or "one", if that and `of` stand before the domain
    domain: Formula | None


class Asked(NamedTuple):
    action: Name
    arguments: tuple[Argument, ...] | None


class Ask(NamedTuple):
    span: Span
    who: Formula
    choices: tuple[Asked, ...]
    tail: bool
    at_once: str  # "together" or "first", if several players are asked
    otherwise: "Block | None" = None


class If(NamedTuple):
    span: Span
    branches: tuple[tuple[Formula, "Block"], ...]
    otherwise: "Block"


class For(NamedTuple):
    span: Span
    name: Name
    source: Formula
    condition: Formula | None
    body: "Block"


class While(NamedTuple):
    span: Span
    condition: Formula
    body: "Block"


Statement = Assign | Do | Bind | End | Ask | If | For | While
Block = tuple[Statement, ...]


class Clause(NamedTuple):
    span: Span
    verb: str  # before, after, instead, forbid, allow, offer, prefer or reveal
    events: tuple[Name, ...]  # or zones
    cards: Formula | None = None  # `of 7`
    condition: Formula | None = None
    despite: tuple[Name, ...] = ()
    body: Block = ()
    change: str | None = None  # grows or shrinks
    beside: Name | None = None  # `offer ... with draw`; an offer without it is open anytime
    takes_turn: bool = False
    place: tuple[Name, tuple[Name, ...]] | None = None  # `before` or `after`, and some rules
    refusing: bool = False  # `instead of refusing`
    out_of_turn: bool = False  # `instead of refusing ... out of turn`


# ---- Definitions


class TypeName(NamedTuple):
    name: Name
    item: Union["TypeName", None]


class Param(NamedTuple):
    name: Name
    type: TypeName | None


class Enum(NamedTuple):
    span: Span
    name: Name
    members: tuple[Name, ...]
    sentence: String | None = None


class Option(NamedTuple):
    span: Span
    name: Name
    default: Formula
    choices: Formula | None
    sentence: String | None


class Display(NamedTuple):
    """`shown "Label"`, and then `if condition`, `while picking` or `in hands`."""

    span: Span
    label: String
    condition: Formula | None
    at: str = ""  # "picking" or "hands", for a let that is worked out for some cards


class Label(NamedTuple):
    """`called "word" if condition`"""

    span: Span
    word: String
    condition: Formula | None


class Let(NamedTuple):
    span: Span
    name: Name
    params: tuple[Param, ...]
    value: Formula
    sentence: String | None
    display: Display | None = None
    owned: bool = False  # `per player`, whether or not it reads anything of theirs


class Var(NamedTuple):
    span: Span
    name: Name
    type: TypeName | None
    start: Formula | None
    per_player: bool
    resets: Name | None  # turn, round or never
    sentence: String | None  # the label of a var that is `shown`
    per_team: bool  # and so per player too
    private: bool
    choices: Formula | None  # what a private one can be


class Zone(NamedTuple):
    span: Span
    name: Name
    traits: tuple[Name, ...]
    seen_if: Formula | None
    per: Name | tuple[Number, ...] | None  # `suit`, an enum, or the ends of a run of numbers
    order: Formula | None
    sentence: String | None
    told: String | None


class Step(NamedTuple):
    span: Span
    name: Name
    params: tuple[Param, ...]
    sentence: String | None
    body: Block


class Action(NamedTuple):
    span: Span
    name: Name
    params: tuple[Argument, ...]
    sentence: String | None
    anytime: bool
    told: String | None
    body: Block
    is_grave: bool = False
    labels: tuple[Label, ...] = ()


class Rule(NamedTuple):
    span: Span
    name: Name
    sentence: String | None
    clauses: tuple[Clause, ...]
    seldom: bool = False  # whether it is a fine point, which a sheet keeps for its end
    custom: bool = False  # whether people keep it by themselves, so that it needs no clause


class Tip(NamedTuple):
    span: Span
    actions: tuple[Name, ...]
    cards: Formula | None
    weight: Formula | None
    condition: Formula | None
    against: bool = False


class Advice(NamedTuple):
    span: Span
    name: Name
    lets: tuple[Let, ...]
    tips: tuple[Tip, ...]
    sentence: String | None = None


Definition = Enum | Option | Let | Var | Zone | Step | Action | Rule | Advice

# ---- Settings, and changes to a game


class Header(NamedTuple):
    span: Span
    role: str  # game, library or house
    name: Name
    targets: tuple[Name, ...] = ()
    called: String | None = None

    @property
    def title(self) -> Text:
        """Its name as players read it."""
        if self.called and self.called.text.strip():
            return Text(self.called.text)
        return Title(self.name.word) if self.role == "house" else Text(spaced(self.name.word).capitalize())


class Use(NamedTuple):
    span: Span
    libraries: tuple[Name, ...]


class Needs(NamedTuple):
    span: Span
    names: tuple[Name, ...]


class Players(NamedTuple):
    span: Span
    runs: tuple[tuple[Number, Number], ...]  # the ends of each run of numbers
    usually: tuple[Number, ...]  # It is a mistake to give more than one.

    @property
    def counts(self) -> list[int]:
        """Every number that can play, within the limit."""
        return [
            count for least, most in self.runs for count in range(int(least.value), min(int(most.value), PLAYERS) + 1)
        ]


class Teams(NamedTuple):
    span: Span
    number: Formula
    condition: Formula | None


class Goal(NamedTuple):
    span: Span
    lowest: bool


class Suits(NamedTuple):
    span: Span
    suits: tuple[tuple[Name, Name | None], ...]  # with their colours


class Rank(NamedTuple):
    low: Number
    high: Number
    name: Name | None = None
    printed: bool = False  # whether cards are called by the name, not the number
    suitless: bool = False  # whether it is that of one card, which has no suit


class Ranks(NamedTuple):
    span: Span
    ranks: tuple[Rank, ...]


class Deck(NamedTuple):
    span: Span
    sign: str | None  # `+=` and its kin amend the deck
    cards: Formula


class Arrow(NamedTuple):
    span: Span
    direction: Formula


class Sorting(NamedTuple):
    span: Span
    keys: tuple[Formula, ...]


class Summaries(NamedTuple):
    span: Span
    zones: tuple[Name, ...]
    worth: Formula | None


class Require(NamedTuple):
    span: Span
    condition: Formula
    sentence: String


class Replace(NamedTuple):
    span: Span
    definition: Definition


class Remove(NamedTuple):
    span: Span
    kind: str
    names: tuple[Name, ...]


class Rename(NamedTuple):
    span: Span
    action: Name
    word: Name


class Reword(NamedTuple):
    span: Span
    sentence: String
    kind: str = "game"
    name: Name | None = None


class RewordLine(NamedTuple):
    """`reword say "A line of the log." to "Another."`"""

    span: Span
    old: String
    new: String


class Set(NamedTuple):
    span: Span
    name: Name
    value: Formula


class Conflicts(NamedTuple):
    span: Span
    house: Name
    reason: String


class Words(NamedTuple):
    """`words KIND "How it reads", TRAIT: CODE`. It changes nothing in play."""

    span: Span
    kind: Name
    sentence: String
    code: Formula | Clause | Block | tuple[Clause, ...]
    marks: tuple[Name, ...] = ()  # the traits that are only a word or two
    you: Formula | None = None
    given: Formula | None = None
    instead_of: Name | None = None
    until: Name | None = None
    asked_of: tuple[Name, String] | None = None


Drawing = Arrow | Sorting | Summaries
Setting = Header | String | Use | Needs | Players | Teams | Goal | Suits | Ranks | Deck | Drawing | Require
Declaration = Setting | Definition | Replace | Remove | Rename | Reword | RewordLine | Set | Conflicts | Words


class File(NamedTuple):
    source: Source
    header: Header | None  # None only beside a diagnostic
    declarations: tuple[Declaration, ...]
    broken: frozenset[str] = frozenset()  # names whose declarations did not parse


def uses(file: File) -> list[Name]:
    return [name for line in file.declarations if isinstance(line, Use) for name in line.libraries]
