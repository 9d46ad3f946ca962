"""A rule that has failed in play: which house rule it is, and where its author can mend it."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from houserules.files.names import is_file
from houserules.files.store import Store
from houserules.loader import Loader
from houserules.model.errors import PlayError
from houserules.model.source import Source
from houserules.sitting.record import Record
from houserules.sitting.save_file import SaveFile


class Suspect(NamedTuple):
    """A house rule that may have caused a failure."""

    name: str
    file: Path | None  # which it came from, if that is the user's own and is still there


class Failure(NamedTuple):
    error: PlayError
    seat: int | None = None  # whose move it was

    def suspects(self, record: Record, store: Store) -> list[Suspect]:
        """The house rule whose line has failed. If it is a line of the game's own, any of them could be the cause."""
        houses = _houses(record)
        at_fault = [(name, source) for name, source in houses if self._is_in(source)] or houses
        return [*dict.fromkeys(Suspect(name, _own_file(source, store)) for name, source in at_fault)]

    def located(self, record: Record, store: Store, save: SaveFile | None) -> PlayError:
        """The error, with its place in the text that a mended rule would be read from.

        That is the house rule's own file if it has one. Otherwise it may be the saved game, whose lines move whenever
        it is written.
        """
        fault = self.error.diagnostic
        source = fault.span.source
        own = (_own_file(house, store) for _, house in _houses(record) if self._is_in(house))
        if file := next(own, None):
            source = Source(str(file), source.text, file)
        elif save and any(source.inset):
            is_earlier = record.match.program is not record.schedule.agreed
            source = _in_save(source, save, is_earlier) or source
        return PlayError(replace(fault, span=fault.span._replace(source=source)))

    def _is_in(self, source: Source) -> bool:
        return source.text == self.error.diagnostic.span.source.text


def _houses(record: Record) -> list[tuple[str, Source]]:
    """Those of this round, and those that wait for the next, since its deal is part of this round's last move."""
    programs = [stage.program for stage in record.schedule.stages_from(record.match.round)]
    return [pair for each in programs for pair in zip(each.house_rules, each.recipe.bundle.houses, strict=True)]


def _in_save(source: Source, save: SaveFile, is_earlier: bool) -> Source | None:
    """The same text where it stands in a saved game, which has the latest rules first and earlier ones after them."""
    lines = r"\n".join(rf"\1{re.escape(line)}" if line else "" for line in source.text.splitlines())
    text = save.text
    found = [*re.finditer(rf"\|[0-9+-]*\n(?=\n*( +)){lines}", text)]
    if not found:
        return None
    block = found[-1 if is_earlier else 0]
    return Source(str(save.path), source.text, source.path, (text.count("\n", 0, block.start()) + 1, len(block[1])))


def _own_file(source: Source, store: Store) -> Path | None:
    is_own = source.path is not None and not Loader(store).is_bundled(source) and is_file(source.path, store)
    return source.path if is_own else None
