"""Where a formula stands: its file, and the local names in reach."""

from typing import NamedTuple

from houserules.lang.names import Named, Unit
from houserules.lang.typed import ME, Local


class Scope(NamedTuple):
    unit: Unit
    within: Named | None = None  # the definition that the formula is part of
    locals: tuple[Local, ...] = ()
    instead_of: Named | None = None  # the event whose body this takes the place of
    in_step: bool = False  # whether chance may be used
    is_sight: bool = False  # whether it says who sees something
    written_in: Unit | None = None  # for a line of the log that is reworded: the file whose private names it may keep

    def find(self, name: str) -> Local | None:
        return next((local for local in reversed(self.locals) if local.name == name), None)

    def plus(self, *more: Local) -> "Scope":
        return self._replace(locals=(*self.locals, *more))

    @property
    def has_me(self) -> bool:
        return ME in self.locals
