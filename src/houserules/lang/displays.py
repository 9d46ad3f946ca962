"""Checking what a rule file asks a table to draw. None of it changes play."""

from collections.abc import Callable, Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.clauses import Clauses
from houserules.lang.formulas import Formulas
from houserules.lang.names import VALUES, Named, Unit
from houserules.lang.scope import Scope
from houserules.model.message import Message
from houserules.model.types import CARDS, FLAG, NUMBER, UNKNOWN, list_of


class Displays:
    def __init__(
        self, clauses: Clauses, formulas: Formulas, sentence: Callable[[tree.String, Scope], t.Phrase]
    ) -> None:
        self._clauses = clauses
        self._formulas = formulas
        self._context = formulas.context
        self._sentence = sentence

    def let(self, let: t.Let) -> None:
        """A replacement is shown as what it replaces was, unless it says how."""
        for named in let.named.versions():
            if isinstance(named.definition, tree.Let) and (display := named.definition.display):
                if problem := _misfit(let, display):
                    self._context.findings.add(display.span, "wrong-arguments", *problem)
                let.label, let.shown_at = self._sentence(display.label, scope := Scope(named.unit)), display.at
                let.shown_if = self._clauses.for_viewer(display.condition, let, scope) if display.condition else None
                return

    def labels(self, action: Named) -> Iterator[tuple[str, t.Expr]]:
        """The words that an action goes by only while some condition holds."""
        labels, unit = action.labels
        for label in labels:
            if not label.word.text.strip():
                self._context.findings.add(label.span, "syntax", Message("a move cannot be called nothing"))
            if label.condition:
                self._context.note_scope(label.span, scope := Scope(unit).plus(t.ME))
                yield label.word.text, self._formulas.expect(label.condition, scope, FLAG)

    def summaries(self, line: tree.Summaries, unit: Unit) -> t.Summaries:
        zones = []
        for name in line.zones:
            named = unit.find(VALUES, name.word)
            zone = self._context.value(named, name.span) if named and named.kind == "zone" else None
            if named and isinstance(zone, t.Zone) and zone.per_player:
                self._context.refer(name.span, named)
                zones.append(zone)
            elif not unit.is_broken(name.word):
                message = Message('"{name}" is not a zone that each player has', name=name.word)
                self._context.findings.add(name.span, "wrong-type", message, Message("as in: summaries show hand"))
        self._context.note_scope(line.span, scope := Scope(unit).plus(t.ME, t.SORTED_CARD))
        return t.Summaries(zones, self._formulas.expect(line.worth, scope, NUMBER) if line.worth else None)


def _misfit(let: t.Let, display: tree.Display) -> tuple[Message, Message | None] | None:
    """Why a let cannot be shown so, and a hint."""
    params = [param.type for param in let.params if param is not t.ME]
    if not display.at:
        hint = Message('to show it for the cards that are being chosen, add "while picking"')
        problem = Message("a let with parameters has no one value to show")
        return (problem, hint if params == [CARDS] else None) if params else None
    if params != [CARDS]:
        return Message("to be shown for some cards, a let takes just those"), Message("as in: let total(cards) = ...")
    if display.at == "hands" and let.type not in (list_of(CARDS), UNKNOWN):
        return Message("to be shown in hands, a let gives groups: a list of lists of cards"), None
    return None
