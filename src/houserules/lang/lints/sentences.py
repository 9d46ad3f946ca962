"""Sentences that will not be printed as was meant, and house rules that have only sentences, or only clauses."""

import re
from collections.abc import Iterator

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import RULES, Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, lines
from houserules.model.source import Span
from houserules.model.text import BLANK

# Lines that change no game by themselves. Any other may be what a rule's sentence tells of.
_INERT = tree.Rule | tree.String | tree.Conflicts | tree.Advice | tree.Option | tree.Let | tree.Step | tree.Enum

# Two forms of a word with the wrong sign between them, or in the wrong brackets.
_FORM = r'(?:[^][(){}|/"\n]|\{\w+\})+'
_NEARLY_PLURAL = re.compile(rf"\[({_FORM})/({_FORM})\]|\(({_FORM})\|({_FORM})\)|\{{({_FORM})\|({_FORM})\}}")
_NO_PLURAL = re.compile(r"\W*(and/or|y/o|yes/no|y/n|s[ií]/no|[\d\s/]+|\{\w+\} */ *(\{\w+\}|\d+))\W*", re.IGNORECASE)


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


def miswritten_plurals(unit: Unit) -> Iterator[Diagnostic]:
    """In a sentence with no blank there is nothing for a plural to go by, so its brackets are only text."""
    for string in sorted(_strings(unit.file), key=lambda each: each.span.start):
        for match in _NEARLY_PLURAL.finditer(string.span.text) if BLANK.search(string.text) else ():
            if not _NO_PLURAL.fullmatch(match[0]):
                span = Span(string.span.source, *(string.span.start + end for end in match.span()))
                fix = f"[{'|'.join(form.strip() for form in match.groups() if form)}]"
                problem = Message("this is printed as it stands, brackets and all")
                hint = Message('for a word\'s forms for one and for many, write "{meant}"', meant=fix)
                yield Diagnostic(span, "not-plural", problem, hint, "warning", fix=fix)


def _strings(file: tree.File) -> Iterator[tree.String]:
    """All but the old line of a `reword say`, which is another file's."""
    waiting: list[object] = list(file.declarations)
    while waiting:
        match node := waiting.pop():
            case tree.String():
                yield node
            case tree.RewordLine():
                yield node.new
            case tuple():
                waiting += node
