"""Changing the rules of a room's game, with the compiling and replaying done by the runner."""

from collections.abc import Callable, Sequence
from functools import partial

from houserules.model.errors import RulesError
from houserules.model.text import Text
from houserules.room.live_game import LiveGame
from houserules.room.runner import Cancel, Result, Runner
from houserules.sitting.record import Record
from houserules.sitting.rule_changes import Changed, Edits, adopt, agreed_edits, changed, needs_mending, read_edits
from houserules.sitting.save_file import CannotSave
from houserules.tablefile.file import Reference


class RuleChanger:
    """Everybody is told of a change that has been made. `refused` is given the reason for one that could not be."""

    def __init__(
        self,
        runner: Runner,
        tell_all: Callable[[Text], None],
        refused: Callable[[RulesError | CannotSave], None],
        update: Callable[[], None],
    ) -> None:
        self.error: RulesError | CannotSave | None = None  # why the last change could not be made
        self._runner = runner
        self._tell_all = tell_all
        self._refused = refused
        self._update = update
        self._cancel: Cancel | None = None

    @property
    def is_working(self) -> bool:
        return self._cancel is not None

    def change(self, game: LiveGame, added: Sequence[Reference] = (), dropped: Sequence[str] = ()) -> None:
        """Add house rules or read them afresh, and drop others: from the next round, or after a failure at once."""
        self._submit(game, partial(read_edits, store=game.sitting.store, added=added, dropped=dropped))

    def mend_if_agreed(self, game: LiveGame) -> None:
        """If a rule has failed that was to be dropped or edited for the next round, do that now."""
        sitting = game.sitting
        edits = agreed_edits(sitting.record, [suspect.name for suspect in sitting.suspects])
        if edits and needs_mending(sitting.record):
            self._submit(game, lambda record: edits)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _submit(self, game: LiveGame, edits_of: Callable[[Record], Edits]) -> None:
        sitting, record = game.sitting, game.sitting.record

        def done(result: Result[Changed]) -> None:
            self._cancel = None
            try:
                change = result()
                if sitting.record is record:
                    self._adopt(game, change)
                else:  # Play has gone on meanwhile. The rules are compiled by now, so another try is quick.
                    self._submit(game, edits_of)
            except (RulesError, CannotSave) as error:
                self.error = error
                self._refused(error)
            finally:
                self._update()

        self.stop()
        self.error = None
        self._cancel = self._runner.submit(lambda: changed(record, edits_of(record), sitting.store), done)

    def _adopt(self, game: LiveGame, change: Changed) -> None:
        glimpsed = game.glimpsed
        first, *_ = adopt(game.sitting, change)
        if change.is_mended:
            latest = game.sitting.now.moves_made - 1 if change.is_dealt_again else game.sitting.now.moves_made
            game.restart({seat: min(last, latest) for seat, last in glimpsed.items()})
        self._tell_all(first)
