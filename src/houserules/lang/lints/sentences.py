"""House rules whose sentences and clauses do not go together: there is only the one, or only the other."""

from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import RULES, Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, lines

# Lines that change no game by themselves. Any other may be what a rule's sentence tells of.
_INERT = tree.Rule | tree.String | tree.Conflicts | tree.Advice | tree.Option | tree.Let | tree.Step | tree.Enum


def lone_sentences(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    if unit.role != "house" or not all(isinstance(line, _INERT) for line in unit.file.declarations):
        return
    written = [line for line in unit.file.declarations if isinstance(line, tree.Rule)]
    for rule in written:
        shadows = unit.inherited(RULES, rule.name.word)  # that has a warning of its own
        if not (rule.clauses or rule.custom or shadows):
            problem = Message(
                'nothing enforces the rule "{name}": its sentence is only for people', name=rule.name.word
            )
            hint = lines(
                Message('end this line with ":", and say under it when the rule acts and what it does, as in:'),
                "  before round: dealer.score += 1",
                Message('"houserules show {game}" lists the events and the steps', game=rules.name),
                Message('if the players keep this rule by themselves, end the line with ", custom"'),
            )
            yield Diagnostic(rule.name.span, "unenforced", problem, hint, "warning")
    if not (unit.about or any(rule.sentence for rule in written)):
        yield from _untold(rules, unit)


def _untold(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """One that only keeps count needs no sentence."""
    for rule in (each for each in rules.rules if each.named.unit is unit):
        if any(isinstance(line, t.Run | t.Do) for clause in rule.clauses for line in t.statements(clause.body)):
            problem = Message(
                'the rule "{name}" has no sentence, so the rule sheet gives only its name', name=rule.name
            )
            hint = Message('write it after the name: rule {name} "What players must know.":', name=rule.name)
            yield Diagnostic(rule.named.span, "no-sentence", problem, hint, "note")
