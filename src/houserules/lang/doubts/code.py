"""What the code of a definition reads and does."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.names import Named
from houserules.lang.whole_game import parts, reach
from houserules.model.types import CARD, NUMBER, PLAYER

Definition = t.Value | t.Event | t.Rule


def clauses_of(definition: Definition) -> list[t.Clause]:
    """Those that have a part in play, as advice to bots has not."""
    return [each for each in definition.clauses if each.verb != "prefer"] if isinstance(definition, t.Rule) else []


def lines_of(definition: Definition) -> list[t.Statement]:
    blocks = [definition.body] if isinstance(definition, t.Event) else [each.body for each in clauses_of(definition)]
    return [line for block in blocks for line in t.statements(block)]


def terms_of(definition: Definition) -> list[t.Expr]:
    """Every part of every formula in its own text."""
    formulas = [clause.condition for clause in clauses_of(definition)]
    formulas += [each for line in lines_of(definition) for each in t.formulas(line)]
    formulas += [definition.body] if isinstance(definition, t.Let) else []
    formulas += definition.domains if isinstance(definition, t.Event) else []
    return [part for formula in formulas for part in formula.walk()]


def uses(definition: Definition) -> Iterator[t.Value | t.Event]:
    """The events that it runs, and the values that it reads, in its own text."""
    yield from (line.event for line in lines_of(definition) if isinstance(line, t.Run))
    yield from (part.value for part in terms_of(definition) if isinstance(part, t.Read))


def reads(formulas: Iterable[t.Expr]) -> set[t.Value]:
    """The values that some formulas read, by themselves or through lets."""
    return {part.value for formula in formulas for part in parts(formula) if isinstance(part, t.Read)}


def is_fixed(value: t.Value) -> bool:
    """Whether nothing that happens in play changes it."""
    return isinstance(value, t.Let | t.Option) and not value.body.live


def is_of_a_card(value: Definition) -> bool:
    return isinstance(value, t.Let) and any(param.type == CARD for param in value.params)


def values_shown(phrase: t.Phrase) -> list[t.Expr]:
    """What fills its blanks, but for players."""
    return [each for each in phrase.blanks.values() if isinstance(each, t.Expr) and each.type.innermost != PLAYER]


def steps_run(block: t.Block) -> list[t.Event]:
    """The steps that a block runs, and those that their bodies do."""

    def called(body: t.Block) -> list[t.Event]:
        return [line.event for line in t.statements(body) if isinstance(line, t.Run)]

    return [*reach(called(block), lambda step: called(step.body))]


def all_done(block: t.Block) -> list[t.Statement]:
    """The statements of a block, and of the steps that it runs."""
    return [line for body in (block, *(step.body for step in steps_run(block))) for line in t.statements(body)]


def deals_all(verb: t.Apply) -> bool:
    return verb.builtin.name == "deal_out" and len(verb.args) == 1


def assigned(lines: Iterable[t.Statement]) -> set[t.Value]:
    return {line.target.value for line in lines if isinstance(line, t.Assign)}


def changes_to(var: t.Value | None, lines: Iterable[t.Statement]) -> list[t.Assign]:
    return [line for line in lines if isinstance(line, t.Assign) and line.target.value is var]


def overwrites(line: t.Assign) -> bool:
    """Whether it drops the var's old value, where `+=` builds on it."""
    return not any(isinstance(part, t.Read) and part.value is line.target.value for part in line.value.walk())


class Deed(NamedTuple):
    """A step or a verb and what it is done to, whatever the numbers: `take(me, 1)` and `take(me, 2)` are one deed."""

    name: str
    objects: frozenset[str] = frozenset()


def deed_of(line: t.Statement) -> Deed | None:
    if isinstance(line, t.Assign):
        return Deed(line.target.value.name)
    if not isinstance(line, t.Run | t.Do):
        return None
    name, args = (line.event.name, line.args) if isinstance(line, t.Run) else (line.verb.builtin.name, line.verb.args)
    objects = [part for arg in args if arg.type != NUMBER for part in arg.walk() if part.type != NUMBER]
    names = [part.local.name for part in objects if isinstance(part, t.Use)]
    return Deed(name, frozenset([*names, *(part.value.name for part in objects if isinstance(part, t.Read))]))


def deeds(lines: Iterable[t.Statement]) -> set[Deed]:
    return {*filter(None, map(deed_of, lines))}


def only_adds_to(block: t.Block, step: Named) -> bool:
    """Whether a block always runs the body that it displaces, as it was called. The checker writes that body out."""
    for line in block:
        if isinstance(line, t.If) and isinstance(line.branches[0][0], t.Const):
            inner = line.branches[0][1]
            given = [each for each in inner if isinstance(each, t.Bind) and each.span == line.span]
            if all(isinstance(each.value, t.Use) and each.value.local.name == each.local.name for each in given) and (
                any(step.definition.span.holds(each.span) for each in inner)
            ):
                return True
    return not getattr(step.definition, "body", ())


def names_in(node: object) -> set[str]:
    """For a definition that has been replaced or removed, and so was never checked."""
    found, waiting = set(), [node]
    while waiting:
        if isinstance(node := waiting.pop(), tree.Name):
            found.add(node.word)
        elif isinstance(node, tuple):
            waiting += node
    return found
