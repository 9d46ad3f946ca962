"""Checking a composed game's definitions, each when it is first needed."""

import re
from collections.abc import Sequence

from houserules.builtins import BUILTINS, lists, seats
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.advice import Advisers
from houserules.lang.blocks import Blocks
from houserules.lang.clauses import Clauses
from houserules.lang.compose import Composition, enum_type
from houserules.lang.context import Context
from houserules.lang.displays import Displays
from houserules.lang.fitting import describe, fit
from houserules.lang.formulas import Formulas
from houserules.lang.names import EVENTS, TYPES, VALUES, Constant, Named, Unit
from houserules.lang.patterns import Patterns
from houserules.lang.scope import Scope
from houserules.lang.whole_game import parts
from houserules.model import limits, types
from houserules.model.message import Message, all_of
from houserules.model.source import Span
from houserules.model.text import BLANK
from houserules.model.types import CARDS, FLAG, NONE, UNKNOWN, Type, list_of

_FORMULA_IN_BRACES = re.compile(r"\{\s*[^\W\d]\w*\s*[-+*/.(\[][^{}\n]*\}")
_SIGHTS = ("open", "private", "hidden", "seen if")
_OPTION_TYPES = (types.NUMBER, types.RANK, FLAG, types.SUIT, types.CARD, types.TEXT, UNKNOWN)


