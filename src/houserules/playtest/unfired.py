"""The clauses of a house rule that fired neither in the playtest nor in its examples."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from houserules.compile.traits import only_keeps_notes
from houserules.files.disk import DISK
from houserules.files.names import as_named, kind_of
from houserules.files.text import read_source
from houserules.lang import typed as t
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Error
from houserules.model.limits import TABLE_FILE_BYTES
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.playtest.games import Watched
from houserules.playtest.rule_files import same_file
from houserules.tablefile.examples import run_example
from houserules.tablefile.file import SUFFIXES, TableFile
from houserules.tablefile.read import parse_tables

_RULINGS = ("forbid", "allow", "offer")


def watched(rules: Rules) -> list[t.Clause]:
    """The house rules' own clauses, but for those that leave no trace: advice to bots, and bookkeeping."""
    own = (clause for rule in rules.rules if rule.named.unit.role == "house" for clause in rule.clauses)
    return [each for each in own if each.verb in _RULINGS or (each.verb != "prefer" and not only_keeps_notes(each))]


def notes(clauses: Sequence[t.Clause], unfired: Container[Watched]) -> Iterator[Diagnostic]:
    """A note for each clause that does not fire in its house rule's examples either; or one for a whole rule."""
    lines: dict[t.Rule, dict[Span, list[t.Clause]]] = {}  # a line that names several events is several clauses
    for clause in clauses:
        assert clause.rule
        lines.setdefault(clause.rule, {}).setdefault(clause.span, []).append(clause)
    left = {
        (rule.named.unit, span[1:])
        for rule, own in lines.items()
        for span, alike in own.items()
        if all((span, each.event.name) in unfired for each in alike)
    }
    for house in {house for house, _ in left}:
        left -= _shown_by_examples(house, {place for unit, place in left if unit is house})
    for rule, own in {rule.named.span: (rule, own) for rule, own in lines.items()}.values():
        idle = [span for span in own if (rule.named.unit, span[1:]) in left]
        is_whole = len(idle) == len(own)
        for span in [rule.named.span] if is_whole else idle:
            message = Message(
                'the rule "{name}" fired neither in the playtest nor in an example'
                if is_whole
                else 'this clause of "{name}" fired neither in the playtest nor in an example',
                name=rule.name,
            )
            hint = Message("it may just be rare: an example with a fixed deal will show that it works")
            yield Diagnostic(span, "never-fired", message, hint, "note")


def _shown_by_examples(house: Unit, wanted: set[tuple[int, int]]) -> set[tuple[Unit, tuple[int, int]]]:
    found: set[tuple[int, int]] = set()
    for table in examples_of(house):
        with suppress(Error):  # that is for the check of the example's own file to say
            fired = run_example(table, DISK, traced=True).clauses
            found |= {each.span[1:] for each in fired if same_file(each.span.source, house.file.source)}
        if found >= wanted:
            break
    return {(house, place) for place in found}


def examples_of(house: Unit) -> Iterator[TableFile]:
    """The tables that name a house rule: beside its file, or in an `examples` folder there or beside `house`."""
    path = house.file.source.path
    if path is None:
        return
    name, folders = as_named(path).stem, [path.parent, path.parent / "examples"]
    folders += [path.resolve().parent.parent / "examples"] if path.resolve().parent.name == "house" else []
    for file in (each for folder in folders for each in sorted(folder.glob("*.*")) if kind_of(each) in SUFFIXES):
        try:
            source = read_source(file, TABLE_FILE_BYTES, DISK)
            tables = parse_tables(source, DISK) if name in source.text else []
        except Error:
            continue  # some other YAML
        yield from (table for table in tables if any(as_named(Path(each)).stem == name for each in table.houses))
