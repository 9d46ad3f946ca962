"""Checking advice: weights for bots, which are no part of the rules."""

import re
from copy import copy

from houserules.builtins import cards, numbers
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import RESERVED, VALUES, Named, Unit
from houserules.lang.parser import plain
from houserules.lang.patterns import Patterns
from houserules.lang.scope import Scope
from houserules.model.limits import ADVICE_WEIGHT
from houserules.model.message import Message
from houserules.model.types import FLAG, NUMBER


class Advisers:
    def __init__(self, patterns: Patterns) -> None:
        self.patterns, self.formulas = patterns, patterns.formulas
        self.context, self.findings = self.formulas.context, self.formulas.findings

    def check(self, named: Named, advice: tree.Advice) -> None:
        if _is_stranded(advice, named.unit):
            return
        unit = self._with_lets(advice, named.unit)
        for tip in advice.tips:
            for name in tip.actions:
                if event := self.context.find_event(name, Scope(unit), "action"):
                    self.context.note_scope(tip.span, scope := Scope(unit, named).plus(t.ME, *event.params))
                    event.advice.append(self._weight(tip, event, scope))

    def finish(self) -> None:
        """What a player remembers is the engine's own affair, so no rule may hang on it."""
        blocks = [line.span for unit in self.context.composition.units for line in _advice_in(unit)]
        for span, target in self.context.references.items():
            if target is cards.KNOWS and not any(block.holds(span) for block in blocks):
                self.findings.add(span, "syntax", Message('only "advice" can ask what a player knows'))

    def _with_lets(self, advice: tree.Advice, outer: Unit) -> Unit:
        """The file as the advice sees it: with its own lets, which nothing else can name."""
        unit, own = copy(outer), dict[str, Named]()
        for let in advice.lets:
            if (name := let.name).word in RESERVED:
                self.findings.add(
                    name.span, "reserved-word", Message('"{name}" is a word of the language', name=name.word)
                )
            elif first := own.get(name.word):
                also = first.span, Message("first here")
                self.findings.add(
                    name.span, "duplicate-name", Message('"{name}" is defined twice', name=name.word), also=also
                )
            else:
                own[name.word] = Named(let, unit)
        unit.own = {**outer.own, VALUES: {**outer.own[VALUES], **own}}
        for named in own.values():
            self.context.refer(named.span, named)
            self.context.value(named, named.span)
        return unit

    def _weight(self, tip: tree.Tip, event: t.Event, scope: Scope) -> t.Expr:
        span = tip.span
        tests = [self.patterns.any_matches(event.params, tip.cards, scope, event.name)] if tip.cards else []
        tests += [self.formulas.expect(tip.condition, scope, FLAG)] if tip.condition else []
        weight = self.formulas.expect(tip.weight, scope, NUMBER) if tip.weight else t.Const(NUMBER, span, ADVICE_WEIGHT)
        nothing = t.Const(NUMBER, span, 0)
        weight = t.Apply(NUMBER, span, numbers.SUBTRACT, [nothing, weight]) if tip.against else weight
        return t.Choose(NUMBER, span, [t.And(FLAG, span, tests), weight, nothing])


def _advice_in(unit: Unit) -> list[tree.Advice]:
    lines = (line.definition if isinstance(line, tree.Replace) else line for line in unit.file.declarations)
    return [line for line in lines if isinstance(line, tree.Advice)]


def _is_stranded(advice: tree.Advice, unit: Unit) -> bool:
    """Whether a later file has removed a value that it reads. Then it is about another game, and is dropped."""
    words = {*re.findall(r"\w+", re.sub("#.*", "", plain(advice.span.text)))} - {let.name.word for let in advice.lets}
    removers = {named.removed_by for word in words if (named := unit.find(VALUES, word))}
    return not removers <= {None, unit, *unit.inherits}