class Checker(Context):
    def __init__(self, composition: Composition) -> None:
        super().__init__(composition)
        self.values: dict[Named, t.Value | None] = {}
        self.rules: list[t.Rule] = []
        self.requirements: list[tuple[t.Expr, t.Phrase]] = []
        self.teams: t.Expr | None = None  # how many there are
        self.arrow: t.Expr | None = None
        self.sort_keys: list[t.Expr] = []
        self.summaries: t.Summaries | None = None
        self.formulas = Formulas(self)
        self.patterns = Patterns(self.formulas)
        self.blocks = Blocks(self.formulas)
        self.clauses = Clauses(self.blocks, self.patterns)
        self._displays = Displays(self.clauses, self.formulas, self.sentence)
        self._advisers = Advisers(self.patterns)
        self._events: dict[Named, t.Event | None] = {}
        self._under_way: list[Named] = []

    def check(self) -> None:
        live = [named for named in self.composition.named if not named.removed_by]
        for named in live:
            self.refer(named.span, named)
            if named.kind in ("option", "let", "var", "zone", "enum"):
                self.value(named, named.span)
            elif named.kind in ("step", "action"):
                self.event(named, named.span)
        for named in live:
            self._finish(named)
        self.clauses.finish()
        for line, unit in self.composition.requirements:
            condition = self._constant(
                self.formulas.expect(line.condition, Scope(unit), FLAG), Message("a requirement")
            )
            self.requirements.append((condition, self.sentence(line.sentence, Scope(unit))))
        if teams := self.composition.teams:
            self.teams = self._teams(teams[0], Scope(teams[1]))
        if arrow := self.composition.arrow:
            self.arrow = self.formulas.expect(arrow[0].direction, Scope(arrow[1]), types.NUMBER)
        if sorting := self.composition.sorting:
            self.note_scope(sorting[0].span, scope := Scope(sorting[1]).plus(t.ME, t.SORTED_CARD))
            self.sort_keys = [self.formulas.ordered(self.formulas.check(key, scope)) for key in sorting[0].keys]
        if summaries := self.composition.summaries:
            self.summaries = self._displays.summaries(*summaries)
        for named, setting, unit in self.composition.settings:
            if unit.role != "house":  # A house rule can remove an option that the game sets, or build a let on it.
                if named.removed_by:
                    continue
                named = next((each for each in named.versions() if each.kind == "option"), named)
            option = None if named.removed_by else self.value(named, setting.span)
            if isinstance(option, t.Option):
                value = self.formulas.expect(setting.value, Scope(unit), option.type)
                option.settings.append((self._constant(value, Message("an option")), unit))
                self.refer(setting.name.span, named)
            elif option or named.removed_by:
                also = ((named.removed_by or named.unit).header.span, Message("changed by this house rule"))
                self.findings.add(
                    setting.span, "conflict", Message('"{name}" is no longer an option', name=named.name), also=also
                )
        self._advisers.finish()
        self.log_lines.check()
        self.findings.extend(self.composition.claims.conflicts(self.building, is_all_checked=not self.findings.failed))

    def _teams(self, line: tree.Teams, scope: Scope) -> t.Expr | None:
        """None if a house rule has changed the file's own `team` or `partner`, which then say who plays with whom."""
        number, span = self.formulas.expect(line.number, scope, types.NUMBER), line.span
        if line.condition:
            alone = t.Apply(types.NUMBER, span, lists.COUNT, [t.Apply(types.PLAYERS, span, seats.EVERYONE)])
            number = t.Choose(types.NUMBER, span, [self.formulas.expect(line.condition, scope, FLAG), number, alone])
        if any(isinstance(part, t.Apply) and part.builtin.name in seats.OF_TEAMS for part in parts(number)):
            number = self.formulas.fail(span, "cycle", Message("how many teams there are cannot depend on the teams"))
        own = filter(None, map(scope.unit.own[VALUES].get, ("team", "partner")))
        return (
            None if any(each.previous or each.removed_by for each in own) else self._constant(number, Message("a team"))
        )

    def lookup(self, table: tree.Lookup, scope: Scope) -> t.Expr:
        return self.patterns.table(table, scope)

    def _begin(self, named: Named, span: Span) -> bool:
        """Start on a definition, unless it is needed to work out its own type."""
        if named in self._under_way:
            ring = [each.name for each in self._under_way[self._under_way.index(named) :]]
            message = Message('"{name}" is defined in terms of itself', name=named.name)
            if ring[1:]:
                message = Message(
                    '"{name}" is defined in terms of itself, through {names}', name=named.name, names=all_of(ring[1:])
                )
            self.findings.add(span, "cycle", message)
            return False
        self._under_way.append(named)
        return True

    # ---- Values

    def value(self, named: Named, span: Span) -> t.Value | None:
        if named not in self.values and self._begin(named, span):
            self.values[named] = value = self._value(named, Scope(named.unit, named))
            self._under_way.pop()
            if named.previous and (old := self.value(named.previous, span)):
                self._check_replacement(value, old)
        return self.values.get(named)

    def _value(self, named: Named, scope: Scope) -> t.Value:
        definition = named.definition
        self._check_builtin_shadow(named)
        match definition:
            case tree.Let():
                params = [self._param(param, scope) for param in definition.params]
                self.note_scope(definition.span, inner := scope.plus(t.ME, *params))
                body = self.formulas.check(definition.value, inner)
                if named.name == "deck" and named.home is self.composition.game:
                    body = self._constant(self.formulas.fit(body, CARDS), Message("the deck"))
                let = t.Let(named, params, self._as_replaced(named, body))
                old = self.value(named.previous, named.span) if named.previous else None
                let.owned = definition.owned or let.per_player or bool(old and old.owned)
                return let
            case tree.Option():
                return self._option(named, definition, scope)
            case tree.Var():
                return self._var(named, definition, scope)
            case tree.Zone():
                return self._zone(named, definition, scope)
        assert isinstance(definition, tree.Enum)
        kind = enum_type(definition)
        return t.Let(named, (), t.Const(list_of(kind), definition.span, tuple(range(len(kind.members)))))

    def _as_replaced(self, named: Named, body: t.Expr) -> t.Expr:
        """A replacement's formula, with the type that the game already reads it as."""
        old = self.value(named.previous, named.span) if named.previous else None
        return (fit(body, old.type) if old else None) or body

    def _check_replacement(self, new: t.Value, old: t.Value) -> None:
        def shape(value: t.Value) -> tuple[object, ...]:
            params = [local.type for local in getattr(value, "params", ()) if local is not t.ME]
            keys = (value.key_type, value.keys) if isinstance(value, t.Zone) else None
            return value.type, params, value.per_player and not isinstance(value, t.Let), keys

        if shape(new) != shape(old) and UNKNOWN not in (new.type.innermost, old.type.innermost):
            hint = (
                Message("it was {kind}", kind=describe(old.type))
                if new.type != old.type
                else Message("keep its parameters, and its per player")
            )
            message = Message('this replacement of "{name}" is not of the same type', name=new.name)
            self.findings.add(
                new.named.span, "cannot-change", message, hint, (old.named.span, Message("replaced here"))
            )
            new.type = UNKNOWN

    def _check_builtin_shadow(self, named: Named) -> None:
        kind = {"step": "verb"}.get(named.kind, "function" if getattr(named.definition, "params", None) else "value")
        if any(not form.yields for form in BUILTINS.get((kind, named.name), ())) and named.kind != "action":
            message = Message('"{name}" is also a built-in, which this hides', name=named.name)
            self.findings.add(named.span, "shadowed-name", message, Message("choose another name"), severity="warning")

    def _constant(self, expr: t.Expr, what: Message) -> t.Expr:
        if expr.constant:
            return expr
        part = min((each for each in expr.walk() if not each.constant), key=lambda each: (not each.live, each.depth))
        return self.formulas.fail(
            part.span, "not-constant", Message("{what} is settled before play, so it cannot read this", what=what)
        )

    def _option(self, named: Named, option: tree.Option, scope: Scope) -> t.Option:
        default = self._as_replaced(
            named, self._constant(self.formulas.check(option.default, scope), Message("an option"))
        )
        kind = default.type.item or default.type
        if kind not in _OPTION_TYPES and not kind.members:
            default = self.formulas.fail(
                default.span, "wrong-type", Message("an option cannot be {kind}", kind=describe(default.type))
            )
        members = self.formulas.members(option.choices, scope) if option.choices and kind.members else None
        written = option.choices and (members or self.formulas.check(option.choices, scope))
        choices = self.formulas.fit(written, list_of(kind)) if written else None
        return t.Option(named, default, self._constant(choices, Message("an option")) if choices else None)

    def _var(self, named: Named, definition: tree.Var, scope: Scope) -> t.Var:
        scope = scope.plus(t.ME) if definition.per_player else scope
        kind = self._type(definition.type, scope) if definition.type else None
        if definition.start:
            start = self.formulas.check(definition.start, scope)
            start = self.formulas.fit(start, kind) if kind else start
        else:
            kind = kind or NONE
            start = t.Const(kind, definition.span, () if kind.item else False if kind == FLAG else None)
        if start.type.innermost == NONE:
            hint = Message('as in "var {name} = 0", "var {name}: Suit" or "var {name}: list of Card"', name=named.name)
            start = self.formulas.fail(
                named.span, "wrong-type", Message('the type of "{name}" is not known', name=named.name), hint
            )
        var = t.Var(named, start.type)
        var.start, var.per_player, var.per_team = start, definition.per_player, definition.per_team
        if definition.private and var.type != UNKNOWN:
            var.secret_among = self._secret_among(var, definition, Scope(scope.unit))
        if resets := definition.resets:
            var.resets = resets.word
            if resets.word not in ("turn", "round", "never"):
                message = Message('a var resets "each turn", "each round" or "never"')
                self.findings.unknown(resets.span, message, resets.word, ("turn", "round"))
        return var

    def _secret_among(self, var: t.Var, definition: tree.Var, scope: Scope) -> t.Expr:
        """What a private var can be: as its `in` says, or else any value of its type."""
        span, kind = definition.name.span, var.type
        if not var.per_player:
            return self.formulas.fail(
                span, "bad-var", Message("a private var needs an owner"), Message('add ", per player"')
            )
        if kind.item or kind in (types.PLACE, types.ZONE):
            return self.formulas.fail(span, "bad-var", Message("a private var cannot be {kind}", kind=describe(kind)))
        if definition.choices:
            return self._constant(
                self.formulas.expect(definition.choices, scope, list_of(kind)), Message("what it can be")
            )
        if kind in (types.PLAYER, types.CARD):
            everyone = t.Apply(types.PLAYERS, span, seats.EVERYONE)
            return everyone if kind == types.PLAYER else self.formulas.check(tree.Name(span, "deck"), scope)
        values = {FLAG: (False, True), types.SUIT: range(len(self.deck.suits)), types.RANK: self.deck.ranks}
        if kind not in values and not kind.members:
            message = Message("a private var must say what it can be, for bots to guess among")
            return self.formulas.fail(span, "bad-var", message, Message('as in "private in 0..10"'))
        return t.Const(list_of(kind), span, tuple(values.get(kind, range(len(kind.members)))))

    def _zone(self, named: Named, definition: tree.Zone, scope: Scope) -> t.Zone:
        zone = t.Zone(named, types.ZONE)
        traits = [trait.word for trait in definition.traits]
        sights = [trait for trait in traits if trait in _SIGHTS]
        zone.per_player, zone.slots, zone.stacked = "per player" in traits, "slots" in traits, "stacked" in traits
        zone.held, zone.comes_and_goes = "held" in traits, "comes and goes" in traits
        zone.sight = sights[0] if sights else "hidden"
        if len(sights) != 1:
            hint = Message('write one of "open", "private", "hidden" and "seen if CONDITION"')
            self.findings.add(named.span, "bad-zone", Message("a zone says once who sees it"), hint)
        elif zone.sight == "private" and not zone.per_player:
            self.findings.add(
                named.span, "bad-zone", Message("a private zone needs an owner"), Message('add ", per player"')
            )
        if zone.held and not zone.per_player:
            self.findings.add(
                named.span, "bad-zone", Message("a zone that is held needs an owner"), Message('add ", per player"')
            )
        if definition.order and (zone.sight != "open" or zone.slots):
            hint = Message('a hand is put in order with "hands sorted by"')
            self.findings.add(
                named.span, "bad-zone", Message("only an open zone with no slots can be kept sorted"), hint
            )
        told = (getattr(each.definition, "told", None) for each in named.versions())
        if string := next(filter(None, told), None):
            string, _ = self.log_lines.current(string, named.unit)
            zone.told = string.text
            if {word.lower() for word in BLANK.findall(string.text)} - {"cards", *["owner"][: zone.per_player]}:
                self.findings.add(
                    string.span, "bad-zone", Message("this can name only {cards}, and any {owner} of the zone")
                )
        if definition.per:
            self._key_zone(zone, definition.per, scope)
        return zone

    def _key_zone(self, zone: t.Zone, per: tree.Name | tuple[tree.Number, ...], scope: Scope) -> None:
        if isinstance(per, tree.Name):
            kind = self._type_called(per.word, scope) or UNKNOWN
            keys = range(len(self.deck.suits if kind == types.SUIT else kind.members))
        else:
            kind, low, high = types.NUMBER, per[0].value, per[-1].value
            keys = range(low, high + 1) if isinstance(low, int) and isinstance(high, int) else range(0)
        if keys[limits.KEYED_ZONES :]:
            self.findings.add(
                zone.named.span, "limit", Message("the limit is {limit} zones of one name", limit=limits.KEYED_ZONES)
            )
        elif not keys or zone.per_player:
            hint = Message('write one of "per player", "per suit", "per 1..7", and "per" with an enum')
            self.findings.add(
                zone.named.span, "bad-zone", Message("this does not say what there is one zone for"), hint
            )
        else:
            zone.key_type, zone.keys = kind, keys

    def _type(self, name: tree.TypeName, scope: Scope) -> Type:
        word = name.name.word
        if name.item and word == "list" and not (name.item.item and name.item.item.item):
            return list_of(self._type(name.item, scope))
        if not name.item and (kind := self._type_called(word, scope)):
            return kind
        known = [str(kind) for kind in types.NAMED.values()]
        if name.item and word == "list":
            message = Message("the limit for lists within lists is {limit} deep", limit=limits.LIST_NESTING)
            self.findings.add(name.name.span, "limit", message)
            return UNKNOWN
        hint = Message('a list is written "list of Card"') if name.item or word in ("list", "cards") else None
        self.findings.unknown(
            name.name.span, Message('there is no type "{text}"', text=name.name.span.text), word, known, hint
        )
        return UNKNOWN

    def _type_called(self, word: str, scope: Scope) -> Type | None:
        named = scope.unit.find(TYPES, word)
        return (
            enum_type(named.definition) if named and isinstance(named.definition, tree.Enum) else types.NAMED.get(word)
        )

    def _param(self, param: tree.Param, scope: Scope) -> t.Local:
        """A parameter that is named after a type, such as `card` or `cards`, has that type."""
        word = param.name.word
        kind = self._type(param.type, scope) if param.type else self._type_called(word, scope)
        if kind is None and word.endswith("s") and (item := self._type_called(word[:-1], scope)):
            kind = list_of(item)
        if kind is None:
            hint = Message('as in "{name}: Number" or "{name}: Player"', name=word)
            self.findings.add(
                param.name.span, "wrong-type", Message('the type of "{name}" is not known', name=word), hint
            )
        return self.formulas.local(param.name, kind or UNKNOWN)

    # ---- Events

    def event(self, named: Named, span: Span) -> t.Event | None:
        """An event with its parameters. Its body is checked later, as steps may call each other."""
        if named not in self._events and self._begin(named, span):
            definition, scope = named.definition, Scope(named.unit, named, (t.ME,))
            event = t.Event(named.name, named.kind, named.span, (), named)
            self._check_builtin_shadow(named)
            if isinstance(definition, tree.Action):
                event.params, event.domains, event.several = self.blocks.arguments(definition.params, scope)
            elif isinstance(definition, tree.Step):
                event.params = tuple(self._param(param, scope) for param in definition.params)
            self._under_way.pop()
            self._events[named] = event
            self._check_params(event, named)
        return self._events.get(named)

    def _check_params(self, event: t.Event, named: Named) -> None:
        def signature(params: Sequence[t.Local]) -> str:
            return f"{event.name}({', '.join(f'{param.name}: {param.type}' for param in params)})"

        old = self.event(named.previous, named.span) if named.previous else None
        if len({param.name for param in event.params}) < len(event.params):
            self.findings.add(named.span, "duplicate-name", Message("two parameters have the same name"))
        elif old and signature(old.params) != signature(event.params):
            message = Message(
                "other rules hook this as {signature}, so it must keep those parameters",
                signature=signature(old.params),
            )
            self.findings.add(named.span, "cannot-change", message, also=(old.span, Message("replaced here")))
        elif event.params and named.name in ("turn", "round", "game") and named.unit.role != "house":
            self.findings.add(named.span, "wrong-arguments", Message('"{name}" takes no parameters', name=named.name))

    def _finish(self, named: Named) -> None:
        """Check the parts of a definition that nothing else depends on: bodies, clauses and sentences."""
        definition, scope = named.definition, Scope(named.unit, named)
        if isinstance(definition, Constant):
            return
        wording = Scope(named.reworded_by) if named.reworded_by else scope
        sentence = self.sentence(definition.sentence, wording) if definition.sentence else None
        if isinstance(definition, tree.Rule):
            self.rules.append(rule := t.Rule(named, sentence or t.Phrase(named.span, "", {})))
            if not sentence and any(
                each.verb in ("forbid", "offer") or each.out_of_turn for each in definition.clauses
            ):
                hint = Message('write it after the name: rule {name} "What players must know.":', name=named.name)
                self.findings.add(
                    named.span, "syntax", Message("this rule needs a sentence, for a refusal to quote"), hint
                )
            for clause in definition.clauses:
                for name in clause.events:
                    self.clauses.check(clause, name, rule, scope)
        elif isinstance(definition, tree.Advice):
            self._advisers.check(named, definition)
        elif isinstance(definition, tree.Step | tree.Action) and (event := self._events.get(named)):
            self.events.append(event)
            self.note_scope(definition.span, inner := scope.plus(t.ME, *event.params))
            event.sentence, event.body = sentence, self.blocks.check(definition.body, inner)
            if teller := _teller(named, [param.name for param in event.params]):
                told, unit = self.log_lines.current(*teller)
                event.told = self.sentence(told, inner._replace(unit=unit))
            versions = [each.definition for each in named.versions()]
            event.is_grave = any(isinstance(each, tree.Action) and each.is_grave for each in versions)
            event.labels = [*self._displays.labels(named)]
            if isinstance(definition, tree.Action) and definition.anytime:
                event.clauses.append(t.Clause(named.span, "offer", None, event, t.Const(FLAG, named.span, True)))
        elif value := self.values.get(named):
            value.sentence = sentence
            if isinstance(value, t.Zone) and isinstance(definition, tree.Zone) and definition.seen_if:
                value.seen_if = self.clauses.for_viewer(definition.seen_if, value, scope)
            if isinstance(value, t.Zone) and isinstance(definition, tree.Zone) and definition.order:
                self.note_scope(definition.order.span, inner := scope.plus(t.SORTED_CARD))
                value.order = self.formulas.ordered(self.formulas.check(definition.order, inner))
                if value.order.live:
                    self._constant(value.order, Message("the order of a zone"))
            if isinstance(value, t.Let):
                self._displays.let(value)

    # ---- Sentences

    def phrase(self, string: tree.String, scope: Scope) -> t.Phrase:
        """A sentence whose blanks are values, or else the words of actions."""
        blanks, own = dict[str, t.Expr | str](), scope
        for formula in _FORMULA_IN_BRACES.finditer(string.span.text):
            span = Span(string.span.source, *(string.span.start + end for end in formula.span()))
            hint = Message('give it a name with "let", and put that name here')
            self.findings.add(span, "syntax", Message("only a name can stand between braces in a sentence"), hint)
        for blank in BLANK.finditer(string.span.text):
            word, start = blank[1].lower(), string.span.start
            is_private = own.written_in and word.startswith("_") and not own.unit.find(VALUES, word)
            scope = own._replace(unit=own.written_in) if own.written_in and is_private else own
            name = tree.Name(Span(string.span.source, start + blank.start(1), start + blank.end(1)), word)
            action = scope.unit.find(EVENTS, word)
            value = scope.unit.find(VALUES, word)
            if action and action.kind == "action" and not scope.find(word) and (not value or value.kind == "zone"):
                self.refer(name.span, action)
                blanks[word] = action.spoken
            else:
                may_be_owned = value and value.kind == "let" and not scope.find("me")  # a replacement can make it so
                blanks[word] = self.formulas.check(
                    name, scope.plus(*[t.ME][: bool(may_be_owned)])._replace(within=None)
                )
        return t.Phrase(string.span, string.text, blanks)

    def _as_it_was(self, blank: t.Expr) -> t.Expr | None:
        named = blank.value.named if isinstance(blank, t.Read) else None
        while named := named and named.previous:
            old = self.value(named, blank.span)
            if isinstance(old, t.Let | t.Option) and not getattr(old, "params", None) and old.body.constant:
                return old.body
        return None

    def sentence(self, string: tree.String, scope: Scope) -> t.Phrase:
        """A sentence that can be printed before play, but for any blanks that are an action's own arguments.

        A value that a later file has made change in play is given as it was before, or failing that by its name.
        """
        phrase, own = self.phrase(string, scope), (scope.unit, *scope.unit.inherits)
        for word, blank in phrase.blanks.items():
            if isinstance(blank, str | t.Use) or blank.constant:
                continue
            read = [part.value.named for part in parts(blank) if isinstance(part, t.Read)]
            if any(named.previous and named.unit not in own for named in read):
                phrase.blanks[word] = self._as_it_was(blank) or word.replace("_", " ").strip()
            else:
                hint = Message('to tell of what changes in play, write say("...") in a step, an action or a clause')
                message = Message("this sentence is settled before play, so it cannot read this")
                phrase.blanks[word] = self.formulas.fail(blank.span, "not-constant", message, hint)
        return phrase


def _teller(named: Named, params: list[str]) -> tuple[tree.String, Unit] | None:
    """An action's `told`, and the file that it is in. A replacement with none has that of what it replaces."""
    for version in named.versions():
        action = version.definition
        if isinstance(action, tree.Action) and action.told and [each.name.word for each in action.params] == params:
            return action.told, version.unit
    return None
