"""Checking formulas: binding their names and working out their types."""

from collections.abc import Sequence

from houserules import builtins
from houserules.builtins import BUILTINS, Builtin, cards, lists, numbers, seats
from houserules.lang import tree
from houserules.lang.context import Context
from houserules.lang.fitting import agree, as_faces, as_list, describe, fit, match, remedy
from houserules.lang.hints.mend import Mend, write
from houserules.lang.hints.misfits import by_rank, one_of_several, unquoted
from houserules.lang.hints.saying import blanks_in_reach, is_blank
from houserules.lang.hints.spreadsheet import mend_for_function
from houserules.lang.hints.synonyms import synonym
from houserules.lang.names import EVENTS, RESERVED, RULES, TYPES, VALUES, Constant, Named
from houserules.lang.scope import Scope
from houserules.lang.typed import (
    ME,
    And,
    Apply,
    Can,
    Choose,
    Const,
    Each,
    Expr,
    Items,
    Let,
    Local,
    LoneCard,
    Not,
    Or,
    Read,
    Use,
    Zone,
)
from houserules.model import limits
from houserules.model.message import Message, all_of, lines
from houserules.model.source import Span
from houserules.model.types import CARD, FLAG, NONE, NUMBER, PLAYER, RANK, SUIT, TEXT, UNKNOWN, ZONE, Type, list_of

_WORDS = {"yes": (FLAG, True), "no": (FLAG, False), "none": (NONE, None)}


