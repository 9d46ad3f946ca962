"""A house rule that a link has asked for, on its way to the workshop's bench."""

from pathlib import Path

from houserules.files.names import RULES
from houserules.loader import from_text, name_of
from houserules.model.source import Source
from houserules.model.text import Text
from houserules.tablefile.file import TableFile
from houserules.ui.site.visit import Visit
from houserules.workshop.bench import Bench
from houserules.workshop.house_rule import free_name
from houserules.workshop.trial.ready_rules import ready_rule


class LinkedRule:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._awaited: tuple[str, Source] | None = None  # a game and a rule, until the workshop is ready for them

    def expect(self, game: str, rule: Source) -> None:
        """Clear the bench for it. A draft that was there becomes a file."""
        visit, workshop = self._visit, self._visit.room.workshop
        self._awaited = game, rule
        workshop.benches[visit.device] = None
        if left := workshop.drafts.read(visit.device, game):
            file = Path(free_name(name_of(from_text("draft", left.text)), visit.store) + RULES)
            visit.store.write(file, left.text.encode())
            workshop.drafts.discard(visit.device, game)
            told = Text('The rule that you were making is kept as "{file}", under "Your files".', file=file.name)
            visit.device.tell(told, alarm=True)

    def expect_nothing(self) -> None:
        self._awaited = None

    def put_on_bench(self) -> Bench | None:
        """None if there is no such rule, or the workshop is not ready for it yet."""
        if self._awaited is None:
            return None
        (game, rule), room, lang = self._awaited, self._visit.room, self._visit.device.lang
        if not room.lobby.is_checking and room.lobby.verdict.recipe is None:
            room.lobby.start_from(TableFile(game))  # What was ticked cannot be read.
            room.update()
        bench, table = room.workshop.benches.get(self._visit.device), room.workshop.table
        if not (bench and table) or room.lobby.is_checking or table.file.game != game:
            return None
        ready, read = ready_rule(rule, rule.name, table), bench.draft.words.sentences_of(rule.text, lang)
        bench.copy(ready._replace(sentences=read[0]) if read else ready, lang)
        bench.try_text()
        self._awaited = None
        return bench
