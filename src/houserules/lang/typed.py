"""Rules once they are checked: every name bound and every formula typed. The compiler starts from here."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

from houserules.builtins import Builtin
from houserules.lang.names import Named, Unit
from houserules.model import types
from houserules.model.source import Span
from houserules.model.text import sure_blanks
from houserules.model.types import Type


class Local:
    """A parameter, a loop's name, or a `let` inside a step."""

    def __init__(self, name: str, kind: Type, span: Span | None = None) -> None:
        self.name = name
        self.type = kind
        self.span = span
        self.short = False  # set by the compiler, on a local of its own: a list that is never longer than the deck


ME = Local("me", types.PLAYER)
OWNER = Local("owner", types.PLAYER)  # in `seen if` and `shown ... if`
SORTED_CARD = Local("card", types.CARD)  # in `sorted by`, of hands or of a zone
_NO_LOCALS: frozenset[Local] = frozenset()

# ---- Formulas


class Expr:
    """A formula. `free` is the locals that it reads, and `live` whether it reads the position."""

    def __init__(self, kind: Type, span: Span, args: Sequence["Expr"] = ()) -> None:
        self.type = kind
        self.span = span
        self.args = tuple(args)
        self._sum_up()

    def _sum_up(self) -> None:
        free, live, depth = _NO_LOCALS, False, 0
        for arg in self.args:
            free = free | arg.free if free and not arg.free <= free else free or arg.free
            live = live or arg.live
            depth = arg.depth if arg.depth > depth else depth
        self.free: frozenset[Local] = free
        self.live: bool = live
        self.depth: int = depth + 1

    @property
    def constant(self) -> bool:
        return not self.live and not self.free

    def with_args(self, args: Sequence["Expr"]) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, args=tuple(args))
        new._sum_up()
        return new

    def with_type(self, kind: Type) -> Self:
        new = self.with_args(self.args)
        new.type = kind
        return new

    def walk(self) -> Iterator["Expr"]:
        """This formula and all its parts, but not the insides of the `let`s that it reads."""
        waiting = [self]
        while waiting:
            yield (expr := waiting.pop())
            waiting += reversed(expr.args)


class Const(Expr):
    def __init__(self, kind: Type, span: Span, value: Any) -> None:
        self.value = value
        super().__init__(kind, span)


class LoneCard(Const):
    """A card with no suit, whose name is also that of its rank."""

    def __init__(self, span: Span, face: int, rank: int) -> None:
        self.rank = rank
        super().__init__(types.CARD, span, face)


class Use(Expr):
    def __init__(self, span: Span, local: Local) -> None:
        self.local = local
        super().__init__(local.type, span)

    def _sum_up(self) -> None:
        super()._sum_up()
        self.free = frozenset([self.local])


class Read(Expr):
    """An option, var, zone or let. The arguments are its owner, which one it is of a zone `per` something (from 0), or
    a let's own."""

    def __init__(self, span: Span, value: "Value", args: Sequence[Expr] = ()) -> None:
        self.value = value
        super().__init__(value.type, span, args)

    def _sum_up(self) -> None:
        super()._sum_up()
        if isinstance(self.value, Let | Option):
            self.live |= self.value.body.live
            self.depth = max(self.depth, 1 + self.value.body.depth)
        self.live |= isinstance(self.value, Var)


class Apply(Expr):
    def __init__(self, kind: Type, span: Span, builtin: Builtin, args: Sequence[Expr] = ()) -> None:
        self.builtin = builtin
        super().__init__(kind, span, args)

    def _sum_up(self) -> None:
        super()._sum_up()
        self.live |= self.builtin.live


class Items(Expr):
    """A list, item by item."""


class Each(Expr):
    """A list made from another. The arguments are the source, the condition, the item, and perhaps a sort key."""

    def __init__(self, span: Span, local: Local, args: Sequence[Expr]) -> None:
        self.local = local
        super().__init__(types.list_of(args[2].type), span, args)

    def _sum_up(self) -> None:
        super()._sum_up()
        self.free = (self.free - {self.local}) | self.args[0].free


class And(Expr):
    """All of its arguments."""