class Formulas:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.findings = context.findings
        self._depth = 0
        self._nested: dict[Expr, tuple[Expr, int]] = {}  # for a list of several `for`: it as lists within lists
        self._namesakes: dict[Expr, tuple[tree.Name, Scope]] = {}  # values that have the name of an enum

    def check(self, formula: tree.Formula, scope: Scope) -> Expr:
        if self.findings.are_enough:
            return _unknown(formula.span)
        self._depth += 1
        expr = self._dispatch(formula, scope) if self._depth <= limits.FORMULA_DEPTH else None
        self._depth -= 1
        if expr is None or expr.depth > limits.FORMULA_DEPTH:
            message = Message(
                "this formula, with the lets that it reads, is deeper than the limit of {limit}",
                limit=limits.FORMULA_DEPTH,
            )
            return self.fail(formula.span, "limit", message)
        if expr.type.depth > limits.LIST_NESTING:
            return self.fail(
                formula.span,
                "limit",
                Message("the limit for lists within lists is {limit} deep", limit=limits.LIST_NESTING),
            )
        return expr

    def expect(self, formula: tree.Formula, scope: Scope, wanted: Type) -> Expr:
        return self.fit(self.check(formula, scope), wanted)

    def fit(self, expr: Expr, wanted: Type) -> Expr:
        if fitted := fit(expr, wanted) or fit(self._as_enum(expr), wanted):
            return fitted
        message = Message("this is {kind}, where {other} is needed", kind=describe(expr.type), other=describe(wanted))
        if mend := unquoted(expr, self.context.deck):
            return self.mended(mend, "wrong-type", message)
        return self.fail(expr.span, "wrong-type", message, remedy(expr.type, wanted))

    def listed(self, formula: tree.Formula, scope: Scope) -> tuple[Expr, Type]:
        """A formula that must be a list, and the type of its items."""
        expr = self.members(formula, scope) or self.check(formula, scope)
        found = as_list(expr)
        if found is None or found.type.item is None:
            hint = Message('a run of numbers is written "1..5"') if expr.type == NUMBER else None
            message = Message("this is {kind}, where a list or a zone is needed", kind=describe(expr.type))
            return self.fail(expr.span, "wrong-type", message, hint), UNKNOWN
        return found, found.type.item

    def fail(self, span: Span, code: str, message: Message, hint: Message | None = None) -> Expr:
        self.findings.add(span, code, message, hint)
        return _unknown(span)

    def mended(self, mend: Mend, code: str, message: Message) -> Expr:
        self.findings.extend([mend.error(code, message)])
        return _unknown(mend.span)

    def local(self, name: tree.Name, kind: Type) -> Local:
        if name.word in RESERVED:
            self.findings.add(
                name.span,
                "reserved-word",
                Message('"{name}" is a word of the language', name=name.word),
                Message("choose another"),
            )
        local = Local(name.word, kind, name.span)
        self.context.refer(name.span, local)
        return local

    def _dispatch(self, formula: tree.Formula, scope: Scope) -> Expr:
        match formula:
            case tree.Number():
                return Const(NUMBER, formula.span, formula.value)
            case tree.String():
                return Const(TEXT, formula.span, formula.text)
            case tree.Card():
                return self._card(formula)
            case tree.Name():
                expr = self._name(formula, scope)
                if scope.unit.find(TYPES, formula.word):
                    self._namesakes[expr] = formula, scope
                return expr
            case tree.Call() | tree.Field() if self._is_of_a_spreadsheet(formula, scope):
                return _unknown(formula.span)
            case tree.Field():
                of, args = self.check(formula.of, scope), [self.check(arg, scope) for arg in formula.args or ()]
                return self._field(of, formula.name, formula.span, scope, args)
            case tree.Call():
                return self._call(formula, scope)
            case tree.Items():
                items = self.agree(
                    [self.check(item, scope) for item in formula.items], Message("the items of a list"), RANK
                )
                return Items(list_of(items[0].type if items else NONE), formula.span, items)
            case tree.Each():
                return self._each(formula, scope)
            case tree.Can():
                return self._can(formula, scope)
            case tree.Lookup():
                return self.context.lookup(formula, scope)
            case tree.Operation():
                return self._operation(formula, scope)

    def _is_of_a_spreadsheet(self, call: tree.Call | tree.Field, scope: Scope) -> bool:
        """Reports a call of one of a spreadsheet's functions, unless the game has something of that name."""
        name = call.name if isinstance(call, tree.Call) else call.of
        if not (isinstance(name, tree.Name) and call.args) or ("function", name.word) in BUILTINS:
            return False
        if scope.find(name.word) or scope.unit.find(VALUES, name.word) or scope.unit.is_broken(name.word):
            return False
        if mend := mend_for_function(call, self.context.deck):
            self.mended(
                mend,
                "unknown-name",
                Message('there is no function "{name}"', name=call.span.text.partition("(")[0].strip()),
            )
        return mend is not None

    # ---- Names

    def _card(self, card: tree.Card) -> Expr:
        deck = self.context.deck
        rank_word, suit_word = card.word.split("-")
        rank, suits = deck.read_rank(rank_word), [suit.name for suit in deck.suits]
        if rank is not None and suit_word in suits and not deck.ranks[rank].suitless:
            return Const(CARD, card.span, deck.faces[rank, suits.index(suit_word)])
        hint = (
            None
            if rank is not None or suit_word in suits
            else Message('to subtract, write "{rank_word} - {suit_word}"', rank_word=rank_word, suit_word=suit_word)
        )
        if rank_word.isdigit() and self.context.composition.game.find(VALUES, suit_word) and suit_word not in suits:
            hint = Message('to subtract, write "{rank_word} - {suit_word}"', rank_word=rank_word, suit_word=suit_word)
        if (number := synonym(rank_word)) and number.isdigit() and suit_word in suits:
            message = Message('there is no card "{name}"', name=card.word)
            return self.mended(write(card.span, f"{number}-{suit_word}"), "unknown-name", message)
        known = (deck.name(face) for face in deck.faces.values())
        self.findings.unknown(card.span, Message('there is no card "{name}"', name=card.word), card.word, known, hint)
        return _unknown(card.span)

    def _name(self, name: tree.Name, scope: Scope) -> Expr:
        span = name.span
        if name.word in _WORDS:
            return Const(_WORDS[name.word][0], span, _WORDS[name.word][1])
        if name.word == "me":
            return self._me(span, scope)
        if local := scope.find(name.word):
            self.context.refer(span, local)
            return Use(span, local)
        if named := self._find(name, scope):
            return self._read(named, span, scope)
        for builtin in BUILTINS.get(("value", name.word), ()):
            self.context.refer(span, builtin)
            return Apply(builtin.result or NONE, span, builtin, [self._me(span, scope) for _ in builtin.params])
        if members := self.members(name, scope):
            return members
        if ("function", name.word) in BUILTINS:
            return self.fail(
                span,
                "wrong-arguments",
                Message('"{name}" is a function', name=name.word),
                Message("write {name}(...)", name=name.word),
            )
        known = [*(local.name for local in scope.locals), *builtins.named("value"), *_WORDS]
        return self.missing(name, scope, known)

    def members(self, formula: tree.Formula, scope: Scope) -> Expr | None:
        """An enum's name, as the list of its members."""
        named = scope.unit.find(TYPES, formula.word) if isinstance(formula, tree.Name) else None
        if named:
            self.context.refer(formula.span, named)
        return self._read(named, formula.span, scope) if named else None

    def _as_enum(self, expr: Expr) -> Expr:
        """A name that both a value and an enum have means the enum where the value cannot stand."""
        return (expr in self._namesakes and self.members(*self._namesakes[expr])) or expr

    def _find(self, name: tree.Name, scope: Scope) -> Named | None:
        named = scope.unit.find(VALUES, name.word)
        within = scope.within
        if (
            named
            and within
            and within.previous
            and within.original is named.original
            and within.kind in ("let", "option")
        ):
            named = within.previous  # a replacement that names itself means what it replaces
            self.context.building.add(within.definition.span)
        if named:
            self.context.refer(name.span, named)
        return named

    def is_known(self, name: tree.Name, scope: Scope) -> bool:
        word = name.word
        return bool(
            word in RESERVED or scope.find(word) or scope.unit.find(VALUES, word) or ("value", word) in BUILTINS
        )

    def missing(self, name: tree.Name, scope: Scope, known: Sequence[str], otherwise: Message | None = None) -> Expr:
        unit, word = scope.unit, name.word
        if unit.is_broken(word) or word in unit.needs:
            self.findings.failed = True
            return _unknown(name.span)
        message, hint = Message('there is no "{name}" here', name=word), None
        meant = synonym(word)
        if is_blank(name.span):  # where a constant is of no use
            meant = None if meant in _WORDS or (meant and meant.isdigit()) else meant
            known, otherwise = [each for each in known if each not in _WORDS], blanks_in_reach(scope)
        if meant and not self.context.composition.other_house(word, unit):
            return self.mended(write(name.span, meant), "unknown-name", message)
        if word in ("card", "cards") and scope.find("cards" if word == "card" else "card"):
            hint = (
                Message('this event has "cards": try first(cards) or last(cards)')
                if word == "card"
                else Message('this event has "card"')
            )
        elif other_kind := unit.find(EVENTS, word) or unit.find(RULES, word):
            hint = Message('"{name}" is {kind}, not a value', name=word, kind=other_kind.a_kind)
            if other_kind.kind == "rule":
                hint = Message(
                    '"{name}" is a rule, not a value; a rank that has no name is written as its number', name=word
                )
        elif ("verb", word) in BUILTINS:
            hint = Message('"{name}" gives no value: it goes on a line of its own', name=word)
        elif word.startswith("_") and any(word in other.own[VALUES] for other in unit.inherits):
            hint = Message('a name that starts with "_" is private to its file')
        elif word in ("card", "cards") and not hint:
            hint = _no_card_here(word, scope)
        hint = self.context.composition.other_house(word, unit) or hint
        known = [*known, *(named.name for named in unit.visible(VALUES))]
        if otherwise is None and name.span.text.istitle():
            otherwise = Message('a rule cannot name a person: write "me", "dealer", or a seat, as in "players[1]"')
        where = Message('"houserules show {game}" lists the names that there are', game=unit.game.name)
        self.findings.unknown(name.span, message, word, known, hint, otherwise or where)
        return _unknown(name.span)

    def _me(self, span: Span, scope: Scope) -> Expr:
        if scope.has_me:
            return Use(span, ME)
        return self.fail(
            span,
            "no-player",
            Message("this belongs to a player, and nobody is moving here"),
            Message("say whose it is"),
        )

    def _read(
        self, named: Named, span: Span, scope: Scope, owner: Expr | None = None, args: Sequence[Expr] | None = None
    ) -> Expr:
        if isinstance(constant := named.definition, Constant):
            if constant.type == CARD:
                return LoneCard(span, self.context.deck.faces[constant.value, None], constant.value)
            return Const(constant.type, span, constant.value)
        if named.removed_by:
            also = (named.removed_by.header.span, Message("removed by this house rule"))
            self.findings.add(
                span, "conflict", Message('"{name}" is needed here, but has been removed', name=named.name), also=also
            )
            return _unknown(span)
        value = self.context.value(named, span)
        if value is None:
            return _unknown(span)
        params = [local for local in value.params if local is not ME] if isinstance(value, Let) else []
        fitted = self.arguments(value.name, params, args or (), span)
        if fitted is None:
            return _unknown(span)
        if isinstance(value, Zone) and value.key_type:
            return self._keyed_zone(value, value.key_type, owner, span)
        if owner and not (value.per_player or value.owned):
            return self.fail(
                span,
                "wrong-type",
                Message('"{name}" is shared, not one per player', name=value.name),
                Message('write "{meant}"', meant=value.name),
            )
        if value.per_player and not (owner or scope.has_me) and named.previous and named.unit is not scope.unit:
            message, also = (
                Message('"{name}" cannot belong to a player', name=named.name),
                (span, Message("nobody is moving here, where it is read")),
            )
            self.findings.add(named.span, "no-player", message, also=also)
            return _unknown(span)
        return Read(span, value, [owner or self._me(span, scope), *fitted] if value.per_player else fitted)

    def _keyed_zone(self, zone: Zone, kind: Type, key: Expr | None, span: Span) -> Expr:
        fitted = key and fit(key, kind)
        if not fitted:
            example = "card.suit" if kind == SUIT else (kind.members or zone.keys)[0]
            message = Message('there is one "{name}" for each {other}', name=zone.name, other=kind.name.lower())
            if not kind.members:
                message = (
                    Message('there is one "{name}" for each suit', name=zone.name)
                    if kind == SUIT
                    else Message('there is one "{name}" for each number', name=zone.name)
                )
            return self.fail(
                span,
                "wrong-type",
                message,
                Message('say which, as in "{example}.{name}"', example=example, name=zone.name),
            )
        ends = [Const(NUMBER, span, end) for end in (zone.keys[0], zone.keys[-1])]
        return Read(span, zone, [Apply(NUMBER, span, cards.KEY, [fitted, *ends]) if kind == NUMBER else fitted])

    def _can(self, can: tree.Can, scope: Scope) -> Expr:
        action = self.context.find_event(can.action, scope, "action")
        who, args = self.expect(can.who, scope, PLAYER), [self.check(arg, scope) for arg in can.args or ()]
        fitted = self.arguments(action.name, action.params[: len(args)], args, can.span) if action else None
        if action is None or fitted is None:
            return _unknown(can.span)
        if len(action.params) - action.several < len(args) < len(action.params):
            return self.fail(
                can.span,
                "wrong-arguments",
                Message('give both lists of cards for "{name}", or neither', name=action.name),
            )
        return Can(can.span, action, [who, *fitted])

    def arguments(self, name: str, params: Sequence[Local], args: Sequence[Expr], span: Span) -> list[Expr] | None:
        if len(params) == len(args):
            return [self.fit(arg, param.type) for arg, param in zip(args, params, strict=True)]
        usage = f"{name}({', '.join(f'{param.name}: {param.type}' for param in params)})"
        message = Message(
            '"{name}" takes {wanted} arguments, not {given}', name=name, wanted=len(params), given=len(args)
        )
        if len(params) == 1:
            message = Message('"{name}" takes 1 argument, not {given}', name=name, given=len(args))
        self.findings.add(span, "wrong-arguments", message, Message("it is {usage}", usage=usage))
        return None

    def _field(self, of: Expr, name: tree.Name, span: Span, scope: Scope, args: Sequence[Expr]) -> Expr:
        if of.type.innermost == UNKNOWN:
            return _unknown(span)
        is_keyed = getattr(getattr(scope.unit.find(VALUES, name.word), "definition", None), "per", None)
        named = self._find(name, scope) if of.type == PLAYER or (is_keyed and not of.type.item) else None
        forms = sorted(BUILTINS.get(("field", name.word), ()), key=lambda form: form.params[0][1] != of.type)
        if named and not (forms and named.kind not in ("var", "zone", "let")):
            return self._read(named, span, scope, of, args)
        if of.type == PLAYER and name.word == "rivals" and not args:
            self.context.refer(name.span, seats.RIVALS)
            return Apply(seats.RIVALS.result or UNKNOWN, span, seats.RIVALS, [of])
        for builtin in () if args else forms:
            if found := match(builtin, [of]):
                self.context.refer(name.span, builtin)
                return Apply(found[1], span, builtin, found[0])
        if as_list(of) and ("function", name.word) in BUILTINS and not (forms or scope.unit.find(VALUES, name.word)):
            return self.fail(
                name.span,
                "unknown-name",
                Message('"{name}" is a function', name=name.word),
                Message("write {name}({text})", name=name.word, text=of.span.text),
            )
        if (source := as_list(of)) and source.type.item:  # `players.hand` is each player's hand
            local = Local("item", source.type.item)
            item = self._field(Use(of.span, local), name, span, scope, args)
            return Each(span, local, [source, Const(FLAG, span, True), item])
        if scope.unit.is_broken(name.word) or name.word in scope.unit.needs:
            return self.missing(name, scope, ())
        known = [word for word in builtins.named("field") if any(match(form, [of]) for form in BUILTINS["field", word])]
        if of.type == PLAYER:
            known += [each.name for each in scope.unit.visible(VALUES) if getattr(each.definition, "per_player", True)]
        hint = Message("a card's number is its rank") if of.type == CARD and name.word in ("number", "value") else None
        hint = hint or self.context.composition.other_house(name.word, scope.unit)
        self.findings.unknown(
            name.span, Message('{kind} has no "{name}"', kind=describe(of.type), name=name.word), name.word, known, hint
        )
        return _unknown(span)

    def _call(self, call: tree.Call, scope: Scope) -> Expr:
        name, args = call.name, [self.check(arg, scope) for arg in call.args]
        named = scope.unit.find(VALUES, name.word)
        forms = BUILTINS.get(("function", name.word))
        if named and not (forms and not getattr(named.definition, "params", None)):
            return self._read(self._find(name, scope) or named, call.span, scope, args=args)
        if not forms:
            return self.missing(name, scope, builtins.named("function"))
        if forms[0] is lists.RANDOM and not scope.in_step:
            hint = Message("keep its result in a var, in a step")
            return self.fail(call.span, "impure", Message("a rule's condition or a let cannot use chance"), hint)
        if forms[0] in (lists.ALL, lists.ANY_OF) and len(args) == 1 and args[0] in self._nested:
            return _each_level(forms[0], *self._nested[args[0]])
        return self.apply(forms, args, call.span, name.span)

    def apply(self, forms: Sequence[Builtin], args: Sequence[Expr], span: Span, name: Span | None = None) -> Expr:
        """The first form of a built-in that the arguments fit."""
        if any(arg.type.innermost == UNKNOWN for arg in args):
            return _unknown(span)
        for builtin in forms:
            if found := match(builtin, args):
                if name:
                    self.context.refer(name, builtin)
                return Apply(found[1], span, builtin, found[0])
        for index in reversed(range(len(args))):
            if args[index] in self._namesakes and not args[index].type.item:
                return self.apply(forms, [*args[:index], self._as_enum(args[index]), *args[index + 1 :]], span, name)
        given = all_of(describe(arg.type) for arg in args) if args else Message("nothing")
        takes = [all_of(describe(kind) for _, kind in form.params) for form in forms]
        hint = lines(
            *(
                Message("it takes {form}", form=form) if not index else Message("or {form}", form=form)
                for index, form in enumerate(takes)
            )
        )
        wanted = [kind.innermost for form in forms for _, kind in form.params]
        if ZONE in wanted and any(arg.type == PLAYER for arg in args):
            hint = lines(hint, Message('for a player\'s cards, name the zone, as in "next_player.hand"'))
        elif forms[0].kind == "operator" and [bool(as_list(arg)) for arg in args] == [True, False]:
            hint = lines(hint, Message("for a list of one item, write [{text}]", text=args[1].span.text))
        code = "wrong-type" if any(len(form.params) == len(args) for form in forms) else "wrong-arguments"
        message = Message('"{name}" cannot take {given}', name=forms[0].name, given=given)
        if forms[0].kind == "function" and (mend := by_rank(forms, args)):
            return self.mended(mend._replace(hint=lines(hint, mend.hint)), code, message)
        return self.fail(span, code, message, hint)

    # ---- Lists and operators

    def _each(self, each: tree.Each, scope: Scope) -> Expr:
        span, loops = each.span, []
        for loop in each.loops:
            source, item_type = self.listed(loop.source, scope)
            scope = scope.plus(local := self.local(loop.name, item_type))
            self.context.note_scope(span, scope)
            condition = self.expect(loop.condition, scope, FLAG) if loop.condition else Const(FLAG, span, True)
            loops.append((local, source, condition))
        key = [self.ordered(self.check(each.key, scope))] if each.key else []
        item = self.check(each.body, scope)
        if len(loops) == 1:
            return Each(span, local, [source, condition, item, *key])
        # Several `for` make lists within lists, which are then joined. To be sorted, each item goes with its key.
        row = Items(list_of(item.type), span, [*key, item]) if key else item
        flat = nested = Each(span, local, [source, condition, row])
        joined: Expr = flat
        for local, source, condition in reversed(loops[:-1]):
            nested = Each(span, local, [source, condition, nested])
            joined = Apply(flat.type, span, lists.COMBINED, [Each(span, local, [source, condition, joined])])
        if not key:
            self._nested |= {joined: (nested, len(loops))} if item.type == FLAG else {}
            return joined
        pair = Use(span, Local("row", row.type))
        parts = Apply(item.type, span, lists.LAST, [pair]), Apply(key[0].type, span, lists.FIRST, [pair])
        return Each(span, pair.local, [joined, Const(FLAG, span, True), *parts])

    def ordered(self, expr: Expr) -> Expr:
        """A formula whose values come in an order. Lists do, by the first item in which they differ."""
        kind = expr.type.item or expr.type
        return expr if kind.members or kind == SUIT else self.fit(expr, list_of(NUMBER) if expr.type.item else NUMBER)

    def agree(self, exprs: Sequence[Expr], what: Message, rather: Type = NUMBER) -> list[Expr]:
        agreed = agree(exprs, rather) if exprs else []
        if agreed is None:
            odd = next((expr for expr in exprs if not agree([exprs[0], expr])), exprs[-1])
            message = Message(
                "{what} must be of one type: this is {given}, not {wanted}",
                what=what,
                given=describe(odd.type),
                wanted=describe(exprs[0].type),
            )
            return [self.fail(odd.span, "wrong-type", message, remedy(exprs[0].type, odd.type))] * len(exprs)
        return agreed

    def _operation(self, operation: tree.Operation, scope: Scope) -> Expr:
        span, sign = operation.span, operation.sign
        args = []
        for arg in operation.args:  # not a comprehension, which would cost a Python frame for each level
            args.append(self.check(arg, scope))
        if sign == "or" and (mend := one_of_several(operation, args)):
            return self.mended(mend, "wrong-type", Message('each side of "or" must be a whole condition'))
        if sign in ("and", "or", "not"):
            return {"and": And, "or": Or, "not": Not}[sign](FLAG, span, [self.fit(arg, FLAG) for arg in args])
        if sign == "if":
            then, otherwise = self.agree(args[1:], Message('the two sides of "else"'))
            return Choose(then.type, span, [self.fit(args[0], FLAG), then, otherwise])
        if sign == "in":
            return self.membership(args[0], args[1], span)
        if sign in numbers.COMPARISONS:
            return self.compare(sign, args[0], args[1], span)
        return self.apply(BUILTINS["operator", sign], args, span)

    def compare(self, sign: str, left: Expr, right: Expr, span: Span) -> Expr:
        sides = agree([left, right])
        if sides is None:
            message = Message(
                "{kind} cannot be compared with {other}", kind=describe(left.type), other=describe(right.type)
            )
            if mend := unquoted(left, self.context.deck) or unquoted(right, self.context.deck):
                return self.mended(mend, "wrong-type", message)
            return self.fail(span, "wrong-type", message, remedy(left.type, right.type))
        if sign not in ("==", "!="):
            sides = [self.ordered(side) for side in sides]
        return Apply(FLAG, span, numbers.COMPARISONS[sign], [as_faces(side) for side in sides])

    def membership(self, item: Expr, among: Expr, span: Span) -> Expr:
        items = as_list(among) or as_list(self._as_enum(among))
        if UNKNOWN in (item.type, among.type.innermost):
            return _unknown(span)
        if items is None or items.type.item is None:
            return self.fail(
                among.span, "wrong-type", Message("this is {kind}, where a list is needed", kind=describe(among.type))
            )
        found = match(lists.IN, [item, items])
        if found is None:
            message = Message("{kind} cannot be in {other}", kind=describe(item.type), other=describe(items.type))
            return self.fail(span, "wrong-type", message, remedy(item.type, items.type.item))
        if isinstance(among, Apply) and among.builtin is lists.RANGE:  # only one that is written here tests bounds
            return Apply(FLAG, span, numbers.WITHIN, [found[0][0], *among.args])
        return Apply(FLAG, span, lists.IN, [as_faces(side) for side in found[0]])


def _no_card_here(word: str, scope: Scope) -> Message:
    if scope.is_sight:
        return Message('this says who sees the whole zone; to let all see one card, use "turn_face_up(card)" in a rule')
    return Message(
        'only an event or a let with that parameter has "{name}"; the card on a pile is top(ZONE)', name=word
    )


def _each_level(builtin: Builtin, nested: Expr, levels: int) -> Expr:
    """`any` or `all` of a list with several `for`, as one of them inside another, so that it can stop early."""
    if levels > 1:
        inner = _each_level(builtin, nested.args[2], levels - 1)
        nested = nested.with_args([*nested.args[:2], inner]).with_type(list_of(FLAG))
    return Apply(FLAG, nested.span, builtin, [nested])


def _unknown(span: Span) -> Expr:
    return Const(UNKNOWN, span, None)
