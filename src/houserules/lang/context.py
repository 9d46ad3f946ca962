"""What checking a formula or a block needs of the whole game: its definitions, and a place for what is found."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from houserules.builtins import Builtin
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.compose import Composition
from houserules.lang.log_lines import LogLines
from houserules.lang.names import EVENTS, RULES, VALUES, Named
from houserules.lang.scope import Scope
from houserules.model.deck import Deck
from houserules.model.message import Message
from houserules.model.source import Span

Target = Named | Builtin | t.Local


class Context(ABC):
    def __init__(self, composition: Composition) -> None:
        self.composition = composition
        self.findings = composition.findings
        self.deck = Deck(composition.suits, composition.ranks)
        self.log_lines = LogLines(composition)
        self.events: list[t.Event] = []
        self.references: dict[Span, Target] = {}  # what each name in the text means
        self.building: set[Span] = set()  # the replacements that read or run what they replace
        self.scopes: list[tuple[Span, Scope]] = []  # the locals in reach in each stretch of text

    @abstractmethod
    def value(self, named: Named, span: Span) -> t.Value | None: ...

    @abstractmethod
    def event(self, named: Named, span: Span) -> t.Event | None: ...

    @abstractmethod
    def lookup(self, table: tree.Lookup, scope: Scope) -> t.Expr: ...

    @abstractmethod
    def phrase(self, string: tree.String, scope: Scope) -> t.Phrase: ...

    def refer(self, span: Span, target: Target) -> None:
        self.references[span] = target

    def note_scope(self, span: Span, scope: Scope) -> None:
        self.scopes.append((span, scope))

    def visible_events(self, scope: Scope) -> list[t.Event]:
        """The steps and actions that a hint may name."""
        public = (named for named in scope.unit.visible(EVENTS) if not named.private)
        return [event for named in public if (event := self.event(named, named.span))]

    def find_event(
        self, name: tree.Name, scope: Scope, kind: str | None = None, also: Iterable[str] = ()
    ) -> t.Event | None:
        unit = scope.unit
        named = unit.find(EVENTS, name.word)
        if named and kind in (None, named.kind):
            self.refer(name.span, named)
            return self.event(named, name.span)
        if unit.is_broken(name.word) or (name.word in unit.needs and not named) or self.findings.are_enough:
            self.findings.failed = True
            return None
        other = named or unit.find(VALUES, name.word) or unit.find(RULES, name.word)
        hint = (
            Message('"{name}" is {kind}', name=name.word, kind=other.a_kind)
            if other
            else Message('write say("...")')
            if name.word == "print"
            else None
        )
        hint = hint or self.composition.other_house(name.word, unit)
        if other and other.kind == "zone" and not also:
            hint = Message('a zone\'s events are "after {name} grows" and "after {name} shrinks"', name=name.word)
        elif other and other.kind in ("rank", "suit") and not also:
            hint = Message('for a card, name the event first, as in "after play of {name}"', name=name.word)
        known = [*also, *(each.name for each in unit.visible(EVENTS) if kind in (None, each.kind))]
        message = (
            Message('there is no action "{name}"', name=name.word)
            if kind
            else Message('there is no step or action "{name}"', name=name.word)
        )
        where = Message('"houserules show {game}" lists the steps and the actions', game=unit.game.name)
        self.findings.unknown(name.span, message, name.word, known, hint, otherwise=where)
        return None