class Or(Expr):
    """Any of its arguments."""


class Not(Expr):
    """The opposite of its one argument."""


class Choose(Expr):
    """The arguments are a condition and its value, any number of times, and then the value if none holds."""


class Can(Expr):
    """The arguments are a player, and then any of the action's own, from its first."""

    def __init__(self, span: Span, action: "Event", args: Sequence[Expr]) -> None:
        self.action = action
        super().__init__(types.FLAG, span, args)

    def _sum_up(self) -> None:
        super()._sum_up()
        self.live = True


class Phrase(NamedTuple):
    """A sentence, with what fills each of its blanks: a formula, or the word of an action."""

    span: Span
    template: str
    blanks: dict[str, Expr | str]

    @property
    def printed(self) -> dict[str, Expr]:
        """The formulas whose values it always prints."""
        names = sure_blanks(self.template)
        return {name: blank for name, blank in self.blanks.items() if name in names and isinstance(blank, Expr)}


# ---- Values


class Value:
    def __init__(self, named: Named, kind: Type) -> None:
        self.named = named
        self.name = named.name
        self.type = kind
        self.per_player = False
        self.owned = False  # whether it is read as a player's, even if it is the same for all
        self.sentence: Phrase | None = None


class Let(Value):
    def __init__(self, named: Named, params: Sequence[Local], body: Expr) -> None:
        super().__init__(named, body.type)
        self.per_player = ME in body.free
        self.params = (ME, *params) if self.per_player else tuple(params)
        self.body = body
        self.label: Phrase | None = None  # if it is `shown`
        self.shown_if: Expr | None = None
        self.shown_at = ""  # "picking" or "hands", if it is shown for some cards


class Option(Value):
    def __init__(self, named: Named, default: Expr, choices: Expr | None) -> None:
        super().__init__(named, default.type)
        self.body = default
        self.choices = choices
        self.settings: list[tuple[Expr, Unit]] = []  # each `set`, in order


class Var(Value):
    start: Expr
    resets = "round"  # or "turn", or "never"
    per_team = False
    secret_among: Expr | None = None  # the values that it can have, if it is `private`


class Zone(Value):
    sight = "open"
    slots = False
    stacked = False
    held = False
    comes_and_goes = False
    seen_if: Expr | None = None
    key_type: Type | None = None  # if there is one for each suit, member or number
    keys = range(1)
    order: Expr | None = None
    told: str | None = None  # how the log tells of cards that come to it


# ---- Statements


class Assign(NamedTuple):
    span: Span
    target: Read
    value: Expr


class Bind(NamedTuple):
    span: Span
    local: Local
    value: Expr


class Run(NamedTuple):
    span: Span
    event: "Event"
    args: tuple[Expr, ...]


class Do(NamedTuple):
    span: Span
    verb: Apply


class Say(NamedTuple):
    span: Span
    phrase: Phrase
    readers: Expr | None = None  # the players who are told, unless everybody is
    retells: bool = False  # whether it takes the place of the latest move's line


class Reason(NamedTuple):
    """What the points that follow are for; or with None, the end of those. It changes nothing in play."""

    span: Span
    phrase: Phrase | None


class End(NamedTuple):
    span: Span
    event: "Event"


class If(NamedTuple):
    span: Span
    branches: tuple[tuple[Expr, "Block"], ...]
    otherwise: "Block"


class For(NamedTuple):
    span: Span
    local: Local
    source: Expr
    body: "Block"


class While(NamedTuple):
    span: Span
    condition: Expr
    body: "Block"


class Asked(NamedTuple):
    """An action in an ask. Each of `locals` stands for an argument, and may narrow it to a domain of its own."""

    action: "Event"
    locals: tuple[Local, ...] = ()
    domains: tuple[Expr | None, ...] = ()


class Ask(NamedTuple):
    span: Span
    who: Expr
    choices: tuple[Asked, ...]
    tail: bool
    otherwise: "Block"
    answer: Asked | None = None  # the choice whose arguments `then` reads
    then: "Block" = ()
    at_once: str = ""  # "together" or "first", if `who` is a list


