"""What is on the workshop's bench: a rule that a link has put there, or one that was left half made."""

import json
from pathlib import Path

from houserules.files.names import RULES
from houserules.loader import from_text, name_of
from houserules.model import limits
from houserules.model.source import Source
from houserules.model.text import Text
from houserules.room.room_store import digest_of
from houserules.tablefile.file import Reference, TableFile
from houserules.ui.site.visit import Visit
from houserules.workshop.bench import Bench
from houserules.workshop.house_rule import free_name
from houserules.workshop.trial.ready_rules import ready_rule


class WorkshopDrafts:
    """Each game has one draft, which is kept once it is a whole sentence or a text."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._linked: tuple[Reference, Source] | None = None  # a game and a rule, until the workshop is ready for them
        self._known: Bench | None = None
        self._text = ""  # of that bench, when it was filled or last kept

    @property
    def bench(self) -> Bench | None:
        return self._visit.room.workshop.benches.get(self._visit.device)

    def expect(self, game: str, rule: Source) -> None:
        """Clear the bench for a link's rule. A draft that was on it becomes a file."""
        visit, path = self._visit, self._path(game)
        self._linked = game, rule
        visit.room.workshop.start_again(visit.device)
        if visit.store.exists(path):
            text = self._read(path)["text"]
            file = Path(free_name(name_of(from_text("draft", text)), visit.store) + RULES)
            visit.store.write(file, text.encode())
            visit.store.delete(path)
            told = Text('The rule that you were making is kept as "{file}", under "Your files".', file=file.name)
            visit.device.tell(told, alarm=True)

    def expect_nothing(self) -> None:
        self._linked = None

    def discard(self) -> None:
        """The rule has been added, or its maker has started again."""
        if table := self._visit.room.workshop.table:
            self._visit.store.delete(self._path(table.file.game))

    def update(self) -> bool:
        """Keep what has changed on the bench, or fill a new one. Says whether it has just been filled."""
        room, bench, table = self._visit.room, self.bench, self._visit.room.workshop.table
        if self._linked and not room.lobby.is_checking and room.lobby.verdict.recipe is None:
            room.lobby.start_from(TableFile(self._linked[0]))  # What was ticked cannot be read.
            room.update()
        if not (bench and table) or (self._linked and (room.lobby.is_checking or table.file.game != self._linked[0])):
            return False
        path, is_new, self._known = self._path(table.file.game), bench is not self._known, bench
        if self._linked:
            self._fill(bench, self._linked[1])
            self._linked, self._text = None, bench.text
            return True
        if is_new and bench.is_untouched and self._visit.store.exists(path):
            bench.restore(**self._read(path), lang=self._visit.device.lang)
            self._text = bench.text
            return True
        if (bench.is_text or bench.rule) and (is_new or bench.text != self._text):
            self._text = bench.text
            self._visit.store.write(path, json.dumps({"text": self._text, "replaces": bench.replaces}).encode())
        return False

    def _fill(self, bench: Bench, rule: Source) -> None:
        table, lang = self._visit.room.workshop.table, self._visit.device.lang
        assert table
        ready, read = ready_rule(rule, rule.name, table), bench.draft.words.sentences_of(rule.text, lang)
        bench.copy(ready._replace(sentences=read[0]) if read else ready, lang)
        bench.try_text()

    def _path(self, game: Reference) -> Path:
        return self._visit.store.home / "drafts" / f"rule-{digest_of(str(game))[:16]}.json"

    def _read(self, path: Path) -> dict[str, str]:
        return dict(json.loads(self._visit.store.read(path, limits.RULE_FILE_BYTES)))
