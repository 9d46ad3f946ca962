"""Holding a document to the published JSON Schema, and saying in plain words where it departs from it."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserules.files.bundled import bundled
from houserules.files.documents import Document
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, all_of, perhaps
from houserules.model.source import Span
from houserules.model.words import closest

if TYPE_CHECKING:
    from jsonschema import ValidationError

MOST_REPORTED = 20
_ENTRY_KEYS = ("refuse", "because", "expect", "event")


def schema_path() -> Path:
    return bundled("grammar") / "table.schema.json"


@cache
def _validator() -> Any:
    from jsonschema import Draft7Validator

    return Draft7Validator(json.loads(schema_path().read_text(encoding="utf-8")))


def departures(document: Document) -> list[Diagnostic]:
    found = (each for error, route in _errors(document.value) for each in _explain(error, route, document))
    return sorted(dict.fromkeys(islice(found, MOST_REPORTED)), key=lambda each: each.span.start)


def _errors(value: Any) -> Iterator[tuple["ValidationError", tuple[Any, ...]]]:
    validator = _validator()
    moves = value.get("moves") if isinstance(value, dict) else None
    if not isinstance(moves, list):
        yield from ((error, ()) for error in validator.iter_errors(value))
        return
    yield from ((error, ()) for error in validator.iter_errors({**value, "moves": []}))
    # jsonschema would take seconds over a long saved game, whose moves are all of the one shape that needs no check.
    of_entry = validator.evolve(schema=validator.schema["properties"]["moves"]["items"])
    for index, entry in enumerate(moves):
        if not is_made(entry):
            yield from ((error, ("moves", index)) for error in of_entry.iter_errors(entry))


def is_made(entry: Any) -> bool:
    """Whether an entry is `NAME: MOVE`. A player may be called `expect`, so it goes by the value."""
    return (
        isinstance(entry, dict) and len(entry) == 1 and all(move and isinstance(move, str) for move in entry.values())
    )


def _explain(error: "ValidationError", within: tuple[Any, ...], document: Document) -> Iterator[Diagnostic]:
    route = (*within, *error.absolute_path)
    span = document.spans[route]
    instance: Any = error.instance
    schema: Any = error.schema
    if error.validator == "additionalProperties":
        known = list(schema["properties"])
        yield from (_unknown(key, document.spans[*route, key], known) for key in instance if key not in known)
    elif within and len(route) == 3 and isinstance(instance, dict) and route[2] not in _ENTRY_KEYS:
        yield _unknown(str(route[2]), span, _ENTRY_KEYS)
    elif error.validator == "required":
        unknown = [key for key in instance if key not in schema["properties"]]
        for key in schema["required"]:
            if key not in instance and not closest(key, unknown):
                yield Diagnostic(
                    span,
                    "bad-table",
                    Message('"{key}" is missing', key=key),
                    Message(schema["properties"][key]["description"]),
                )
    elif error.validator == "dependencies" and "rules" not in instance:
        yield Diagnostic(document.spans["earlier_rules",], "bad-table", Message('this saved game has lost its "rules"'))
    elif error.validator == "dependencies":
        yield Diagnostic(
            document.spans["rules",],
            "bad-table",
            Message('this saved game has no "moves"'),
            Message("is it cut short?"),
        )
    else:
        yield Diagnostic(span, "bad-table", Message(schema["errorMessage"]))


def _unknown(key: str, entry: Span, known: Sequence[str]) -> Diagnostic:
    meant, word = closest(key, known), entry._replace(end=entry.start + len(key))
    hint = perhaps(meant) if meant else Message("the keys are {names}", names=all_of(known))
    fix = meant if word.text.lower() == key else None  # not if it is in quotes
    return Diagnostic(word, "unknown-key", Message('there is no key "{key}" here', key=key[:40]), hint, fix=fix)