Statement = Assign | Bind | Run | Do | Say | Reason | End | If | For | While | Ask
Block = tuple[Statement, ...]


def statements(block: Block) -> Iterator[Statement]:
    """The statements of a block, and of the blocks within them."""
    waiting = list(reversed(block))
    while waiting:
        yield (statement := waiting.pop())
        waiting += reversed([each for inner in blocks(statement) for each in inner])


def blocks(statement: Statement) -> list[Block]:
    """Those that are directly within a statement."""
    match statement:
        case If():
            return [*(body for _, body in statement.branches), statement.otherwise]
        case For() | While():
            return [statement.body]
        case Ask():
            return [statement.then, statement.otherwise]
    return []


def formulas(statement: Statement) -> list[Expr]:
    """The formulas of a statement itself, without those of the blocks within it."""
    match statement:
        case Assign():
            return [statement.target, statement.value]
        case Bind():
            return [statement.value]
        case Run():
            return list(statement.args)
        case Do():
            return [statement.verb]
        case Say():
            return [part for part in (*statement.phrase.blanks.values(), statement.readers) if isinstance(part, Expr)]
        case If():
            return [condition for condition, _ in statement.branches]
        case For():
            return [statement.source]
        case While():
            return [statement.condition]
        case Ask():
            return [statement.who, *(domain for choice in statement.choices for domain in choice.domains if domain)]
    return []


# ---- Events and rules


class Rule:
    def __init__(self, named: Named, sentence: Phrase) -> None:
        self.named = named
        self.name = named.name
        self.sentence = sentence
        self.clauses: list[Clause] = []


class Clause(NamedTuple):
    """One clause on one event. A clause that names several actions becomes one of these for each."""

    span: Span
    verb: str  # before, after, instead, forbid, allow, offer or prefer
    rule: Rule | None  # None for the offer of an action that is declared `anytime`
    event: "Event"
    condition: Expr
    despite: tuple[Named, ...] = ()
    body: Block = ()
    beside: "Event | None" = None
    takes_turn: bool = False
    before: tuple[Named, ...] = ()  # the rules whose clauses on this event it must run before
    after: tuple[Named, ...] = ()
    has_pattern: bool = False  # whether the first part of its condition is an `of`

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


class Summaries(NamedTuple):
    """The cards that a round's summary shows for each player."""

    zones: Sequence[Zone]
    worth: Expr | None  # of `SORTED_CARD`


class Event:
    """A step, an action, a zone's growing or shrinking, or the refusal of an action."""

    def __init__(self, name: str, kind: str, span: Span, params: Sequence[Local], named: Named | None = None) -> None:
        self.name = name
        self.kind = kind  # step, action, grows, shrinks or refusal
        self.span = span
        self.params = tuple(params)
        self.named = named  # None for a zone's event, and for an action that an ask makes up
        self.word = named.word if named else name
        self.domains: tuple[Expr, ...] = ()  # an action's choices, for each parameter
        self.several = 0  # how many of its parameters, which are the last, are `some of`
        self.sentence: Phrase | None = None
        self.told: Phrase | None = None
        self.labels: list[tuple[str, Expr]] = []  # for an action: what it is called while some condition holds
        self.is_grave = False  # for an action: whether a person who points at it must confirm it
        self.refusal: Event | None = None  # for an action, if some rule hears of refused attempts at it
        self.out_of_turn: Event | None = None  # the same, for attempts by a player whom the game is not waiting for
        self.body: Block = ()
        self.clauses: list[Clause] = []
        self.advice: list[Expr] = []  # the weights that add up to what bots are told of one of an action's moves

    @property
    def removed(self) -> bool:
        return bool(self.named and self.named.removed_by)

    @property
    def refusals(self) -> "list[Event]":
        """The events that run in place of refusing this action."""
        return [event for event in (self.refusal, self.out_of_turn) if event]

    def having(self, *verbs: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.verb in verbs]

    def statements(self) -> Iterator[Statement]:
        """Every statement that can run as this event: its body's and its clauses'."""
        for block in (self.body, *(clause.body for clause in self.clauses)):
            yield from statements(block)
