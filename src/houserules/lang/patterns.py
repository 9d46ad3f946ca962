"""Checking patterns: the `of 7` of a clause, and the keys of a table."""

from collections.abc import Sequence

from houserules.builtins import cards, lists
from houserules.lang import tree
from houserules.lang.fitting import agree, as_list
from houserules.lang.formulas import Formulas
from houserules.lang.names import VALUES
from houserules.lang.scope import Scope
from houserules.lang.typed import ME, Apply, Choose, Const, Each, Expr, Items, Local, Or, Use
from houserules.model.message import Message, any_of, lines
from houserules.model.types import CARD, CARDS, FLAG, NUMBER, PLACE, RANK, SUIT, UNKNOWN, list_of

_LONGEST_TABLE = 100


class Patterns:
    def __init__(self, formulas: Formulas) -> None:
        self.formulas = formulas

    def matches(self, subject: Expr, pattern: Expr) -> Expr:
        """Whether a value is the pattern, or one of a list of them. A card is also its rank and its suit."""
        span, kind = pattern.span, pattern.type.innermost
        if subject.type == PLACE:
            subject = self.formulas.fit(subject, CARD)
        if subject.type == CARD and kind in (RANK, NUMBER, SUIT):
            part = cards.SUIT_OF if kind == SUIT else cards.RANK_OF
            subject = Apply(SUIT if kind == SUIT else RANK, span, part, [subject])
        if as_list(pattern):
            return self.formulas.membership(subject, pattern, span)
        return self.formulas.compare("==", subject, pattern, span)

    def any_matches(self, params: Sequence[Local], formula: tree.Formula, scope: Scope, event: str) -> Expr:
        """Whether any of an event's cards is the pattern."""
        span = formula.span
        parts = formula.items if isinstance(formula, tree.Items) else (formula,)
        patterns = [self.formulas.check(part, scope) for part in parts]
        if patterns and (agreed := agree(patterns)) and len(parts) > 1 and not agreed[0].type.item:
            patterns = [Items(list_of(agreed[0].type), span, agreed)]
        tests: list[Expr] = []
        for param in params:
            if param.type in (CARD, PLACE):
                tests += [self.matches(Use(span, param), pattern) for pattern in patterns]
            elif param.type == CARDS:
                local = Local("card", CARD)
                test = Or(FLAG, span, [self.matches(Use(span, local), pattern) for pattern in patterns])
                each = Each(span, local, [Use(span, param), Const(FLAG, span, True), test])
                tests.append(Apply(FLAG, span, lists.ANY_OF, [each]))
        if not tests and not any(param.type.innermost == UNKNOWN for param in params):
            return self.formulas.fail(
                span,
                "wrong-type",
                Message('"{event}" has no cards for "of" to look at', event=event),
                self._where_cards_are(formula, scope),
            )
        return Or(FLAG, span, tests)

    def _where_cards_are(self, pattern: tree.Formula, scope: Scope) -> Message:
        context, unit = self.formulas.context, scope.unit
        events = context.visible_events(scope)
        names = [event.name for event in events if any(each.type in (CARD, CARDS, PLACE) for each in event.params)]
        hints = [Message('use "if" instead')]
        hints += [Message("or name an event that has cards: {names}", names=any_of(names))] if names else []
        zones = (context.value(named, named.span) for named in unit.visible(VALUES) if named.kind == "zone")
        if own := next((zone for zone in zones if zone and zone.per_player), None):
            clause = f"after {own.name} grows of {pattern.span.text}"
            hints += [Message('for cards that come to a player, write "{clause}"', clause=clause)]
        return lines(*hints)

    def table(self, table: tree.Lookup, scope: Scope) -> Expr:
        """A table, as a choice by the first row that its let's parameter matches."""
        params = [local for local in scope.locals if local is not ME]
        if len(params) != 1:
            hint = Message("as in: let points(card) = {as: 11, 3: 10, else: 0}")
            return self.formulas.fail(
                table.span, "wrong-arguments", Message("a table needs exactly one parameter to look up"), hint
            )
        if len(table.rows) > _LONGEST_TABLE:
            return self.formulas.fail(
                table.span, "limit", Message("the limit for a table is {limit} rows", limit=_LONGEST_TABLE)
            )
        if any(key is None for key, _ in table.rows[:-1]):
            return self.formulas.fail(table.span, "syntax", Message('"else" must be the last row of a table'))
        values = self.formulas.agree(
            [self.formulas.check(value, scope) for _, value in table.rows], Message("the values of a table")
        )
        args: list[Expr] = []
        for (key, _), value in zip(table.rows, values, strict=True):
            args += (
                [self.matches(Use(table.span, params[0]), self.formulas.check(key, scope)), value] if key else [value]
            )
        if len(args) % 2 == 0:
            args.append(Apply(values[0].type, table.span, lists.NO_ROW))
        return Choose(values[0].type, table.span, args)
